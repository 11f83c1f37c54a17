"""Runs one console, and shows the crash screen if its cart raises."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from ..errors import CART_FAULTS, StateError
from ..hardware.input.events import Event, KeyEvent, PadEvent
from ..hardware.input.keys import Button
from ..runtime.contract.rom import CrashReport, load_rom
from ..runtime.contract.steps import Plug, Step
from ..runtime.core import Core
from ..runtime.debugging.rerun import Rerun
from ..runtime.diagnostics.failure import Failure, describe
from ..runtime.diagnostics.source import placed
from ..runtime.loading.loader import load_cart
from ..runtime.playback import Playback
from ..runtime.rewind import Rewinder
from ..runtime.stored.replay import Replay
from .host import Command, HeadlessHost
from .input.held import HeldInputs


def presses(event: Event, key: str, button: Button) -> bool:
    if isinstance(event, KeyEvent):
        return event.down and event.key == key
    return isinstance(event, PadEvent) and event.down and event.buttons == button


class Runner:
    crash_keys = "Esc: quit"
    on_fault: Callable[[BaseException], None] | None = None
    """Is told what the cart raised, once that has been reported."""

    def __init__(self, host: HeadlessHost, core: Core) -> None:
        self._host, self.core = host, core
        self.failed = False
        """Whether the exit status should say so."""
        self._crash_screen: Core | None = None
        self.quit, self._fault = False, ""

    @property
    def crashed(self) -> bool:
        return self._crash_screen is not None

    @property
    def fault(self) -> str:
        return self._fault if self.crashed else ""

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
        return self.quit or (not self.crashed and self._has_ended())

    def tick(self) -> None:
        if self._crash_screen:
            self._crash_screen.run()
        elif not self._has_ended():
            with self._guarded():
                self._tick()
        self.core.notices.report(self._host.warn)

    def idle(self) -> None:
        """Called in place of `tick` while the system menu has the console stopped."""

    def paint(self) -> None:
        with self._guarded():
            self.shown.paint()

    def frame(self, subtick: float = 0.0, captions: bool = True) -> NDArray[np.uint8]:
        subtick *= self._moving  # or a still picture would jitter
        with self._guarded():
            return self.shown.frame(subtick, captions)
        return self.shown.frame(subtick, captions)

    def feed(self, event: Event) -> None:
        self.quit |= presses(event, "escape", Button.B)

    def hold(self, event: Event) -> None:
        """Input while the debugger is open, for the ticks that it steps."""

    def point(self, across: float, down: float) -> None:
        """The mouse is at these fractions of the picture."""

    def run_command(self, command: Command) -> None:
        """A hot key that concerns this console alone."""

    def set_menu_open(self, is_open: bool) -> None:
        """The system menu has opened or closed. Only a linked console gets ticks meanwhile."""

    def set_focus(self, focused: bool) -> None:
        """The window has gained or lost the focus."""

    def reset(self) -> None:
        """Starts the cart again."""

    def switch(self, machine: str) -> None:
        with self._guarded():
            self.shown.switch(machine)

    def close(self) -> None:
        self.core.notices.report(self._host.warn)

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
    def _moving(self) -> bool:
        return True

    def _tick(self) -> None:
        self.core.run()

    def _has_ended(self) -> bool:
        return False

    def _report_crash(self, failure: Failure) -> str:
        """Reports a crash in the terminal, and returns the name of its replay, if any."""
        self._host.warn(f"the cart failed at tick {self.core.ticks}\n{failure.report}")
        return ""

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except CART_FAULTS as error:
            if self.crashed:
                raise
            if isinstance(error, StateError) and self.core.explain:
                self.core.explain(error)
            self._crash(describe(error))
            if self.on_fault:
                self.on_fault(error)

    def _enable_blame(self, core: Core, run: Callable[[], Replay[list[Step]] | None]) -> None:
        def explain(error: StateError) -> None:
            from ..runtime.debugging.blame import Blame

            core.explain = Blame(core, run)
            core.explain(error)

        core.explain = explain

    def _crash(self, failure: Failure) -> None:
        self.failed = True
        replay, summary = self._report_crash(failure), failure.summary
        if folder := self.core.cartridge.folder:  # a screen has no room for long paths
            summary = summary.replace(folder, "")
        self._fault = placed(summary, "" if failure.place in summary else failure.place)
        texts = failure.place, failure.hint, replay, self.crash_keys
        screen = load_rom().crash_screen(CrashReport(self.title, summary, *texts))
        self._crash_screen = Core(load_cart(screen), self.shown.machine.name)


class MenuRunner(Runner):
    """Runs one of the ROM's menus."""

    def __init__(self, host: HeadlessHost, program: type, machine: str) -> None:
        super().__init__(host, Core(load_cart(program), machine))
        self._held = HeldInputs()

    @property
    def title(self) -> str:
        return "Menu"

    def feed(self, event: Event) -> None:
        self._held.note(event)
        if self.crashed:
            super().feed(event)
        elif isinstance(event, PadEvent):  # either gamepad works a menu
            other = PadEvent(0 if event.pad else 1, event.buttons, True)
            if other not in self._held.presses:
                self.core.do(PadEvent(0, event.buttons, event.down))
        else:
            self.core.do(event)

    def point(self, across: float, down: float) -> None:
        self.core.point(across, down)


