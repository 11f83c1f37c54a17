"""The serial port: a 16550, which behaves as an 8250 until its FIFOs are switched on.

Every machine has the same one, and it stays as it is across a switch. A cable carries whole
bytes, so a parity or framing error never happens. Omitted: break, DMA, the ring indicator and
the modem-line half of loopback.
"""

from copy import deepcopy
from typing import Annotated

import msgspec

from .clock import Clock, cycles_at, time_of

HZ = 1_843_200
DATA, IER, IIR, LCR, MCR, LSR, MSR, SCRATCH = range(8)
FCR = IIR
ON_DATA, ON_EMPTY, ON_LINE_STATUS, ON_MODEM = 1, 2, 4, 8  # in IER
FIFO_ON, CLEAR_RECEIVED, CLEAR_SENDING = 1, 2, 4  # in FCR
DIVISOR_LATCH = 0x80  # in LCR
DTR, RTS, LOOPBACK = 0x01, 0x02, 0x10  # in MCR
DATA_READY, OVERRUN, HOLDING_EMPTY, IDLE = 0x01, 0x02, 0x20, 0x40  # in LSR
CTS, DSR, DCD = 0x10, 0x20, 0x80  # in MSR
NO_INTERRUPT = 0x01
FIFO_BYTES = 16
MAX_ON_THE_WIRE = 4096
_TRIGGERS = (1, 4, 8, 14)
_TIMEOUT_FRAMES = 4

_Byte = Annotated[int, msgspec.Meta(ge=0, le=255)]
_Cycle = Annotated[int, msgspec.Meta(ge=0, le=1 << 56)]


class UartState(msgspec.Struct):
    divisor: Annotated[int, msgspec.Meta(ge=0, le=0xFFFF)] = 12
    ier: _Byte = 0
    fcr: _Byte = 0
    lcr: _Byte = 3
    mcr: _Byte = 0
    msr: _Byte = 0
    scratch: _Byte = 0
    overrun: bool = False
    emptied: bool = False
    """The transmitter's interrupt is waiting."""
    signalled: bool = False
    """The interrupt line is up. It has to fall before it can interrupt again."""
    sending: bytearray = bytearray()
    """The shift register, and then the FIFO."""
    sent_at: _Cycle = 0
    wire: bytearray = bytearray()
    """Bytes on their way in, which the receiver takes a frame apart."""
    arrives_at: _Cycle = 0
    received: bytearray = bytearray()
    active_at: _Cycle = 0


