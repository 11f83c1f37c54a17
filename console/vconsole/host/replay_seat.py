"""A console that is playing a replay."""

from ..runtime.replay import Playback
from .seat import Seat

_END = object()


class ReplaySeat(Seat):
    def __init__(self, playback: Playback, hold: bool) -> None:
        """With `hold`, the last frame stays until the viewer leaves."""
        super().__init__(playback.core)
        self._playback, self._hold = playback, hold
        self._ticks = playback.play()
        self._ended = False

    def switch(self, machine: str) -> None:
        if self.crashed:
            super().switch(machine)
        else:  # a switch of our own could change what the cart does
            self.core.notices.show("A replay chooses its own machines")

    def summary(self) -> dict[str, object]:
        return super().summary() | {"first_difference": self._playback.first_difference}

    def _tick(self) -> None:
        self._ended = next(self._ticks, _END) is _END
        self.failed = self._playback.first_difference is not None
        if self._ended and self._playback.cut_short:
            self.failed = True
            self.core.notices.warn("The replay ends here, but its run went on: it was too long")
        elif self._ended:
            difference = self._playback.first_difference
            verdict = "" if difference is None else f", which first differed at tick {difference}"
            self.core.notices.show(f"End of the replay{verdict}. Esc leaves")

    @property
    def _moving(self) -> bool:
        return not self._ended

    def _has_ended(self) -> bool:
        return self._ended and not self._hold
