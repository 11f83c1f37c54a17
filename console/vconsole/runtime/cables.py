"""What a cable is, and the one that joins two consoles in a process."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

MAX_IN_FLIGHT = 1 << 16
"""Bytes. A cable whose far end has stopped reading loses the rest."""


class Cable(ABC):
    """One end of a null-modem cable. No method waits."""

    host: bool
    outside = True
    """Whether the far end lives by the wall clock."""
    connected = False
    """Whether the far end is there, with its port open."""
    status = ""
    """What the player should know, while the cable is not working."""
    unusable = False
    """Whether it could not even be opened. It keeps trying."""

    @abstractmethod
    def send(self, data: bytes) -> None: ...

    @abstractmethod
    def receive(self, most: int) -> bytes: ...

    def configure(self, baud: float, line_control: int, ready: bool) -> None:  # noqa: B027
        """Follows the UART: its rate, its frame format, and DTR."""

    @abstractmethod
    def close(self) -> None: ...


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
