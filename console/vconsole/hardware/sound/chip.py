"""What the three sound chips share: registers, and oscillators that run only while rendered.

Nothing that a cart can read depends on the oscillators, so rendering changes no state.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from operator import index
from typing import Annotated, Any, ClassVar

import msgspec
import numpy as np
from numpy.typing import NDArray

from ..clock import SECOND, Clock
from ..wiring import Wiring
from .output import SampleBuffer

RATES = range(8_000, 200_001)
RENDER_TIMEOUT = 10 * SECOND
"""The oscillators stop if `render` has not been called for this long."""


class SoundState(msgspec.Struct, omit_defaults=True):
    registers: list[int]
    memory: bytes = b""
    """Paula's samples."""
    envelope_began: int = 0
    """The time of the last write to the YM2149's shape register."""
    selected: Annotated[int, msgspec.Meta(ge=0, le=15)] = 0
    """The YM2149's register that the bus reaches."""


@dataclass(frozen=True)
class SoundModel:
    """A kind of sound chip, as a profile lists it."""

    registers: "type[SoundChip]"
    hz: int
    masks: tuple[int, ...]
    """The bits that each register has."""
    memory_bytes: int = 0


class SoundDevice:
    """The side of a sound chip that the console drives: saving and loading."""

    def __init__(self, model: SoundModel, clock: Clock) -> None:
        self.model, self.clock = model, clock
        self.state = SoundState([0] * len(model.masks))
        self.output: SampleBuffer | None = None
        self.chip_ram: Any = b""

    def save(self) -> SoundState:
        return msgspec.structs.replace(self.state, registers=list(self.state.registers))

    def load(self, state: SoundState) -> None:
        """Raises ValueError if this chip could not have been in that state."""
        if not (
            len(state.registers) == len(self.model.masks)
            and not any(v & ~m for v, m in zip(state.registers, self.model.masks, strict=True))
            and len(state.memory) <= self.model.memory_bytes
            and 0 <= state.envelope_began <= self.clock.now
        ):
            raise ValueError(f"the {self.model.registers.title} is in an impossible state")
        self.state.registers[:], self.output = state.registers, None
        self.state.memory, self.state.envelope_began = state.memory, state.envelope_began
        self.state.selected = state.selected


class SoundChip(ABC):
    """A sound chip as a cart sees it."""

    title: ClassVar[str]
    _DIVIDER: ClassVar[int] = 1
    """Clocks in one cycle of the oscillators."""
    _STEREO: ClassVar[bool] = False
    _LOW_PASS_HZ: ClassVar[float]

    def __init__(self, device: SoundDevice) -> None:
        self.hz = device.model.hz
        self._device, self._clock, self._state = device, device.clock, device.state
        self._rate = self._rendered_at = self._caught_up_to = self._cycle = 0
        self._remainder = 0
        """What the last `render` left over, in billionths of a sample."""

    @abstractmethod
    def write(self, register: int, value: int) -> None: ...

    @abstractmethod
    def read(self, register: int) -> int: ...

    @abstractmethod
    def wire(self, wiring: Wiring) -> None: ...

    def render(self, rate: int) -> NDArray[np.float32]:
        """The sound since the last call, as (left, right) rows. The first call returns none.

        A new `rate` applies from this call on, with no break in the sound.
        """
        if (rate := index(rate)) not in RATES:
            raise ValueError(f"a sample rate is {RATES[0]} to {RATES[-1]}, not {rate!r}")
        self._catch_up()
        now = self._clock.now
        if self._device.output:
            elapsed = self._remainder + (now - self._rendered_at) * self._rate
            count, self._remainder = divmod(elapsed, SECOND)
            samples = self._device.output.take(count, self._rate)
        else:
            self._device.output = SampleBuffer(self._STEREO, self._LOW_PASS_HZ)
            self._remainder, self._caught_up_to, self._cycle = 0, now, self._cycle_now()
            self._start_oscillators()
            samples = np.zeros((0, 2), np.float32)
        self._rate, self._rendered_at = rate, now
        return samples

    @abstractmethod
    def _start_oscillators(self) -> None: ...

    @abstractmethod
    def _run_oscillators(self, output: SampleBuffer, cycles: int) -> None: ...

    def _catch_up(self) -> None:
        """Call this before anything changes, so that the change is heard at its own time."""
        now, output = self._clock.now, self._device.output
        if not output or now == self._caught_up_to:
            return
        if now - self._rendered_at > RENDER_TIMEOUT:
            self._device.output = None
            return
        cycle, pace = self._cycle_now(), self._rate * self._DIVIDER / self.hz
        since = (self._cycle * self._DIVIDER * SECOND - self._rendered_at * self.hz) / self.hz
        # A cycle can begin just before the last sample taken, so everything is one sample late.
        start = (self._remainder + since * self._rate) / SECOND + 1
        output.begin_run(start, pace, cycle - self._cycle)
        self._run_oscillators(output, cycle - self._cycle)
        self._caught_up_to, self._cycle = now, cycle

    def _cycle_now(self) -> int:
        return self._clock.now * self.hz // (self._DIVIDER * SECOND)

    def _checked(self, value: int, highest: int) -> int:
        if not isinstance(value, int | np.integer) or not 0 <= value <= highest:
            raise ValueError(f"a {self.title} register takes 0 to {highest}, not {value!r}")
        return int(value)
