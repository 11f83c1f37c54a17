"""The parts, one a file, in the order they play. Snapshots hold their numbers: add at the end."""

from . import (
    chips,
    cycling,
    flipping,
    hold_and_modify,
    parallax,
    plasma,
    raster,
    scrolling,
    split_screen,
    sprites,
    text_mode,
    timers,
    true_colour,
    vectors,
)

PARTS = (
    raster.PART,
    cycling.PART,
    flipping.PART,
    scrolling.PART,
    hold_and_modify.PART,
    true_colour.PART,
    timers.PART,
    chips.PART,
    plasma.PART,
    sprites.PART,
    vectors.PART,
    parallax.PART,
    split_screen.PART,
    text_mode.PART,
)
