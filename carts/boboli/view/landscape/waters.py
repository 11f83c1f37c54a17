"""Pours water and lava, with their banks, and lays bridges over them."""

import numpy as np

from ...ramps import CYCLED, EARTH, LAVA, WATER, ink
from ...rules import terrain
from ..inks import DARK
from . import catalogue as at
from .plot import Plot, blocks, blurred, grown, moved, noise, ragged, sheet, shrunk, tile
from .survey import Grid
from .tints import DIMMER, EMBERS

_LANDINGS = terrain.FLOORS + terrain.SPIKES + terrain.SHRINE + terrain.GATES
_RAILS = (
    (0, -1, at.RAIL_ACROSS, 0, 0),
    (-1, 0, at.RAIL_DOWN, 0, 0),
    (1, 0, at.RAIL_DOWN, 16, 0),
    (0, 1, at.RAIL_ACROSS, 0, 16),
)
"""The side of a tile, and the rail that guards it, with its place."""
_DEEPER = bytes(each - (each in (ink(WATER, 3), ink(WATER, 4))) for each in range(256))


def pour(plot: Plot) -> None:
    if (cells := plot.floors == ord(terrain.WATER)).any():
        _water(plot, cells)
    if (cells := plot.floors == ord(terrain.LAVA)).any():
        _lava(plot, cells)


def _basin(plot: Plot, cells: Grid) -> Grid:
    """Draws the bank that faces the viewer, and returns the surface below it."""
    paved = blurred(plot.floors == ord(terrain.PAVING), 10) > 0.1
    natural = blurred(cells, 7) + 0.24 * noise(at.WOBBLE) > 0.47
    hollow = np.where(paved, blurred(cells, 3) > 0.5, natural)
    beach = blurred(plot.floors == ord(terrain.SAND), 8) > 0.15
    level = hollow & (moved(hollow, 0, 4) | beach)
    bank = hollow & ~level
    plot.tint(grown(hollow), DIMMER)
    plot.tint(grown(grown(hollow), 2) & beach, DIMMER)
    plot.tint(bank, DARK)
    streaks = (sheet(at.GRAIN)[:1] > 170).astype(np.uint8)
    plot.fill(bank & ~paved & moved(hollow, 0, 1), ink(EARTH, 6) - 2 * streaks)
    plot.fill(bank & moved(level, 0, -1), ink(EARTH, 2))
    surface: Grid = level
    return surface


def _water(plot: Plot, cells: Grid) -> None:
    level = _basin(plot, cells)
    plot.fill(level, sheet(at.WATER))
    depth = blurred(cells, 14) + ragged(0.12, 0.05)
    plot.tint(level & (depth > 0.9), _DEEPER)
    # Rings a pixel wide, numbered from the shore, so that cycling rolls a wave in.
    plot.fill(level & ~shrunk(level), ink(WATER, 7))
    inner, swell = shrunk(level), (sheet(at.DRIFT) >> 5).astype(np.uint8)
    for ring in range(5):
        outer, inner = inner, shrunk(inner)
        if ring < 2:
            plot.fill(outer & ~inner, ink(WATER, 6 - ring))
        elif ring != 3:
            waves = ink(WATER, CYCLED[0]) + (swell + 8 - ring) % 8
            plot.fill(outer & ~inner & (sheet(at.WOBBLE) > 50 + 20 * ring), waves)


def _lava(plot: Plot, cells: Grid) -> None:
    if not plot.stark:
        plot.tint(blurred(cells, 8) + 0.3 * noise(at.GRAIN) > 0.3, EMBERS)
    level = _basin(plot, cells)
    plot.fill(grown(level), ink(LAVA, 3))
    plot.fill(level, ink(LAVA, 7))
    plot.fill(shrunk(level), sheet(at.LAVA))


def lay_bridges(plot: Plot) -> None:
    if not (cells := plot.letters == ord(terrain.BRIDGE)).any():
        return
    survey, deck = plot.survey, blocks(cells)
    wet = blocks(plot.floors == ord(terrain.WATER))
    plot.tint(moved(deck, 2, 5) & wet, DARK)
    places = list(plot.tiles(cells))
    for column, row in places:
        across = survey.runs_across(column, row, _LANDINGS)
        planks = tile(at.DECK_ACROSS if across else at.DECK_DOWN).sprite
        area = column % 4 * 16, row % 4 * 16, 16, 16
        plot.surface.copy(planks, 16 * column, 16 * row, area=area)
    for dx, dy, rail, x, y in _RAILS:
        for column, row in places:
            if survey.letter(column + dx, row + dy) in terrain.WATER + terrain.LAVA:
                tile(rail).draw(plot.surface, 16 * column + x, 16 * row + y)
