"""The map screen's side panel: the legend, the knight's record and the controls."""

from functools import lru_cache

from vbios import Screen, Surface

from ..ramps import RED, SLIME, WHITE, ink
from ..rules.world import World
from . import catalogue as at
from . import panel, text, tints
from .banks import bank
from .meters import Look, look_of

_MARKS = (
    (at.HELM, "You"),
    (at.SKULL, "Champion"),
    (at.KEY, "Key"),
    (at.GATE, "Gate"),
    (at.SHRINE, "Shrine"),
)
_CONTROLS = (
    ("Arrows", "Move"),
    ("Q", "Sword"),
    ("W", "Shield"),
    ("A", "Cast"),
    ("S", "Next spell"),
    ("Return", "Map"),
)
_LEFT, _RIGHT, _MIDDLE = 7, 76, 42


def draw_legend(screen: Screen, world: World, player: int) -> None:
    knight = world.knights[player]
    screen.blit(_board(player, look_of(screen)), at.PANEL_LEFT, 0)
    screen.camera(-at.PANEL_LEFT, 0)
    record = (("Time", clock(world.tick)), ("Kills", knight.kills), ("Deaths", knight.deaths))
    for row, (label, value) in enumerate(record):
        panel.entry(screen, at.DEEDS.y + 3 + 8 * row, label, value)
    if len(world.knights) > 1:
        state, ramp = ("At feud!", RED) if world.feud else ("At truce", SLIME)
        deed = "Cast: truce" if knight.hostile else "Cast: feud"
        if world.feud and not knight.hostile:
            deed = "Cast: defy"
        footer = ((state, ink(ramp, 13)), (deed, WHITE))
    else:
        footer = (("Shield late", text.YELLOW), ("to parry!", text.YELLOW))
    for row, (words, colour) in enumerate(footer):
        screen.text(words, _MIDDLE, at.CONTROLS.y + 66 + 9 * row, colour, text.FONT, align="center")
    screen.camera()


def clock(ticks: int) -> str:
    minutes, seconds = divmod(ticks // 60, 60)
    hours, minutes = divmod(minutes, 60)
    if hours >= 10:
        return f"{hours} h"
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


@lru_cache(maxsize=2)
def _board(player: int, look: Look) -> Surface:
    board = panel.board(at.LEGEND_BOARD, player, look, "The Land")
    for row, (mark, meaning) in enumerate(_MARKS):
        y = at.LEGEND.y + 8 + 11 * row
        bank("panel")[mark].draw(board, 14, y, tints.KNIGHTS[player])
        board.text(meaning, 24, y - 2, WHITE, text.FONT)
    for row, (key, action) in enumerate(_CONTROLS):
        y = at.CONTROLS.y + 4 + 9 * row
        board.text(key, _LEFT, y, text.YELLOW, text.FONT)
        board.text(action, _RIGHT, y, WHITE, text.FONT, align="right")
    board.line(_LEFT + 4, at.CONTROLS.y + 60, _RIGHT - 6, at.CONTROLS.y + 60, text.YELLOW)
    return board
