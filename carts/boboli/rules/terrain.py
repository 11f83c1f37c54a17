"""What each character of the map stands for, and who can pass it."""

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

SPIKE_PERIOD, SPIKES_STIR, SPIKES_RISE = 150, 85, 110


def spike_clock(tile: int, tick: int) -> int:
    """From `SPIKES_STIR` the tips show, and from `SPIKES_RISE` they hurt. They rise in waves."""
    return (tick - 12 * ((tile & 0xFF) + (tile >> 8))) % SPIKE_PERIOD
