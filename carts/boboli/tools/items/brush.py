"""Drawing helpers for the items."""

from math import cos, pi, sin, tau

import numpy as np

from vbios import Surface, sprite

from ...assets.formats import Pixels
from ...view import ramps
from ...view.ramps import BAYER, ink
from ..banks import Anchored

_SIDE, _X, _Y = 96, 48, 72
_BAYER = BAYER / 16


def drawn(art: str, main: int, second: int = ramps.GOLD) -> Pixels:
    """Text art, from dark to light: 1-5 in the main ramp, p-t in the second, and W is white."""
    shades = (4, 6, 9, 12, 14)
    inks = {
        letter: ink(ramp, shade)
        for letters, ramp in (("12345", main), ("pqrst", second))
        for letter, shade in zip(letters, shades, strict=True)
    }
    return sprite(art, inks | {"W": ramps.WHITE, "#": ramps.BLACK}).pixels.copy()


def outlined(pixels: Pixels) -> Pixels:
    """A pixel larger all round."""
    padded = np.pad(pixels, 1)
    near = sum(np.roll(padded > 0, step, axis) for step in (-1, 1) for axis in (0, 1))
    padded[(padded == 0) & (near > 0)] = ramps.BLACK
    return padded


def around(count: int, turn: float = 0) -> list[tuple[float, float]]:
    """Points spread evenly round a unit circle."""
    return [(cos(turn + tau * at / count), sin(turn + tau * at / count)) for at in range(count)]


class Canvas:
    """A clear picture whose anchor is at (0, 0)."""

    def __init__(self) -> None:
        self.pen = Surface(_SIDE, _SIDE)
        self.pen.camera(-_X, -_Y)
        self.pixels = self.pen.pixels
        self.y, self.x = np.mgrid[-_Y : _SIDE - _Y, -_X : _SIDE - _X]

    def ball(self, x: float, y: float, radius: float, ramp: int, shade: float = 10) -> None:
        """Lit from the upper left."""
        dx, dy = (self.x - x) / max(radius, 0.1), (self.y - y) / max(radius, 0.1)
        shades = shade + 4 - 5 * np.hypot(dx + 0.4, dy + 0.45)
        inside = dx * dx + dy * dy <= 1
        self.pixels[inside] = 16 * ramp + shades[inside].round().clip(2, 15).astype(np.uint8)

    def disc(self, x: float, y: float, radius: float, colour: int) -> None:
        self.pixels[np.hypot(self.x - x, self.y - y) <= radius] = colour

    def ring(self, radius: float, width: float, colour: int, squash: float = 1) -> None:
        self.pixels[abs(np.hypot(self.x, self.y / squash) - radius) <= width / 2] = colour

    def star(self, points: int, outer: float, inner: float, colour: int, turn: float = 0) -> None:
        corners = [
            (round(x * (inner if at % 2 else outer)), round(y * (inner if at % 2 else outer)))
            for at, (x, y) in enumerate(around(2 * points, turn - pi / 2))
        ]
        self.pen.fill_polygon(corners, colour)

    def twinkle(self, x: float, y: float, size: float, ramp: int) -> None:
        x, y, arm = round(x), round(y), round(size)
        for length, colour in ((arm, ink(ramp, 12)), (arm // 2, ramps.WHITE)):
            self.pen.line(x - length, y, x + length, y, colour)
            self.pen.line(x, y - length, x, y + length, colour)

    def outline(self) -> None:
        self.pixels[:] = outlined(self.pixels)[1:-1, 1:-1]

    def dissolve(self, share: float) -> None:
        self.pixels[_BAYER[self.y % 4, self.x % 4] < share] = 0

    def done(self) -> Anchored:
        return self.pixels.copy(), _X, _Y
