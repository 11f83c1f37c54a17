"""Runs a game for a player, with real saves, snapshots, rewind, recording and a cable."""

from dataclasses import dataclass

from ..errors import ConsoleError
from ..hardware.input.events import Event, ReleaseAll, RewireEvent
from ..hardware.input.keys import Button
from ..runtime.contract.cable import Cable
from ..runtime.contract.steps import Pause
from ..runtime.core import Core
from ..runtime.diagnostics.failure import Failure
from ..runtime.link import Faults
from ..runtime.loading.cart_info import info_faults
from ..runtime.loading.loader import Cartridge
from ..runtime.rewind import Rewinder
from .held import HeldInputs
from .host import Command, HeadlessHost, Recorder
from .link_monitor import LinkMonitor
from .runner import Runner, presses
from .snapshot_slots import QUICK, load_slot, save_slot

_REWIND_SPEED = 2


@dataclass(frozen=True)
class Launch:
    cartridge: Cartridge
    machine: str
    seed: int | None
    settings: dict[str, str]
    ticks: int | None = None
    recorder: Recorder | None = None
    headless: bool = False


class LiveRunner(Runner):
    crash_keys = "F9 rewind  Return restart  Esc quit"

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
        self._rewinding = self._closed = False
        super().__init__(host, self._power_on(launch.machine))

    @property
    def _takes_input(self) -> bool:
        return self._moving or (self._cable is not None and not self.crashed)  # to chat

    @property
    def _moving(self) -> bool:
        return not (self.crashed or self._rewinding or self._paused or self._under_menu)

    def feed(self, event: Event) -> None:
        self._held.note(event)
        if isinstance(event, ReleaseAll):
            self._held_differs = True  # by the next tick some may be held again
        elif self._takes_input:
            self.core.do(event)
        elif self.crashed and presses(event, "return", Button.START):
            self.reset()
        elif self.crashed:
            super().feed(event)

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
        elif command is Command.REWIND:
            self._start_rewinding()
        elif command is Command.STOP_REWINDING and self._rewinding:
            self._rewinding = False
            self.core.notices.show("")
            self._resume_input()
        elif self.crashed:
            return
        elif command is Command.PAUSE:
            self._set_waiting(not self._paused, self._under_menu)
        elif command is Command.SAVE_SNAPSHOT:
            self.core.notices.show(self.save_snapshot(QUICK))
        elif command is Command.LOAD_SNAPSHOT:
            self.core.notices.show(self.load_snapshot(QUICK))

    def set_menu_open(self, is_open: bool) -> None:
        if not self.crashed:
            self._set_waiting(self._paused, is_open)

    def reset(self) -> None:
        with self._guarded():
            core = self._power_on(self.shown.machine.name)
            if self._launch.recorder:
                self._launch.recorder.write(self.core, restarting=True)
            self.core, self._crash_screen = core, None
            self.rewire(self._chosen_keys)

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
        with self._guarded():
            try:
                load_slot(self.store, slot, self.core)
            except ConsoleError as error:
                return f"Cannot load the snapshot {slot}.vsnap: {error}"
            self._resume_input()
        return "Snapshot loaded"

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        if self.core.line:
            self.core.line.close()
        if self._launch.recorder:
            self._launch.recorder.write(self.core)
        super().close()

    def summary(self) -> dict[str, object]:
        return super().summary() | (self._monitor.summary() if self._monitor else {})

    def _power_on(self, machine: str) -> Core:
        return self._attach(self._boot(machine))

    def _boot(self, machine: str, storing: bool = True) -> Core:
        """Without `storing`, what the cart stores while it starts does not reach the disk."""
        launch, cartridge = self._launch, self._launch.cartridge
        self.store = self._host.open_store(cartridge)
        drive = self.store.drive
        drive.writable = storing
        core = Core(cartridge, machine, launch.seed, launch.settings, drive)
        drive.writable = True
        for fault in info_faults(cartridge.manifest, cartridge.path):
            core.notices.warn(fault)
        return core

    def _attach(self, core: Core) -> Core:
        launch, cable, drive = self._launch, self._cable, self.store.drive
        core.record()
        self._paused = self._under_menu = False
        self._rewinder = None if launch.headless or cable else Rewinder(core)
        self._monitor = (
            LinkMonitor(core, launch.ticks, launch.headless, self._host.warn) if cable else None
        )
        if cable:
            core.plug(cable, self._faults, launch.ticks)
            # Both consoles of a duo would store the same things in the same folder.
            drive.writable = cable.outside or cable.host or not core.program.links_by_itself
        return core

    def _tick(self) -> None:
        if self._held_differs and self._takes_input:
            self._held_differs = False
            for event in self._held.changes_from(self.core.inputs.state):
                self.core.do(event)
        if self._rewinder and self._rewinding:
            moved = self._rewinder.back(_REWIND_SPEED)
            self.core.notices.show("◀◀ Rewind" if moved else "◀◀ No further")
            return
        if self._paused:
            self.core.notices.show("Paused. Alt+P goes on")
        if self._monitor:
            self.core.run()
            self._monitor.after_tick()
            self.failed |= self._monitor.gave_up
            self.quit |= self.core.program.finished
        elif self._moving:
            self.core.run()
            if self._rewinder:
                self._rewinder.note()

    def _has_ended(self) -> bool:
        limit = self._launch.ticks
        if self._monitor and self._monitor.counts_steps:
            return self.core.program.finished or self._monitor.done
        return self.core.program.finished or (limit is not None and self.core.ticks >= limit)

    def _set_waiting(self, paused: bool, under_menu: bool) -> None:
        if self._paused and not paused:
            self.core.notices.show("")
        self._paused, self._under_menu = paused, under_menu
        if self._monitor:
            self.core.do(Pause(paused or under_menu))
        else:  # only `draw` runs meanwhile, so there is nothing to record
            self.core.program.pause(paused or under_menu)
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
