"""The window's loop: sleep, take input, run the ticks that are due, show a frame."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from functools import partial

from ..hardware.input.events import Event
from ..host.desktop.captures import ON_GLASS, CaptureWriter, as_png
from ..host.desktop.events import Dropped, Layout, Pointer, poll_and_keep_running, translate
from ..host.desktop.keyboard import HostKeyboard, read_layout
from ..host.desktop.window import Window
from ..runtime.contract.program import TICK_RATE
from ..runtime.contract.rom import load_rom
from .clips import Clip, as_gif
from .gamepads import DEFAULT_CONTROLS, Control, Gamepads, Plugged, control_map
from .held import HeldInputs
from .host import Command
from .pacing import Meter, Pacer
from .runner import MenuRunner, Runner
from .shell import Shell
from .speaker import Speaker

_POINTER_TICKS = 3 * TICK_RATE
"""A mouse that has been still this long stops hiding the picture."""


def play(runners: Sequence[Runner]) -> None:
    """Returns when the window closes or the consoles are done. With none: the boot menu."""
    with ExitStack() as stack:
        window = stack.enter_context(closing(Window(max(len(runners), 1))))
        shell = stack.enter_context(closing(Shell(runners)))
        speaker = stack.enter_context(closing(Speaker()))
        darkroom = stack.enter_context(closing(CaptureWriter()))
        Player(shell, window, speaker, darkroom).run()


class Player:
    def __init__(
        self, shell: Shell, window: Window, speaker: Speaker, darkroom: CaptureWriter
    ) -> None:
        self._shell, self._window, self._speaker, self._darkroom = shell, window, speaker, darkroom
        self._gamepads, self._clip, self._meter = Gamepads(), Clip(), Meter()
        self._pointer_ticks = _POINTER_TICKS
        self._keyboard, self._pacer = HostKeyboard(), Pacer()
        self._held, self._in_menu = HeldInputs(), False
        shell.services.adopt_layout(read_layout())

    def run(self) -> None:
        self.step(0, 0.0)
        self._gamepads.start()  # after the first frame, since finding devices takes a while
        self._pacer = Pacer()
        while not self._shell.closed:
            self.step(*self._await_frame())

    def step(self, ticks: int, subtick: float) -> None:
        self._take_events()
        self._advance(ticks, subtick)
        shell = self._shell
        self._keyboard.want_text(shell.front.shown.inputs.state.keyboard._text_wanted)
        buttons = shell.front.shown.inputs.labels.buttons
        self._keyboard.pad_keys = {key for keys in buttons.values() for key in keys}

    def _await_frame(self) -> tuple[int, float]:
        refresh = max(runner.shown.machine.video.mode.refresh for runner in self._shell.runners)
        return self._pacer.next_frame(float(refresh)), self._pacer.subtick

    def _advance(self, ticks: int, subtick: float) -> None:
        shell = self._shell
        self._follow_preferences()
        with self._meter.timing("update"):
            for _ in range(ticks):
                shell.tick()
                self._follow_menu()
                heard = shell.menu or shell.runners[0]  # the second console of a duo is mute
                if heard.audible:
                    self._speaker.play(heard.shown.machine.sound)
                else:
                    self._speaker.rest()
        for message in self._darkroom.finished():
            shell.notify(message)
        self._pointer_ticks -= ticks
        self._window.show_pointer(self._pointer_ticks > 0)
        self._window.set_title(self._title())
        if not self._window.minimised:
            self._show(ticks, subtick)

    def _show(self, ticks: int, subtick: float) -> None:
        shell, rom = self._shell, load_rom()
        with self._meter.timing("draw"):
            frames = shell.frames(subtick)
        with self._meter.timing("window"):
            self._clip.note(shell.runner.shown, 0 if shell.menu else ticks)
            if shell.preferences.values.overlay:
                rom.readout(frames[0], self._meter.text)
            legends = [rom.legend(*legend) for legend in shell.router.legends()]
            self._window.show(frames, legends, shell.preferences.values.scanlines)
        self._meter.frame_shown(self._speaker.latency)

    def _follow_preferences(self) -> None:
        shell, values = self._shell, self._shell.preferences.values
        self._speaker.volume = (values.volume / 10) ** 2  # nearer to what the ear hears
        self._window.set_full_screen(values.full_screen)
        # The menus keep the standard buttons, so that no remapping can lock a player out.
        in_menu = isinstance(shell.front, MenuRunner)
        self._gamepads.controls = DEFAULT_CONTROLS if in_menu else control_map(values.gamepad)

    def _take_events(self) -> None:
        shell = self._shell
        events = poll_and_keep_running(lambda: self._advance(*self._await_frame()))
        for event in translate(events, self._keyboard, self._gamepads):
            if isinstance(event, Command):
                self._run_command(event)
            elif isinstance(event, Pointer):
                self._pointer_ticks = _POINTER_TICKS
                shell.front.point(*self._window.locate(*event, shell.router.focus))
            elif isinstance(event, Dropped):
                shell.play(event.path)
            elif isinstance(event, Layout):
                shell.services.adopt_layout(event.labels)
            elif isinstance(event, Control):
                shell.services.bind("gamepad", event.name)
            elif isinstance(event, Plugged):
                shell.front.shown.notices.show(event.message)
            else:
                self._feed(event)
            self._follow_menu()

    def _feed(self, event: Event) -> None:
        if not (self._shell.menu and getattr(event, "down", False)):
            self._held.note(event)
        self._shell.feed(event)

    def _follow_menu(self) -> None:
        """When it closes, the game gets back what has been held since before it opened."""
        was_in_menu, self._in_menu = self._in_menu, self._shell.menu is not None
        if was_in_menu and not self._in_menu:
            for press in self._held.presses:
                self._shell.feed(press)

    def _run_command(self, command: Command) -> None:
        shell, values = self._shell, self._shell.preferences.values
        name = shell.runner.core.cartridge.manifest.name
        if command is Command.FULL_SCREEN:
            shell.preferences.change(full_screen=not values.full_screen)
        elif command is Command.OVERLAY:
            shell.preferences.change(overlay=not values.overlay)
        elif command is Command.SCREENSHOT:
            shell.front.shown.notices.show("")
            self._darkroom.develop(f"{name}.png", partial(as_png, shell.frames(0.0), ON_GLASS))
        elif command is Command.CLIP and self._clip.stills:
            shell.front.shown.notices.show("Making a GIF")
            self._darkroom.develop(
                f"{name}.gif", partial(as_gif, [*self._clip.stills], values.phosphor)
            )
        else:
            shell.run_command(command)

    def _title(self) -> str:
        runners = self._shell.runners
        machines = " + ".join(runner.shown.machine.title for runner in runners)
        crashed = " (crashed)" if any(runner.crashed for runner in runners) else ""
        return f"{runners[0].title}{crashed} - {machines} - vconsole (F1: menu, F2: next machine)"
