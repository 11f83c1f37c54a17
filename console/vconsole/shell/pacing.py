"""Ties ticks to the host's clock, whatever the monitor's rate, and measures the frames."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..runtime.contract.program import TICK_RATE
from .host import Host

MAX_CATCH_UP = 0.25
"""Seconds. After a longer stall the game resumes where it was instead of racing ahead."""


class Pacer:
    def __init__(self, now: Callable[[], float], sleep: Callable[[float], None]) -> None:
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
    """The figures of the performance overlay."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.text = "measuring"
        self._spent: dict[str, float] = defaultdict(float)
        self._frames, self._since = 0, self._host.now()

    @contextmanager
    def timing(self, stage: str) -> Iterator[None]:
        """Counts processor time, so that waiting for the monitor is not taken for work."""
        began = self._host.processor_time()
        yield
        self._spent[stage] += self._host.processor_time() - began

    def frame_shown(self, audio_latency: float) -> None:
        self._frames += 1
        if (elapsed := self._host.now() - self._since) >= _INTERVAL:
            stages = [
                f"{name:<6}{self._spent[name] / self._frames * 1000:5.1f} ms" for name in _STAGES
            ]
            audio = f"audio {audio_latency * 1000:5.0f} ms"
            self.text = "\n".join([f"frames{self._frames / elapsed:5.1f} /s", *stages, audio])
            self._spent.clear()
            self._frames, self._since = 0, self._since + elapsed
