"""Finished squares of land, and their animated spikes, shrines, gates and fires."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from vbios import Surface

from ...rules import World, terrain
from ...rules.terrain import Land
from ..banks import Standing
from ..palette import DARK
from . import catalogue as at
from .canvas import MARGIN, SIDE, TILES, Canvas, MapGrids, grids_of, prop, tile, tile_hash
from .ground import draw_bridges, draw_carpet, draw_floors, draw_liquids, scatter
from .lighting import BRIGHT, FIRELIGHT
from .props import FOOT, draw_props, draw_walls, has_torch, wall_shadow

_KEPT = 96


class Square(NamedTuple):
    ground: Surface
    rows: list[Standing]


class Atlas:
    """The squares of one map, each painted when it is first wanted or a little before."""

    def __init__(self, grids: MapGrids, sparse: bool) -> None:
        self.grids, self.sparse = grids, sparse
        self._done: dict[tuple[int, int], Square] = {}
        self._begun: dict[tuple[int, int], Iterator[Square | None]] = {}

    def places(self, left: int, top: int, right: int, bottom: int) -> list[tuple[int, int]]:
        """The squares that a rectangle of map pixels touches."""
        land = self.grids.land
        across = range(max(left, 0) // SIDE, (min(right, 16 * land.width) - 1) // SIDE + 1)
        down = range(max(top, 0) // SIDE, (min(bottom, 16 * land.height) - 1) // SIDE + 1)
        return [(x, y) for y in down for x in across]

    def square(self, place: tuple[int, int]) -> Square:
        while place not in self._done:
            self._advance(place)
        self._done[place] = found = self._done.pop(place)  # the least lately seen comes first
        return found

    def look_ahead(self, left: int, top: int, right: int, bottom: int, margin: int) -> bool:
        """Does one stage of the nearest unpainted square. False if there is none."""
        near = self.places(left - margin, top - margin, right + margin, bottom + margin)

        def gap(place: tuple[int, int]) -> int:
            x, y = SIDE * place[0], SIDE * place[1]
            return max(left - x - SIDE, x - right, top - y - SIDE, y - bottom)

        if wanted := [place for place in near if place not in self._done]:
            self._advance(min(wanted, key=gap))
        return bool(wanted)

    def _advance(self, place: tuple[int, int]) -> None:
        stages = self._begun.pop(place, None) or _paint(Canvas(self.grids, *place, self.sparse))
        if finished := next(stages):
            self._done[place] = finished
        else:
            self._begun[place] = stages
        for kept, most in ((self._done, _KEPT), (self._begun, 8)):
            if len(kept) > most:
                del kept[next(iter(kept))]


@lru_cache(maxsize=4)
def atlas_of(land: Land, sparse: bool) -> Atlas:
    """`sparse` is for four colours or fewer."""
    return Atlas(grids_of(land), sparse)


def _paint(canvas: Canvas) -> Iterator[Square | None]:
    """Pauses between stages, and yields the square last."""
    draw_floors(canvas)
    yield None
    draw_liquids(canvas)
    yield None
    draw_carpet(canvas)
    draw_bridges(canvas)
    scatter(canvas)
    yield None
    shadows = canvas.layer()
    rows = draw_props(canvas, shadows)
    yield None
    canvas.tint((shadows.pixels > 0) | wall_shadow(canvas), DARK)
    rows += draw_walls(canvas)
    yield Square(Surface.from_array(canvas.pixels[MARGIN:-MARGIN, MARGIN:-MARGIN]), rows)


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
