"""One frame's work: take input, run the ticks that are due, queue their sound, show a picture."""

from ..hardware.input.devices import POINTER_TICKS
from ..hardware.input.events import Event, ReleaseAll
from ..runtime.contract.rom import Frame, load_rom
from .clips import FRAME_RATE, Clip, frames_of
from .flashing import FlashLimiter
from .host import (
    Command,
    Dropped,
    DroppedFile,
    Focus,
    GamepadEvent,
    Host,
    HostEvent,
    InputNeeds,
    Layout,
    Notice,
    Pointer,
    View,
)
from .input.gamepads import DEFAULT_CONTROLS, Control, Gamepads, control_map
from .input.held import HeldInputs
from .pacing import Meter
from .runner import MenuRunner
from .shell import Shell
from .slow_motion import SlowMotion
from .speaker import Speaker


class FrameLoop:
    def __init__(self, host: Host, shell: Shell) -> None:
        self._host, self._shell, self.speaker = host, shell, Speaker(host.sound_card)
        self._gamepads, self._clip, self._meter = Gamepads(), Clip(), Meter(host)
        self._pointer_ticks = POINTER_TICKS
        self._held, self._in_menu = HeldInputs(), False
        self._slow_motion, self._limiters = SlowMotion(shell), (FlashLimiter(), FlashLimiter())

    @property
    def refresh(self) -> float:
        """How many frames a second the machines on show have."""
        return float(max(each.shown.machine.video.mode.refresh for each in self._shell.runners))

    def step(self, ticks: int, subtick: float) -> None:
        """The one call that a host makes for each frame."""
        shell, inputs = self._shell, self._shell.front.shown.inputs
        pad_keys = {key for keys in inputs.labels.buttons.values() for key in keys}
        needs = InputNeeds(pad_keys, shell.router.focus)
        for event in self._host.poll(needs):
            self._handle(event)
        self.advance(ticks, subtick)

    def advance(self, ticks: int, subtick: float) -> None:
        """The same without the input."""
        shell, values = self._shell, self._shell.preferences.values
        self.speaker.volume = (values.volume / 10) ** 2  # nearer to what the ear hears
        self.speaker.speed = self._slow_motion.speed / 100
        game_ticks, subtick = self._slow_motion.scaled(ticks, subtick)
        with self._meter.timing("update"):
            for _ in range(game_ticks):
                self._slow_motion.before_tick()
                shell.tick()
                self._follow_menu()
                # The second console of a duo is mute.
                heard = shell.front if shell.stopped else shell.runners[0]
                if heard.audible:
                    heard.shown.board.speaker_only = not values.sound_cards
                    self.speaker.play(heard.shown.machine)
                else:
                    self.speaker.rest()
        self._pointer_ticks -= ticks
        with self._meter.timing("draw"):
            frames = shell.frames(subtick) if self._host.visible else []
            if values.less_flashing:
                panes = zip(self._limiters, frames, strict=False)
                frames = [limiter.limited(frame, ticks) for limiter, frame in panes]
        with self._meter.timing("window"):
            self._show(frames, ticks)
        self._meter.frame_shown(self.speaker.latency)

    def _show(self, frames: list[Frame], ticks: int) -> None:
        shell, values, rom = self._shell, self._shell.preferences.values, load_rom()
        if frames:
            if self._host.save_clip:
                self._clip.note(shell.runner.shown, 0 if shell.stopped else ticks)
            if values.overlay:
                rom.readout(frames[0], self._meter.text)
        legends = [rom.legend(*legend) for legend in shell.router.legends()]
        own_pointer = shell.front.audible and shell.front.shown.program.shows_pointer
        looks = values.scanlines, values.full_screen, self._pointer_ticks > 0 and not own_pointer
        running = shell.front.audible or shell.front.core.line is not None
        typing = running and shell.front.shown.inputs.state.keyboard.text_wanted
        self._host.show(View(self._title(), frames, legends, *looks, typing))

    def _handle(self, event: HostEvent) -> None:
        shell = self._shell
        match event:
            case Command():
                self._run_command(event)
            case Pointer(across, down):
                self._pointer_ticks = POINTER_TICKS
                shell.point(across, down)
            case Dropped(path):
                shell.play(path)
            case DroppedFile():
                shell.open_file(event)
            case Layout(labels, touch):
                shell.services.adopt_layout(labels, touch)
            case Notice(text):
                shell.notify(text)
            case Focus(gained):
                shell.runner.set_focus(gained or not shell.preferences.values.pause_unfocused)
                for each in self._gamepads.press_again() if gained else [ReleaseAll()]:
                    self._feed(each)
            case GamepadEvent():
                self._handle_gamepad(event)
            case _:
                self._feed(event)
        self._follow_menu()

    def _handle_gamepad(self, event: GamepadEvent) -> None:
        shell = self._shell
        # The menus keep the standard buttons, so that no remapping can lock a player out.
        in_menu, chosen = isinstance(shell.front, MenuRunner), shell.preferences.values.gamepad
        self._gamepads.controls = DEFAULT_CONTROLS if in_menu else control_map(chosen)
        for outcome in self._gamepads.translate(event):
            if isinstance(outcome, Control):
                shell.services.bind("gamepad", outcome.name)
            elif isinstance(outcome, Notice):
                shell.front.shown.notices.show(outcome.text)
            else:
                self._handle(outcome)

    def _feed(self, event: Event) -> None:
        if not (self._shell.menu and getattr(event, "down", False)):
            self._held.note(event)
        self._shell.feed(event)

    def _follow_menu(self) -> None:
        """When it closes, the game gets back what has been held since before it opened."""
        was_in_menu, self._in_menu = self._in_menu, self._shell.menu is not None
        if was_in_menu and not self._in_menu:
            for held in (*self._held.presses, *self._held.sticks.values()):
                self._shell.feed(held)

    def _run_command(self, command: Command) -> None:
        shell, values = self._shell, self._shell.preferences.values
        name = shell.runner.core.cartridge.manifest.name
        if command is Command.FULL_SCREEN:
            shell.preferences.change(full_screen=not values.full_screen)
        elif command is Command.OVERLAY:
            shell.preferences.change(overlay=not values.overlay)
        elif command is Command.SCREENSHOT:
            shell.front.shown.notices.show("")
            self._host.save_picture(name, shell.frames(0.0))
        elif command is Command.CLIP and self._clip.stills and self._host.save_clip:
            shell.front.shown.notices.show("Making a GIF")
            frames = frames_of([*self._clip.stills], values.phosphor)
            self._host.save_clip(name, frames, FRAME_RATE)
        else:
            shell.run_command(command)

    def _title(self) -> str:
        runners = self._shell.runners
        machines = " + ".join(runner.shown.machine.title for runner in runners)
        crashed = " (crashed)" if any(runner.crashed for runner in runners) else ""
        return f"{runners[0].title}{crashed} - {machines} - vconsole (F1: menu, F2: next machine)"
