"""The palette, its versions for few colours, and tables that recolour a picture."""

from collections.abc import Callable, Mapping
from functools import cache

from vbios import Inks, Pick, Screen, load_bytes

from ..assets.formats import read_mat, read_pal
from . import ramps
from .ramps import BLACK, BLUE, GOLD, GREY, ICE, RED, SKIN, WHITE, ink

DARK = load_bytes("../assets/art/dark.mat", read_mat)

# Each ramp is 16 words, from its darkest shade. A word is a colour's letter, or two for an even
# dither, or two and a digit for so many sixteenths of the second.
_SIXTEEN = {
    "k": 0x000000, "d": 0x494955, "l": 0x9292A0, "w": 0xFFFFFF,
    "r": 0xB62424, "s": 0xFF926D, "y": 0xFFDB49, "o": 0x926D36,
    "n": 0x244992, "b": 0x496DFF, "c": 0x92DBFF, "p": 0x9224B6,
    "g": 0x388030, "e": 0x92DB49, "f": 0x204C2C, "t": 0xDBB66D,
}  # fmt: skip
"""An EGA shows its own nearest colour for each, and has none like the last two."""
_IN_SIXTEEN = {
    GREY: "k k k d d d d l l l l l lw w w w",
    RED: "k k k kr kr r r r r r rs s s s s w",
    GOLD: "k k k o o o o oy4 oy oy y y y y y w",
    SKIN: "k k k ko o o o o os s s s s s sw w",
    BLUE: "k k k n n n n b b b b b c c c w",
    ramps.PURPLE: "k k k kp kp p p p p p p pw4 pw pw w w",
    ramps.SLIME: "k k kg4 kg g g g ge e e e e e e ew w",
    ICE: "k k k n n n nc nc nc c c c c c w w",
    ramps.WOOD: "k k k k ko ko ko o o o o o os os s s",
    ramps.GRASS: "k k k kf f f f f g g g g ge e e e",
    ramps.LEAF: "k k k k k kf f f f g g g g ge e e",
    ramps.EARTH: "k k k kd d d o o o o o t t t t tw",
    ramps.STONE: "k k k d d d d d d l l l l l w w",
    ramps.SLATE: "k k k k k kn kn n n d d l l l l w",
    ramps.WATER: "k kn n n n n b c n n n b c b n n",
    ramps.LAVA: "k k kr kr r r r rs r r rs s y s rs r",
}
_ON_EGA = {
    ramps.GRASS: "k k k k k kg4 kg4 kg4 kg kg kg kg g g e e",
    ramps.LEAF: "k k k k k kg4 kg4 kg kg g g g g g e e",
    ramps.EARTH: "k k k k ko ko o o o o o oy4 oy4 oy4 oy4 oy",
}
_IN_FOUR = {
    GREY: "k k k k k kc c c c cw cw w w w w w",
    RED: "k k k km m m m m m m m m mw mw w w",
    GOLD: "k k k km m m m mw mw w w w w w w w",
    SKIN: "k k k km m m m m mw mw mw w w w w w",
    BLUE: "k k k kc c c c c c c c c cw w w w",
    ramps.PURPLE: "k k k k km km m m m m m mw mw mw w w",
    ramps.SLIME: "k k k k kc kc c c c c c cw cw cw w w",
    ICE: "k k k kc c c c c c cw cw cw w w w w",
    ramps.WOOD: "k k k k km km m m m m m m mw mw mw w",
    ramps.GRASS: "k k k k k k k k kc4 kc4 kc kc kc c c c",
    ramps.LEAF: "k k k k k k k kc4 kc4 kc4 kc kc kc c c c",
    ramps.EARTH: "k k k k k km1 km4 km4 km4 km4 km km km m m m",
    ramps.STONE: "k k k k k kc4 kc4 kc4 kc kc kc c c c c c",
    ramps.SLATE: "k k k k k kc4 kc4 kc4 kc4 kc kc kc c c c c",
    ramps.WATER: "k k kc2 kc2 kc2 kc4 kc4 c kc2 kc2 kc2 c c c kc2 kc2",
    ramps.LAVA: "k k k k km2 km4 km m km km m m mw m m km",
}
_BOLD = (RED, BLUE, ramps.PURPLE, ramps.SLIME, ICE, ramps.WOOD)
_IN_THREE = _IN_FOUR | {
    **dict.fromkeys(_BOLD, "k k k k kc c c c cw cw cw w w w w w"),
    ramps.EARTH: "k k k k k k kc4 kc4 kc4 kc kc kc kc c c c",
}
_SHARED = (
    (GREY, (1, 7, 11, 15)),
    (RED, (8, 11)),
    (GOLD, (11,)),
    (BLUE, (8, 12)),
    (ramps.PURPLE, (9,)),
    (ramps.SLIME, (11,)),
    (ramps.GRASS, (6, 9, 11)),
    (ramps.LEAF, (8, 12)),
    (ramps.EARTH, (7, 10, 13)),
    (ramps.STONE, (4, 9)),
    (ramps.SLATE, (7,)),
    (ramps.WATER, (4,)),
)
"""The inks that are sure of a register among the Amiga's 32."""


