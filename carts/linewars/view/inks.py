"""The inks, each with its own choice for 16, 4, 3 and 2 colours."""

from typing import NamedTuple

from vbios import InkMixer

# Chosen to survive rounding to the EGA's two bits a gun and the ST's three.
SIXTEEN = (
    0x000000, 0x1C2448, 0x4C5874, 0x98A4C0, 0xFFFFFF, 0x50F060, 0x106420, 0x50E8FF,
    0x2460C8, 0xFF4840, 0x701820, 0xFFF050, 0xFF9820, 0x905C24, 0xFF60F0, 0x582078,
)  # fmt: skip
FOUR = (0x000000, 0x55FFFF, 0xFF5555, 0xFFFFFF)

# The first sixteen inks are those colours. SPACE is ink 0, and so transparent in a sprite.
SPACE, NAVY, STEEL, SILVER, WHITE, GREEN, FOREST, CYAN = range(8)
BLUE, RED, MAROON, YELLOW, ORANGE, BROWN, MAGENTA, PURPLE = range(8, 16)
_OFF, _COOL, _WARM, _BRIGHT = range(4)

_mixer = InkMixer(
    SIXTEEN,
    FOUR,
    in_four=(0, 0, 1, 1, 3, 1, 1, 1, 1, 2, 2, 3, 2, 2, 2, 2),
    in_three=(0, 0, 1, 1, 2, 2, 1, 2, 1, 2, 1, 2, 2, 1, 2, 1),
)
_ink, _ramp = _mixer.ink, _mixer.ramp


class Paint(NamedTuple):
    edge: int
    faces: range  # from shadow to sunlight


def _paint(edge: int, face: int) -> Paint:
    """With four colours or fewer, faces are black: dither would drown the lines."""
    return Paint(edge, _ramp(9, (SPACE, face), (_OFF, _OFF), (_OFF, _OFF))[2:])


BLACK = _ink(0x000000, SPACE, _OFF, 0)
GLASS = _ink(0x04140C, SPACE, _OFF, 0)
GRID = _ink(0x187830, FOREST, (_OFF, _COOL, 0.25), (0, 1, 0.5))
UNLIT = _ink(0x161C34, NAVY, _OFF, 0)
STAR_FAINT = _ink(0x39425C, STEEL, _WARM, 1)
HURT_GLOW = _ink(0x30060C, (SPACE, MAROON, 0.25), (_OFF, _WARM, 0.125), (0, 1, 0.125))
EXHAUST = _ink(0xFFB030, ORANGE, _WARM, 1)
SHADOW = _ink(0x0C1020, SPACE, _OFF, 0)
EXTRUSION = _ink(0x203070, NAVY, _OFF, (0, 1, 0.25))
EMBER = _ink(0x500C14, (SPACE, MAROON, 0.5), _OFF, 0)
SELECTED = _ink(0x2460C8, BLUE, _WARM, 1)
ON_SELECTED = _ink(0xFFFFFF, WHITE, _BRIGHT, 0)

# A gradient in so few colours is noise, so all metal is one even tint.
METAL = _ramp(25, (SPACE, NAVY, STEEL, SILVER), (), (), tint=(0, 1, 0.25))
FIRE = _ramp(17, (MAROON, RED, ORANGE, YELLOW, WHITE), (2, 2, 2, 3, 3), (1, 1, 1, 2, 2))
HALO = _ramp(13, (SPACE, MAROON, ORANGE, YELLOW), (0, 0, 2, 3), (0, 0, 1, 2))
OCEAN = _ramp(25, (SPACE, NAVY, BLUE, CYAN), (0, 0, 1, 3), (0, 0, 1, 1))
DESERT = _ramp(17, (SPACE, MAROON, BROWN, ORANGE), (0, 2), (0, 1))
DUSK = _ramp(9, (SPACE, PURPLE, SILVER), (0, 2), (0, 1))
CHROME = _ramp(17, (BLUE, CYAN, WHITE), (1, 1, 3), (1, 2, 2))

# In four colours only rock is cyan, so that no foe can be mistaken for it.
HULL_WHITE = _paint(WHITE, STEEL)
HULL_GREEN = _paint(_ink(SIXTEEN[GREEN], GREEN, _WARM, 2), FOREST)
HULL_YELLOW = _paint(YELLOW, BROWN)
HULL_VIOLET = _paint(MAGENTA, PURPLE)
HULL_BLUE = _paint(_ink(SIXTEEN[CYAN], CYAN, _BRIGHT, 2), BLUE)
HULL_RED = _paint(RED, MAROON)
STONE = _paint(SILVER, STEEL)
STRUCK = Paint(WHITE, FIRE[6:13])
UNLIT_LEGEND = _ink(SIXTEEN[STEEL], STEEL, (_OFF, _COOL, 0.5), (0, 1, 0.5))
# The glow of each sector's sky. With four colours or fewer it is black.
HAZES = [
    _ink(rgb, (SPACE, tint, share), _OFF, 0)
    for rgb, tint, share in (
        (0x180C04, MAROON, 0.0),
        (0x180828, PURPLE, 0.25),
        (0x04142C, NAVY, 0.5),
        (0x200408, MAROON, 0.125),
        (0x041C0C, FOREST, 0.125),
    )
]
JUNGLE = _ramp(13, (SPACE, FOREST), (0, 1), (0, 1))

INKS = _mixer.inks()
