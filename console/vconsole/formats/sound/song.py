"""What the readers give: a recording, or a song, which is a list of timed events for one chip."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from ...errors import ConsoleError
from ...hardware.clock import SECOND

MAX_FILE_BYTES = 16 << 20
"""Both packed and unpacked."""
MAX_SECONDS = 3600


@dataclass(eq=False)
class Recording:
    format: str
    rate: int
    frames: NDArray[np.int16]
    """Mono."""

    def __post_init__(self) -> None:
        if not len(self.frames):
            raise ConsoleError("it has no sound in it")
        if not 1000 <= self.rate <= 384_000:
            raise ConsoleError(f"its rate is {self.rate} Hz, and there can be 1000 to 384,000")
        check_length(self.length)

    @property
    def home(self) -> str:
        return "aga" if self.format == "8SVX" else "vga"

    @property
    def length(self) -> int:
        """In nanoseconds."""
        return -(-len(self.frames) * SECOND // self.rate)

    def wrapped(self, time: int) -> int:
        return time % self.length

    def place_at(self, time: int) -> tuple[int, int]:
        return 0, 0


@dataclass(eq=False)
class Song:
    format: str
    title: str
    times: NDArray[np.int64]
    """Of each event in nanoseconds, and then of the end."""
    loop: int
    """The event that a second pass begins with."""
    home: ClassVar[str]
    """The machine that plays it best."""

    def __post_init__(self) -> None:
        if len(self.times) < 2 or self.length < SECOND // 100:
            raise ConsoleError("it has no music in it")
        check_length(self.length)
        self.title = "".join(filter(str.isprintable, self.title[:80])).strip()
        if not (0 <= self.loop < len(self.times) - 1) or self.lap < SECOND // 100:
            self.loop = 0

    @property
    def length(self) -> int:
        return int(self.times[-1])

    @property
    def lap(self) -> int:
        """The length of each pass after the first."""
        return self.length - (int(self.times[self.loop]) if self.loop else 0)

    def wrapped(self, time: int) -> int:
        """The place in the song, when it has looped for this long."""
        return (
            time if time < self.length else self.length - self.lap + (time - self.length) % self.lap
        )

    def event_at(self, time: int) -> int:
        """The last that has happened by then, or -1."""
        return int(self.times[:-1].searchsorted(time, "right")) - 1

    def place_at(self, time: int) -> tuple[int, int]:
        """The order and the row, where the format has them."""
        return 0, 0


def check_length(nanoseconds: float) -> None:
    if nanoseconds > MAX_SECONDS * SECOND:
        raise ConsoleError(f"it does not end within the limit of {MAX_SECONDS // 60} minutes")
