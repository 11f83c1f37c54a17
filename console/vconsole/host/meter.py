"""The figures of the performance overlay."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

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
