"""Ties ticks to the wall clock, whatever the monitor's rate and whether or not vsync blocks."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..runtime.contract.program import TICK_RATE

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


_INTERVAL = 0.5
_STAGES = ("update", "draw", "window")


class Meter:
    def __init__(self) -> None:
        self.text = "measuring"
        self._spent: Counter[str] = Counter()
        self._frames, self._since = 0, time.perf_counter()

    @contextmanager
    def timing(self, stage: str) -> Iterator[None]:
        """Counts processor time, so that waiting for the monitor is not taken for work."""
        began = time.thread_time_ns()
        yield
        self._spent[stage] += time.thread_time_ns() - began

    def frame_shown(self, audio_latency: float) -> None:
        self._frames += 1
        if (elapsed := time.perf_counter() - self._since) >= _INTERVAL:
            stages = [
                f"{name:<6}{self._spent[name] / self._frames / 1e6:5.1f} ms" for name in _STAGES
            ]
            audio = f"audio {audio_latency * 1000:5.0f} ms"
            self.text = "\n".join([f"frames{self._frames / elapsed:5.1f} /s", *stages, audio])
            self._spent.clear()
            self._frames, self._since = 0, self._since + elapsed
