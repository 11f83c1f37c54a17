"""Follows a linked run: tells the terminal how it goes, and knows when `--ticks` is reached."""

from collections.abc import Callable

from ..runtime.contract.program import TICK_RATE
from ..runtime.core import Core

LINGER_TICKS = TICK_RATE
"""Time to stay on the line after our last step, so that the other end reaches it too."""
TIMEOUT_SECONDS = 60
MAX_EXTRA_STEPS = 300
"""How far a game may go past the last step, until the two ends have compared their worlds."""
PARTED = "the two consoles ended with different worlds"
UNCOMPARED = "the two consoles could not compare their worlds, which may differ"


class LinkMonitor:
    def __init__(
        self, core: Core, limit: int | None, unattended: bool, warn: Callable[[str], None]
    ) -> None:
        """An `unattended` run gives up, where a player would read the screen and decide."""
        self._core, self._limit, self._unattended = core, limit, unattended
        self._warn, self._news = warn, ""
        self._news_age = self._steps = self._stalled = self._lingered = 0
        self._final_hash: bytes | None = None
        self.gave_up = False

    @property
    def counts_steps(self) -> bool:
        """Whether `--ticks` means link steps, which it does once there is a linked game."""
        return self._core.program.links_by_itself or self._core.program.link_report.steps > 0

    @property
    def done(self) -> bool:
        return self.gave_up or self._lingered > LINGER_TICKS

    def after_tick(self) -> None:
        report = self._core.program.link_report
        self._stalled = 0 if report.steps != self._steps else self._stalled + 1
        self._steps = report.steps
        if self._limit is not None and report.steps >= self._limit and self.counts_steps:
            self._final_hash = self._final_hash or report.hashes.get(self._limit)
            self._end_at(self._limit)
            return
        parted = report.same.get(report.steps) is False
        if self._unattended and self._core.program.finished and parted:
            self._give_up(report.failure or PARTED)
        news = report.failure or self._core.status
        self._news, self._news_age = news, self._news_age + 1 if news == self._news else 0
        # A message that is gone within moments is only the ordinary start of a game.
        if news and self._news_age == (0 if report.failure else TICK_RATE // 2):
            self._warn(news)
        if self._unattended and self.counts_steps and self._stalled > TIMEOUT_SECONDS * TICK_RATE:
            self._give_up(f"gave up after {TIMEOUT_SECONDS} s without a link step")
        self.gave_up |= self._unattended and bool(report.failure) and self._stalled > LINGER_TICKS

    def summary(self) -> dict[str, object]:
        report = self._core.program.link_report
        steps = self._limit if self._final_hash else report.steps
        digest = self._final_hash or report.hashes.get(report.steps)
        return (
            {"link_ticks": steps, "world_hash": digest and digest.hex()}
            if self.counts_steps
            else {}
        )

    def _end_at(self, step: int) -> None:
        """A run succeeds only once the other end is known to have had the same world."""
        report = self._core.program.link_report
        same = report.same.get(step) if step else True
        if same is not None:
            self._lingered += 1
            if self.done and not same:
                self._give_up(report.failure or PARTED)
        elif report.steps > step + MAX_EXTRA_STEPS or self._stalled > TIMEOUT_SECONDS * TICK_RATE:
            self._give_up(UNCOMPARED)
        elif report.failure:
            self._give_up(f"{UNCOMPARED}: {report.failure}")

    def _give_up(self, reason: str) -> None:
        self._warn(reason)
        self.gave_up = True
