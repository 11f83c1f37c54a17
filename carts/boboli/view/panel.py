"""The side panel: the knight's status, or on the map screen the legend and controls."""

from functools import lru_cache
from typing import NamedTuple

from vbios import Screen, Surface

from ..assets import CAST
from ..rules import growth
from ..rules.world import ATTRIBUTES, Actor, World
from . import catalogue as at
from . import palette, widgets
from .banks import bank
from .ramps import BLACK, BLUE, GOLD, GREY, RED, SLIME, WHITE, ink
from .widgets import Look, filled, look_of, meter

_LEFT, _RIGHT, _MIDDLE = 7, 76, 42
_WIDTH = _RIGHT - _LEFT - 1
_ICONS_SHOWN = 5
_FADED = ink(GREY, 9)


class Status(NamedTuple):
    """What seldom changes, and so is drawn once and kept."""

    player: int
    look: Look
    face: int
    level: int
    attributes: tuple[int, ...]
    spell: int
    spells: int
    affordable: bool
    keys: int


def draw_panel(screen: Screen, world: World, player: int) -> None:
    knight, body, look = world.knights[player], world.actors[player], look_of(screen)
    affordable = knight.magic >= CAST.spells[knight.spell].cost
    status = Status(
        player, look, _face(body), knight.level, tuple(knight.attributes),
        knight.spell, world.spells, affordable, world.keys,
    )  # fmt: skip
    screen.blit(_board(status), at.PANEL_LEFT, 0)
    alarm = 0 < 4 * body.life <= body.max_life and world.tick % 32 < 16
    gauges = (
        ("LIFE" if alarm else "Life", body.life, body.max_life, GOLD if alarm else RED),
        ("Magic", knight.magic, growth.max_magic(knight), BLUE),
        ("Skill", knight.skill, growth.skill_needed(knight), SLIME),
    )
    for row, gauge in enumerate(gauges):
        screen.blit(_gauge(*gauge, look), at.PANEL_LEFT + _LEFT, at.METERS.y + 2 + 14 * row)
    _foot(screen, world, player)


def new_board(entry: int, player: int, look: Look, title: str) -> Surface:
    """A fresh copy, with the title on a banner in the knight's colour."""
    fresh = Surface(at.PANEL_WIDTH, at.HEIGHT)
    bank("panel")[entry].draw(fresh, 0, 0, palette.KNIGHTS[player])
    if look is not Look.RICH:
        fresh.remap_rect(0, 0, at.PANEL_WIDTH, at.HEIGHT, palette.BLEACHED)
    if look is Look.PLAIN:
        fresh.fill_rect(14, 2, 54, 9, BLACK)
    widgets.write(fresh, widgets.fitted(title, 9), _MIDDLE, 4, WHITE, "center")
    return fresh


def entry(surface: Surface, y: int, label: str, value: object) -> None:
    """A line on the scroll."""
    surface.text(label, _LEFT, y, BLACK, widgets.FONT)
    surface.text(str(value), _RIGHT, y, BLACK, widgets.FONT, align="right")


def _face(body: Actor) -> int:
    wounds = (5 * body.life <= 3 * body.max_life) + (4 * body.life <= body.max_life)
    return max(wounds, 2 * (body.act == "hurt")) if body.life else 3


@lru_cache(maxsize=8)
def _board(status: Status) -> Surface:
    panel = new_board(at.BOARD, status.player, status.look, CAST.forms["knight"][0].title)
    bank("portraits")[status.face].draw(panel, *at.PORTRAIT[:2], palette.KNIGHTS[status.player])
    middle = at.LEVEL.x + at.LEVEL.w // 2
    widgets.write(panel, "Level", middle, at.LEVEL.y + 3, widgets.YELLOW, "center")
    widgets.write(panel, str(status.level), middle + 1, at.LEVEL.y + 12, WHITE, "center", 2)
    for row, (name, value) in enumerate(zip(ATTRIBUTES, status.attributes, strict=True)):
        entry(panel, at.SCROLL.y + 2 + 8 * row, name.title(), value)
    _spells(panel, status)
    for key in range(len(at.KEY_RAMPS)):
        x = at.KEYS.x + 4 + 14 * key
        if status.keys >> key & 1:
            bank("panel")[at.KEY_ICONS + key].draw(panel, x, at.KEYS.y + 1)
        else:
            panel.circle(x + 3, at.KEYS.y + 4, 1, _FADED)
            panel.line(x + 3, at.KEYS.y + 6, x + 3, at.KEYS.y + 9, _FADED)
    return panel


