"""The cart that is running, with the BIOS's state, and one update of it."""

from collections.abc import Callable

import msgspec

from ..api.system import System
from ..link.port import PortState
from ..sound.pieces import Playlist
from ..state.game import Game, GameState
from .hooks import Hooks


class KernelState(GameState):
    port: PortState = msgspec.field(default_factory=PortState)
    sound: Playlist = msgspec.field(default_factory=Playlist)


class RunningCart(Game):
    cart: Hooks
    state: KernelState

    def step(self, system: System, first: int, second: int, shared: bool = False) -> None:
        """One update, with these buttons held on the two pads."""
        each_repeats = not self.format_1_input
        self.state.pads[0].feed(first, each_repeats)
        self.state.pads[1].feed(second, each_repeats)
        self.schema.sort_sets(self.cart)
        self.call(self.cart.update, system, shared)
        self.state.ticks += 1

    def call(self, hook: Callable[[System], None], system: System, shared: bool) -> None:
        """Calls a hook that may change the world, and takes `sys.exit()` for `system.quit()`."""
        self.shared = shared
        try:
            hook(system)
        except SystemExit as request:
            if request.code:
                raise
            system.quit()
        finally:
            self.shared = False
