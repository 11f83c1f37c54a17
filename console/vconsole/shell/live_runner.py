"""Runs a game for a player, with real saves, snapshots, rewind, recording and a cable."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from ..errors import ConsoleError
from ..hardware.input.events import (
    ClickEvent,
    Event,
    KeyEvent,
    MoveEvent,
    PadEvent,
    ReleaseAll,
    RewireEvent,
)
from ..hardware.input.keys import Button
from ..runtime.contract.cable import Cable
from ..runtime.contract.program import TICK_RATE, TODAY
from ..runtime.contract.steps import Continue, Pause, Practice, Restore, Step
from ..runtime.core import Core
from ..runtime.debugging.rerun import Rerun
from ..runtime.diagnostics.failure import Failure
from ..runtime.link import Faults
from ..runtime.loading.cart_info import info_faults
from ..runtime.loading.loader import Cartridge
from ..runtime.playback import recording
from ..runtime.rewind import Rewinder
from ..runtime.stored.replay import Replay, parse_replay
from ..runtime.stored.snapshot import SNAPSHOT
from .autosave import Autosaver, SavedGame, saved_games, take
from .host import Command, HeadlessHost, Recorder
from .input.held import HeldInputs
from .link_monitor import LinkMonitor
from .runner import Runner, presses
from .snapshot_slots import QUICK, save_slot

_REWIND_SPEED = 2
_OFFER_TICKS = 8 * TICK_RATE


@dataclass(frozen=True)
class Launch:
    cartridge: Cartridge
    machine: str
    seed: int | None
    settings: dict[str, str]
    ticks: int | None = None
    recorder: Recorder | None = None
    headless: bool = False
    game: SavedGame | None = None
    """To continue, in place of starting afresh."""


def parse_settings(pairs: Sequence[str]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise ConsoleError(f"--set takes KEY=VALUE, not {pair!r}")
    return dict(pair.split("=", 1) for pair in pairs)


class LiveRunner(Runner):
    crash_keys = "F9 rewind  Return restart  Esc quit"
    input_note = "Held keys reach the game"
    autosaves = True
    paused: bool
    _pointer: MoveEvent | None = None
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
        self._held, self._held_differs = HeldInputs(), False
        self._chosen_keys: dict[str, str] = {}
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
        self._held.note(event)
        if self._autosaver and isinstance(event, (KeyEvent, PadEvent, ClickEvent)) and event.down:
            self._autosaver.touch()
            self._end_offer()
        if isinstance(event, ReleaseAll):
            self._held_differs = True  # by the next tick some may be held again
        elif self._takes_input:
            self.core.do(event)
        elif self.crashed and presses(event, "return", Button.START):
            self.reset()
        elif self.crashed:
            super().feed(event)

    def hold(self, event: Event) -> None:
        self._held.note(event)
        self._pointer = event if isinstance(event, MoveEvent) else self._pointer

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
        if self._pointer:
            self.core.do(self._pointer)
            self._pointer = None
        self._stepping = self._held_differs = True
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
            self._follow_waiting()
        elif command is Command.SAVE_SNAPSHOT:
            self.core.notices.show(self.save_snapshot(QUICK))
        elif command is Command.LOAD_SNAPSHOT:
            self.core.notices.show(self.load_snapshot(QUICK))

    def set_menu_open(self, is_open: bool) -> None:
        self._under_menu = is_open
        self._follow_waiting()

    def set_focus(self, focused: bool) -> None:
        self._unfocused = not focused and self.keeps_game and not self._cable
        if self.keeps_game and not self._cable:
            self._follow_waiting()

    def set_hidden(self, hidden: bool) -> None:
        """Out of sight even a linked game waits."""
        if hidden != self._hidden:
            self._hidden = hidden
            self._follow_waiting()
            if hidden:
                self._keep_game()

    def reset(self, game: SavedGame | None = None) -> None:
        with self._guarded():
            self._keep_game()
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
            self._follow_waiting()

    def other_games(self) -> list[SavedGame]:
        own = self.game_name
        games = [each for each in saved_games(self.store.autosaves) if each.progress.game != own]
        return [each for each in games if each.progress.touched] or games[:1]

    def go_on_alone(self) -> None:
        self.core.do(Pause(False))
        self.core.unplug()
        self._cable, self._monitor, self._rewinder = None, None, Rewinder(self.core)

    def rewire(self, chosen_keys: dict[str, str]) -> None:
        self._chosen_keys = chosen_keys
        if chosen_keys or self.core.inputs.state.chosen_keys or self.core.inputs.state.queue:
            self.core.do(RewireEvent(chosen_keys))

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
        self._keep_game()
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
            fair, snapshot = (
                take(self.store.autosaves, game),
                SNAPSHOT.pack(replace(game.snapshot, thumbnail=b"")),
            )
            try:
                core.do(Continue(snapshot, fair, self._launch.settings))
            except ConsoleError as error:
                raise ConsoleError(f"cannot continue the game of {game.when}: {error}") from None
            self._held_differs = True
        self._attach(core)
        if self.autosaves and not self._launch.headless:
            self._autosaver = Autosaver(self.store.autosaves, core, game and game.progress)
        return core

    def _boot(self, machine: str, storing: bool = True, seed: int | None = None) -> Core:
        """Without `storing`, what the cart stores while it starts does not reach the disk."""
        launch, cartridge = self._launch, self._launch.cartridge
        self.store = self._host.open_store(cartridge)
        drive = self.store.drive
        drive.writable = storing
        settings = ({} if launch.headless else {TODAY: self._host.today()}) | launch.settings
        core = Core(cartridge, machine, launch.seed if seed is None else seed, settings, drive)
        drive.writable = True
        for fault in info_faults(cartridge.manifest, cartridge.path):
            core.notices.warn(fault)
        return core

    def _attach(self, core: Core) -> Core:
        launch, cable, drive = self._launch, self._cable, self.store.drive
        core.record()
        self.paused, self._first_tick = False, core.ticks
        self._rewinder = None
        self._blame_by(core, lambda: self._lately(core))
        self._rewinder = None if launch.headless or cable else Rewinder(core)
        self._monitor = (
            LinkMonitor(core, launch.ticks, launch.headless, self._host.warn) if cable else None
        )
        if cable:
            core.plug(cable, self._faults, launch.ticks)
            # Both consoles of a duo would store the same things in the same folder.
            drive.writable = cable.outside or cable.host or not core.program.links_by_itself
        return core

    def _lately(self, core: Core) -> Replay[list[Step]] | None:
        """The run since its last sound state. No player is kept waiting for a long search."""
        if self._rewinder and (excerpt := self._rewinder.excerpt(core.record().ticks)):
            return excerpt[0]
        brief = core.record().ticks <= 10 * TICK_RATE and not core.line
        return parse_replay(recording(core)) if self._launch.headless or brief else None

    def _tick(self) -> None:
        if self._held_differs and self._takes_input:
            self._held_differs = False
            for event in self._held.changes_from(self.core.inputs.state):
                self.core.do(event)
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

    def _keep_game(self) -> None:
        """After a crash, the snapshots from before it are the ones to keep."""
        if self._autosaver and not self.crashed:
            self._autosaver.close()

    def _end_offer(self) -> None:
        if self.offer:
            self.offer = None
            self.core.notices.show("")

    def _follow_waiting(self) -> None:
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
        """The past has its own keys down. From here on it is the player's that count."""
        self._held_differs = True
        self.rewire(self._chosen_keys)

    def _report_crash(self, failure: Failure) -> str:
        super()._report_crash(failure)
        self._rewinding = False
        try:
            return self.store.write_crash(self.core)
        except ConsoleError as error:
            self._host.warn(f"no replay of the crash: {error}")
            return ""
