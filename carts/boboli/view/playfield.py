"""Composes the view of the world on a virtual screen, and copies it to the real one."""

from operator import itemgetter

import numpy as np

from vbios import Screen, Surface

from .. import ramps
from ..content import CAST
from ..rules import World, read_map
from ..rules.geometry import UNIT
from ..rules.land import Land
from . import actors, sparks
from .inks import suit_machine
from .landscape import moods
from .landscape.fixtures import draw_fixtures
from .landscape.plot import SIDE
from .landscape.squares import TALLEST, Fixture, Standing, square
from .landscape.survey import Survey, survey_of

WIDTH, HEIGHT = 240, 200
_VIRTUAL = Surface(256, 256)
_WAIST = 10
_GLOW = 40
"""How far from its tile a fixture can show."""
_JOLTS = {"pound": 10, "blast": 8, "roar": 28}
"""For how many ticks each shakes the view."""
_WATER, _LAVA = ([ramps.ink(ramp, n) for n in ramps.CYCLED] for ramp in (ramps.WATER, ramps.LAVA))
_GHOST = ramps.ink(ramps.BLUE, 13), ramps.ink(ramps.RED, 13)


def view_origin(world: World, player: int) -> tuple[int, int]:
    """The map pixel at the top left of a player's view."""
    body = world.guys[player]
    x, y = body.x // UNIT, body.y // UNIT - _WAIST
    land = read_map(world.chart, CAST)
    left, top = _origin(land, x, y, WIDTH)
    dx, dy = _shake(world, x, y)
    return _origin(land, left + WIDTH // 2 + dx, top + HEIGHT // 2 + dy, WIDTH)


def draw_playfield(screen: Screen, world: World, player: int) -> None:
    _compose(screen, world, player, *view_origin(world, player), WIDTH)


def draw_view(screen: Screen, world: World, x: int, y: int, width: int = WIDTH) -> None:
    """The view centred on a map pixel, at the left of the screen."""
    width = min(width, WIDTH)
    _compose(screen, world, 0, *_origin(read_map(world.chart, CAST), x, y, width), width)


def _origin(land: Land, x: int, y: int, width: int) -> tuple[int, int]:
    def start(middle: int, view: int, whole: int) -> int:
        spare = whole - view
        return min(max(middle - view // 2, 0), spare) if spare > 0 else spare // 2

    return start(x, width, 16 * land.width), start(y, HEIGHT, 16 * land.height)


def _shake(world: World, x: int, y: int) -> tuple[int, int]:
    force = 0
    for spark in world.sparks:
        if spark.kind in _JOLTS and abs(spark.x // UNIT - x) + abs(spark.y // UNIT - y) < 160:
            force = max(force, min((_JOLTS[spark.kind] - spark.age + 3) // 4, 2))
    return force // 2 * (1, 0, -1)[world.tick // 2 % 3], force * (1, -1)[world.tick // 2 % 2]


def _compose(screen: Screen, world: World, player: int, left: int, top: int, width: int) -> None:
    survey, view = survey_of(read_map(world.chart, CAST)), _VIRTUAL
    land, shades = survey.land, screen.display.shades
    stark, rich = shades <= 4, shades > 64 or (shades > 16 and screen.display.mono)
    view.clip()
    view.camera(left, top)
    if left < 0 or top < 0:
        view.clear(ramps.BLACK)
        view.rect(-2, -2, 16 * land.width + 4, 16 * land.height + 4, ramps.ink(ramps.GOLD, 7))
    across, down = min(16 * land.width, width), min(16 * land.height, HEIGHT)
    view.clip(max(-left, 0), max(-top, 0), across, down)
    standing, fixtures = _draw_ground(view, survey, left, top, stark)
    standing += draw_fixtures(view, world, fixtures, stark)
    actors.draw_shadows(view, world, left, top)
    standing += actors.standing(world, player, left, top)
    _draw_standing(view, world, sorted(standing, key=itemgetter(0)), left, top)
    if rich:
        moods.draw_clouds(view, world.tick, left, top)
        moods.draw_darkness(view, survey, left + width // 2, top + HEIGHT // 2)
    sparks.draw_sparks(view, world, left, top)
    screen.copy(view, 0, 0, area=(0, 0, width, HEIGHT))
    screen.cycle_inks(_WATER, world.tick // 8)
    screen.cycle_inks(_LAVA, world.tick // 10)
    suit_machine(screen)


def _draw_ground(
    view: Surface, survey: Survey, left: int, top: int, stark: bool
) -> tuple[list[Standing], list[Fixture]]:
    """Returns what stands on it, and what moves."""
    standing: list[Standing] = []
    fixtures: list[Fixture] = []
    right, bottom = left + WIDTH, top + HEIGHT
    for down in _squares(top, bottom, survey.land.height):
        for across in _squares(left, right, survey.land.width):
            ground, rows, moving = square(survey, across, down, stark)
            x = SIDE * across
            if left - SIDE < x < right:
                view.copy(ground, x, SIDE * down)
                standing += [row for row in rows if top - 16 < row[0] < bottom + TALLEST + 16]
            fixtures += [
                each
                for each in moving
                if left - _GLOW <= 16 * each.column + 8 < right + _GLOW
                and top - _GLOW <= 16 * each.row + 8 < bottom + _GLOW
            ]
    return standing, fixtures


def _squares(start: int, end: int, tiles: int) -> range:
    return range(max(start - _GLOW, 0) // SIDE, min(end + _GLOW, 16 * tiles - 1) // SIDE + 1)


def _draw_standing(
    view: Surface, world: World, standing: list[Standing], left: int, top: int
) -> None:
    """Then dots in whatever part of a knight the scenery has covered."""
    feet = {(body.x // UNIT, body.y // UNIT): side for side, body in enumerate(world.bodies)}
    knights = []
    for depth, picture, x, y, remap in standing:
        picture.draw(view, x, y, remap)
        if (x, depth) in feet and (picture.x or picture.y):
            sprite, x, y = picture.sprite.pixels, x - picture.x - left, y - picture.y - top
            if 0 <= x < WIDTH - picture.x and 0 <= y < HEIGHT - picture.y:
                area = view.pixels[y : y + sprite.shape[0], x : x + sprite.shape[1]]
                side = feet[x + picture.x + left, depth]
                knights.append((area, area.copy(), sprite[: len(area), : area.shape[1]], side))
    for area, before, sprite, side in knights:
        hidden = (area != before) & (area >= 16 * ramps.GRASS) & (sprite > 0)
        if 3 * np.count_nonzero(hidden) > np.count_nonzero(sprite):
            hidden[::2, ::2] = hidden[1::2, 1::2] = False
            area[hidden] = _GHOST[side]
