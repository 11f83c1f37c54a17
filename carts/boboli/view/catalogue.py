"""The entries of the banks `pickups`, `shots`, `effects`, `panel`, `scenes` and `village`."""

from enum import IntEnum, auto
from typing import NamedTuple

from ..rules.gear import GEAR
from .ramps import BLUE, GOLD, GREY, SKIN, SLIME

FRAMES = 8
"""A pickup's or an effect's pictures start at entry `FRAMES * number`."""
HEADINGS, FLICKERS = 16, 2
"""A shot's entry is `(number * HEADINGS + heading) * FLICKERS + flicker`, clockwise from east."""

SPELLS = ("shoot", "mend", "frost", "lightning", "summon")
KEY_RAMPS = (SKIN, SLIME, BLUE, GREY, GOLD)
PICKUPS = ("life", "magic", "skill", "heart", *(f"key{number}" for number in range(1, 6)), *SPELLS)
SHOTS = ("arrow", "spit", "rock", "bolt", "orb", "fireball")
BLAST_RADIUS = 20

PIECES = (
    "chest",
    "stairs",
    "door",
    "block",
    "plate",
    "rune",
    "torch",
    "rod",
    "crack",
    "flame",
    *GEAR,
)
FIRST_PIECE, PIECE_FRAMES = 128, 4
"""A piece's first frame is off or shut. Before the pieces, each villager has 8 facings of 2."""


class Animation(IntEnum):
    HIT = 0
    BLOCK = auto()
    PARRY = auto()
    PUFF = auto()
    DUST = auto()
    SHARDS = auto()
    BLAST = auto()
    SPLASH = auto()
    BLINK = auto()
    SUMMON = auto()
    MEND = auto()
    CRYSTAL = auto()
    COLUMN = auto()
    TWINKLE = auto()
    GLINT = auto()
    FIZZLE = auto()


BOARD, LEGEND_BOARD, PARCHMENT, SKULL, SHRINE, GATE, KEY, HELM = range(8)
SPELL_ICONS, KEY_ICONS = 16, 24


class Box(NamedTuple):
    x: int
    y: int
    w: int
    h: int


PANEL_LEFT, PANEL_WIDTH, HEIGHT = 240, 80, 200
PORTRAIT = Box(6, 15, 32, 32)
LEVEL = Box(42, 15, 34, 32)
METERS = Box(6, 51, 70, 45)
SCROLL = Box(6, 100, 70, 33)
SPELL = Box(6, 137, 70, 31)
KEYS = Box(6, 172, 70, 13)
FOOT = Box(6, 189, 70, 8)
LEGEND = Box(6, 15, 70, 61)
DEEDS = Box(6, 80, 70, 27)
CONTROLS = Box(6, 111, 70, 86)


class Scene(IntEnum):
    DUSK = 0
    STORM = 1
    MORNING = 2
    DAWN = 3
    HALL = 4
    BOLT = 5
    LOGO = 6
    GLINT = 7


ALCOVES = (36, 98, 160, 222, 284)
"""In the hall, the middle of each."""
ANCHOR_X = 100
"""Every entry is anchored here on the screen's top row, since an anchor is a signed byte."""
