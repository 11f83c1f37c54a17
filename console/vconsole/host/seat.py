"""One console as the user has it before them. If its cart raises, the crash screen takes over."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..errors import CART_FAULTS
from ..hardware.input.events import Event, KeyEvent, PadEvent
from ..hardware.input.keys import Button
from ..runtime.core import Core
from ..runtime.failure import Failure, describe
from ..runtime.rom import load_rom
from ..runtime.slot import load_cart
from .commands import Command
from .terminal import warn


def presses(event: Event, key: str, button: Button) -> bool:
    if isinstance(event, KeyEvent):
        return event.down and event.key == key
    return isinstance(event, PadEvent) and event.down and event.buttons == button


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
    def title(self) -> str:
        return self.core.cartridge.manifest.title

    @property
    def audible(self) -> bool:
        return self._moving and not self.crashed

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

    def attend(self) -> None:  # noqa: B027
        """Called in place of `tick` while the system menu has the console stopped."""

    def paint(self) -> None:
        with self._guarded():
            self.shown.paint()

    def frame(self, subtick: float = 0.0, captions: bool = True) -> NDArray[np.uint8]:
        subtick *= self._moving  # or a still picture would tremble
        with self._guarded():
            return self.shown.frame(subtick, captions)
        return self.shown.frame(subtick, captions)

    def feed(self, event: Event) -> None:
        self.left |= presses(event, "escape", Button.B)

    def point(self, across: float, down: float) -> None:  # noqa: B027
        """The mouse is at these fractions of the picture."""

    def obey(self, command: Command) -> None:  # noqa: B027
        """A hot key that concerns this console alone."""

    def hold(self, held: bool) -> None:  # noqa: B027
        """The system menu has opened or closed. Only a linked console gets ticks meanwhile."""

    def reset(self) -> None:  # noqa: B027
        """Starts the cart again."""

    def switch(self, machine: str) -> None:
        with self._guarded():
            self.shown.switch(machine)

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

    def _tell(self, failure: Failure) -> Path | None:
        """Reports a crash in the terminal, and returns where its replay is."""
        warn(f"the cart failed at tick {self.core.ticks}\n{failure.report}")
        return None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except CART_FAULTS as error:
            if self.crashed:
                raise
            self._crash(describe(error))

    def _crash(self, failure: Failure) -> None:
        self.failed = True
        replay, summary = self._tell(failure), failure.summary
        if path := self.core.cartridge.path:  # a screen has no room for long paths
            summary = summary.replace(f"{path if path.is_dir() else path.parent}{os.sep}", "")
        self._crash_screen = Core(load_cart(load_rom().Crash), self.shown.machine.name)
        texts = {
            "title": self.title,
            "summary": summary,
            "hint": failure.hint,
            "place": failure.place,
            "replay": replay.name if replay else "",
            "keys": self.crash_keys,
        }
        for field, text in texts.items():
            setattr(self._crash_screen.program.cart, field, text)
