"""A view that follows someone round a level."""

from math import floor

from .record import Record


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
        within: tuple[float, float] | None = None,
        slack: tuple[float, float] = (0, 0),
        speed: int | None = None,
    ) -> None:
        """Moves until (x, y) is no further than `slack` from the middle of the view.

        It goes at most `speed` pixels a call, and stays `within` a level's width and height.
        A level that is smaller than the view is centred.
        """
        across, down = within or (None, None)
        self.x = _followed(self.x, floor(x), self.width, across, slack[0], speed)
        self.y = _followed(self.y, floor(y), self.height, down, slack[1], speed)


def _followed(
    edge: int, target: int, view: int, level: float | None, slack: float, speed: int | None
) -> int:
    centred = target - view // 2
    wanted = min(max(edge, centred - slack), centred + slack)
    if speed is not None:
        wanted = min(max(wanted, edge - speed), edge + speed)
    if level is not None:
        wanted = min(max(wanted, 0), level - view) if level >= view else (level - view) / 2
    return floor(wanted)
