"""Ties ticks to the wall clock, whatever the monitor's rate and whether or not vsync blocks."""

import time
from collections.abc import Callable

from ..runtime.program import TICK_RATE

MAX_CATCH_UP = 0.25
"""Seconds. After a longer stall the game resumes where it was instead of racing ahead."""


class Pacer:
    def __init__(
        self,
        now: Callable[[], float] = time.perf_counter,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._now, self._sleep = now, sleep
        self._last = self._deadline = now()
        self.subtick = 0.0
        """How far the wall clock is past the last tick."""

    def next_frame(self, refresh: float) -> int:
        """Sleeps until the machine's next frame is due; returns how many ticks to run first."""
        self._deadline += 1 / refresh
        early = self._deadline - self._now()
        if early > 0:
            self._sleep(early)
        else:
            self._deadline -= early
        elapsed, self._last = self._deadline - self._last, self._deadline
        ticks, self.subtick = divmod(self.subtick + min(elapsed, MAX_CATCH_UP) * TICK_RATE, 1)
        return int(ticks)