class UartChip:
    """The whole port: its registers, the cable's side, time passing, saving and loading."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._sent: list[tuple[int, int]] = []
        """The time at which each byte was complete, and the byte, until the cable takes them."""
        self.state, self._caught_up_to, self._cycle = UartState(), -1, 0
        self._configure()

    @property
    def baud(self) -> float:
        return HZ / 16 / (self.state.divisor or 65536)

    def read(self, register: int) -> int:
        state = self._catch_up()
        if register <= IER and state.lcr & DIVISOR_LATCH:
            return state.divisor >> 8 * register & 255
        if register == DATA:
            value = state.received.pop(0) if state.received else 0
            state.active_at = self._cycle
        elif register == LSR:
            waiting = len(state.sending)
            value = (
                bool(state.received) | state.overrun << 1 | (waiting < 2) << 5 | (not waiting) << 6
            )
            state.overrun = False
        elif register == IIR:
            value = self._cause()
            state.emptied &= value != 0x02
            value |= 0xC0 * (state.fcr & FIFO_ON)
        elif register == MSR:
            value, state.msr = state.msr, state.msr & 0xF0
        else:
            value = getattr(state, _plain_register(register))
        state.signalled = state.signalled and self._cause() != NO_INTERRUPT
        return value

    def write(self, register: int, value: int) -> None:
        state = self._catch_up()
        if not 0 <= value <= 255:
            raise ValueError(f"a UART register takes 0 to 255, not {value!r}")
        if register == DATA and not state.lcr & DIVISOR_LATCH:
            self._transmit(value)
        elif register <= IER and state.lcr & DIVISOR_LATCH:
            state.divisor = state.divisor & 0xFF00 >> 8 * register | value << 8 * register
        elif register == FCR:
            toggled = (value ^ state.fcr) & FIFO_ON
            del state.received[: FIFO_BYTES if toggled or value & CLEAR_RECEIVED else 0]
            del state.sending[1 : None if toggled or value & CLEAR_SENDING else 1]
            state.fcr = value & 0xC1
        elif register == IER:
            state.emptied |= bool(value & ~state.ier & ON_EMPTY) and len(state.sending) < 2
            state.ier = value & 15
        elif register not in (LSR, MSR):
            setattr(state, _plain_register(register), value)
        if register != DATA or state.lcr & DIVISOR_LATCH:
            self._configure()
        state.signalled = state.signalled and self._cause() != NO_INTERRUPT

    def deliver(self, data: bytes, lines: int) -> None:
        """The cable's side: bytes for the receiver, and the levels of CTS, DSR and DCD."""
        state = self._catch_up()
        if not state.wire:
            state.arrives_at = max(state.arrives_at, self._cycle)
        state.wire += data[: MAX_ON_THE_WIRE - len(state.wire)]
        lines &= CTS | DSR | DCD
        state.msr = lines | state.msr & 15 | (lines ^ state.msr) >> 4
        self._caught_up_to = -1

    def take_sent(self) -> list[tuple[int, int]]:
        self._catch_up()
        sent, self._sent = self._sent, []
        return sent

    def advance(self, limit: int) -> bool:
        """Moves the clock to the port's next interrupt, if that comes before `limit`."""
        while True:
            state = self._catch_up()
            if self._cause() != NO_INTERRUPT:
                rising, state.signalled = not state.signalled, True
                return rising
            change = self._next_change()
            if change is None or (time := time_of(change, HZ)) >= limit:
                return False
            self._clock.now = max(time, self._clock.now + 1)

    def save(self) -> UartState:
        return deepcopy(self._catch_up())

    def load(self, state: UartState) -> None:
        if max(len(state.sending) - 1, len(state.received)) > FIFO_BYTES:
            raise ValueError("the UART holds more than its FIFOs can")
        self.state, self._caught_up_to, self._cycle = deepcopy(state), -1, 0
        self._configure()

    def _configure(self) -> None:
        state = self.state
        data_bits = 5 + (state.lcr & 3)
        stop_halves = (3 if data_bits == 5 else 4) if state.lcr & 4 else 2
        half_bits = 2 * (1 + data_bits + (state.lcr >> 3 & 1)) + stop_halves
        self._frame = 8 * half_bits * (state.divisor or 65536)
        self._mask = (1 << data_bits) - 1
        self._depth = FIFO_BYTES if state.fcr & FIFO_ON else 1
        self._trigger = _TRIGGERS[state.fcr >> 6] if state.fcr & FIFO_ON else 1

    def _transmit(self, value: int) -> None:
        state = self.state
        if not state.sending:
            state.sent_at = self._cycle + self._frame
        del state.sending[self._depth :]  # a full transmitter has its last byte overwritten
        state.sending.append(value & self._mask)
        state.emptied = len(state.sending) == 1

    def _catch_up(self) -> UartState:
        """Moves the bytes that have become due. The port only does so when it is accessed."""
        state = self.state
        if self._caught_up_to == self._clock.now:
            return state
        self._caught_up_to = self._clock.now
        self._cycle = cycle = cycles_at(self._clock.now, HZ)
        while state.sending and state.sent_at <= cycle:
            if state.mcr & LOOPBACK:
                self._accept(state.sending.pop(0), state.sent_at)
            else:
                self._sent.append((time_of(state.sent_at, HZ), state.sending.pop(0)))
            state.emptied |= len(state.sending) == 1
            state.sent_at += self._frame
        while state.wire and state.arrives_at <= cycle:
            byte = state.wire.pop(0)
            if not state.mcr & LOOPBACK:
                self._accept(byte, state.arrives_at)
            state.arrives_at += self._frame
        return state

    def _accept(self, byte: int, cycle: int) -> None:
        state = self.state
        state.active_at = cycle
        if len(state.received) < self._depth:
            state.received.append(byte & self._mask)
            return
        state.overrun = True
        if self._depth == 1:  # a full FIFO loses the new byte, a lone register the old one
            state.received[0] = byte & self._mask

    def _cause(self) -> int:
        state = self.state
        if state.overrun and state.ier & ON_LINE_STATUS:
            return 0x06
        if state.received and state.ier & ON_DATA:
            if len(state.received) >= self._trigger:
                return 0x04
            if self._cycle >= state.active_at + _TIMEOUT_FRAMES * self._frame:
                return 0x0C
        if state.emptied and state.ier & ON_EMPTY:
            return 0x02
        return 0x00 if state.msr & 15 and state.ier & ON_MODEM else NO_INTERRUPT

    def _next_change(self) -> int | None:
        """The first cycle at which an interrupt could arise."""
        state, cycles = self.state, []
        if state.sending:
            ahead = 0 if state.mcr & LOOPBACK else max(len(state.sending) - 2, 0)
            cycles.append(state.sent_at + ahead * self._frame)
        if state.wire:
            ahead = min(self._trigger - len(state.received), len(state.wire)) - 1
            cycles.append(state.arrives_at + max(ahead, 0) * self._frame)
        if state.received and state.ier & ON_DATA:
            cycles.append(state.active_at + _TIMEOUT_FRAMES * self._frame)
        return min(cycles, default=None)


class Uart:
    """The port as a cart sees it."""

    def __init__(self, chip: UartChip) -> None:
        self._chip, self.read, self.write = chip, chip.read, chip.write

    @property
    def baud(self) -> float:
        return self._chip.baud


def _plain_register(register: int) -> str:
    names = {IER: "ier", LCR: "lcr", MCR: "mcr", SCRATCH: "scratch"}
    if register not in names:
        raise ValueError(f"the UART's registers are 0 to 7, not {register!r}")
    return names[register]