def _pick(
    colours: Mapping[str, int], words: Mapping[int, str], same: Mapping[str, str] | None = None
) -> Pick:
    index = {letter: place for place, letter in enumerate(colours)}
    index |= {letter: index[other] for letter, other in (same or {}).items()}
    mixes = {
        16 * ramp + shade: (index[word[0]], index[word[:2][-1]], int(word[2:] or 8) / 16)
        for ramp, line in words.items()
        for shade, word in enumerate(line.split())
    }
    return Pick(list(colours.values()), mixes)


def _stand_ins(wanted: Mapping[int, str]) -> dict[int, int]:
    words = " ".join(_IN_SIXTEEN[ramp] for ramp in range(16)).split()
    return {
        16 * ramp + shade: words.index(word)
        for ramp, line in wanted.items()
        for shade, word in enumerate(line.split())
    }


INKS = Inks(
    load_bytes("../assets/art/boboli.pal", read_pal),
    solid=[ink(ramp, shade) for ramp, shades in _SHARED for shade in shades],
    picks=[
        _pick(_SIXTEEN, _IN_SIXTEEN),
        _pick({"k": 0x000000, "c": 0x55FFFF, "m": 0xFF55FF, "w": 0xFFFFFF}, _IN_FOUR),
        _pick({"k": 0x000000, "c": 0xAAAAAA, "w": 0xFFFFFF}, _IN_THREE, {"m": "c"}),
        _pick({"k": 0x000000, "w": 0xFFFFFF}, _IN_THREE, {"m": "w", "c": "w"}),
    ],
)
_EGA_SWAPS = _stand_ins(_ON_EGA)


def swap_ega_inks(screen: Screen) -> None:
    """Call after drawing any ground: an EGA must do without dark green and tan."""
    if screen.display.shades == 16 and screen.display.family == "pc":
        screen.swap_inks(_EGA_SWAPS)


_DUSK = (0x000020, 0x102878, 0x6848A0, 0xF09050)
_REFLECTIONS = (0x502030, 0x003040, 0x300048, 0x004820)
_STILL_WATER = [ink(ramps.WATER, shade) for shade in (2, 3, 4, 5)]


def draw_glows(screen: Screen) -> None:
    """The sky shows in the water, and in the rows that an Amiga has above and below the canvas."""
    screen.glow(_STILL_WATER, _REFLECTIONS)
    if screen.display.family == "amiga":
        screen.glow([0], _DUSK, -28, 0)
        screen.glow([0], _DUSK[::-1], 200, 228)


KNIGHT_RAMPS = (BLUE, RED)
"""Each knight's ramp."""


def _table(change: Callable[[int, int], int]) -> bytes:
    """Black outlines are kept."""
    return bytes([0, BLACK, *(change(*divmod(old, 16)) for old in range(2, 256))])


@cache
def dyed(old: int, new: int) -> bytes:
    return _table(lambda ramp, shade: ink(new if ramp == old else ramp, shade))


def _ally(livery: int) -> bytes:
    """A foe's runes are red already, so the whole body takes the colour."""
    return _table(lambda ramp, shade: ink(GOLD, 14) if ramp == RED else ink(livery, shade + 1))


FLASH = _table(lambda _, shade: WHITE if shade > 2 else BLACK)
FROZEN = _table(lambda _, shade: ink(ICE, 6 + shade * 2 // 3 if shade > 2 else 3))
DIM = _table(lambda _, shade: ink(GREY, 1 + shade // 2))
RUBBLE = _table(lambda _, shade: ink(GREY, shade + 1))
BLEACHED = _table(
    lambda ramp, shade: (
        ink(ramp, shade) if ramp != SKIN else WHITE if shade > 10 else ink(GOLD, shade)
    )
)
"""White paper, for modes in which parchment would be a dither."""
KNIGHTS = (None, dyed(BLUE, RED))
ALLIES = tuple(map(_ally, KNIGHT_RAMPS))
