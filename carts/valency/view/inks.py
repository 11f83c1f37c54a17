"""The inks, each with its own choice for 16, 4, 3 and 2 colours."""

from typing import NamedTuple

from vbios import InkMixer
from vbios.widgets import with_widget_inks

# Chosen to stay apart when rounded to the EGA's two bits a gun and the ST's three.
SIXTEEN = (
    0x000000, 0x0C1050, 0x505870, 0xA8B0C0, 0xFFFFFF, 0x2048D8, 0x58A8FF, 0xFF4838,
    0x901420, 0xFFE840, 0xB86C10, 0x48E858, 0x108428, 0xE890FF, 0x7828A8, 0x0C5064,
)  # fmt: skip
FOUR = (0x000000, 0x55FFFF, 0xFF55FF, 0xFFFFFF)

# The first sixteen inks are those colours. Ink 0 is transparent in a sprite: use BLACK there.
CLEAR, NAVY, SLATE, SILVER, WHITE, BLUE, SKY, RED = range(8)
MAROON, YELLOW, OCHRE, GREEN, FOREST, LILAC, PURPLE, TEAL = range(8, 16)
_OFF, _COOL, _WARM, _BRIGHT = range(4)

_mixer = InkMixer(
    SIXTEEN,
    FOUR,
    in_four=(0, 0, 1, 1, 3, 1, 1, 2, 2, 3, 2, 1, 1, 2, 2, 0),
    in_three=(0, 0, 1, 1, 2, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 0),
)
_ink, _ramp = _mixer.ink, _mixer.ramp


class ElementInks(NamedTuple):
    """How one element looks."""

    shades: range
    ring: int
    letter: int


def _element_inks(dark: int, light: int, hue: int, top: int = _BRIGHT) -> ElementInks:
    shades = _ramp(22, (CLEAR, dark, light, WHITE), (_OFF, hue, hue, top, _BRIGHT), (0, 1, 1, 2, 2))
    ring = _ink(SIXTEEN[light], light, hue, 1)
    return ElementInks(shades, ring, _ink(SIXTEEN[light], light, _BRIGHT, 2))


BLACK = _ink(0x000000, CLEAR, _OFF, 0)
GLASS = _ink(0x04081C, CLEAR, _OFF, 0)
SHADOW = _ink(0x030614, CLEAR, _OFF, 0)
TILES = (_ink(0x0C1440, NAVY, _OFF, 0), _ink(0x101A4C, NAVY, _OFF, 0))
TILE_LIGHT = _ink(0x1C2C68, NAVY, _OFF, 0)
TILE_DARK = _ink(0x060A28, CLEAR, _OFF, 0)
TILE_DOT = _ink(0x38509C, BLUE, _COOL, 1)
BEAM = _ink(0x124660, TEAL, _OFF, 0)
BEAM_EDGE = _ink(0x2C8CA8, (TEAL, SKY, 0.5), (_OFF, _WARM, 0.5), (0, 1, 0.5))
PLATE = _ink(0x444C64, SLATE, _OFF, 0)
PLATE_LIGHT = _ink(0x98A4C0, SILVER, _COOL, 1)
PLATE_DARK = _ink(0x14182C, CLEAR, _COOL, 1)
PRESSED = _ink(0x2048D8, BLUE, _WARM, (0, 1, 0.25))
DISABLED = _ink(0x8C94AC, SILVER, _WARM, 1)
FAINT_BOND = _ink(0x8890B0, SILVER, _COOL, 1)

ELEMENT_INKS = {
    "C": _element_inks(SLATE, SILVER, _BRIGHT),
    "H": _element_inks(BLUE, SKY, _COOL, _COOL),
    "O": _element_inks(MAROON, RED, _WARM, _WARM),
    "N": _element_inks(FOREST, GREEN, _COOL),
    "S": _element_inks(OCHRE, YELLOW, _WARM),
    "I": _element_inks(PURPLE, LILAC, _WARM),
}
STEEL, GOLD = ELEMENT_INKS["C"].shades, ELEMENT_INKS["S"].shades
# With four colours or fewer the backdrop is all but black: dither would drown the text.
DEEP = _ramp(25, (CLEAR, NAVY, TEAL), (_OFF, _OFF), (0, 0))
LATTICE = _ink(0x186478, TEAL, (_OFF, _WARM, 0.25), (0, 1, 0.25))
SKIN = _ramp(16, (OCHRE, OCHRE, YELLOW, YELLOW, WHITE), (2, 3, 3, 3), (1, 2, 2, 2))
GLOWING = (*TILES, TILE_LIGHT, *DEEP)
TINTS = (0x481038, 0x101040, 0x003038, 0x084820)

_ART = _mixer.inks()
FIRST_WIDGET_INK = len(_ART)
INKS = with_widget_inks(_ART)
