"""The fuzzer as one line of a test."""

from .fuzzing.campaign import Campaign, source_of
from .fuzzing.tracing import Tracer, played_files
from .fuzzing.watchdog import watchdog
from .host.desktop.terminal import escaped
from .runtime.loading.loader import CartSource, load_cart

__all__ = ["fuzz"]

_GROWTH = 5


def fuzz(cart: CartSource, *, trials: int = 120, seed: int = 0) -> None:
    """Searches as `vconsole fuzz` does, the same way each time. A finding fails the test."""
    __tracebackhide__ = True
    cartridge = load_cart(cart)
    with (
        Tracer(played_files(source_of(cartridge))) as tracer,
        watchdog(cartridge.program.__module__),
    ):
        campaign = Campaign(cartridge, seed, tracer)
        for finding in campaign.run(_GROWTH, trials):
            if finding:
                raise AssertionError(f"the fuzzer found a fault\n{escaped(finding.report)}")
