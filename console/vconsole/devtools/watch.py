"""`--watch`: reloads a cart at each save, keeps its state, and survives its errors."""

import gc
import typing
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from stat import S_ISDIR
from typing import NamedTuple

from ..errors import CART_FAULTS
from ..runtime.contract.rom import CrashReport, Frame, load_rom
from ..runtime.diagnostics.failure import Failure, describe
from ..runtime.loading.file_use import FileUse
from ..runtime.loading.loader import Cartridge, load_afresh, load_cart
from ..runtime.loading.manifest import default_manifest
from ..runtime.stored.names import clutter_named, walk
from ..shell.autosave import SavedGame
from ..shell.host import Command, HeadlessHost
from ..shell.live_runner import Launch, LiveRunner

_POLL_TICKS = 4
_AFRESH = "Reset, under F1, starts afresh"


class _KeptState(NamedTuple):
    ticks: int
    kept: object


def placeholder(path: Path) -> Cartridge:
    """What a runner holds until its cart has loaded for the first time."""
    return replace(
        load_cart(load_rom().crash_screen(CrashReport())),
        manifest=default_manifest(path.stem),
        path=path,
    )


class WatchRunner(LiveRunner):
    crash_keys = "Save: go on  Return: start afresh"
    autosaves = False

    def __init__(self, host: HeadlessHost, launch: Launch) -> None:
        """`launch` has the `placeholder` for its cartridge."""
        assert launch.cartridge.path
        self._path, self._wanted = launch.cartridge.path, launch
        super().__init__(host, replace(launch, settings={}))
        self._changes, self._until_poll = Changes(self._path), _POLL_TICKS
        self._after_update: _KeptState | None = None
        self._after_draw: _KeptState | None = None
        """The state as it was when each of them last went well."""
        self._told = ""
        self.reset()

    def tick(self) -> None:
        self.idle()
        with self._changes.use.noting():
            super().tick()

    def idle(self) -> None:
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

    def run_command(self, command: Command) -> None:
        if command is Command.REWIND and not self._rewinder:
            self.shown.notices.show("There is nothing to rewind until the cart loads")
        else:
            super().run_command(command)

    def reset(self, game: SavedGame | None = None) -> None:
        self._load(None)

    def _tick(self) -> None:
        moving = self._moving or self._rewinding
        super()._tick()
        if moving:
            self._after_update = self._now()

    def _now(self) -> _KeptState:
        return _KeptState(self.core.ticks, self.core.program.keep())

    def _load(self, kept: _KeptState | None) -> None:
        self._changes.forget()
        # Until the new code has run, a second save starts from the same state as this one.
        self._after_update = self._after_draw = kept
        waiting = self.paused and kept is not None, self._under_menu
        try:
            with self._changes.use.noting():
                reset = self._replace_core(kept)
        except CART_FAULTS as error:
            self._rewinder = None
            self._crash(describe(error))
        else:
            self._crash_screen, self._told, self.failed = None, "", False
            if reset:
                names = ", ".join(reset[:8]) + f" and {len(reset) - 8} more" * (len(reset) > 8)
                self.core.notices.warn(f"Reloaded, and reset what no longer fits: {names}")
            elif kept and not self.core.notices.text:
                self.core.notices.show(f"Reloaded. {_AFRESH}")
        self.paused, self._under_menu = waiting
        _free_old_modules()

    def _replace_core(self, kept: _KeptState | None) -> list[str]:
        self._launch = replace(self._wanted, cartridge=load_afresh(self._path))
        # What on_start stores was stored when this game began.
        core = self._boot(self.shown.machine.name, storing=kept is None)
        reset = core.carry_on(self.core, *kept) if kept else []
        self._attach(core)
        self._first_tick = 0
        self.core, self._rewinding = core, False
        if self.crashed or not kept:
            self._resume_input()
        return reset

    def _report_crash(self, failure: Failure) -> str:
        """There is no replay, since no file holds the code that it would need."""
        self._rewinding = False
        if failure.report != self._told:
            self._host.warn(f"the cart has stopped until the next save\n{failure.report}")
        self._told = failure.report
        return ""


def _free_old_modules() -> None:
    """typing remembers `Local[Thing]`, and so Thing, its module and all of that one's sprites."""
    for clear in getattr(typing, "_cleanups", ()):
        clear()
    gc.collect()


_Stamp = tuple[object, ...]
_ALWAYS_READ = (".py", ".toml")


class Changes:
    """A file counts if it is source or the cart has read it. So a log in its folder does not."""

    def __init__(self, cart: Path) -> None:
        self._cart, self.use = cart, FileUse(cart, self._follow)
        self._loaded: dict[Path | None, _Stamp] = {}
        self._latest: dict[Path | None, _Stamp] = {}

    def forget(self) -> None:
        """Call it before loading, so that a save made during the load is seen afterwards."""
        self._loaded = self._look()

    def settled(self) -> bool:
        """Whether something has changed, and then held still since the last call.

        An editor may empty or remove a file before it writes the new one.
        """
        before, self._latest = self._latest, self._look()
        changed = any(self._loaded.get(path) != stamp for path, stamp in self._latest.items())
        return changed and before == self._latest

    def _follow(self, path: Path) -> None:
        self._loaded.setdefault(path, self._stamp(path))

    def _look(self) -> dict[Path | None, _Stamp]:
        """Under None are the names of all the files in a folder cart."""
        use = self.use
        found = walk(self._cart) if self._cart.is_dir() else [(self._cart, "")]
        inside = [path for path, clutter in found if not clutter and path not in use.written]
        sources = [path for path in inside if path.suffix.lower() in _ALWAYS_READ]
        followed = {*sources, *use.read, *use.listed} - use.written
        return {None: tuple(inside), **{path: self._stamp(path) for path in followed}}

    def _stamp(self, path: Path) -> _Stamp:
        with suppress(OSError, ValueError):
            status = path.stat()
            if not S_ISDIR(status.st_mode):
                return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
            names = (each.name for each in path.iterdir() if each not in self.use.written)
            return tuple(sorted(name for name in names if not clutter_named(name)))
        return ()
