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
    ("{@MOVE}", "Move"),
    ("{@A}", "Sword"),
    ("{@B}", "Shield"),
    ("{@X}", "Cast"),
    ("{@Y}", "Next spell"),
    ("{@START}", "Map"),
)
_LEFT, _RIGHT, _MIDDLE = 7, 76, 42
_COLUMNS = 12


def draw_legend(screen: Screen, world: World, player: int) -> None:
    knight = world.knights[player]
    keys = tuple(screen.name_keys(key) for key, _ in _CONTROLS)
    screen.blit(_board(player, look_of(screen), keys), at.PANEL_LEFT, 0)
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


def _short(key: str) -> str:
    """Left Shift becomes LShift, and W A S D becomes WASD."""
    *first, last = key.split()
    return ("".join(word[0] for word in first) + last)[:6]


@lru_cache(maxsize=2)
def _board(player: int, look: Look, keys: tuple[str, ...]) -> Surface:
    board = panel.board(at.LEGEND_BOARD, player, look, "The Land")
    for row, (mark, meaning) in enumerate(_MARKS):
        y = at.LEGEND.y + 8 + 11 * row
        bank("panel")[mark].draw(board, 14, y, tints.KNIGHTS[player])
        board.text(meaning, 24, y - 2, WHITE, text.FONT)
    for row, (key, (_, action)) in enumerate(zip(keys, _CONTROLS, strict=True)):
        key = _short(key)
        action = (
            action if len(key + action) < _COLUMNS else action.split()[0][: _COLUMNS - 1 - len(key)]
        )
        y = at.CONTROLS.y + 4 + 9 * row
        board.text(key, _LEFT, y, text.YELLOW, text.FONT)
        board.text(action, _RIGHT, y, WHITE, text.FONT, align="right")
    board.line(_LEFT + 4, at.CONTROLS.y + 60, _RIGHT - 6, at.CONTROLS.y + 60, text.YELLOW)
    return board
