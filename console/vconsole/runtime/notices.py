"""Short messages for the player, shown over the picture for a while."""

from collections import deque
from collections.abc import Callable

from .contract.program import TICK_RATE


class Notices:
    def __init__(self) -> None:
        self.text = ""
        self._warnings: deque[str] = deque(maxlen=32)
        self._ticks_left = 0

    def show(self, text: str) -> None:
        self.text = text
        self._ticks_left = TICK_RATE + 3 * len(text) // 2

    def warn(self, text: str) -> None:
        self.show(text)
        self._ticks_left *= 2
        self._warnings.append(text)

    def report(self, write: Callable[[str], None]) -> None:
        """Hands over the warnings that the terminal has not had yet."""
        while self._warnings:
            write(self._warnings.popleft())

    def tick(self) -> None:
        self._ticks_left -= 1
        if self._ticks_left <= 0:
            self.text = ""
