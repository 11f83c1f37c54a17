"""Runs a program on a machine, and records each step."""

import hashlib
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from operator import index

import numpy as np
from msgspec import msgpack
from numpy.typing import NDArray

from ..errors import CART_FAULTS, CartError, ConsoleError, StateError
from ..hardware.input.controller import InputController, InputState
from ..hardware.input.events import Event, MoveEvent
from ..hardware.machine import Board, find_profile
from .contract.cable import Cable
from .contract.drive import Drive, MemoryDrive
from .contract.program import Boot, OtherFiles
from .contract.rom import load_rom
from .contract.steps import (
    Continue,
    Draw,
    Pause,
    Plug,
    Practice,
    Restore,
    Serial,
    Step,
    Switch,
    Unplug,
)
from .link import Faults, Line
from .loading.loader import Cartridge
from .notices import Notices
from .stored.snapshot import SNAPSHOT, Snapshot
from .timeline import Cursor, Timeline, digest_of


class Core:
    def __init__(
        self,
        cartridge: Cartridge,
        machine: str,
        seed: int | None = 0,
        settings: Mapping[str, str] | None = None,
        drive: Drive | None = None,
        settings_files: bool = True,
        failed_writes: Mapping[int, int] | None = None,
        starting: "Callable[[Core], None] | None" = None,
    ) -> None:
        """`starting` is given the core just before the cart's first hook runs."""
        self.cartridge = cartridge
        self.board = Board(machine)
        self.machine = self.board.machine
        self.first_machine = self.machine.name
        self.seed = secrets.randbits(32) if seed is None else index(seed) % (1 << 64)
        self.ticks = 0
        self.inputs = InputController(cartridge.manifest.pad_keys())
        self.notices = Notices()
        self.timeline: Timeline | None = None
        self.line: Line | None = None
        self.explain: Callable[[StateError], None] | None = None
        """Rewords an audit's error, to name the line that is to blame."""
        devices = (self.inputs, drive or MemoryDrive(), self.notices.warn)
        identity = (cartridge.manifest.name, cartridge.manifest.version, cartridge.digest)
        boot = Boot(
            identity, self.seed, settings or {}, *devices, settings_files, failed_writes or {}
        )
        self.program = cartridge.program.__boot__(boot)
        if starting:
            starting(self)
        try:
            self.program.attach(self.board)
        except CART_FAULTS as error:
            raise CartError(f"{cartridge.manifest.name} failed to start") from error

    def run(self, ticks: int = 1) -> None:
        for _ in range(ticks):
            if self.program.finished:
                return
            self._checkpoint()
            if self.line and (serial := self.line.arriving(self.board.uart, self.machine.time)):
                self.do(serial)
            if self.timeline:
                self.timeline.ticks += 1  # first, so that a tick that fails is in the replay
            self.program.tick()
            self.ticks += 1
            if self.line:
                self.line.leaving(self.board.uart, self.machine.time)
            else:
                self.board.uart.take_sent()
            if self.timeline:
                self.timeline.mark(self.digest())
            self.notices.tick()

    def do(self, step: Step) -> None:
        """The one way in, so that the timeline misses nothing and holds no refused step."""
        if isinstance(step, (Restore, Continue)):
            self._restore(step)
            return
        if isinstance(step, Switch):
            find_profile(step.machine)
        elif isinstance(step, Event):
            self.inputs.post(step)
        if self.timeline:
            self.timeline.add(step)
        match step:
            case Serial(data, lines):
                self.board.uart.deliver(data, lines)
            case Switch(machine):
                self._move_to(machine)
            case Plug(host, limit, nonce):
                self.program.plug(host, limit, nonce)
            case Unplug():
                self.board.uart.deliver(b"", 0)
                self.program.unplug()
            case Pause(paused):
                self.program.pause(paused)
            case Practice():
                self.program.mark_practice()
            case Draw(subtick):
                self.program.paint(subtick)

    def plug(
        self, cable: Cable, faults: Faults, limit: int | None = None, nonce: bytes = b""
    ) -> None:
        """The `nonce` is random unless it is given."""
        if self.line:
            raise ConsoleError("this console is linked already")
        self.line = Line(cable, faults)
        if self.board.uart.state.msr:  # a snapshot may hold an earlier cable's carrier
            self.do(Serial(b"", 0))
        self.do(Plug(cable.host, limit, nonce or secrets.token_bytes(16)))

    def unplug(self) -> None:
        if self.line:
            self.line.close()
            self.line = None
            self.do(Unplug())

    def switch(self, machine: str) -> None:
        self.do(Switch(machine))
        mode = self.machine.video.mode
        shades = f"{mode.shades} {'shades' if mode.mono else 'colours'}"
        self.notices.show(f"{self.machine.title}  {mode.width}x{mode.height}, {shades}")

    def move(self, x: float, y: float) -> None:
        self.do(MoveEvent(*(int(min(max(value, 0), 0xFFFF)) for value in (x, y))))

    def point(self, across: float, down: float) -> None:
        """Moves the mouse to a place given as fractions of the frame."""
        mode, (left, top, scale_x, scale_y) = self.machine.video.mode, self.program.placement
        self.move((across * mode.width - left) / scale_x, (down * mode.height - top) / scale_y)

    def paint(self, subtick: float = 0.0) -> None:
        try:
            self.program.paint(subtick)
        except CART_FAULTS:
            if self.timeline:
                self.timeline.add(Draw(subtick))
            raise

    def frame(self, subtick: float = 0.0, captions: bool = True) -> NDArray[np.uint8]:
        self.paint(subtick)
        frame = self.machine.video.scanout()
        if captions:
            self.lay_caption(frame)
        return frame

    def lay_caption(self, frame: NDArray[np.uint8]) -> None:
        if text := self.notices.text or self.status:
            load_rom().caption(frame, self.machine.video, text)

    @property
    def status(self) -> str:
        return (self.line.cable.status if self.line else "") or self.program.status

    def state_hash(self) -> str:
        return hashlib.blake2b(self._audited(self.program.world), digest_size=16).hexdigest()

    def digest(self) -> bytes:
        """A quicker hash, for every tick."""
        try:
            return digest_of(self.program.world(audit=False))
        except StateError:  # it can still be played, and `state_hash` says what is wrong
            return bytes(8)

    def record(self) -> Timeline:
        """Starts the timeline, which must happen before the first tick."""
        self.timeline = self.timeline or Timeline()
        return self.timeline

    def snapshot(self) -> bytes:
        return SNAPSHOT.pack(self.capture())

    def capture(self) -> Snapshot:
        """It shares the live input devices, so encode it before the next tick."""
        identity = self.cartridge.manifest.name, self.cartridge.digest
        program = self._audited(self.program.save)  # first, since it puts the palette in order
        machine = self.board.save(self.program.owns_vram)
        return Snapshot(*identity, self.ticks, machine, self.inputs.state, program)

    def reload(self, snapshot: Snapshot, announce: bool = False) -> None:
        """Goes back exactly, to the snapshot's own machine, and records nothing."""
        self._prepare(snapshot, "start")(announce or snapshot.machine.name != self.machine.name)

    def bookmark(self) -> Callable[[], None]:
        """Returns a function that restores this moment, except for the drive and the cable."""
        program, board, ticks = self.program.bookmark(), self.board, self.ticks
        chips, inputs = board.save(self.program.owns_vram), msgpack.encode(self.inputs.state)

        def go_back() -> None:
            self.board, self.machine, self.ticks = board, board.machine, ticks
            self.inputs.state = msgpack.decode(inputs, type=InputState)
            program(board)
            board.load(chips)

        return go_back

    def carry_on(self, old: "Core", ticks: int, kept: object) -> list[str]:
        """Takes over from an earlier version of the cart, and names the fields that were reset.

        To the hardware it is a switch, so that a changed canvas or `on_machine` takes effect.
        """
        reset, machine = self.program.carry_on(kept), self.machine.name
        self.board, self.ticks, self.inputs.state = old.board, ticks, old.inputs.state
        self._move_to(machine)
        return reset

    def _audited(self, audit: Callable[[], bytes]) -> bytes:
        try:
            return audit()
        except StateError as error:
            if self.explain:
                self.explain(error)
            raise

    def _restore(self, step: Restore | Continue) -> None:
        if self.line:
            raise ConsoleError("restoring is off while linked: the other console would not follow")
        snapshot, machine = SNAPSHOT.unpack(step.snapshot, Snapshot), self.machine.name
        others: OtherFiles = "none" if snapshot.all_files else "present"
        load = self._prepare(snapshot, "newest" if isinstance(step, Continue) else others)
        before = self.timeline.cursor() if self.timeline else None
        if self.timeline:
            self.timeline.add(step)
        load(True)
        if isinstance(step, Continue):
            self.program.configure(step.settings)
        if not (isinstance(step, Continue) and step.fair):
            self.program.mark_practice()
        if machine != self.machine.name:
            self._move_to(machine)
        self._checkpoint(before)

    def _checkpoint(self, before: Cursor | None = None) -> None:
        if self.timeline and self.timeline.wants_checkpoint:
            snapshot = None
            # No snapshot holds a link that plays by itself.
            if not (self.line and self.program.links_by_itself):
                with suppress(ConsoleError):
                    snapshot = self.snapshot()
            steps = self.program.link_report.steps
            self.timeline.checkpoint(before or self.timeline.cursor(), snapshot, steps)

    def _move_to(self, machine: str) -> None:
        self.board = Board(machine, self.board)
        self.machine = self.board.machine
        self.program.attach(self.board)

    def _prepare(self, snapshot: Snapshot, others: OtherFiles) -> Callable[[bool], None]:
        """Validates it, and returns a function that loads it, with or without the cart's hook."""
        name = self.cartridge.manifest.name
        if snapshot.cart != name:
            raise ConsoleError(f"a snapshot of the cart {snapshot.cart[:64]!r}, not of {name!r}")
        board = Board(snapshot.machine.name)
        try:
            board.load(snapshot.machine)
        except (ValueError, IndexError) as error:
            raise ConsoleError(f"damaged: {error}") from None
        # Rewinding may go back to a cart that has just stopped it, to show the failure again.
        timers = board.machine.timers
        if others != "start" and not timers.period(timers.system):
            raise ConsoleError("damaged: the timer that ticks come from is stopped")
        load_program = self.program.prepare(snapshot.program, others)

        def load(announce: bool) -> None:
            self.board, self.machine = board, board.machine
            self.ticks, self.inputs.state = snapshot.ticks, snapshot.inputs
            load_program(board)
            if announce:
                self.program.resume()
            # Setting up has overwritten registers. A changed cart may need it so.
            if self.cartridge.has_digest(snapshot.digest):
                board.load(snapshot.machine)

        return load
