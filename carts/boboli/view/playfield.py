"""Composes the view of the world on a virtual screen, and copies it to the real one."""

from operator import itemgetter

import numpy as np

from vbios import Screen, Surface

from ..assets import CAST
from ..rules import World, read_map
from ..rules.geometry import UNIT
from ..rules.terrain import Land
from . import actors, effects, ramps
from .landscape.canvas import SIDE, Standing
from .landscape.fixtures import Fixture, draw_fixtures, fixtures_in
from .landscape.lighting import draw_lighting
from .landscape.props import TALLEST
from .landscape.squares import Atlas, atlas_of
from .palette import swap_ega_inks

WIDTH, HEIGHT = 240, 200
_VIRTUAL = Surface(256, 256)
_WAIST = 10
_AHEAD, _NEXT = 96, 24
"""How many pixels beyond the view land is painted in advance, in this look and the other."""
_GLOW = 44
"""How far from its tile a fixture can show."""
_JOLTS = {"pound": 10, "blast": 8, "roar": 28}
"""For how many ticks each shakes the view."""
_WATER, _LAVA = ([ramps.ink(ramp, n) for n in ramps.CYCLED] for ramp in (ramps.WATER, ramps.LAVA))
_SCENERY = np.array([ink // 16 >= ramps.GRASS or ink // 16 == ramps.GOLD for ink in range(256)])
_GHOST = ramps.ink(ramps.BLUE, 13), ramps.ink(ramps.RED, 10)


def view_origin(world: World, player: int) -> tuple[int, int]:
    """The map pixel at the top left of a player's view."""
    body = world.actors[player]
    x, y = body.x // UNIT, body.y // UNIT - _WAIST
    land = read_map(world.map_text, CAST)
    left, top = _origin(land, x, y)
    dx, dy = _shake(world, x, y)
    return _origin(land, left + WIDTH // 2 + dx, top + HEIGHT // 2 + dy)


def _origin(land: Land, x: int, y: int) -> tuple[int, int]:
    def start(middle: int, view: int, whole: int) -> int:
        spare = whole - view
        return min(max(middle - view // 2, 0), spare) if spare > 0 else spare // 2

    return start(x, WIDTH, 16 * land.width), start(y, HEIGHT, 16 * land.height)


def _shake(world: World, x: int, y: int) -> tuple[int, int]:
    force = 0
    for event in world.events:
        if event.kind in _JOLTS and abs(event.x // UNIT - x) + abs(event.y // UNIT - y) < 160:
            force = max(force, min((_JOLTS[event.kind] - event.age + 3) // 4, 2))
    return force // 2 * (1, 0, -1)[world.tick // 2 % 3], force * (1, -1)[world.tick // 2 % 2]


def draw_playfield(screen: Screen, world: World, player: int) -> None:
    left, top = view_origin(world, player)
    land, shades, view = read_map(world.map_text, CAST), screen.display.shades, _VIRTUAL
    sparse, rich = shades <= 4, shades > 64 or (shades > 16 and screen.display.mono)
    atlas = atlas_of(land, sparse)
    view.clip()
    view.camera(left, top)
    if left < 0 or top < 0:
        view.clear(ramps.BLACK)
        view.rect(-2, -2, 16 * land.width + 4, 16 * land.height + 4, ramps.ink(ramps.GOLD, 7))
    across, down = min(16 * land.width, WIDTH), min(16 * land.height, HEIGHT)
    view.clip(max(-left, 0), max(-top, 0), across, down)
    standing = _draw_ground(view, atlas, left, top)
    standing += draw_fixtures(view, world, _fixtures(atlas, left, top), sparse)
    actors.draw_shadows(view, world, left, top)
    standing += actors.standing(world, player, left, top)
    _draw_standing(view, world, sorted(standing, key=itemgetter(0)), left, top)
    if rich:
        draw_lighting(view, atlas.grids, world.tick, left, top)
    effects.draw_events(view, world, left, top)
    screen.copy(view, 0, 0, area=(0, 0, WIDTH, HEIGHT))
    screen.cycle_inks(_WATER, world.tick // 8)
    screen.cycle_inks(_LAVA, world.tick // 10)
    swap_ega_inks(screen)


def _draw_ground(view: Surface, atlas: Atlas, left: int, top: int) -> list[Standing]:
    """Returns what stands on it."""
    standing: list[Standing] = []
    right, bottom = left + WIDTH, top + HEIGHT + TALLEST
    for across, down in atlas.places(left, top - 4, right, bottom):
        ground, rows = atlas.square((across, down))
        view.copy(ground, SIDE * across, SIDE * down)
        standing += [row for row in rows if row[0] > top - 16 and row[3] < top + HEIGHT]
    if not atlas.look_ahead(left, top, right, bottom, _AHEAD):
        # A spare frame goes to the other look, so that a switch of machine finds it painted.
        atlas_of(atlas.grids.land, not atlas.sparse).look_ahead(left, top, right, bottom, _NEXT)
    return standing


def _fixtures(atlas: Atlas, x: int, y: int) -> list[Fixture]:
    left, top, right, bottom = x - _GLOW, y - _GLOW, x + WIDTH + _GLOW, y + HEIGHT + _GLOW
    return [
        each
        for place in atlas.places(left, top, right, bottom)
        for each in fixtures_in(atlas.grids, *place)
        if left <= 16 * each.column + 8 < right and top <= 16 * each.row + 8 < bottom
    ]


def _draw_standing(
    view: Surface, world: World, standing: list[Standing], left: int, top: int
) -> None:
    """Then dots in a knight, if the scenery has covered much of him."""
    feet = {(body.x // UNIT, body.y // UNIT): side for side, body in enumerate(world.bodies)}
    depths, knights = {y for _, y in feet}, []
    for depth, (image, anchor_x, anchor_y), x, y, remap in standing:
        view.blit(image, x - anchor_x, y - anchor_y, remap=remap)
        # The rows of scenery are anchored at their tops.
        if depth not in depths or (x, depth) not in feet or not anchor_y:
            continue
        side, x, y = feet[x, depth], x - anchor_x - left, y - anchor_y - top
        if 0 <= x < WIDTH and 0 <= y < HEIGHT:
            sprite = image.pixels[: HEIGHT - y, : WIDTH - x]
            area = view.pixels[y : y + sprite.shape[0], x : x + sprite.shape[1]]
            knights.append((area, area.copy(), sprite > 0, side))
    for area, before, figure, side in knights:
        hidden = (area != before) & figure & _SCENERY.take(area)
        if 4 * np.count_nonzero(hidden) > np.count_nonzero(figure):
            hidden[::2, ::2] = hidden[1::2, 1::2] = False
            area[hidden] = _GHOST[side]
