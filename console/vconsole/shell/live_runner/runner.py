"""Ticks, pauses, rewinds and restores the game that a player has in the window."""

from ...errors import ConsoleError
from ...hardware.input.events import ClickEvent, Event, KeyEvent, PadEvent, ReleaseAll
from ...hardware.input.keys import Button
from ...runtime.contract.cable import Cable
from ...runtime.contract.program import TICK_RATE
from ...runtime.contract.steps import Pause, Practice, Restore, Step
from ...runtime.core import Core
from ...runtime.debugging.rerun import Rerun
from ...runtime.diagnostics.failure import Failure
from ...runtime.link import Faults
from ...runtime.playback import recording
from ...runtime.rewind import Rewinder
from ...runtime.stored.replay import Replay, parse_replay
from ..autosave import Autosaver, SavedGame, games_other_than
from ..host import Command, HeadlessHost
from ..link_monitor import LinkMonitor
from ..runner import Runner, presses
from ..snapshot_slots import QUICK, save_slot
from .launch import Launch, boot, continue_game
from .player_input import PlayerInput

_REWIND_SPEED = 2
_OFFER_TICKS = 8 * TICK_RATE


class LiveRunner(Runner):
    crash_keys = "F9 rewind  Return restart  Esc quit"
    input_note = "Held keys reach the game"
    autosaves = True
    paused: bool
    _rewinder: Rewinder | None
    _monitor: LinkMonitor | None

    def __init__(
        self,
        host: HeadlessHost,
        launch: Launch,
        cable: Cable | None = None,
        faults: Faults | None = None,
    ) -> None:
        self._host, self._launch = host, launch
        self._cable, self._faults = cable, faults or Faults()
        self._input = PlayerInput()
        self._rewinding = self._closed = self._under_menu = self._stepping = False
        self._unfocused = self._hidden = False
        self._autosaver: Autosaver | None = None
        super().__init__(host, self._power_on(launch.machine, launch.game))
        offering = self.keeps_game and not (cable or launch.game)
        self.offer = next(iter(self.other_games()), None) if offering else None

    @property
    def keeps_game(self) -> bool:
        return self._autosaver is not None and not self.core.program.autoplay

    @property
    def game_name(self) -> str:
        """Its name among the games that can be continued."""
        return self._autosaver.progress.game if self._autosaver else ""

    @property
    def _waiting(self) -> bool:
        return self.paused or self._under_menu or self._unfocused or self._hidden

    @property
    def _takes_input(self) -> bool:
        return self._moving or (self._cable is not None and not self.crashed)  # to chat

    @property
    def _moving(self) -> bool:
        return not (self.crashed or self._rewinding or (self._waiting and not self._stepping))

    def feed(self, event: Event) -> None:
        self._input.held.note(event)
        if self._autosaver and isinstance(event, (KeyEvent, PadEvent, ClickEvent)) and event.down:
            self._autosaver.touch()
            self._end_offer()
        if isinstance(event, ReleaseAll):
            self._input.stale = True  # by the next tick some may be held again
        elif self._takes_input:
            self.core.do(event)
        elif self.crashed and presses(event, "return", Button.START):
            self.reset()
        elif self.crashed:
            super().feed(event)

    def hold(self, event: Event) -> None:
        self._input.hold(event)

    @property
    def span(self) -> tuple[int, int]:
        now = self.core.record().ticks
        return self._rewinder.first if self._rewinder else now, now

    def rerun(self, position: int) -> Rerun:
        excerpt = self._rewinder and self._rewinder.excerpt(position)
        assert excerpt
        return Rerun(excerpt[0], self.core.cartridge, excerpt[1])

    def step(self) -> None:
        """A game that is played a tick at a time is practice."""
        self.core.do(Practice())
        self._input.send_pointer(self.core)
        self._stepping = self._input.stale = True
        self.tick()
        self._stepping = False

    def go_back(self, position: int) -> None:
        self._crash_screen = None
        with self._guarded():
            if self._rewinder:
                self._rewinder.go_to(position)
            self._resume_input()

    def point(self, across: float, down: float) -> None:
        if self._takes_input:
            self.core.point(across, down)

    def run_command(self, command: Command) -> None:
        if self._cable and command in (
            Command.REWIND,
            Command.SAVE_SNAPSHOT,
            Command.LOAD_SNAPSHOT,
        ):
            self.shown.notices.show("Rewind and snapshots are off while linked")
        elif command is Command.REWIND and self.offer and not self.crashed:
            self.reset(self.offer)
        elif command is Command.REWIND:
            self._start_rewinding()
        elif command is Command.STOP_REWINDING and self._rewinding:
            self._rewinding = False
            self.core.notices.show("")
            self._resume_input()
        elif self.crashed:
            return
        elif command is Command.PAUSE:
            self.paused = not self.paused
            self._apply_pause()
        elif command is Command.SAVE_SNAPSHOT:
            self.core.notices.show(self.save_snapshot(QUICK))
        elif command is Command.LOAD_SNAPSHOT:
            self.core.notices.show(self.load_snapshot(QUICK))

    def set_menu_open(self, is_open: bool) -> None:
        self._under_menu = is_open
        self._apply_pause()

    def set_focus(self, focused: bool) -> None:
        self._unfocused = not focused and self.keeps_game and not self._cable
        if self.keeps_game and not self._cable:
            self._apply_pause()

    def set_hidden(self, hidden: bool) -> None:
        """While the window is hidden, even a linked game waits."""
        if hidden != self._hidden:
            self._hidden = hidden
            self._apply_pause()
            if hidden:
                self._save_for_continue()

    def reset(self, game: SavedGame | None = None) -> None:
        with self._guarded():
            self._save_for_continue()
            try:
                core = self._power_on(self.shown.machine.name, game)
            except ConsoleError as error:
                if game is None:
                    raise
                self._end_offer()
                self.core.notices.warn(str(error))
                return
            if self._launch.recorder:
                self._launch.recorder.write(self.core, restarting=True)
            self.core, self._crash_screen, self.offer = core, None, None
            self._apply_pause()

    def other_games(self) -> list[SavedGame]:
        return games_other_than(self.store.autosaves, self.game_name)

    def go_on_alone(self) -> None:
        self.core.do(Pause(False))
        self.core.unplug()
        self._cable, self._monitor, self._rewinder = None, None, Rewinder(self.core)

    def rewire(self, chosen_keys: dict[str, str]) -> None:
        self._input.rewire(self.core, chosen_keys)

    def save_snapshot(self, slot: str) -> str:
        """Returns what to tell the player."""
        with self._guarded():
            try:
                save_slot(self.store, slot, self.core)
            except ConsoleError as error:
                return f"Cannot save the snapshot: {error}"
        return "Snapshot saved. Alt+L loads it" if slot == QUICK else "Snapshot saved"

    def load_snapshot(self, slot: str) -> str:
        try:
            if (stored := self.store.read_snapshot(slot)) is None:
                raise ConsoleError("there is none yet")
            self.restore(stored[0])
        except ConsoleError as error:
            return f"Cannot load the snapshot {slot}.vsnap: {error}"
        return "Snapshot loaded"

    def restore(self, snapshot: bytes) -> None:
        """Raises ConsoleError if it does not fit, and then nothing has changed."""
        refusal = None
        with self._guarded():
            try:
                self.core.do(Restore(snapshot))
                self._resume_input()
            except ConsoleError as error:
                refusal = error
        if refusal:
            raise refusal

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._save_for_continue()
        if self.core.line:
            self.core.line.close()
        if self._launch.recorder:
            self._launch.recorder.write(self.core)
        super().close()

    def summary(self) -> dict[str, object]:
        return super().summary() | (self._monitor.summary() if self._monitor else {})

    def _power_on(self, machine: str, game: SavedGame | None = None) -> Core:
        core = self._boot(machine, storing=game is None, seed=game and game.progress.seed)
        core.record()
        if game:
            continue_game(core, self.store.autosaves, game, self._launch)
            self._input.stale = True
        self._attach(core)
        if self.autosaves and not self._launch.headless:
            self._autosaver = Autosaver(self.store.autosaves, core, game and game.progress)
        return core

    def _boot(self, machine: str, storing: bool = True, seed: int | None = None) -> Core:
        self.store = self._host.open_store(self._launch.cartridge)
        return boot(self._host, self._launch, self.store, machine, storing, seed)

    def _attach(self, core: Core) -> Core:
        launch, cable, drive = self._launch, self._cable, self.store.drive
        core.record()
        self.paused, self._first_tick = False, core.ticks
        self._enable_blame(core, lambda: self._recent_run(core))
        self._rewinder = None if launch.headless or cable else Rewinder(core)
        self._monitor = (
            LinkMonitor(core, launch.ticks, launch.headless, self._host.warn) if cable else None
        )
        if cable:
            core.plug(cable, self._faults, launch.ticks)
            # Both consoles of a duo would store the same things in the same folder.
            drive.writable = cable.outside or cable.host or not core.program.links_by_itself
        return core

    def _recent_run(self, core: Core) -> Replay[list[Step]] | None:
        """The run since its last valid state, unless searching it would keep a player waiting."""
        if self._rewinder and (excerpt := self._rewinder.excerpt(core.record().ticks)):
            return excerpt[0]
        brief = core.record().ticks <= 10 * TICK_RATE and not core.line
        return parse_replay(recording(core)) if self._launch.headless or brief else None

    def _tick(self) -> None:
        if self._input.stale and self._takes_input:
            self._input.send_held(self.core)
        if self._rewinder and self._rewinding:
            moved = self._rewinder.back(_REWIND_SPEED)
            self.core.notices.show("◀◀ Rewind" if moved else "◀◀ No further")
            return
        if self.paused or self._unfocused:
            self.core.notices.show("Paused. Alt+P goes on" if self.paused else "Paused")
        elif self.offer and self.core.ticks < _OFFER_TICKS:
            self.core.notices.show(f"F9: continue from {self.offer.when}")
        else:
            self._end_offer()
        if self._monitor:
            self.core.run()
            self._monitor.after_tick()
            self.failed |= self._monitor.gave_up
            self.quit |= self.core.program.finished
        elif self._moving:
            self.core.run()
            if self._rewinder:
                self._rewinder.note()
        if self._autosaver and (self._monitor or self._moving):
            self._autosaver.tick()

    def _has_ended(self) -> bool:
        limit = self._launch.ticks
        if self._monitor and self._monitor.counts_steps:
            return self.core.program.finished or self._monitor.done
        return self.core.program.finished or (
            limit is not None and self.core.ticks >= self._first_tick + limit
        )

    def _save_for_continue(self) -> None:
        """After a crash, the snapshots from before it are the ones to keep."""
        if self._autosaver and not self.crashed:
            self._autosaver.close()

    def _end_offer(self) -> None:
        if self.offer:
            self.offer = None
            self.core.notices.show("")

    def _apply_pause(self) -> None:
        if self.core.notices.text.startswith("Paused"):
            self.core.notices.show("")
        if self._monitor:
            self.core.do(Pause(self._waiting))
        else:  # only `draw` runs meanwhile, so there is nothing to record
            self.core.program.pause(self._waiting)
        if self._moving:
            self._resume_input()

    def _start_rewinding(self) -> None:
        crash_screen, self._crash_screen = self._crash_screen, None
        with self._guarded():
            if self._rewinder and self._rewinder.back(_REWIND_SPEED):
                self._rewinding = True
            else:
                self._crash_screen = crash_screen
                self.shown.notices.show("There is nothing to rewind")

    def _resume_input(self) -> None:
        self._input.resume(self.core)

    def _report_crash(self, failure: Failure) -> str:
        super()._report_crash(failure)
        self._rewinding = False
        try:
            return self.store.write_crash(self.core)
        except ConsoleError as error:
            self._host.warn(f"no replay of the crash: {error}")
            return ""
