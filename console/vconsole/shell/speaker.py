"""Plays a machine's sound, keeping the sound card's queue short but never empty."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from ..runtime.contract.program import TICK_RATE
from .host import SoundCard

RATE = 48_000
DEVICE_FRAMES = 240
_FADE_FRAMES = 240
_CUSHION = 0.011
"""Seconds that should still be queued at the worst moment, just before a late burst of ticks."""
_HEAD_START = 0.021
_LONGEST_QUEUE, _SHORT_ENOUGH = 0.068, 0.050
"""Once the queue would pass the first, ticks are dropped until one fits under the second."""
_SMALL_PERIOD = 0.02
"""A card that takes more than this at a time needs a queue that is longer by the excess."""
_LARGEST_PERIOD = 0.2
_WINDOW_TICKS = TICK_RATE // 2
_MOST_DRIFT = 0.06
_NUDGE = 0.003
_MOST_HASTE = 0.004
"""How much faster a long queue is played: 7 cents."""
_CROSSFEED = np.array([[0.7, 0.3], [0.3, 0.7]], np.float32)
"""An Amiga's channels are wholly left or right, which is tiring on headphones."""


class Source(Protocol):
    @property
    def render(self) -> Callable[[int], NDArray[np.float32]]: ...


class Speaker:
    """Call `play` or `rest` once a tick."""

    def __init__(self, card: SoundCard) -> None:
        self.rate = RATE
        self.latency = 0.0
        """Seconds until the newest sample leaves the queue: the worst of the last half second."""
        self.underruns = 0
        self.speed = 1.0
        """A slowed game sounds lower, as a slowed tape does."""
        self._card = card
        self._volume = 1.0
        self._chip: Source | None = None
        self._gain = 0.0
        self._last = np.zeros(2, np.float32)
        self._started = False
        self._levels: list[float] = []
        """What was queued before each of the latest ticks."""
        self._filled = 0.0
        self._taken: deque[float] = deque(maxlen=3)
        """What the card took, the last few times that it took anything."""
        self._drift = self._stretch = 0.0
        self._ran_dry = self._overflowed = self._dropping = False

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(1.0, max(0.0, volume))

    def play(self, chip: Source) -> None:
        if not self._card.ready:
            return
        samples = chip.render(self._stretched_rate())
        # A chip that we come back to has been piling up sound in the meantime.
        if chip is not self._chip or not 0 < len(samples) < _LONGEST_QUEUE * RATE:
            self.rest()
        else:
            self._send(samples @ _CROSSFEED, self._volume)
        self._chip = chip

    def rest(self) -> None:
        self._chip = None
        if self._card.ready:
            self._send(self._dying_away(self._stretched_rate() // TICK_RATE), None)

    def _stretched_rate(self) -> int:
        """The chip is asked for a few more or fewer samples, so nothing needs resampling."""
        return round(RATE * (1 + self._stretch) / self.speed)

    def _send(self, samples: NDArray[np.float32], gain: float | None) -> None:
        """With a `gain`, the samples are faded to it. Without, they end in silence."""
        queued = self._card.queued
        if queued < self._filled:
            self._taken.append(self._filled - queued)
        self._filled = queued
        self._steer(queued)
        room = (_SHORT_ENOUGH if self._dropping else _LONGEST_QUEUE) + 2 * self._excess - queued
        self._dropping = bool(queued) and len(samples) / RATE > room
        if not queued:
            self.underruns += self._started
            head_start = _HEAD_START + self._started * self._margin
            self._ran_dry = len(self._taken) == 3  # a large first period says nothing of drift
            self._started, self._gain = True, 0.0
            self._card.queue(np.zeros((int(head_start * RATE), 2), np.float32))
            gain = gain or 0.0  # there is no sound left to die away
        elif self._dropping:  # catching up after a stall
            self._overflowed = True
            if not self._last.any():
                return
            samples, gain = self._dying_away(_FADE_FRAMES // 2), None
        if gain == self._gain:
            samples *= self._gain
        elif gain is not None:
            fade = np.minimum(np.arange(len(samples), dtype=np.float32) / _FADE_FRAMES, 1)
            samples *= (self._gain + (gain - self._gain) * fade)[:, None]
        self._gain, self._last = gain or 0.0, samples[-1]
        self._card.queue(samples.clip(-1, 1))
        self._filled = self._card.queued

    @property
    def _excess(self) -> float:
        """Measured, as drivers do not all tell their period. The median leaves a stall out."""
        period = sorted(self._taken)[1] if len(self._taken) == 3 else _LARGEST_PERIOD
        return max(period - _SMALL_PERIOD, 0)

    @property
    def _margin(self) -> float:
        """With a large period, half a second may not show the queue at its lowest."""
        return _CUSHION if self._excess > _CUSHION else 0

    def _dying_away(self, frames: int) -> NDArray[np.float32]:
        slope = np.maximum(1 - np.arange(1, frames + 1) / min(frames, _FADE_FRAMES), 0)
        return (slope[:, None] * self._last).astype(np.float32)

    def _steer(self, queued: float) -> None:
        """Follows the card's clock, slowly enough that the pitch is not heard to move."""
        self._levels.append(queued)
        if len(self._levels) < _WINDOW_TICKS:
            return
        shortfall = _CUSHION + self._margin - min(self._levels)
        fullest = max(self._levels) + 1 / TICK_RATE
        self.latency = fullest + DEVICE_FRAMES / RATE
        # A drift too large to steer against shows at one end of the queue; a stall meets both.
        change = _NUDGE * (self._ran_dry - self._overflowed)
        if shortfall > -_CUSHION:  # learning from a large surplus would overshoot and run dry
            change += shortfall / (20 if shortfall > 0 else 60)
        elif self._margin:  # there is room for that
            change -= _CUSHION / 60
        self._drift = min(max(self._drift + change, -_MOST_DRIFT), _MOST_DRIFT)
        self._stretch = self._drift + max(shortfall * 0.6, -_MOST_HASTE)
        self._ran_dry = self._overflowed = False
        self._levels.clear()
