"""The BIOS's `Program`: builds the parts of the BIOS, and calls the cart's hooks."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy

from vconsole.hardware.machine import Board, Machine
from vconsole.runtime.contract.program import (
    ONE_REPEAT,
    TODAY,
    Boot,
    LinkReport,
    Origin,
    OtherFiles,
)

from ..api.system import System
from ..link.automatic import AutomaticLink
from ..link.port import Link, Port
from ..sound import Sound
from ..sound.sequencer import Sequencer
from ..state import Random
from ..state.codec import decoder, encode
from ..state.game import PadState
from ..state.reload import keep_fields
from ..state.schema import schema_of
from ..storage.files import StoredFiles
from ..storage.saves import Saves, Scores, StoredValues
from ..storage.settings import Choice, Settings, SettingValues, starting_date
from ..storage.texts import Texts
from .bookmark import Attributes, Fields
from .hooks import Hooks, checked_hooks
from .linked_cart import LinkedCart
from .placing import best_mode
from .presenter import Presenter
from .running_cart import KernelState, RunningCart
from .snapshot import Kept, read_kept, read_saved, saved_kernel
from .ticks import TIMER_RATE, await_tick


class Kernel:
    machine: Machine
    _presenter: Presenter

    def __init__(self, cart_class: type[Hooks], boot: Boot) -> None:
        self._options = cart_class.__options__
        self._schema = schema_of(cart_class)
        hooks = checked_hooks(cart_class)
        self._takes_interrupts, self._can_autoplay = "on_interrupt" in hooks, "on_autoplay" in hooks
        self._started = False
        self._automatic: AutomaticLink | None = None
        self.inputs, self._notify = boot.inputs, boot.notify
        self.cart = cart_class()
        self.state = KernelState(Random(boot.seed), (PadState(), PadState()))
        self._game = RunningCart(self.cart, self.state)
        self.files = StoredFiles(boot)
        self.texts, values = Texts(self.files), StoredValues(self.files)
        self._port, self._sequencer = Port(boot, values), Sequencer(self._game)
        self.link, self.sound = Link(self._port), Sound(self._sequencer)
        migrate = cart_class.on_migrate_save if "on_migrate_save" in hooks else None
        self.saves = Saves(StoredValues(self.files, self._options.state_version, migrate))
        declared = dict(self._options.settings)
        if self._can_autoplay:
            declared["autoplay"] = Choice("off", "on")
        self._settings = SettingValues(declared, values)
        self._settings.start(boot, self._options.settings_file)
        self.settings = Settings(self._settings)
        self.scores = Scores(values, self.settings, self._game)
        self._game.format_1_input = ONE_REPEAT in boot.settings
        self._first_settings = self._settings.texts()
        if TODAY in boot.settings:
            self._first_settings[TODAY] = boot.settings[TODAY]
        public = self.settings, self.saves, self.texts, self.scores, self.sound, self.link
        hardware = self.inputs, lambda: self.machine, lambda: self.presenter.screen.display
        self._system = System(*public, self._game, *hardware, starting_date(boot))
        services = self._game, self._system, self._settings, self.files, self._sequencer
        self._linked = LinkedCart(
            *services, lambda cart: self._install(self._board, self.state, cart)
        )

    def origin(self) -> Origin:
        return Origin(self._first_settings, *self.files.origin())

    @property
    def owns_vram(self) -> bool:
        return not self._options.present

    @property
    def shows_pointer(self) -> bool:
        return self._presenter.shows_pointer

    @property
    def finished(self) -> bool:
        if self._automatic:
            return self._automatic.finished
        # Bytes that the cart wrote before it quit are still sent.
        link = self.link
        return self.state.finished and not (link.plugged and link.baud and link.unsent)

    @property
    def link_report(self) -> LinkReport:
        return self._port.report

    @property
    def players(self) -> int:
        return self._options.players

    @property
    def own_protocol(self) -> bool:
        return not self._options.automatic_link

    @property
    def links_by_itself(self) -> bool:
        return self._options.players == 2 and (self._options.automatic_link or self.autoplay)

    @property
    def autoplay(self) -> bool:
        return self.settings.get("autoplay") == "on"

    @property
    def status(self) -> str:
        return self._automatic.status if self._automatic else ""

    def plug(self, host: bool, limit: int | None, nonce: bytes) -> None:
        self._port.host, self._port.nonce, self._game.player = host, nonce, int(not host)
        if self._options.players == 2 and self._options.automatic_link:
            self._automatic = AutomaticLink(self._linked.parts(self._notify), self.link, limit)
            self.files.be_guest(not host or self.files.guest)
            if self.state.own_pad not in (None, self._game.player):
                self.state.own_pad = 0 if host else 1
                self.resume()

    def unplug(self) -> None:
        self._port.host, self._port.paused, self._port.report.failure = None, False, ""
        if self._automatic:
            self._automatic.stop()
            self._automatic = None
            self._adopt_pad()
            self.resume()

    def _adopt_pad(self) -> None:
        """Alone, a player keeps the pad that was theirs in the linked game."""
        self._game.player = self.state.own_pad or 0
        self.files.be_guest(self.state.own_pad == 1)

    def pause(self, paused: bool) -> None:
        self._port.paused = paused

    @property
    def presenter(self) -> Presenter:
        if self._presenter.stale and not self._board.video.lent:
            self._adopt_mode()
        return self._presenter

    @property
    def placement(self) -> tuple[int, int, int, float]:
        return self.presenter.placement

    def attach(self, board: Board) -> None:
        self._install(board, self.state, self.cart)
        machine = board.machine
        machine.timers.start(machine.timers.system, TIMER_RATE)
        modes, options = list(machine.video.modes.values()), self._options
        machine.video.set_mode(best_mode(modes, options.canvas, options.true_colour).name)
        self._adopt_mode()
        if not self._started:
            self._started = True
            self.cart.on_start(self._system)
        self.cart.on_machine(self._system)

    def tick(self) -> None:
        self._presenter.undo_frame()
        handler = self._on_interrupt if self._takes_interrupts and not self._automatic else None
        await_tick(self.machine, self.state, self._port, self._sequencer, handler)
        self._port.tick()
        if self._presenter.stale:
            self._adopt_mode()
        first, second = self.inputs.latch()
        if self._can_autoplay and self.settings["autoplay"] == "on":
            first |= int(self.cart.on_autoplay(self._system))
        if self._automatic:
            self._automatic.tick(first, self.inputs.state.keyboard)
        elif not self.state.finished:
            pads = (second, first) if self.state.own_pad else (first, second)
            self._game.step(self._system, *pads)

    def paint(self, subtick: float) -> None:
        self._presenter.undo_frame()
        presenter = self.presenter
        screen = presenter.begin(self.inputs.labels)
        screen.subtick, screen.player = subtick, self._game.player
        screen.ticks, screen.paused = self.state.ticks, self._port.paused
        screen.random.state = self.state.ticks
        self._schema.sort_sets(self.cart)
        self.cart.draw(screen)
        presenter.present(self.inputs.state.mouse)

    def world(self, audit: bool = True) -> bytes:
        return self._game.world(audit)

    def fields(self) -> dict[str, bytes]:
        copies = self._game.copies(self._schema.types, audit=False)
        named = {f"self.{name}": encode(value) for name, value in copies.items()}
        return named | {"system.random": encode(self.state.random)}

    def check(self) -> None:
        self.inputs.check()
        self.cart.check()

    def progress(self) -> object:
        return self.cart.fuzz_progress()

    def setting_samples(self) -> dict[str, list[str]]:
        return self._settings.samples()

    def bookmark(self) -> Callable[[Board], None]:
        self._presenter.undo_frame()
        fields, state, presenter = Fields(self._game), encode(self.state), self._presenter
        parts = self._game, self._port, self._port.report, self.files, self._sequencer
        attributes, settings = Attributes(*parts), dict(self._settings.values)
        outside = {
            id(part): part for part in (self, self.link, self._settings, self._linked, *parts)
        }
        automatic = deepcopy(self._automatic, dict(outside))

        def go_back(board: Board) -> None:
            attributes.put_back()
            self._settings.values.update(settings)
            self._install(
                board, decoder(KernelState).decode(state), type(self.cart)(**fields.copy())
            )
            self._automatic, self._presenter = deepcopy(automatic, dict(outside)), presenter

        return go_back

    def save(self) -> bytes:
        self._presenter.undo_frame()
        self._presenter.unswap()
        rollback = self._automatic.rollback if self._automatic else None
        return encode(saved_kernel(self._game, self._settings.texts(), self.files, rollback))

    def prepare(self, saved: bytes, others: OtherFiles) -> Callable[[Board], None]:
        content, cart, lost = read_saved(saved, type(self.cart), lenient=others == "newest")

        def load(board: Board) -> None:
            self._install(board, content.state, cart)
            self.files.restore(content.saves, content.writes, others)
            self.files.outdated.update(content.outdated)
            self._game.practice = content.practice or bool(lost)
            self.state.finished &= others != "newest"
            if lost:
                self._notify(f"The cart has changed, and goes on without {', '.join(lost[:4])}")
            if not self.link.plugged:
                self._adopt_pad()
            self._settings.adopt(content.settings)
            self._adopt_mode()

        return load

    def keep(self) -> Kept:
        return Kept(encode(self.state), self._options.state_version, keep_fields(self.cart))

    def carry_on(self, kept: Kept) -> list[str]:
        state, reset = read_kept(kept, self.cart)
        self._install(self._board, state, self.cart)
        self.files.restore({}, 0, "start")  # as they were before this on_start
        self.mark_practice()
        return reset

    def configure(self, settings: Mapping[str, str]) -> None:
        self._settings.adopt(settings)

    def resume(self) -> None:
        self._presenter.undo_frame()
        self.cart.on_machine(self._system)

    @property
    def practice(self) -> bool:
        return self._game.practice

    def mark_practice(self) -> None:
        self._game.practice = True

    @contextmanager
    def repeating(self) -> Iterator[None]:
        with self.files.holding():
            yield
        self.files.forget_later_failures()

    def _install(self, board: Board, state: KernelState, cart: Hooks) -> None:
        """Points each part at the board, state and cart of a switch, a restore or a restart."""
        if self._started:
            self._presenter.undo_frame()
        self._board, self.machine, self.state, self.cart = board, board.machine, state, cart
        self._game.state, self._game.cart = state, cart
        self._schema.sort_sets(cart)
        self._port.uart, self._port.state = board.uart, state.port
        self._sequencer.board, self._sequencer.playlist = board, state.sound

    def _on_interrupt(self, source: str) -> None:
        self.cart.on_interrupt(self._system, source)

    def _adopt_mode(self) -> None:
        options = self._options
        inks = options.inks if options.present else None
        self._presenter = Presenter(self._board, options.canvas, inks)
        screen = self._presenter.screen
        self.inputs.state.mouse.resize(screen.width, screen.height)
