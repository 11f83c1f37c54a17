"""What joins a console's serial port to another's."""

from abc import ABC, abstractmethod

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
