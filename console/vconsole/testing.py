"""The fuzzer as one line of a test."""

from itertools import chain, islice

from .fuzzing.playing import play_trials
from .fuzzing.rules import play_rules, state_machines
from .host.desktop.terminal import escaped
from .runtime.loading.loader import CartSource, load_cart

__all__ = ["fuzz"]

_TRIALS_A_RULES_ROUND = 30


def fuzz(cart: CartSource, *, trials: int = 120, seed: int = 0) -> None:
    """Runs both layers of `vconsole fuzz`, the same way each time. A finding fails the test."""
    __tracebackhide__ = True
    cartridge = load_cart(cart)
    results = chain(
        islice(play_trials(cartridge, seed), trials),
        islice(play_rules(state_machines(cartridge), seed), -(-trials // _TRIALS_A_RULES_ROUND)),
    )
    if finding := next(filter(None, results), None):
        raise AssertionError(f"the fuzzer found a fault\n{escaped(finding.report)}")
