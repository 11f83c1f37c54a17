"""Morning comes back: the tally, the credits and a parade."""

from typing import TYPE_CHECKING

from vbios import Screen

from ...pages import ENDING_DEAF_TICKS, clock_time
from ...ramps import WHITE
from ...rules import World
from ...scenes import Scene
from ..text import plaque, wrap, write
from .boxes import draw_prompt
from .stagecraft import EAST, PALE, TRIUMPHANT, YELLOW, backdrop, figure, portrait
from .title import draw_logo

if TYPE_CHECKING:
    from ...cart import Boboli

_PARADE = (
    "knight", "slimelet", "slime", "slimeking", "wolf", "direwolf", "goblin", "bat", "golem",
    "colossus", "skeleton", "bonelord", "acolyte", "sylabulus",
)  # fmt: skip
_PARADE_GAP, _ROAD = 44, 191
_WORDS = "Sylabulus is undone, and the sun is up, rather late. Boboli asks if there is breakfast."
_CREDITS = (
    ("After the game of 1996 by", "Mike Hommel"),
    ("Made anew by", "The vconsole project"),
    ("The monsters will be back.", "Play on!"),
)


def draw_ending(screen: Screen, cart: "Boboli", world: World) -> None:
    backdrop(screen, Scene.DAWN, cart.clock)
    portrait(screen, TRIUMPHANT, 62, 176, screen.player)
    _parade(screen, cart.clock, len(world.knights))
    if cart.sheet:
        draw_logo(screen, cart.clock)
        _credits(screen)
    else:
        write(screen, "VICTORY!", 62, 20, YELLOW, "center", 2)
        _tally(screen, world, cart.shelf.place)
    if cart.page_ticks >= ENDING_DEAF_TICKS:
        draw_prompt(screen, 305, 133 if cart.sheet else 88)


def _parade(screen: Screen, clock: int, knights: int) -> None:
    marchers = [("knight", 1)] * (knights - 1) + [(kind, 0) for kind in _PARADE]
    length = _PARADE_GAP * (len(marchers) + 1)
    for place, (kind, player) in enumerate(marchers):
        x = (clock // 2 - _PARADE_GAP * place) % length - 40
        if x < 360:
            figure(screen, kind, x, _ROAD, EAST, clock + 11 * place, player)


def _tally(screen: Screen, world: World, place: int | None) -> None:
    plaque(screen, 124, 4, 190, 96)
    write(screen, "\n".join(wrap(_WORDS, 29)), 132, 11, WHITE)
    knight = world.knights[screen.player]
    rank = "" if place is None else f"  (best times: {place + 1})"
    rows = (
        ("Time", clock_time(world.won_at) + rank),
        ("Level", knight.level),
        ("Kills", knight.kills),
        ("Deaths", knight.deaths),
        ("Gems", knight.gems),
    )
    for row, (label, value) in enumerate(rows):
        write(screen, label, 132, 50 + 9 * row, PALE)
        write(screen, str(value), 174, 50 + 9 * row, YELLOW)


def _credits(screen: Screen) -> None:
    plaque(screen, 134, 72, 180, 72)
    for row, (part, name) in enumerate(_CREDITS):
        write(screen, part, 224, 79 + 21 * row, PALE, "center")
        write(screen, name, 224, 87 + 21 * row, YELLOW, "center")