_END = object()


class ReplayRunner(Runner):
    input_note = "The replay gives the input"

    def __init__(self, host: HeadlessHost, playback: Playback, hold: bool) -> None:
        """With `hold`, the last frame stays until the viewer leaves."""
        super().__init__(host, playback.core)
        self._hold = hold
        self._begin(playback)

    @property
    def span(self) -> tuple[int, int]:
        return 0, self._playback.ticks

    def rerun(self, position: int) -> Rerun:
        excerpt = self._rewinder and self._rewinder.excerpt(position)
        replay, start = excerpt or (self._playback.replay, 0)
        return Rerun(replay, self.core.cartridge, start)

    def step(self) -> None:
        self.tick()

    def go_back(self, position: int) -> None:
        self._crash_screen = None
        with self._guarded():
            self._begin(Playback(self._playback.replay, self.core.cartridge))
            for _ in range(position):
                self._tick()

    def switch(self, machine: str) -> None:
        if self.crashed:
            super().switch(machine)
        else:  # a switch of our own could change what the cart does
            self.core.notices.show("A replay chooses its own machines")

    def summary(self) -> dict[str, object]:
        return super().summary() | {"first_difference": self._playback.first_difference}

    def _begin(self, playback: Playback) -> None:
        self._playback, self._ticks, self._ended = playback, playback.play(), False
        self.core, replay = playback.core, playback.replay
        self._rewinder: Rewinder | None = None
        self._enable_blame(self.core, lambda: replay)
        # No snapshot holds a link or the fuzzer's rig, so those are run again from their start.
        if self._hold and not (replay.examined or any(isinstance(s, Plug) for s in replay.steps)):
            self._rewinder = Rewinder(self.core)

    def _tick(self) -> None:
        self._ended = next(self._ticks, _END) is _END
        self._playback.core.explain, self.core = self.core.explain, self._playback.core
        if self._rewinder:
            self._rewinder.note()
        self.failed = self._playback.first_difference is not None
        if self._ended and self._playback.cut_short:
            self.failed = True
            self.core.notices.warn("The replay ends here, but its run went on: it was too long")
        elif self._ended:
            difference = self._playback.first_difference
            verdict = "" if difference is None else f", which first differed at tick {difference}"
            self.core.notices.show(f"End of the replay{verdict}. Esc leaves")

    @property
    def _moving(self) -> bool:
        return not self._ended

    def _has_ended(self) -> bool:
        return self._ended and not self._hold
