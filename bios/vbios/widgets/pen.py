"""Lines, patterns and small signs in pixels, as thick as suits the display."""

from ..screen import Screen
from .geometry import Box

_WEAVES = {
    "checks": (2, 2, ((0, 0), (1, 1))),
    "dots": (4, 2, ((0, 0), (2, 1))),
    "ghost": (4, 4, ((0, 0), (2, 2))),
}
"""A tile's width and height, and the pixels set in it."""


class Pen:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.y = max(1, screen.height // 480)
        self.x = self.y * (2 if screen.display.aspect < 0.6 else 1)

    def inside(self, area: Box, lines: int = 1) -> Box:
        return area.inset(lines * self.x, lines * self.y)

    def fill(self, area: Box, ink: int) -> None:
        self._screen.fill_rect(*area, ink)

    def outline(self, area: Box, ink: int) -> None:
        self.bevel(area, ink, ink)

    def bevel(self, area: Box, upper: int, lower: int) -> None:
        fill = self._screen.fill_rect
        fill(area.x, area.y, area.width, self.y, upper)
        fill(area.x, area.bottom - self.y, area.width, self.y, lower)
        fill(area.x, area.y, self.x, area.height, upper)
        fill(area.right - self.x, area.y, self.x, area.height, lower)

    def weave(self, area: Box, ink: int, pattern: str) -> None:
        """The pattern is fixed to the screen, so that neighbouring areas join up."""
        width, height, spots = _WEAVES[pattern]
        left, top = max(0, area.x), max(0, area.y)
        view = self._screen.pixels[top : max(0, area.bottom), left : max(0, area.right)]
        for x, y in spots:
            view[(y - top) % height :: height, (x - left) % width :: width] = ink

    def cross(self, area: Box, ink: int) -> None:
        for shift in range(2 if area.width > 8 else 1):
            left, right = area.x + shift, area.right - 1 - (area.width > 8) + shift
            self._screen.line(left, area.y, right, area.bottom - 1, ink)
            self._screen.line(left, area.bottom - 1, right, area.y, ink)
