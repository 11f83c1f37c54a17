"""The parts of the land that move: spikes, shrines, gates and fires."""

from functools import lru_cache
from typing import NamedTuple

from vbios import Surface

from ...rules import World, terrain
from . import catalogue as at
from .canvas import TILES, MapGrids, Standing, prop, tile, tile_hash
from .lighting import BRIGHT, FIRELIGHT
from .props import FOOT, has_torch

_MOVING = terrain.SPIKES + terrain.SHRINE + terrain.BRAZIER + terrain.GATES
_JAMBS = "".join(letter for letter, flags in terrain.FLAGS.items() if flags != terrain.DRY)


class Fixture(NamedTuple):
    """A wall stands for the torch on it."""

    letter: str
    column: int
    row: int
    across: bool


@lru_cache(maxsize=256)
def fixtures_in(grids: MapGrids, across: int, down: int) -> list[Fixture]:
    """Those of one square."""
    return [
        Fixture(
            letter, column, row, letter in terrain.GATES and grids.runs_across(column, row, _JAMBS)
        )
        for row, line in enumerate(grids.land.rows[TILES * down :][:TILES], TILES * down)
        for column, letter in enumerate(line[TILES * across :][:TILES], TILES * across)
        if letter in _MOVING or (letter == terrain.STONE and has_torch(grids, column, row))
    ]


def draw_fixtures(
    surface: Surface, world: World, fixtures: list[Fixture], sparse: bool
) -> list[Standing]:
    """Draws what lies flat, and returns what stands."""
    standing: list[Standing] = []
    glows = []
    for letter, column, row, across in fixtures:
        x, y, place = 16 * column, 16 * row, column + (row << 8)
        if letter == terrain.SPIKES:
            clock = terrain.spike_clock(place, world.tick)
            stage = (clock >= terrain.SPIKES_STIR) + (clock >= terrain.SPIKES_RISE)
            tile(at.SPIKES + stage).draw(surface, x, y)
            continue
        frame = (world.tick // 5 + tile_hash(column, row)) % at.FLICKERS
        if letter == terrain.SHRINE:
            lit = any(knight.shrine == place for knight in world.knights)
            prop(at.SHRINE + lit * (1 + frame)).draw(surface, x + 8, y + 7)
        elif letter == terrain.BRAZIER:
            glows.append((x + 8, y + FOOT - 2, frame, 0))
            standing.append((y + FOOT - 1, prop(at.FLAME + frame), x + 8, y + FOOT - 9, None))
        elif letter == terrain.STONE:
            glows.append((x + 8, y + 16, frame, 1))
            standing.append((y, prop(at.TORCH + frame), x + 8, y + 6, None))
        else:
            key = terrain.GATES.index(letter)
            opened = world.opened >> key & 1
            gate = prop(at.GATE + 4 * key + 2 * (not across) + opened)
            if opened:
                gate.draw(surface, x, y)
            else:
                standing.append((y + FOOT, gate, x, y, None))
    for x, y, frame, first in () if sparse else glows:
        for ring in range(first, 3):
            pool = prop(at.POOL + ring + 3 * (frame // 2 % 2))
            surface.shade(pool.sprite, x - pool.x, y - pool.y, FIRELIGHT if ring == 2 else BRIGHT)
    return standing
