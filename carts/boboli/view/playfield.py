"""Draws the view of the world, and the notices over it."""

from functools import lru_cache
from math import hypot
from operator import itemgetter

import numpy as np

from vbios import Screen, Surface

from ..assets import CAST
from ..rules import read_map
from ..rules.geometry import TILE, UNIT
from ..rules.terrain import Land
from ..rules.world import MONSTERS, NOBODY, Actor, World
from . import effects, palette, ramps, sprites, widgets
from .banks import Standing
from .foliage import SCENERY, Gap, under_trees
from .landscape.canvas import SIDE
from .landscape.lighting import draw_lighting
from .landscape.props import TALLEST
from .landscape.squares import Atlas, Fixture, atlas_of, draw_fixtures, fixtures_in
from .palette import DARK, swap_ega_inks
from .ramps import BLACK, GOLD, PURPLE, RED, WHITE, ink
from .sites import draw_sites
from .sprites import breed_of
from .widgets import filled, look_of, meter

WIDTH, HEIGHT = 240, 200
_VIRTUAL = Surface(256, 256)
_WAIST, _MOST_LIGHTS = 10, 12
_AHEAD, _NEXT = 96, 24
"""How many pixels beyond the view land is painted in advance, in this look and the other."""
_GLOW = 44
"""How far from its tile a fixture can show."""
_JOLTS = {"pound": 10, "blast": 8, "roar": 28}
"""For how many ticks each shakes the view."""
_WATER, _LAVA = ([ramps.ink(ramp, n) for n in ramps.CYCLED] for ramp in (ramps.WATER, ramps.LAVA))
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


