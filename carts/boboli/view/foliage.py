"""Fades the treetops that hide a monster."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from vbios import Surface

from ..assets.formats import Pixels
from ..rules.geometry import UNIT, tile_at
from ..rules.terrain import TREE, Land
from ..rules.world import World
from . import ramps
from .sprites import breed_of, window

SCENERY = np.array([ink // 16 >= ramps.GRASS or ink // 16 == ramps.GOLD for ink in range(256)])
_HALO = 6


def under_trees(world: World, land: Land, left: int, top: int) -> set[tuple[int, int]]:
    """The feet of the monsters in view that a crown may cover."""
    across, down = window(left, top)
    return {
        (actor.x // UNIT, actor.y // UNIT)
        for actor in world.actors[len(world.knights) :]
        if actor.life and actor.x in across and actor.y in down
        if _is_shaded(land, tile_at(actor.x, actor.y)) and breed_of(actor).speed
    }


def _is_shaded(land: Land, tile: int) -> bool:
    row, column = divmod(tile, 256)
    return any(TREE in line[max(column - 1, 0) : column + 2] for line in land.rows[row : row + 3])


class Gap:
    """Made just after a monster is drawn at x, y of the view, and opened after the trees are."""

    def __init__(self, view: Surface, sprite: Surface, x: int, y: int) -> None:
        figure = np.zeros((sprite.height + 2 * _HALO, sprite.width + 2 * _HALO), bool)
        figure[_HALO:-_HALO, _HALO:-_HALO] = sprite.pixels > 0
        x, y = x - _HALO, y - _HALO
        bottom, right = max(y + figure.shape[0], 0), max(x + figure.shape[1], 0)
        self._area: Pixels = view.pixels[max(y, 0) : bottom, max(x, 0) : right]
        self._before = self._area.copy()
        height, width = self._area.shape
        self._figure, self._halo = (
            mask[max(-y, 0) :, max(-x, 0) :][:height, :width]
            for mask in (figure, _halo(*figure.shape))
        )

    def open(self) -> None:
        covered = (self._area != self._before) & SCENERY.take(self._area)
        if 6 * np.count_nonzero(covered & self._figure) > np.count_nonzero(self._figure):
            np.copyto(self._area, self._before, where=covered & (self._figure | self._halo))


@lru_cache(maxsize=32)
def _halo(height: int, width: int) -> NDArray[np.bool_]:
    """Every other pixel of an oval."""
    y, x = np.mgrid[:height, :width]
    oval = ((2 * x + 1) / width - 1) ** 2 + ((2 * y + 1) / height - 1) ** 2 < 1
    return np.asarray(oval & ((x + y) % 2 == 0))
