"""Carries bytes between the UART and a cable, with the faults that a link's URL asks for."""

import random
import re
from collections import deque
from dataclasses import dataclass, field, fields
from urllib.parse import parse_qsl, unquote

from ..errors import ConsoleError, unknown
from ..hardware.clock import SECOND
from ..hardware.uart import CTS, DCD, DSR, DTR, MAX_ON_THE_WIRE, UartChip
from .contract.cable import MAX_IN_FLIGHT, Cable
from .contract.program import TICK_RATE
from .contract.steps import Serial

MAX_DELAY_MS = 10_000
_END_OF_TIME = 1 << 63
_HALF_TICK = SECOND // TICK_RATE // 2


@dataclass(frozen=True)
class Faults:
    """Each applies in both directions."""

    latency: float = 0
    """Milliseconds."""
    jitter: float = 0
    """Up to this many milliseconds more. Bytes keep their order."""
    loss: float = 0
    """The share of bytes that vanish."""
    flip: float = 0
    """The share of bytes that have one bit flipped."""
    seed: float = 0

    def __post_init__(self) -> None:
        highest = {"latency": MAX_DELAY_MS, "jitter": MAX_DELAY_MS, "loss": 1, "flip": 1}
        for name in (each.name for each in fields(self)):
            if not 0 <= getattr(self, name) <= highest.get(name, 1 << 53):
                raise ConsoleError(f"{name} must be from 0 to {highest.get(name, 1 << 53)}")


class _Direction:
    """One direction of a faulty line."""

    def __init__(self, faults: Faults, name: str) -> None:
        self._faults = faults
        self._random = random.Random(f"{int(faults.seed)} {name}")
        self._bytes: deque[tuple[int, int]] = deque()

    def put(self, timed_bytes: list[tuple[int, int]]) -> None:
        faults, chance = self._faults, self._random.random
        delay = (
            int((faults.latency + faults.jitter * chance()) * SECOND / 1000) if timed_bytes else 0
        )
        for time, byte in timed_bytes:
            if chance() < faults.flip:
                byte ^= 1 << int(chance() * 8)
            if chance() >= faults.loss and len(self._bytes) < 2 * MAX_IN_FLIGHT:
                self._bytes.append((time + delay, byte))

    def clear(self) -> None:
        self._bytes.clear()

    def take(self, time: int, most: int = MAX_IN_FLIGHT) -> bytes:
        data = bytearray()
        while self._bytes and self._bytes[0][0] <= time and len(data) < most:
            data.append(self._bytes.popleft()[1])
        return bytes(data)


def _on_the_wire(baud: float) -> int:
    """A tenth of a second's bytes, and enough that a slow port is never idle."""
    return min(int(baud) // 100 + 2, MAX_ON_THE_WIRE)


class Line:
    def __init__(self, cable: Cable, faults: Faults) -> None:
        self.cable = cable
        self._out = _Direction(faults, f"out {cable.host}")
        # In a loop, the other console applies the faults to what it sends.
        self._in = _Direction(faults if cable.outside else Faults(), "in")
        self._lines = 0

    def arriving(self, uart: UartChip, now: int) -> Serial | None:
        """What the port gets before the next tick, if anything."""
        # What waits on the wire outlasts its sender, so keep it short for the next caller.
        most = _on_the_wire(uart.baud) if self.cable.outside else MAX_ON_THE_WIRE
        room = max(most - len(uart.state.wire), 0)
        received = self.cable.receive(room)
        before, self._lines = self._lines, (CTS | DSR | DCD) * self.cable.connected
        if self._lines and not before and self.cable.outside:
            self._in.clear()
            self._out.clear()
        self._in.put([(now, byte) for byte in received])
        data = self._in.take(now + _HALF_TICK, room)
        return Serial(data, self._lines) if data or before != self._lines else None

    def close(self) -> None:
        """Sends what a simulated delay was still holding back."""
        self.cable.send(self._out.take(_END_OF_TIME))
        self.cable.close()

    def leaving(self, uart: UartChip, now: int) -> None:
        self.cable.configure(uart.baud, uart.state.lcr, bool(uart.state.mcr & DTR))
        self._out.put(uart.take_sent())
        self.cable.send(self._out.take(now))


@dataclass
class _Wire:
    data: bytearray = field(default_factory=bytearray)
    ready: bool = False


class LoopCable(Cable):
    outside = False

    def __init__(self, out: _Wire, back: _Wire, host: bool) -> None:
        self._out, self._back, self.host = out, back, host

    def send(self, data: bytes) -> None:
        self._out.data += data[: MAX_IN_FLIGHT - len(self._out.data)]

    def receive(self, most: int) -> bytes:
        data = bytes(self._back.data[:most])
        del self._back.data[:most]
        self.connected = self._back.ready
        return data

    def configure(self, baud: float, line_control: int, ready: bool) -> None:
        self._out.ready = ready

    def close(self) -> None:
        self._out.ready = False


def loop() -> tuple[LoopCable, LoopCable]:
    """The host's end, and the guest's."""
    there, back = _Wire(), _Wire()
    return LoopCable(there, back, host=True), LoopCable(back, there, host=False)


URL_FORMS = (
    "listen://[HOST:]PORT, tcp://HOST:PORT, ws[s]://RELAY/link/ROOM,"
    " or serial://DEVICE?role=host|guest"
)


@dataclass(frozen=True)
class LinkUrl:
    scheme: str
    place: str
    faults: Faults
    role: str = ""
    """Host or guest, if the URL says."""
    prefer: str = ""
    """The role to ask a relay for otherwise, as it is that of the game to continue."""

    @property
    def shown(self) -> str:
        """The place without a room's name, which is its password."""
        return self.place.partition("/")[0] or self.place


def parse_link(url: str) -> LinkUrl:
    address, _, query = url.strip().partition("?")
    if re.fullmatch(r"/.+|COM\d+", address, re.IGNORECASE):
        address = f"serial://{address}"
    scheme, _, place = address.partition("://")
    scheme, options = scheme.lower(), dict(parse_qsl(query.lower(), keep_blank_values=True))
    if scheme not in ("loop", "listen", "tcp", "serial", "ws", "wss"):
        raise ConsoleError(f"--link takes {URL_FORMS}, not {url!r}")
    role = options.pop("role", None) if scheme in ("serial", "ws", "wss") else None
    if role not in (None, "host", "guest"):
        raise unknown("role", role, ("host", "guest"))
    return LinkUrl(scheme, unquote(place), _faults(options), role or "")


def _faults(options: dict[str, str]) -> Faults:
    names, numbers = [each.name for each in fields(Faults)], {}
    for name, text in options.items():
        if name not in names:
            raise unknown("link option", name, names)
        try:
            numbers[name] = float(text.removesuffix("ms").removesuffix("%")) / (
                100 if text.endswith("%") else 1
            )
        except ValueError:
            raise ConsoleError(f"link option {name} takes a number, not {text!r}") from None
    return Faults(**numbers)
