"""Runs a cart on a machine: derives ticks from the timer, feeds the pads, presents the screen."""

import msgspec

from vconsole.blitter.video import Placement
from vconsole.hardware.machine import Machine
from vconsole.runtime.program import TICK_RATE, Boot

from .cart import Cart
from .pad import Pad
from .presenter import Presenter, best_mode
from .saves import Saves
from .settings import Choice, Settings
from .state import Random
from .state.codec import encode
from .state.schema import schema_of
from .system import System

TIMER_RATE = 4 * TICK_RATE
"""No chip divides to exactly 60 Hz. At four times that, a tick is at most 4 ms off its time."""


class KernelState(msgspec.Struct):
    random: Random
    pads: tuple[Pad, Pad]
    ticks: int = 0
    remainder: int = 0
    """Time not yet turned into ticks, in 1/`timer_hz` of a tick."""
    timer_hz: int = 1
    finished: bool = False


class Kernel:
    machine: Machine
    _presenter: Presenter

    def __init__(self, cart_class: type[Cart], boot: Boot) -> None:
        self._options = cart_class.__options__
        self._schema = schema_of(cart_class)
        self._hears_interrupts = cart_class.on_interrupt is not Cart.on_interrupt
        self._can_autoplay = cart_class.on_autoplay is not Cart.on_autoplay
        self._started = False
        self.cart = cart_class()
        self.inputs = boot.inputs
        self.state = KernelState(Random(boot.seed), (Pad(), Pad()))
        self.saves = Saves(boot.drive, boot.notify)
        declared = dict(self._options.settings)
        if self._can_autoplay:
            declared["autoplay"] = Choice("off", "on")
        self.settings = Settings(declared, self.saves)
        self.settings._start(boot, self._options.settings_file)
        self._system = System(self)

    @property
    def finished(self) -> bool:
        return self.state.finished

    @property
    def presenter(self) -> Presenter:
        if self._presenter.stale:
            self._adopt_mode()
        return self._presenter

    @property
    def placement(self) -> Placement:
        return self.presenter.placement

    def attach(self, machine: Machine) -> None:
        self.machine = machine
        timers, state = machine.timers, self.state
        timers.start(timers.system, TIMER_RATE)
        state.remainder, state.timer_hz = state.remainder * timers.hz // state.timer_hz, timers.hz
        modes = list(machine.video.modes.values())
        machine.video.set_mode(best_mode(modes, self._options.canvas).name)
        self._adopt_mode()
        if not self._started:
            self._started = True
            self.cart.on_start(self._system)
        self.cart.on_machine(self._system)

    def tick(self) -> None:
        self._await_tick()
        if self._presenter.stale:
            self._adopt_mode()
        first, second = self.inputs.latch()
        if self._can_autoplay and self.settings["autoplay"] == "on":
            first |= int(self.cart.on_autoplay(self._system))
        self.state.pads[0]._feed(first)
        self.state.pads[1]._feed(second)
        self.cart.update(self._system)
        self.state.ticks += 1

    def paint(self, subtick: float) -> None:
        presenter = self.presenter
        screen = presenter.screen
        screen.clip()
        screen.camera()
        screen.clear(0)
        screen.subtick = subtick
        self.cart.draw(screen)
        presenter.present()

    def world(self) -> bytes:
        seen = {id(self.state.random): "system.random"}
        return encode(
            (self.state.random, self._schema.checked(self.cart, self._schema.world, seen))
        )

    def _await_tick(self) -> None:
        machine, timers, state = self.machine, self.machine.timers, self.state
        while state.remainder < timers.hz:
            source = machine.next_interrupt()
            if source == timers.system:
                state.remainder += timers.period(source) * TICK_RATE
            elif not timers.period(timers.system):
                raise RuntimeError(
                    f"the cart stopped timer {timers.system}, from which ticks come; "
                    f"the spare timers are {', '.join(timers.spare)}"
                )
            elif self._hears_interrupts:
                self.cart.on_interrupt(self._system, source)
        state.remainder -= timers.hz

    def _adopt_mode(self) -> None:
        options = self._options
        inks = options.inks if options.present else None
        self._presenter = Presenter(self.machine, options.canvas, inks)
        screen = self._presenter.screen
        self.inputs.state.mouse._set_range(screen.width, screen.height)
