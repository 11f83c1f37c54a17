"""The inks, each with its own choice for 16, 4, 3 and 2 colours."""

from collections.abc import Sequence

from vbios import InkMixer

# Chosen to stay distinct in the EGA's two bits a gun and the ST's three.
SIXTEEN = (
    0x000000, 0x141C48, 0x404C78, 0x7484B0, 0xB0BCD4, 0xFFFFFF, 0x781020, 0xF83C34,
    0xFFA420, 0xFFF070, 0x086028, 0x40E058, 0x2054D0, 0x60D8FF, 0x482070, 0x984C18,
)  # fmt: skip
FOUR = (0x000000, 0x55FFFF, 0xFF5555, 0xFFFFFF)

# The first sixteen inks are those colours. CLEAR is black, but transparent in a sprite.
CLEAR, NAVY, SLATE, STEEL, SILVER, WHITE, MAROON, RED = range(8)
AMBER, YELLOW, FOREST, GREEN, BLUE, CYAN, PURPLE, BROWN = range(8, 16)
_OFF, _COOL, _WARM, _BRIGHT = range(4)

_mixer = InkMixer(
    SIXTEEN,
    FOUR,
    in_four=(0, 0, 1, 1, 3, 3, 2, 2, 2, 3, 1, 1, 1, 1, 0, 2),
    in_three=(0, 0, 1, 1, 1, 2, 1, 2, 2, 2, 1, 2, 1, 2, 0, 1),
    dither_steps=4,
)
_ink, _ramp = _mixer.ink, _mixer.ramp


def _glossy(stops: Sequence[int], four: Sequence[int]) -> range:
    return _ramp(21, stops, four, (0, 1, 1, 2, 2))


def _gradient(dark: int, light: int, sixteen: int, four: int = _OFF, three: int = 0) -> range:
    """A background for text: a gradient in 256 colours, and flat where it would be dithered."""
    return _ramp(8, (sixteen,) * 2, (four,) * 2, (three,) * 2, colours=(dark, light))


BLACK = _ink(0x000000, CLEAR, _OFF, 0)
SHADOW = _ink(0x060818, CLEAR, _OFF, 0)
DIM = _ink(0x404C78, SLATE, (_OFF, _COOL, 0.5), (0, 1, 0.5))
DISABLED = _ink(0x68749C, STEEL, _WARM, 1)
UNLIT = _ink(0x182038, NAVY, _OFF, 0)
TILE_LIGHT = _ink(0x3858A8, BLUE, (_OFF, _COOL, 0.5), (0, 1, 0.5))
EDGE_DARK = _ink(0x1C2444, NAVY, _COOL, 1)
EDGE_LIGHT = _ink(0x98A8D0, STEEL, _COOL, 1)
OLD_BEAM = _ink(0xD03038, RED, _WARM, 1)
GLOW = _ink(0xF83C34, RED, _WARM, 1)

CHROME = _glossy((CLEAR, SLATE, STEEL, SILVER, WHITE), (0, 0, 1, 3, 3))
RUBY = _glossy((CLEAR, MAROON, RED, AMBER, WHITE), (0, 2, 2, 2, 3))
EMERALD = _glossy((CLEAR, FOREST, GREEN, GREEN, WHITE), (0, 1, 1, 1, 3))
SAPPHIRE = _glossy((NAVY, BLUE, BLUE, CYAN, WHITE), (0, 1, 1, 3, 3))
GOLD = _glossy((MAROON, BROWN, AMBER, YELLOW, WHITE), (2, 2, 2, 3, 3))
NEBULA = _ramp(
    33,
    (CLEAR, NAVY, PURPLE, MAROON),
    (0, 0),
    (0, 0),
    colours=(0x000008, 0x141C48, 0x482070, 0x983878),
)

CASE = _gradient(0x2C3458, 0x566490, SLATE)
TILE = _gradient(0x0C1438, 0x1C2C68, NAVY)
DISPLAY = _gradient(0x0C1428, 0x020408, CLEAR)
KEY = _gradient(0x8C9CC0, 0xDCE4F4, SILVER, _COOL, 1)
KEY_OFF = _gradient(0x181E3C, 0x242C50, NAVY)
KEY_HOT = _gradient(0xF8A020, 0xFFF090, YELLOW, _BRIGHT, 2)
KEY_FIRED = _gradient(0xD01818, 0xFF7858, RED, _WARM, 2)
KEY_NOTED = _gradient(0x40A8E0, 0xA0F0FF, CYAN, _BRIGHT, 1)

GLOWING = (*TILE, *NEBULA)
TINTS = (0x003848, 0x001060, 0x401050, 0x581020)

# By the number of atoms.
ATOM_INKS = {4: EMERALD, 5: SAPPHIRE, 6: RUBY}
ACCENTS = {4: GREEN, 5: CYAN, 6: RED}
TABLE_INKS = {
    4: _gradient(0x02240E, 0x0C6030, FOREST),
    5: _gradient(0x081850, 0x1C48B0, BLUE),
    6: _gradient(0x300410, 0x841424, MAROON),
}

INKS = _mixer.inks()
