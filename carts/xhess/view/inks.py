"""The inks, each with its own choice for 16, 4, 3 and 2 colours."""

from vbios import Display, InkMixer
from vbios.widgets import with_widget_inks

from ..rules.board import BLUE, GREEN

# The sixteenth register is the backdrop's. These stay apart in the EGA's two bits a gun.
FIFTEEN = (
    0x000000, 0x102088, 0x2860F0, 0x78C0FF, 0xFFFFFF, 0x086020, 0x18B028, 0x98F878,
    0xF8D828, 0xD89840, 0x985828, 0x582810, 0xE02828, 0xB0B0B8, 0x505068,
)  # fmt: skip
# The CGA has no blue beside green: these become its cyan, white and magenta.
FOUR = (0x000000, 0x55AAFF, 0xAAFFAA, 0xFFAA55)

# The first inks are those colours. Ink 0 is transparent in a sprite: use BLACK there.
CLEAR, NAVY, AZURE, SKY, WHITE, FOREST, EMERALD, LIME = range(8)
YELLOW, OCHRE, OAK, WALNUT, RED, SILVER, SLATE = range(8, 15)

_mixer = InkMixer(
    FIFTEEN,
    FOUR,
    in_four=(0, 0, 1, 1, 2, 0, 2, 2, 2, 3, 0, 1, 3, 2, 0),
    in_three=(0, 0, 1, 2, 2, 0, 1, 2, 2, 1, 0, 0, 2, 1, 0),
)
_ink, _ramp = _mixer.ink, _mixer.ramp

BLACK = _ink(0x000000, CLEAR, 0, 0)
BACKDROP = _ink(0x101038, NAVY, 0, 0)
"""The raster ink."""
RULE = _ink(0xF0CC30, YELLOW, 3, 1)
"""The line around an area."""
FAINT = _ink(0xB8B8D0, SILVER, 3, 1)

STOP = 6
"""In a jewel's ramp every sixth ink is one of the fifteen, and so is never dithered."""


def _jewel(dark: int, middle: int, light: int, hue: int) -> range:
    stops = (CLEAR, dark, middle, light, WHITE)
    return _ramp(4 * STOP + 1, stops, (0, hue, hue, hue, 2), (0, 1, 1, 2, 2))


JEWELS = {
    BLUE: _jewel(NAVY, AZURE, SKY, 1),
    GREEN: _jewel(FOREST, EMERALD, LIME, 2),
}
GOLD = _ramp(4 * STOP + 1, (WALNUT, OAK, OCHRE, YELLOW, WHITE), (0, 3, 3, 2, 2), (0, 1, 1, 2, 2))
SIDE_INKS: dict[int, int] = {BLUE: SKY, GREEN: LIME}

GRAINS = 20
"""The inks in each of the board's materials, from deep shadow to the brightest vein."""
PLAIN = 12
"""The grain that is one flat colour in sixteen."""


def _material(sixteen: tuple[int, ...], *colours: int) -> range:
    return _ramp(GRAINS, sixteen, (0, 0), (0, 0), colours=colours)


MARBLE = _material((WALNUT, WALNUT, OAK, OAK, OCHRE), 0x483020, 0x806048, 0xB8987C, 0xE8D8C0)
WOOD = _material((CLEAR, CLEAR, WALNUT, WALNUT, OAK), 0x140804, 0x3C1C0C, 0x643418, 0x945828)
LAST_MOVE = _material((CLEAR, CLEAR, SLATE, SLATE, SILVER), 0x201830, 0x483868, 0x7860A0, 0xB098D8)
CHOSEN = _material((SLATE, SLATE, SILVER, SILVER, WHITE), 0x485060, 0x98A0B0, 0xD0D8E0, 0xFFFFFF)
CAPTURE = _material((WALNUT, WALNUT, RED, RED, RED), 0x400810, 0x901820, 0xD83830, 0xFF8060)
OPEN = _material((OAK, OAK, OCHRE, OCHRE, YELLOW), 0x604008, 0xA87818, 0xE0B038, 0xFFE880)

ART = _mixer.inks(raster=[BACKDROP])
INKS = with_widget_inks(ART)


def has_few_colours(display: Display) -> bool:
    """Whether marks and pieces must differ by shape, for lack of colours."""
    return display.mono or display.shades <= 4
