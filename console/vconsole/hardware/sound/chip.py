"""What the three sound chips share: registers, and oscillators that run only for a listener.

Nothing that a cart can read depends on the oscillators, so listening changes no state.
"""

from abc import ABC, abstractmethod
from operator import index
from typing import ClassVar

import msgspec
import numpy as np
from numpy.typing import NDArray

from ..clock import SECOND, Clock
from .kernels import Tape

RATES = range(8_000, 200_001)
PATIENCE = 10 * SECOND
"""A listener who has not called for this long has gone."""


class SoundState(msgspec.Struct):
    registers: list[int]
    memory: bytes = b""
    """Paula's samples."""
    envelope_began: int = 0
    """The time of the last write to the YM2149's shape register."""


class SoundChip(ABC):
    title: ClassVar[str]
    _MASKS: ClassVar[tuple[int, ...]]
    """The bits that each register has."""
    _MEMORY_BYTES: ClassVar[int] = 0
    _DIVIDER: ClassVar[int] = 1
    """Clocks in one cycle of the oscillators."""
    _STEREO: ClassVar[bool] = False
    _LOW_PASS_HZ: ClassVar[float]

    def __init__(self, clock: Clock, hz: int) -> None:
        self.hz = hz
        self._clock = clock
        self._state = SoundState([0] * len(self._MASKS))
        self._tape: Tape | None = None
        self._rate = self._rendered_at = self._caught_up_to = self._cycle = 0
        self._spare = 0
        """What the last `render` left over, in billionths of a sample."""

    @abstractmethod
    def write(self, register: int, value: int) -> None: ...

    @abstractmethod
    def read(self, register: int) -> int: ...

    def render(self, rate: int) -> NDArray[np.float32]:
        """The sound since the last call, as (left, right) rows. The first call starts listening.

        A new `rate` applies from this call on, with no break in the sound.
        """
        if (rate := index(rate)) not in RATES:
            raise ValueError(f"a sample rate is {RATES[0]} to {RATES[-1]}, not {rate!r}")
        self._catch_up()
        now = self._clock.now
        if self._tape:
            elapsed = self._spare + (now - self._rendered_at) * self._rate
            count, self._spare = divmod(elapsed, SECOND)
            samples = self._tape.take(count, self._rate)
        else:
            self._tape, self._spare = Tape(self._STEREO, self._LOW_PASS_HZ), 0
            self._caught_up_to, self._cycle = now, self._cycle_now()
            self._start_oscillators()
            samples = np.zeros((0, 2), np.float32)
        self._rate, self._rendered_at = rate, now
        return samples

    @abstractmethod
    def _start_oscillators(self) -> None: ...

    @abstractmethod
    def _run_oscillators(self, tape: Tape, cycles: int) -> None: ...

    def _catch_up(self) -> None:
        """Call this before anything changes, so that the change is heard at its own time."""
        now = self._clock.now
        if not self._tape or now == self._caught_up_to:
            return
        if now - self._rendered_at > PATIENCE:
            self._tape = None
            return
        cycle, pace = self._cycle_now(), self._rate * self._DIVIDER / self.hz
        since = (self._cycle * self._DIVIDER * SECOND - self._rendered_at * self.hz) / self.hz
        # A cycle can begin just before the last sample taken, so everything is one sample late.
        self._tape.cue((self._spare + since * self._rate) / SECOND + 1, pace, cycle - self._cycle)
        self._run_oscillators(self._tape, cycle - self._cycle)
        self._caught_up_to, self._cycle = now, cycle

    def _cycle_now(self) -> int:
        return self._clock.now * self.hz // (self._DIVIDER * SECOND)

    def _checked(self, value: int, highest: int) -> int:
        if not isinstance(value, int | np.integer) or not 0 <= value <= highest:
            raise ValueError(f"a {self.title} register takes 0 to {highest}, not {value!r}")
        return int(value)

    def _save(self) -> SoundState:
        return msgspec.structs.replace(self._state, registers=list(self._state.registers))

    def _load(self, state: SoundState) -> None:
        """Raises ValueError if this chip could not have been in that state."""
        if not (
            len(state.registers) == len(self._MASKS)
            and not any(v & ~mask for v, mask in zip(state.registers, self._MASKS, strict=True))
            and len(state.memory) <= self._MEMORY_BYTES
            and 0 <= state.envelope_began <= self._clock.now
        ):
            raise ValueError(f"the {self.title} is in an impossible state")
        self._state = msgspec.structs.replace(state, registers=list(state.registers))
        self._tape = None
