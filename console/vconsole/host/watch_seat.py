"""A console whose cart is being written: it reloads at each save, and outlives every mistake."""

import gc
import typing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..errors import CART_FAULTS
from ..runtime.failure import Failure, describe
from ..runtime.manifest import default_manifest
from ..runtime.rom import Frame, load_rom
from ..runtime.slot import Cartridge, load_afresh, load_cart
from .changes import Changes
from .commands import Command
from .live_seat import Launch, LiveSeat
from .terminal import warn

_POLL_TICKS = 4
_AFRESH = "F1, Reset starts afresh"


class _Moment(NamedTuple):
    ticks: int
    kept: object


def stand_in(path: Path) -> Cartridge:
    """What a seat holds until its cart has loaded for the first time."""
    return replace(load_cart(load_rom().Crash), manifest=default_manifest(path.stem), path=path)


class WatchSeat(LiveSeat):
    crash_keys = "Save: go on  Return: start afresh"

    def __init__(self, launch: Launch) -> None:
        """`launch` has the `stand_in` for its cartridge."""
        assert launch.cartridge.path
        self._path, self._wanted = launch.cartridge.path, launch
        super().__init__(replace(launch, settings={}))
        self._changes, self._until_poll = Changes(self._path), _POLL_TICKS
        self._after_update: _Moment | None = None
        self._after_draw: _Moment | None = None
        """The state as it was when each of them last went well."""
        self._told = ""
        self.reset()

    def tick(self) -> None:
        self.attend()
        with self._changes.use.noting():
            super().tick()

    def attend(self) -> None:
        self._until_poll -= 1
        if self._until_poll <= 0:
            self._until_poll = _POLL_TICKS
            if self._changes.settled():
                self._load(self._after_update if self.crashed else self._now())

    def frame(self, subtick: float = 0.0, captions: bool = True) -> Frame:
        with self._changes.use.noting():
            running, frame = not self.crashed, super().frame(subtick, captions)
        if running and self.crashed:  # the last update may be what broke the drawing
            self._after_update = self._after_draw
        elif running:
            self._after_draw = self._after_update
        return frame

    def obey(self, command: Command) -> None:
        if command is Command.REWIND and not self._rewinder:
            self.shown.notices.show("There is nothing to rewind until the cart loads")
        else:
            super().obey(command)

    def reset(self) -> None:
        self._load(None)

    def _tick(self) -> None:
        moving = self._moving or self._rewinding
        super()._tick()
        if moving:
            self._after_update = self._now()

    def _now(self) -> _Moment:
        return _Moment(self.core.ticks, self.core.program.keep())

    def _load(self, moment: _Moment | None) -> None:
        self._changes.forget()
        # Until the new code has run, a second save starts from the same state as this one.
        self._after_update = self._after_draw = moment
        waiting = self._paused and moment is not None, self._under_menu
        try:
            with self._changes.use.noting():
                reset = self._replace_core(moment)
        except CART_FAULTS as error:
            self._rewinder = None
            self._crash(describe(error))
        else:
            self._crash_screen, self._told, self.failed = None, "", False
            if reset:
                names = ", ".join(reset[:8]) + f" and {len(reset) - 8} more" * (len(reset) > 8)
                self.core.notices.warn(f"Reloaded, and reset what no longer fits: {names}")
            elif moment and not self.core.notices.text:
                self.core.notices.show(f"Reloaded. {_AFRESH}")
        self._paused, self._under_menu = waiting
        _let_old_code_go()

    def _replace_core(self, moment: _Moment | None) -> list[str]:
        self._launch = replace(self._wanted, cartridge=load_afresh(self._path))
        # What on_start stores was stored when this game began.
        core = self._boot(self.shown.machine.name, storing=moment is None)
        reset = core.carry_on(self.core, *moment) if moment else []
        self._equip(core)
        self.core, self._rewinding = core, False
        if self.crashed or not moment:
            self._resume_input()
        return reset

    def _tell(self, failure: Failure) -> Path | None:
        """There is no replay, since no file holds the code that it would need."""
        self._rewinding = False
        if failure.report != self._told:
            warn(f"the cart has stopped until the next save\n{failure.report}")
        self._told = failure.report
        return None


def _let_old_code_go() -> None:
    """typing remembers `Local[Thing]`, and so Thing, its module and all of that one's sprites."""
    for clear in getattr(typing, "_cleanups", ()):
        clear()
    gc.collect()
