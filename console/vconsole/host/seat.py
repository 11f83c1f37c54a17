"""One console as the user has it before them. If its cart raises, the crash screen takes over."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..hardware.input.events import Event, KeyEvent
from ..hardware.profiles import PROFILES
from ..runtime.core import Core
from ..runtime.failure import Failure, describe
from ..runtime.rom import load_rom
from ..runtime.slot import load_cart
from .commands import Command
from .terminal import warn


class Seat(ABC):
    crash_keys = "Esc: quit"

    def __init__(self, core: Core) -> None:
        self.core = core
        self.failed = False
        """Whether the exit status should say so."""
        self._crash_screen: Core | None = None
        self.left = False

    @property
    def crashed(self) -> bool:
        return self._crash_screen is not None

    @property
    def shown(self) -> Core:
        return self._crash_screen or self.core

    @property
    def over(self) -> bool:
        return self.left or (not self.crashed and self._has_ended())

    def tick(self) -> None:
        if self._crash_screen:
            self._crash_screen.run()
        elif not self._has_ended():
            with self._guarded():
                self._tick()
        self.core.notices.report(warn)

    def paint(self) -> None:
        with self._guarded():
            self.shown.paint()

    def frame(self, subtick: float = 0.0, captions: bool = True) -> NDArray[np.uint8]:
        subtick *= self._moving  # or a still picture would tremble
        with self._guarded():
            return self.shown.frame(subtick, captions)
        return self.shown.frame(subtick, captions)

    def feed(self, event: Event) -> None:
        if isinstance(event, KeyEvent) and event.down and event.key == "escape":
            self.left = True

    def point(self, across: float, down: float) -> None:  # noqa: B027
        """The mouse is at these fractions of the picture."""

    def obey(self, command: Command) -> None:
        if command in (Command.NEXT_MACHINE, Command.PREVIOUS_MACHINE):
            names, step = list(PROFILES), 1 if command is Command.NEXT_MACHINE else -1
            with self._guarded():
                self.shown.switch(names[(names.index(self.shown.machine.name) + step) % len(names)])

    def close(self) -> None:
        self.core.notices.report(warn)

    def summary(self) -> dict[str, object]:
        core = self.core
        return {
            "cart": core.cartridge.manifest.name,
            "machine": core.machine.name,
            "seed": core.seed,
            "ticks": core.ticks,
            "state_hash": core.state_hash(),
        }

    @property
    @abstractmethod
    def _moving(self) -> bool: ...

    @abstractmethod
    def _tick(self) -> None: ...

    @abstractmethod
    def _has_ended(self) -> bool: ...

    def _keep_evidence(self) -> Path | None:
        """Saves a replay of a crash, and returns where."""
        return None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if self.crashed:
                raise
            self._crash(describe(error))

    def _crash(self, failure: Failure) -> None:
        self.failed = True
        warn(f"the cart failed at tick {self.core.ticks}\n{failure.report}")
        replay = self._keep_evidence()
        self._crash_screen = Core(load_cart(load_rom().Crash), self.core.machine.name)
        texts = {
            "title": self.core.cartridge.manifest.title,
            "summary": failure.summary,
            "place": failure.place,
            "replay": replay.name if replay else "",
            "keys": self.crash_keys,
        }
        for field, text in texts.items():
            setattr(self._crash_screen.program.cart, field, text)
