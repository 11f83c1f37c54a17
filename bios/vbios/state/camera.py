"""A view that follows someone round a level."""

from math import floor

from .boxes import Box
from .maps import Map
from .record import Record
from .tiles import TileMap

Span = tuple[float, float]
"""A start and a length."""


class Camera(Record):
    """`x` and `y` are the view's top left corner, for `screen.camera`."""

    width: int = 320
    height: int = 200
    x: int = 0
    y: int = 0

    def follow(
        self,
        x: float,
        y: float,
        within: Map | TileMap | Box | tuple[float, float] | None = None,
        slack: tuple[float, float] = (0, 0),
        speed: int | None = None,
    ) -> None:
        """Moves until (x, y) is no further than `slack` from the middle of the view.

        It goes at most `speed` pixels a call, and stays `within` a level. One that is smaller
        than the view is centred.
        """
        if isinstance(within, (Map, TileMap)):
            corner = (within.left, within.top) if isinstance(within, Map) else (0, 0)
            within = Box(*corner, within.width, within.height)
        elif within is not None and not isinstance(within, Box):
            within = Box(0, 0, *within)
        across, down = ((within.x, within.w), (within.y, within.h)) if within else (None, None)
        self.x = _followed(self.x, floor(x), self.width, across, slack[0], speed)
        self.y = _followed(self.y, floor(y), self.height, down, slack[1], speed)


def _followed(
    edge: int, target: int, view: int, level: Span | None, slack: float, speed: int | None
) -> int:
    centred = target - view // 2
    wanted = min(max(edge, centred - slack), centred + slack)
    if speed is not None:
        wanted = min(max(wanted, edge - speed), edge + speed)
    if level is not None:
        start, room = level[0], level[1] - view
        wanted = start + (min(max(wanted - start, 0), room) if room >= 0 else room / 2)
    return floor(wanted)
