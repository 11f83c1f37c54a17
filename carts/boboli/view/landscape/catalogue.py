"""Where everything is in the banks `tiles` and `props`."""

MEADOW, FOREST, LAKE, RUINS, DUNGEON, KEEP = range(6)

# Tiles. A sheet is a block of them that repeats without a seam.
TURF, TRACK, FLAGSTONES, WALL_TOP, WALL_FACE = range(0, 30, 6)
"""Sheets, each followed by those of the other five styles."""
SAND, CARPET, WATER, LAVA, THATCH, PLASTER, DECK_ACROSS, DECK_DOWN = range(30, 38)
WOBBLE, DRIFT, GRAIN, CLOUDS = range(38, 42)
"""Sheets of noise, from 1 to 255: fine, broad, pixel by pixel, and very broad."""
SPIKES = 42
"""Down, stirring and up."""
RAIL_ACROSS, RAIL_DOWN, RUG = range(45, 48)
VARIANTS = 4
(
    TUFT, BLOOM, PEBBLE, TOADSTOOL, FERN, REED, LILY, SHELL, CRACK, MOSS, BONES, RUBBLE, RUNE,
    LEAVES,
) = range(48, 104, VARIANTS)  # fmt: skip

# Props.
TREE, BOULDER, PILLAR = 0, 24, 48
"""`VARIANTS` for each style."""
FLAME, TORCH = 72, 78
FLICKERS = 6
BRAZIER, SIGN, DOOR, WINDOW, CHIMNEY, DORMER = range(84, 90)
SHRINE = 90
"""Cold, and then `FLICKERS` frames alight."""
HANGING = 100
"""Two for the walls of each style."""
GATE = 112
"""Four for each key: shut and open in a wall that runs across, then in one that runs down."""
POOL = 132
"""Masks for firelight: the rim, the middle and the heart, for each of two flickers."""

WALL_RISE, WALL_HEIGHT = 6, 14
"""How far a wall's top reaches over the tile behind it, and the height of its face."""
