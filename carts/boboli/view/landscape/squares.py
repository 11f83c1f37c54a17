"""A finished square of land: its ground, and its rows of tall things."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from vbios import Surface

from ...rules.terrain import Land
from ..palette import DARK
from .canvas import MARGIN, SIDE, Canvas, MapGrids, Standing, grids_of
from .ground import draw_bridges, draw_carpet, draw_floors, draw_liquids, scatter
from .props import draw_props, draw_walls, wall_shadow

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
