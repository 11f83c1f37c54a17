"""The interface of the three players. They keep no state: the chips and the score have it."""

from typing import NamedTuple, Protocol

import numpy as np

from vbios import SoundChip

from .score import Moment, Wave


class Voice(NamedTuple):
    name: str
    registers: str
    wave: Wave
    """From -1 to 1."""
    level: float


class Player(Protocol):
    FACT: str
    HINT: str
    SAMPLE_FACT: str
    SAMPLE_HINT: str

    def reset(self, chip: SoundChip) -> None: ...

    def play(self, chip: SoundChip, now: Moment, sampled: bool) -> None:
        """Called every tick. If `sampled`, the drums are left to `put_sample`."""

    def put_sample(self, chip: SoundChip, place: int) -> None:
        """Called from the timer's interrupt: outputs one sample of the drum loop."""

    def voices(self, chip: SoundChip, now: Moment, seconds: Wave) -> list[Voice]:
        """What the registers make at these times. `render` would use up the host's samples."""


def square(cycles: Wave) -> Wave:
    return np.where(cycles % 1 < 0.5, 1.0, -1.0)
