"""What each letter of a map stands for, who can pass it, and the parsed map."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

WALL, WET, DRY = 1, 2, 4
BARRED = {"walk": WALL | WET, "fly": WALL, "swim": WALL | DRY}
"""For each way of moving, the flags of the tiles that stop it. Shots fly."""
WALK, FLY = BARRED["walk"], BARRED["fly"]

GRASS, FLOWERS, PATH, SAND, PAVING, CARPET, BRIDGE, SPIKES, SHRINE = ".,:_-%=^+"
WATER, LAVA = "~&"
STONE, TREE, BOULDER, PILLAR, BRAZIER, HOUSE = "#TOI*H"
START, SIGN = "@?"
GATES, KEYS = "ABCDE", "abcde"
KEY_NAMES = ("bronze", "green", "blue", "silver", "golden")

FLOORS = GRASS + FLOWERS + PATH + SAND + PAVING + CARPET
FLAGS = (
    dict.fromkeys(FLOORS + BRIDGE + SPIKES + SHRINE, DRY)
    | dict.fromkeys(WATER + LAVA, WET)
    | dict.fromkeys(STONE + TREE + BOULDER + PILLAR + BRAZIER + HOUSE + SIGN + GATES, WALL)
)

STYLES = ("meadow", "forest", "lake", "ruins", "dungeon", "keep")
FOLK = ("farmer", "granny", "smith", "child", "mayor", "hermit")

SPIKE_PERIOD, SPIKES_STIR, SPIKES_RISE = 150, 85, 110


def spike_clock(tile: int, tick: int) -> int:
    """From `SPIKES_STIR` the tips show, and from `SPIKES_RISE` they hurt. They rise in waves."""
    return (tick - 12 * ((tile & 0xFF) + (tile >> 8))) % SPIKE_PERIOD


class Region(NamedTuple):
    style: str
    column: int
    row: int
    width: int
    height: int
    danger: int
    title: str


class Spawn(NamedTuple):
    kind: str
    """The name of a character or of a pickup."""
    tile: int


class Site(NamedTuple):
    """A villager, stall, chest, secret or piece of a puzzle."""

    kind: str
    figure: str
    what: str
    """What it sells or holds, or what an errand wants `needed` of."""
    needed: int
    gold: int
    pages: tuple[str, ...]
    to: int
    """The tile to which stairs lead."""


@dataclass(frozen=True, eq=False)
class Land:
    rows: tuple[str, ...]
    """Terrain alone: where the file has a character or a pickup, this has the floor under it."""
    regions: tuple[Region, ...]
    signs: dict[int, str]
    """A line for each `sign` that the file gives for the tile."""
    spawns: tuple[Spawn, ...]
    start: int
    sites: dict[int, Site]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def terrain(self, tile: int) -> str:
        row, column = divmod(tile, 256)
        return self.rows[row][column] if 0 <= row < self.height and column < self.width else STONE

    def region_number(self, tile: int) -> int:
        """The last region that covers a tile, or else the first."""
        return self._region_numbers[tile]

    def region(self, tile: int) -> Region:
        return self.regions[self.region_number(tile)]

    @cached_property
    def _region_numbers(self) -> bytearray:
        numbers = bytearray(1 << 16)
        for number, (_, left, top, width, height, _, _) in enumerate(self.regions):
            for start in range(left + (top << 8), left + (top + height << 8), 256):
                numbers[start : start + width] = bytes([number]) * width
        return numbers
