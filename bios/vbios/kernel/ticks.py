"""Derives ticks from the machine's timer, and serves the interrupts in between."""

from collections.abc import Callable

from vconsole.hardware.machine import SERIAL, Machine
from vconsole.runtime.contract.program import TICK_RATE

from ..link.port import Port
from ..sound.sequencer import Sequencer
from .running_cart import KernelState

TIMER_RATE = 4 * TICK_RATE
"""No chip divides to exactly 60 Hz. At four times that, a tick is at most 4 ms off its time."""


def await_tick(
    machine: Machine,
    state: KernelState,
    port: Port,
    sequencer: Sequencer,
    on_interrupt: Callable[[str], None] | None,
) -> None:
    """Runs the machine up to the next tick. `on_interrupt` gets the cart's own interrupts."""
    timers = machine.timers
    if state.timer_hz != timers.hz:
        state.remainder = state.remainder * timers.hz // state.timer_hz
        state.timer_hz = timers.hz
    while state.remainder < timers.hz:
        source = machine.next_interrupt()
        if source == timers.system:
            state.remainder += timers.period(source) * TICK_RATE
            if state.sound.busy:
                sequencer.interrupt()
        elif source == SERIAL and state.port.baud:
            port.service()
        elif not timers.period(timers.system):
            raise RuntimeError(
                f"the cart stopped timer {timers.system}, from which ticks come; "
                f"the spare timers are {', '.join(timers.spare)}"
            )
        elif on_interrupt:
            on_interrupt(source)
    state.remainder -= timers.hz
