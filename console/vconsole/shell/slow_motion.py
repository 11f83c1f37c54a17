"""Runs a solo game at the speed that the player prefers, and makes it practice."""

from ..runtime.contract.steps import Practice
from .live_runner import LiveRunner
from .shell import Shell


class SlowMotion:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._owed = shell, 0
        self._told: object = None

    @property
    def speed(self) -> int:
        """Per cent. Menus, replays and rewinding are never slowed."""
        shell, runner = self._shell, self._shell.runner
        playing = isinstance(runner, LiveRunner) and runner.audible and not shell.stopped
        return shell.preferences.values.speed if playing and shell.services.can_slow else 100

    def scaled(self, ticks: int, subtick: float) -> tuple[int, float]:
        """The game's ticks for so many of the wall clock's."""
        if (speed := self.speed) == 100:
            return ticks, subtick
        ticks, self._owed = divmod(self._owed + ticks * speed, 100)
        return ticks, min((self._owed + subtick * speed) / 100, 0.999)

    def before_tick(self) -> None:
        """A cart makes each new game a fair one, so the mark has to be renewed."""
        if (speed := self.speed) < 100:
            core = self._shell.runner.core
            if not core.program.practice:
                core.do(Practice())
            if self._told != (core, speed):
                self._told = core, speed
                core.notices.show(f"Speed {speed}%: scores are practice")