def _spells(panel: Surface, status: Status) -> None:
    first, top = max(status.spell + 1 - _ICONS_SHOWN, 0), at.SPELL.y + 1
    for slot, spell in enumerate(CAST.spells[first : first + _ICONS_SHOWN]):
        x, chosen = at.SPELL.x + 1 + 14 * slot, first + slot == status.spell
        if status.spells >> first + slot & 1:
            icon = bank("panel")[at.SPELL_ICONS + at.SPELLS.index(spell.effect)]
            icon.draw(panel, x, top + 1, palette.DIM if chosen and not status.affordable else None)
        else:
            panel.circle(x + 5, top + 7, 2, _FADED)
        if chosen:
            panel.rect(x - 1, top, 14, 14, widgets.YELLOW)
    spell = CAST.spells[status.spell]
    lit = status.affordable or status.look is Look.PLAIN
    cost = f"{'Costs' if status.affordable else 'Needs'} {spell.cost}"
    name_ink, cost_ink = (WHITE, ink(BLUE, 13)) if lit else (_FADED, ink(RED, 11))
    panel.text(
        widgets.fitted(spell.title, 11), _MIDDLE, top + 16, name_ink, widgets.FONT, align="center"
    )
    panel.text(cost, _MIDDLE, top + 23, cost_ink, widgets.FONT, align="center")


@lru_cache(maxsize=16)
def _gauge(name: str, value: int, most: int, ramp: int, look: Look) -> Surface:
    gauge = Surface(_WIDTH + 1, 12)
    figures = f"{value}/{most}"
    if len(name + figures) > 11:
        figures = f"{100 * value // most}%" if name == "Skill" else str(value)
    gauge.text(name, 0, 0, ink(ramp, 13), widgets.FONT)
    gauge.text(figures, _WIDTH + 1, 0, WHITE, widgets.FONT, align="right")
    meter(gauge, 0, 7, _WIDTH, filled(_WIDTH, value, most), ramp, look)
    return gauge


def _foot(screen: Screen, world: World, player: int) -> None:
    left, right, y = at.PANEL_LEFT + _LEFT, at.PANEL_LEFT + _RIGHT, at.FOOT.y + 2
    if len(world.knights) == 1:
        screen.text("Gold", left, y, widgets.YELLOW, widgets.FONT)
        screen.text(str(world.gold), right, y, WHITE, widgets.FONT, align="right")
        return
    other = world.actors[1 - player]
    full = filled(36, other.life, other.max_life)
    meter(screen, left, y, 36, full, palette.KNIGHT_RAMPS[other.side], look_of(screen))
    word, ramp = ("Feud!", RED) if world.feud else ("Truce", SLIME)
    screen.text(word, right, y, ink(ramp, 13), widgets.FONT, align="right")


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
_COLUMNS = 12


def draw_legend(screen: Screen, world: World, player: int) -> None:
    knight = world.knights[player]
    keys = tuple(screen.name_keys(key) for key, _ in _CONTROLS)
    screen.blit(_legend_board(player, look_of(screen), keys), at.PANEL_LEFT, 0)
    screen.camera(-at.PANEL_LEFT, 0)
    record = (("Time", clock(world.tick)), ("Kills", knight.kills), ("Deaths", knight.deaths))
    for row, (label, value) in enumerate(record):
        entry(screen, at.DEEDS.y + 3 + 8 * row, label, value)
    if len(world.knights) > 1:
        state, ramp = ("At feud!", RED) if world.feud else ("At truce", SLIME)
        deed = "Cast: truce" if knight.hostile else "Cast: feud"
        if world.feud and not knight.hostile:
            deed = "Cast: defy"
        footer = ((state, ink(ramp, 13)), (deed, WHITE))
    else:
        footer = (("Shield late", widgets.YELLOW), ("to parry!", widgets.YELLOW))
    for row, (words, colour) in enumerate(footer):
        screen.text(
            words, _MIDDLE, at.CONTROLS.y + 66 + 9 * row, colour, widgets.FONT, align="center"
        )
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
def _legend_board(player: int, look: Look, keys: tuple[str, ...]) -> Surface:
    board = new_board(at.LEGEND_BOARD, player, look, "The Land")
    for row, (mark, meaning) in enumerate(_MARKS):
        y = at.LEGEND.y + 8 + 11 * row
        bank("panel")[mark].draw(board, 14, y, palette.KNIGHTS[player])
        board.text(meaning, 24, y - 2, WHITE, widgets.FONT)
    for row, (key, (_, action)) in enumerate(zip(keys, _CONTROLS, strict=True)):
        key = _short(key)
        if len(key + action) >= _COLUMNS:
            action = action.split()[0][: _COLUMNS - 1 - len(key)]
        y = at.CONTROLS.y + 4 + 9 * row
        board.text(key, _LEFT, y, widgets.YELLOW, widgets.FONT)
        board.text(action, _RIGHT, y, WHITE, widgets.FONT, align="right")
    board.line(_LEFT + 4, at.CONTROLS.y + 60, _RIGHT - 6, at.CONTROLS.y + 60, widgets.YELLOW)
    return board
