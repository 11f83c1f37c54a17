"""The kernel: derives ticks from the timer, feeds the pads and presents the screen."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy

from msgspec.structs import replace

from vconsole.errors import ConsoleError
from vconsole.hardware.machine import SERIAL, Board, Machine
from vconsole.runtime.contract.program import (
    ONE_REPEAT,
    TICK_RATE,
    TODAY,
    Boot,
    LinkReport,
    Origin,
    OtherFiles,
)

from ..api.system import System
from ..link.automatic import AutomaticLink
from ..link.inputs import Input, keyboard_with
from ..link.parcel import UnfitError
from ..link.port import Link, Port, PortState
from ..link.rollback import Parts
from ..sound import Sound
from ..sound.pieces import Playlist
from ..sound.sequencer import Sequencer
from ..state import Random
from ..state.codec import decoder, encode
from ..state.game import Game, PadState
from ..state.reload import keep_fields
from ..state.schema import schema_of
from ..storage.files import StoredFiles
from ..storage.saves import Saves, Scores, StoredValues
from ..storage.settings import Choice, Settings, SettingValues, starting_date
from ..storage.texts import Texts
from .bookmark import Attributes, Fields
from .hooks import Hooks, checked_hooks
from .placing import best_mode
from .presenter import Presenter
from .snapshot import Kept, KernelState, SavedKernel, confirmed, read_kept, read_saved

TIMER_RATE = 4 * TICK_RATE
"""No chip divides to exactly 60 Hz. At four times that, a tick is at most 4 ms off its time."""


class Kernel:
    """Runs a cart on a machine: builds the parts of the BIOS, and calls the cart's hooks."""

    machine: Machine
    _presenter: Presenter

    def __init__(self, cart_class: type[Hooks], boot: Boot) -> None:
        self._options = cart_class.__options__
        self._schema = schema_of(cart_class)
        hooks = checked_hooks(cart_class)
        self._hears_interrupts, self._can_autoplay = "on_interrupt" in hooks, "on_autoplay" in hooks
        self._started = False
        self._automatic: AutomaticLink | None = None
        self.inputs, self._notify = boot.inputs, boot.notify
        self.cart = cart_class()
        self.state = KernelState(Random(boot.seed), (PadState(), PadState()))
        self._game = Game(self.cart, self.state)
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
        self._game.first_input = ONE_REPEAT in boot.settings
        self._first_settings = self._settings.texts()
        if TODAY in boot.settings:
            self._first_settings[TODAY] = boot.settings[TODAY]
        public = self.settings, self.saves, self.texts, self.scores, self.sound, self.link
        hardware = self.inputs, lambda: self.machine, lambda: self.presenter.screen.display
        self._system = System(*public, self._game, *hardware, starting_date(boot))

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
            parts = self._game, self._settings, self.files, self._sequencer
            needs = Parts(
                *parts, self._step_linked, self.restart, self._notify, self._share, self._adopt
            )
            self._automatic = AutomaticLink(needs, self.link, limit)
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

    def restart(self, seed: int, settings: dict[str, str]) -> None:
        """Starts the cart afresh, as the other end of the link does."""
        self._settings.adopt({name: text for name, text in settings.items() if name != "autoplay"})
        state = self.state
        self._install(self._board, state, type(self.cart)())
        state.random, state.pads = Random(seed % (1 << 64)), (PadState(), PadState())
        state.ticks, state.finished = 0, False
        self.scores.begin()
        self._sequencer.reset()
        self._game.keyboards = [keyboard_with()] * 3
        self._call_shared(self.cart.on_start)
        self.cart.on_machine(self._system)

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
        self._presenter.take_back()
        self._await_tick()
        self._port.tick()
        if self._presenter.stale:
            self._adopt_mode()
        first, second = self.inputs.latch()
        if self._can_autoplay and self.settings["autoplay"] == "on":
            first |= int(self.cart.on_autoplay(self._system))
        if self._automatic:
            self._automatic.tick(first, self.inputs.state.keyboard)
        elif not self.state.finished:
            self.step(*((second, first) if self.state.own_pad else (first, second)))

    def step(self, first: int, second: int) -> None:
        """One update, with these buttons held on the two pads."""
        each_repeats = not self._game.first_input
        self.state.pads[0].feed(first, each_repeats)
        self.state.pads[1].feed(second, each_repeats)
        self._schema.sort_sets(self.cart)
        self._call_shared(self.cart.update)
        self.state.ticks += 1

    def _step_linked(self, first: Input, second: Input) -> None:
        game, typed = self._game, (first.typed, second.typed)
        game.keyboards = [*map(keyboard_with, typed), keyboard_with(*typed)]
        self.step(first.buttons, second.buttons)
        game.reads_text = any(each.text_wanted for each in game.keyboards)

    def _share(self) -> bytes:
        music = Playlist(self.state.sound.music)
        state = replace(self.state, port=PortState(), sound=music, link_key=b"")
        settings = {n: text for n, text in self._settings.texts().items() if n != "autoplay"}
        fields = encode(self._schema.as_stored(self._game.copies(self._schema.world, audit=True)))
        version = self._options.state_version
        return encode(SavedKernel(state, version, fields, settings, {}, self._game.practice))

    def _adopt(self, shared: bytes) -> None:
        """Takes the other console's world. Local fields and stored files stay this one's."""
        try:
            content, cart, _ = read_saved(shared, type(self.cart), lenient=False)
        except ConsoleError as error:
            raise UnfitError("".join(filter(str.isprintable, str(error)))[:120]) from None
        if self.state.own_pad is None:
            with self.files.holding():  # the game has begun long ago
                self.restart(0, content.settings)
        self._settings.adopt({n: text for n, text in content.settings.items() if n != "autoplay"})
        for name in self._schema.world:
            setattr(self.cart, name, getattr(cart, name))
        ours, theirs = self.state, content.state
        ours.random, ours.pads, ours.ticks = theirs.random, theirs.pads, theirs.ticks
        ours.finished, self._game.practice = theirs.finished, content.practice
        self._sequencer.adopt(theirs.sound.music)
        self.cart.on_machine(self._system)

    def paint(self, subtick: float) -> None:
        self._presenter.take_back()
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
        self._presenter.take_back()
        fields, state, presenter = Fields(self._game), encode(self.state), self._presenter
        parts = self._game, self._port, self._port.report, self.files, self._sequencer
        attributes, settings = Attributes(*parts), dict(self._settings.values)
        outside = {id(part): part for part in (self, self.link, self._settings, *parts)}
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
        self._presenter.take_back()
        self._presenter.unswap()
        fields = encode(self._schema.as_stored(self._game.copies(self._schema.types, audit=True)))
        version, practice = self._options.state_version, self._game.practice
        stored = self._settings.texts(), self.files.opened, practice, self.files.writes
        saved = SavedKernel(
            self.state, version, fields, *stored, outdated=sorted(self.files.outdated)
        )
        rollback = self._automatic.rollback if self._automatic else None
        return encode(confirmed(saved, rollback, self._schema) if rollback else saved)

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
        self._presenter.take_back()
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
        """Hands each part its share of what a switch, a restore or a restart replaces."""
        if self._started:
            self._presenter.take_back()
        self._board, self.machine, self.state, self.cart = board, board.machine, state, cart
        self._game.state, self._game.cart = state, cart
        self._schema.sort_sets(cart)
        self._port.uart, self._port.state = board.uart, state.port
        self._sequencer.board, self._sequencer.playlist = board, state.sound

    def _call_shared(self, hook: Callable[[System], None]) -> None:
        self._game.shared = self._automatic is not None
        try:
            hook(self._system)
        except SystemExit as request:
            if request.code:
                raise
            self._system.quit()
        finally:
            self._game.shared = False

    def _await_tick(self) -> None:
        machine, timers, state = self.machine, self.machine.timers, self.state
        if state.timer_hz != timers.hz:
            state.remainder = state.remainder * timers.hz // state.timer_hz
            state.timer_hz = timers.hz
        while state.remainder < timers.hz:
            source = machine.next_interrupt()
            if source == timers.system:
                state.remainder += timers.period(source) * TICK_RATE
                if state.sound.busy:
                    self._sequencer.interrupt()
            elif source == SERIAL and state.port.baud:
                self._port.service()
            elif not timers.period(timers.system):
                raise RuntimeError(
                    f"the cart stopped timer {timers.system}, from which ticks come; "
                    f"the spare timers are {', '.join(timers.spare)}"
                )
            elif self._hears_interrupts and not self._automatic:
                self.cart.on_interrupt(self._system, source)
        state.remainder -= timers.hz

    def _adopt_mode(self) -> None:
        options = self._options
        inks = options.inks if options.present else None
        self._presenter = Presenter(self._board, options.canvas, inks)
        screen = self._presenter.screen
        self.inputs.state.mouse.resize(screen.width, screen.height)
