"""What the sound chips share: registers, and oscillators that run only while rendered.

Nothing that a cart can read depends on the oscillators, so rendering changes no state.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from operator import index
from typing import Annotated, Any, ClassVar, TypeAlias

import msgspec
import numpy as np
from numpy.typing import NDArray

from ...native import ffi, lib
from ..clock import SECOND, Clock
from ..wiring import Wiring
from .output import SampleBuffer

RATES = range(8_000, 200_001)
RENDER_TIMEOUT = 10 * SECOND
"""The oscillators stop if `render` has not been called for this long."""

Levels: TypeAlias = list[NDArray[np.float64]]
"""A run of samples, for the left or only side and perhaps the right."""


class SoundState(msgspec.Struct, omit_defaults=True):
    registers: list[int]
    memory: bytes = b""
    """Samples."""
    began: int = msgspec.field(default=0, name="envelope_began")
    """The time from which a YM2149's envelope runs, or a DMA channel's samples."""
    selected: Annotated[int, msgspec.Meta(ge=0, le=255)] = 0
    """The register that the bus reaches through an index."""
    filtered: bool = False
    """Whether an Amiga's second filter is on."""


@dataclass(frozen=True)
class SoundModel:
    """A kind of sound chip, as a profile lists it."""

    registers: "type[SoundChip]"
    hz: int
    masks: tuple[int, ...]
    """The bits that each register has."""
    memory_bytes: int = 0
    low_pass_hz: float = 0
    """Where the machine's own filter takes the place of the chip's usual one."""
    card: bool = False
    """Whether a player can do without it."""


class SoundDevice:
    """The side of a sound chip that the console and the BIOS drive."""

    def __init__(self, model: SoundModel, clock: Clock) -> None:
        self.model, self.clock = model, clock
        self.state = SoundState([0] * len(model.masks))
        self.output: SampleBuffer | None = None
        self.chip_ram: Any = b""
        self.lag = 0
        """How long ago the writes that are being made fell due."""
        self.stream: Callable[[NDArray[np.int64]], NDArray[np.float64]] | None = None
        """Gives samples by their number, which the chip plays as if a CPU were feeding it."""
        self.stream_channels = 0
        self.chip = model.registers(self)

    def save(self) -> SoundState:
        return msgspec.structs.replace(self.state, registers=list(self.state.registers))

    def load(self, state: SoundState) -> None:
        """Raises ValueError if this chip could not have been in that state."""
        if not (
            len(state.registers) == len(self.model.masks)
            and not any(v & ~m for v, m in zip(state.registers, self.model.masks, strict=True))
            and len(state.memory) <= self.model.memory_bytes
            and 0 <= state.began <= self.clock.now
        ):
            raise ValueError(f"the {self.model.registers.title} is in an impossible state")
        self.state.registers[:], self.output = state.registers, None
        self.state.memory, self.state.began = state.memory, state.began
        self.state.selected, self.state.filtered = state.selected, state.filtered


class SoundChip(ABC):
    """A sound chip as a cart sees it."""

    title: ClassVar[str]
    _DIVIDER: ClassVar[int] = 1
    """Clocks in one cycle of the oscillators."""
    _STEREO: ClassVar[bool] = False
    _LOW_PASS_HZ: ClassVar[float]
    stream_hz: ClassVar[int]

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
            self._play_stream()
            samples = self._device.output.take(count, self._rate, self._butterworth_hz())
        else:
            self._device.output = SampleBuffer(
                self._STEREO, self._device.model.low_pass_hz or self._LOW_PASS_HZ
            )
            self._converters = ffi.new("float[2][2]")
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
        now, output = self._now, self._device.output
        if not output or now <= self._caught_up_to:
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
        return self._now * self.hz // (self._DIVIDER * SECOND)

    @property
    def _now(self) -> int:
        return self._clock.now - self._device.lag

    def _store(self, address: int, samples: bytes) -> None:
        self._catch_up()
        before, after = self._state.memory[:address], self._state.memory[address + len(samples) :]
        self._state.memory = before.ljust(address, b"\0") + samples + after

    def _butterworth_hz(self) -> float:
        return 0

    def _streamed(self, signal: NDArray[np.float64]) -> Levels:
        """The nearest that the chip can do."""
        raise NotImplementedError

    def _play_stream(self) -> None:
        if (stream := self._device.stream) and self._device.stream_channels:
            since, hz = self._rendered_at, Fraction(self.stream_hz)
            self._play_samples(0, hz, lambda at: self._streamed(stream(at)), since, converter=1)
        elif any(self._converters[1]):
            self._hold(0, converter=1)

    def _play_samples(
        self,
        origin: int,
        hz: Fraction,
        levels_of: Callable[[NDArray[np.int64]], Levels],
        since: int | None = None,
        converter: int = 0,
    ) -> None:
        """Those that have begun since the chip last caught up. Number 0 began at `origin`."""
        since, over, under = (
            self._caught_up_to if since is None else since,
            hz.numerator,
            hz.denominator * SECOND,
        )
        first, end = (-((origin - time) * over // under) for time in (since, self._now))
        if first < end:
            after = ((origin - self._rendered_at) * over + first * under) / over
            numbers = np.arange(first, end, dtype=np.int64)
            self._convert(levels_of(numbers), after, self._rate / float(hz), converter)

    def _hold(self, level: float, converter: int = 0) -> None:
        if any(
            each != np.float32(level) for each in self._converters[converter][0 : 1 + self._STEREO]
        ):
            after = 0 if converter else self._caught_up_to - self._rendered_at
            self._convert([np.full(1, float(level))] * (1 + self._STEREO), after, 0, converter)

    def _convert(self, sides: Levels, after: float, pace: float, converter: int) -> None:
        output = self._device.output
        assert output
        output.begin_run((self._remainder + after * self._rate) / SECOND + 1, pace, len(sides[0]))
        for side, levels in enumerate(sides):
            values, last = ffi.from_buffer("double[]", levels), self._converters[converter] + side
            lib.vc_samples_run(last, values, side, output.struct, len(levels))

    def _checked(self, value: int, highest: int) -> int:
        if not isinstance(value, int | np.integer) or not 0 <= value <= highest:
            raise ValueError(f"a {self.title} register takes 0 to {highest}, not {value!r}")
        return int(value)
