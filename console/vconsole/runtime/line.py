"""Carries bytes between the UART and a cable, with whatever faults were asked for."""

import random
from collections import deque
from dataclasses import dataclass, fields

from ..errors import ConsoleError
from ..hardware.clock import SECOND
from ..hardware.uart import CTS, DCD, DSR, DTR, MAX_ON_THE_WIRE, Uart
from .cables import MAX_IN_FLIGHT, Cable
from .program import TICK_RATE
from .steps import Serial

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


class _Stretch:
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

    def take(self, time: int, most: int = MAX_IN_FLIGHT) -> bytes:
        data = bytearray()
        while self._bytes and self._bytes[0][0] <= time and len(data) < most:
            data.append(self._bytes.popleft()[1])
        return bytes(data)


class Line:
    def __init__(self, cable: Cable, faults: Faults) -> None:
        self.cable = cable
        self._out = _Stretch(faults, f"out {cable.host}")
        # In a loop, the other console applies the faults to what it sends.
        self._in = _Stretch(faults if cable.outside else Faults(), "in")
        self._lines = 0

    def arriving(self, uart: Uart, now: int) -> Serial | None:
        """What the port gets before the next tick, if anything."""
        room = MAX_ON_THE_WIRE - len(uart._state.wire)
        self._in.put([(now, byte) for byte in self.cable.receive(room)])
        data = self._in.take(now + _HALF_TICK, room)
        before, self._lines = self._lines, (CTS | DSR | DCD) * self.cable.connected
        return Serial(data, self._lines) if data or before != self._lines else None

    def close(self) -> None:
        """Sends what a simulated delay was still holding back."""
        self.cable.send(self._out.take(_END_OF_TIME))
        self.cable.close()

    def leaving(self, uart: Uart, now: int) -> None:
        self.cable.configure(uart.baud, uart._state.lcr, bool(uart._state.mcr & DTR))
        self._out.put(uart._take_sent())
        self.cable.send(self._out.take(now))