def paint_ahead(screen: Screen, world: World) -> None:
    """A little of the land in each frame before play, so that its first frame is not slow."""
    left, top = view_origin(world, screen.player)
    atlas = atlas_of(read_map(world.map_text, CAST), screen.display.shades <= 4)
    atlas.look_ahead(left, top, left + WIDTH, top + HEIGHT + TALLEST, _NEXT)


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
    standing += draw_sites(view, world, land, left, top)
    sprites.draw_shadows(view, world, left, top)
    standing += sprites.standing(world, player, left, top)
    _draw_standing(view, world, sorted(standing, key=itemgetter(0)), left, top)
    if rich:
        draw_lighting(view, atlas.grids, world.tick, left, top)
    effects.draw_events(view, world, left, top)
    screen.copy(view, 0, 0, area=(0, 0, WIDTH, HEIGHT))
    screen.cycle_inks(_WATER, world.tick // 8)
    screen.cycle_inks(_LAVA, world.tick // 10)
    swap_ega_inks(screen)


def draw_lights(screen: Screen, world: World) -> None:
    """In true colour it is evening: each knight has a lantern, and magic shines."""
    if screen.display.shades <= 256:
        return
    left, top = view_origin(world, screen.player)
    screen.clip(0, 0, WIDTH, HEIGHT)
    screen.camera(left, top + _WAIST)
    for player, body in enumerate(world.bodies):
        beyond = 0.62 if player == screen.player else 1
        screen.light(body.x // UNIT, body.y // UNIT, 125, 0x583410, beyond=beyond)
    for shot in world.shots[-_MOST_LIGHTS:]:
        colour = 0x9030E0 if shot.side == MONSTERS else 0xFF9830
        screen.light(shot.x // UNIT, shot.y // UNIT, 34, colour)
    screen.camera()
    screen.clip()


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
    """Then fades the trees over monsters, and dots in a knight whom the scenery has covered."""
    shaded, gaps = under_trees(world, read_map(world.map_text, CAST), left, top), []
    feet = {(body.x // UNIT, body.y // UNIT): side for side, body in enumerate(world.bodies)}
    depths, knights = {y for _, y in feet}, []
    for depth, (image, anchor_x, anchor_y), x, y, remap in standing:
        view.blit(image, x - anchor_x, y - anchor_y, remap=remap)
        # The rows of scenery are anchored at their tops.
        if shaded and anchor_y and (x, depth) in shaded:
            gaps.append(Gap(view, image, x - anchor_x - left, y - anchor_y - top))
        if depth not in depths or (x, depth) not in feet or not anchor_y:
            continue
        side, x, y = feet[x, depth], x - anchor_x - left, y - anchor_y - top
        if 0 <= x < WIDTH and 0 <= y < HEIGHT:
            sprite = image.pixels[: HEIGHT - y, : WIDTH - x]
            area = view.pixels[y : y + sprite.shape[0], x : x + sprite.shape[1]]
            knights.append((area, area.copy(), sprite > 0, side))
    for gap in gaps:
        gap.open()
    for area, before, figure, side in knights:
        hidden = (area != before) & figure & SCENERY.take(area)
        if 4 * np.count_nonzero(hidden) > np.count_nonzero(figure):
            hidden[::2, ::2] = hidden[1::2, 1::2] = False
            area[hidden] = _GHOST[side]


TITLE_TICKS = 170
_MIDDLE, _COLUMNS, _MOST_LINES = WIDTH // 2, 36, 6
_CHAMPIONS = {kind for kind, forms in CAST.forms.items() if forms[0].champion}
_CHAMPION_NEAR = 11 * TILE
_BAR, _BAR_DEPTH = 150, 22
# A saved game holds its map, and counts for a best time only if that is the bundled one.
# So the keys that its signs name are put right here.
_KEYS_ON_SIGNS = {
    "Arrows walk. Q swings": "{@MOVE} walk. {@A} swings",
    "Return shows the map": "{@START} shows the map",
    "Hold W for the shield": "Hold {@B} for the shield",
    "A casts a spell and S picks": "{@X} casts a spell and {@Y} picks",
    "the shield with W": "the shield with {@B}",
}


def draw_notices(screen: Screen, world: World, player: int) -> None:
    knight, body = world.knights[player], world.actors[player]
    left, top = view_origin(world, player)
    feet = body.y // UNIT - top
    screen.clip(0, 0, WIDTH, HEIGHT)
    if len(world.knights) > 1:
        other = world.actors[1 - player]
        _pointer(screen, other.x // UNIT - left, other.y // UNIT - 12 - top, other.side)
    champion = champion_near(world, body)
    if champion:
        _champion_bar(screen, world, champion)
    elif knight.region != NOBODY and knight.region_age < TITLE_TICKS and body.life:
        title = read_map(world.map_text, CAST).regions[knight.region].title
        _region_title(screen, title, knight.region_age, 72 if feet < 64 else 12)
    if not body.life and body.timer > 30:
        _fallen(screen, feet)
    elif knight.notice_ticks:
        board = _notice(_with_keys(screen, knight.notice))
        y = notice_top(board.height, feet, _BAR_DEPTH if champion else 34)
        screen.blit(board, _MIDDLE - board.width // 2, y)
    screen.clip()


def notice_top(height: int, feet: int, headroom: int) -> int:
    """At the bottom, unless the knight is there."""
    low = HEIGHT - 3 - height
    return low if feet + 6 < low else headroom


def _with_keys(screen: Screen, words: str) -> str:
    for written, meant in _KEYS_ON_SIGNS.items():
        words = words.replace(written, meant)
    return screen.name_keys(words)


@lru_cache(maxsize=4)
def _notice(words: str) -> Surface:
    lines = widgets.wrap(words, _COLUMNS)[:_MOST_LINES]
    board = Surface(max(map(len, lines)) * widgets.FONT.width + 15, len(lines) * widgets.LINE + 11)
    widgets.draw_frame(board, 0, 0, board.width, board.height)
    widgets.write(board, "\n".join(lines), board.width // 2 + 1, 7, WHITE, "center")
    return board


def _fallen(screen: Screen, feet: int) -> None:
    y = 132 if feet < 124 else 40
    widgets.draw_frame(screen, 18, y, 204, 38)
    widgets.write(screen, "You have fallen", _MIDDLE, y + 8, widgets.YELLOW, "center", 2)
    widgets.write(screen, "The shrine calls you back...", _MIDDLE, y + 25, WHITE, "center")


def _region_title(screen: Screen, title: str, age: int, y: int) -> None:
    """It opens from the middle, and closes the same way."""
    scale = 2 if len(title) <= 19 else 1
    title = widgets.fitted(title, 39)
    half, rule = 8 * min(age, TITLE_TICKS - age), y + 6 * scale + 3
    reach = min(3 * scale * len(title) + 4, _MIDDLE - 4)
    screen.clip(max(_MIDDLE - half, 0), 0, min(2 * half, WIDTH), HEIGHT)
    for inset in (0, 2):
        screen.remap_rect(0, y - 5 + inset, WIDTH, rule - y + 11 - 2 * inset, DARK)
    widgets.write(screen, title, _MIDDLE + 1, y, widgets.YELLOW, "center", scale)
    screen.fill_rect(_MIDDLE - reach - 1, rule - 1, 2 * reach + 3, 3, BLACK)
    screen.line(_MIDDLE - reach, rule, _MIDDLE + reach, rule, ink(GOLD, 11))
    for x in (_MIDDLE - reach, _MIDDLE, _MIDDLE + reach):
        screen.fill_circle(x, rule, 2, BLACK)
        screen.fill_circle(x, rule, 1, ink(GOLD, 14))
    screen.clip(0, 0, WIDTH, HEIGHT)


def champion_near(world: World, body: Actor) -> Actor | None:
    def distance(actor: Actor) -> float:
        return hypot(actor.x - body.x, actor.y - body.y)

    awake = (each for each in world.actors if each.alert and each.life and each.side == MONSTERS)
    champion = min((each for each in awake if each.kind in _CHAMPIONS), key=distance, default=None)
    return champion if champion and distance(champion) < _CHAMPION_NEAR else None


def _champion_bar(screen: Screen, world: World, champion: Actor) -> None:
    breed, left, y = breed_of(champion), _MIDDLE - _BAR // 2, 13
    warded = breed.warded and world.has_minions(champion)
    title = widgets.fitted(breed.title, 28) + " (warded)" * warded
    widgets.draw_frame(screen, left - 5, y - 4, _BAR + 10, 13)
    ramp = GOLD if champion.flash else PURPLE if warded else RED
    full = filled(_BAR, champion.life, champion.max_life)
    meter(screen, left, y, _BAR, full, ramp, look_of(screen))
    for form in CAST.forms[champion.kind][1:]:
        mark = left + _BAR * form.below // 100
        screen.fill_rect(mark - 1, y, 3, 5, BLACK)
        screen.fill_rect(mark, y - 1, 1, 7, WHITE)
    widgets.write(screen, title, _MIDDLE, 3, WHITE, "center")


def _pointer(screen: Screen, x: int, y: int, side: int) -> None:
    """An arrowhead at the edge, towards a place that is out of view."""
    dx, dy = x - _MIDDLE, y - HEIGHT // 2
    if abs(dx) < _MIDDLE + 6 and abs(dy) < HEIGHT // 2 + 10:
        return
    beyond, length = max(abs(dx) / (_MIDDLE - 9), abs(dy) / (HEIGHT // 2 - 9)), hypot(dx, dy)
    at_x, at_y, ux, uy = _MIDDLE + dx / beyond, HEIGHT // 2 + dy / beyond, dx / length, dy / length
    for size, colour in ((9.5, BLACK), (7.5, WHITE), (5, ink(palette.KNIGHT_RAMPS[side], 9))):
        shape = ((1, 0), (-0.6, 0.75), (-0.3, 0), (-0.6, -0.75))
        corners = [
            (round(at_x + size * (ux * on - uy * off)), round(at_y + size * (uy * on + ux * off)))
            for on, off in shape
        ]
        screen.fill_polygon(corners, colour)
