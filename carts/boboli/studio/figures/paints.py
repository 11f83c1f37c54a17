"""What the figures are made of."""

from typing import NamedTuple

from ... import ramps


class Paint(NamedTuple):
    ramp: int
    shade: float
    """Of a surface that is half lit."""
    contrast: float = 4.5
    """The shades between that and full light. Zero makes it glow."""
    gloss: float = 0
    metal: float = 0
    weight: float = 1
    """Its claim on a pixel that it shares: thin things need more, or they vanish."""
    outlined: bool = True

    def lighter(self, shades: float) -> "Paint":
        return self._replace(shade=self.shade + shades)

    def thin(self) -> "Paint":
        return self._replace(weight=1.7)


def glow(ramp: int, shade: float) -> Paint:
    return Paint(ramp, shade, 0, weight=1.4, outlined=False)


def flat(ramp: int, shade: float) -> Paint:
    return Paint(ramp, shade, 0, weight=1.4)


STEEL = Paint(ramps.GREY, 10, 3.6, gloss=6, metal=2.6)
IRON = Paint(ramps.GREY, 6.5, 3.2, gloss=5, metal=1.3)
BLADE = Paint(ramps.GREY, 13.8, 2, gloss=3, weight=1.7)
GOLD = Paint(ramps.GOLD, 10.3, 3.4, gloss=4, metal=1.3, weight=1.3)
BONE = Paint(ramps.GREY, 12.8, 3.4, weight=1.3)
IVORY = Paint(ramps.SKIN, 13.4, 2.8, weight=1.5)
SKIN = Paint(ramps.SKIN, 11.6, 2.8)
LEATHER = Paint(ramps.WOOD, 8, 4)
TIMBER = Paint(ramps.WOOD, 11, 3.5, weight=1.6)
SCARLET = Paint(ramps.RED, 8, 3.6)
RUBY = Paint(ramps.RED, 9, 3.5, gloss=7, weight=1.6)
BLACK = flat(ramps.GREY, 1)
WHITE = flat(ramps.GREY, 15)
