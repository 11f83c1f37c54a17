"""The parts, one a file, in the order they play."""

from . import chips, cycling, flipping, hold_and_modify, raster, scrolling, timers, true_colour

PARTS = (
    raster.PART,
    cycling.PART,
    flipping.PART,
    scrolling.PART,
    hold_and_modify.PART,
    true_colour.PART,
    timers.PART,
    chips.PART,
)
