"""Runs part of a run again, on a console and a drive of its own."""

from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO

from ...errors import CART_FAULTS
from ..contract.steps import Step
from ..core import Core
from ..loading.loader import Cartridge
from ..playback import Playback
from ..stored.replay import Replay


class Rerun:
    """What the cart prints has been seen once already, so it is dropped."""

    def __init__(
        self,
        replay: Replay[list[Step]],
        cartridge: Cartridge,
        start: int = 0,
        starting: Callable[[Core], None] | None = None,
    ) -> None:
        """The replay begins `start` ticks into the run. `starting` is as for a `Core`."""
        with redirect_stdout(StringIO()):
            self._playback = Playback(replay, cartridge, starting)
        self._start, self._ticks = start, self._playback.play()
        self.fault: BaseException | None = None

    @property
    def core(self) -> Core:
        return self._playback.core

    @property
    def position(self) -> int:
        """How many ticks of the run have begun. Unlike `core.ticks`, no restore sets it back."""
        return self._start + self._playback.ticks

    @property
    def first_difference(self) -> int | None:
        return self._playback.first_difference

    def advance(self) -> bool:
        """Runs a tick. Returns False if there was none left, or the cart raised."""
        try:
            with redirect_stdout(StringIO()):
                return next(self._ticks, False) is None
        except CART_FAULTS as error:
            self.fault = error
            return False

    def advance_to(self, position: int) -> None:
        while self.position < position and self.advance():
            pass
