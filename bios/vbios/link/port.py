"""`system.link`: a buffered driver for the UART, and the report of how a linked game is going."""

import hashlib
from typing import Annotated

import msgspec

from vconsole.errors import ConsoleError
from vconsole.hardware import uart as chip
from vconsole.runtime.contract.program import Boot, LinkReport

from ..state.codec import encode
from ..storage.saves import StoredValues

BUFFER_BYTES = 8192
FASTEST, SLOWEST = 115_200, 50
MAX_KEYS = 100
_KEYS_FILE = "_link-keys"
_EIGHT_N_ONE = 0x03
_TRIGGER_AT_14 = 0xC0
_HANG_UP_TICKS = 3
_Buffer = Annotated[bytearray, msgspec.Meta(max_length=BUFFER_BYTES)]


class PortState(msgspec.Struct):
    baud: int = 0
    unread: _Buffer = bytearray()
    unsent: _Buffer = bytearray()
    hung_up: int = 0
    """Ticks until DTR rises again."""


class Port:
    """The driver behind `Link`, which the kernel and the link protocols use."""

    uart: chip.UartChip
    state: PortState

    def __init__(self, boot: Boot, values: StoredValues) -> None:
        self.identity, self.seed, self.report = boot.identity, boot.seed, LinkReport()
        self.host: bool | None = None
        """None while there is no cable."""
        self.paused, self.nonce, self.values = False, b"", values

    def tick(self) -> None:
        if self.state.hung_up > 0:
            self.state.hung_up -= 1
            if self.state.baud and not self.state.hung_up:
                self.uart.write(chip.MCR, chip.DTR | chip.RTS)

    def confirm(self, world: bytes) -> bytes:
        digest = hashlib.blake2b(world, digest_size=16).digest()
        self.report.add(world, digest)
        return digest

    def service(self) -> None:
        """The interrupt routine."""
        port, uart = self.state, self.uart
        if not port.baud:
            return
        while (status := uart.read(chip.LSR)) & chip.DATA_READY:
            port.unread.append(uart.read(chip.DATA))
        del port.unread[BUFFER_BYTES:]
        if status & chip.HOLDING_EMPTY:
            for byte in port.unsent[: chip.FIFO_BYTES]:
                uart.write(chip.DATA, byte)
            del port.unsent[: chip.FIFO_BYTES]
            uart.read(chip.IIR)  # acknowledges the transmitter's interrupt


class Link:
    """What comes through it differs between the two ends, so keep that in Local fields."""

    def __init__(self, port: Port) -> None:
        self.__port__ = self._port = port

    @property
    def plugged(self) -> bool:
        """Whether this console has a cable at all."""
        return self._port.host is not None

    @property
    def host(self) -> bool:
        return bool(self._port.host)

    @property
    def carrier(self) -> bool:
        """Whether the far end of the cable is there."""
        return self.plugged and bool(self._port.uart.state.msr & chip.DCD)

    @property
    def paused(self) -> bool:
        """Whether the player has paused the console. Ticks go on, to keep the line alive."""
        return self._port.paused

    @property
    def identity(self) -> tuple[str, str]:
        """The cart's name and version, for a greeting."""
        return self._port.identity[:2]

    @property
    def nonce(self) -> bytes:
        """16 random bytes, new each time a cable is plugged in. A replay has the same ones."""
        return self._port.nonce

    @property
    def keys(self) -> list[bytes]:
        """Those given to `keep_key`, newest first: a restarted console finds its game's here."""
        return self._port.values.load(_KEYS_FILE, list[bytes]) or []

    def keep_key(self, key: bytes) -> None:
        """Stores what lets this player back into a game."""
        if key not in self.keys:
            self._port.values.update(
                _KEYS_FILE,
                list[bytes],
                lambda old: [*dict.fromkeys([key, *(old or ())])][:MAX_KEYS],
            )

    @property
    def baud(self) -> int:
        """0 while the port is closed."""
        return self._port.state.baud

    @property
    def unsent(self) -> int:
        """Bytes written that have not left yet."""
        return len(self._port.state.unsent) + len(self._port.uart.state.sending)

    @property
    def steps(self) -> int:
        """How many have been confirmed."""
        return self._port.report.steps

    def open(self, baud: int) -> None:
        """Sets the port to 8N1 at this rate. Doing so again loses nothing."""
        if not SLOWEST <= baud <= FASTEST:
            raise ConsoleError(f"the port runs at {SLOWEST} to {FASTEST} baud, not {baud}")
        if baud == self.baud:
            return
        self._port.state.baud, divisor = baud, round(FASTEST / baud)
        for register, value in (
            (chip.LCR, chip.DIVISOR_LATCH),
            (chip.DATA, divisor & 255),
            (chip.IER, divisor >> 8),
            (chip.LCR, _EIGHT_N_ONE),
            (chip.FCR, chip.FIFO_ON | _TRIGGER_AT_14),
            (chip.MCR, chip.DTR | chip.RTS),
            (chip.IER, chip.ON_DATA | chip.ON_EMPTY),
        ):
            self._port.uart.write(register, value)

    def close(self) -> None:
        """Drops DTR and whatever is buffered, and leaves the UART to the cart."""
        self._port.state.baud, self._port.state.unread[:], self._port.state.unsent[:] = 0, b"", b""
        for register in (chip.IER, chip.FCR, chip.MCR):
            self._port.uart.write(register, 0)

    def hang_up(self) -> None:
        """Drops DTR for a moment, at which a listener drops its caller."""
        self._port.state.hung_up = _HANG_UP_TICKS
        self._port.uart.write(chip.MCR, chip.RTS)

    def write(self, data: bytes) -> int:
        """Queues bytes. Returns how many fitted in the buffer."""
        if not self.baud:
            raise ConsoleError("the port is closed: call system.link.open(baud) first")
        unsent = self._port.state.unsent
        taken = data[: BUFFER_BYTES - len(unsent)]
        unsent += taken
        self._port.service()
        return len(taken)

    def read(self) -> bytes:
        """All that has arrived since the last call."""
        self._port.service()
        unread = self._port.state.unread
        data = bytes(unread)
        unread.clear()
        return data

    def confirm(self, shared: object, sure: bool = True) -> bytes:
        """Counts a step of a cart's own protocol, with the state that both ends must now share.

        Returns its hash. A step that is not `sure` waits for `compared`.
        """
        self._port.report.failure = ""
        digest = self._port.confirm(encode(shared))
        if sure:
            self.compared(self.steps, same=True)
        return digest

    def compared(self, step: int, same: bool) -> None:
        """Says whether the other end had the same, in the steps up to this one that were open."""
        self._port.report.compared(step, same)

    def give_up(self, reason: str) -> None:
        """Says that the linked game has failed. A headless run ends with this message."""
        self._port.report.failure = reason
