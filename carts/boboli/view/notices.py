"""What is written over the playfield."""

from functools import lru_cache
from math import hypot

from vbios import Screen, Surface

from ..assets import CAST
from ..rules import read_map
from ..rules.geometry import TILE, UNIT
from ..rules.world import MONSTERS, NOBODY, Actor, World
from . import palette, widgets
from .actors import breed_of
from .catalogue import HEIGHT, PANEL_LEFT
from .palette import DARK
from .playfield import view_origin
from .ramps import BLACK, GOLD, PURPLE, RED, WHITE, ink
from .widgets import filled, look_of, meter

TITLE_TICKS = 170
_MIDDLE, _COLUMNS, _MOST_LINES = PANEL_LEFT // 2, 36, 6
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
    screen.clip(0, 0, PANEL_LEFT, HEIGHT)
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
    widgets.write(screen, "You have fallen", _MIDDLE, y + 8, ink(RED, 11), "center", 2)
    widgets.write(screen, "The shrine calls you back...", _MIDDLE, y + 25, WHITE, "center")


def _region_title(screen: Screen, title: str, age: int, y: int) -> None:
    """It opens from the middle, and closes the same way."""
    scale = 2 if len(title) <= 19 else 1
    title = widgets.fitted(title, 39)
    half, rule = 8 * min(age, TITLE_TICKS - age), y + 6 * scale + 3
    reach = min(3 * scale * len(title) + 4, _MIDDLE - 4)
    screen.clip(max(_MIDDLE - half, 0), 0, min(2 * half, PANEL_LEFT), HEIGHT)
    for inset in (0, 2):
        screen.remap_rect(0, y - 5 + inset, PANEL_LEFT, rule - y + 11 - 2 * inset, DARK)
    widgets.write(screen, title, _MIDDLE + 1, y, widgets.YELLOW, "center", scale)
    screen.fill_rect(_MIDDLE - reach - 1, rule - 1, 2 * reach + 3, 3, BLACK)
    screen.line(_MIDDLE - reach, rule, _MIDDLE + reach, rule, ink(GOLD, 11))
    for x in (_MIDDLE - reach, _MIDDLE, _MIDDLE + reach):
        screen.fill_circle(x, rule, 2, BLACK)
        screen.fill_circle(x, rule, 1, ink(GOLD, 14))
    screen.clip(0, 0, PANEL_LEFT, HEIGHT)


def champion_near(world: World, body: Actor) -> Actor | None:
    def distance(actor: Actor) -> float:
        return hypot(actor.x - body.x, actor.y - body.y)

    champions = [
        actor for actor in world.actors if actor.kind in _CHAMPIONS and actor.side == MONSTERS
    ]
    champion = min(
        (actor for actor in champions if actor.alert and actor.life), key=distance, default=None
    )
    return champion if champion and distance(champion) < _CHAMPION_NEAR else None


def _champion_bar(screen: Screen, world: World, champion: Actor) -> None:
    breed, left, y = breed_of(champion), _MIDDLE - _BAR // 2, 13
    warded = breed.warded and any(
        actor.master == champion.id and actor.life for actor in world.actors
    )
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
