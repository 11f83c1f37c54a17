"""The side panel: who the knight is, and what he has."""

from functools import lru_cache
from typing import NamedTuple

from vbios import Screen, Surface

from ..content import CAST
from ..ramps import BLACK, BLUE, GOLD, GREY, RED, SLIME, WHITE, ink
from ..rules import growth
from ..rules.world import ATTRIBUTES, Guy, World
from . import catalogue as at
from . import text, tints
from .banks import bank
from .meters import Look, filled, look_of, meter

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
    knight, body, look = world.knights[player], world.guys[player], look_of(screen)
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


def board(entry: int, player: int, look: Look, title: str) -> Surface:
    """A fresh copy, with the title on a banner in the knight's colour."""
    fresh = Surface(at.PANEL_WIDTH, at.HEIGHT)
    bank("panel")[entry].draw(fresh, 0, 0, tints.KNIGHTS[player])
    if look is not Look.RICH:
        fresh.remap_rect(0, 0, at.PANEL_WIDTH, at.HEIGHT, tints.BLEACHED)
    if look is Look.PLAIN:
        fresh.fill_rect(14, 2, 54, 9, BLACK)
    text.write(fresh, text.fitted(title, 9), _MIDDLE, 4, WHITE, "center")
    return fresh


def entry(surface: Surface, y: int, label: str, value: object) -> None:
    """A line on the scroll."""
    surface.text(label, _LEFT, y, BLACK, text.FONT)
    surface.text(str(value), _RIGHT, y, BLACK, text.FONT, align="right")


def _face(body: Guy) -> int:
    wounds = (5 * body.life <= 3 * body.max_life) + (4 * body.life <= body.max_life)
    return max(wounds, 2 * (body.act == "hurt")) if body.life else 3


@lru_cache(maxsize=8)
def _board(status: Status) -> Surface:
    panel = board(at.BOARD, status.player, status.look, CAST.forms["knight"][0].title)
    bank("portraits")[status.face].draw(panel, *at.PORTRAIT[:2], tints.KNIGHTS[status.player])
    middle = at.LEVEL.x + at.LEVEL.w // 2
    text.write(panel, "Level", middle, at.LEVEL.y + 3, text.YELLOW, "center")
    text.write(panel, str(status.level), middle + 1, at.LEVEL.y + 12, WHITE, "center", 2)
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
            icon.draw(panel, x, top + 1, tints.DIM if chosen and not status.affordable else None)
        else:
            panel.circle(x + 5, top + 7, 2, _FADED)
        if chosen:
            panel.rect(x - 1, top, 14, 14, text.YELLOW)
    spell = CAST.spells[status.spell]
    lit = status.affordable or status.look is Look.PLAIN
    cost = f"{'Costs' if status.affordable else 'Needs'} {spell.cost}"
    name_ink, cost_ink = (WHITE, ink(BLUE, 13)) if lit else (_FADED, ink(RED, 11))
    panel.text(text.fitted(spell.title, 11), _MIDDLE, top + 16, name_ink, text.FONT, align="center")
    panel.text(cost, _MIDDLE, top + 23, cost_ink, text.FONT, align="center")


@lru_cache(maxsize=16)
def _gauge(name: str, value: int, most: int, ramp: int, look: Look) -> Surface:
    gauge = Surface(_WIDTH + 1, 12)
    figures = f"{value}/{most}"
    if len(name + figures) > 11:
        figures = f"{100 * value // most}%" if name == "Skill" else str(value)
    gauge.text(name, 0, 0, ink(ramp, 13), text.FONT)
    gauge.text(figures, _WIDTH + 1, 0, WHITE, text.FONT, align="right")
    meter(gauge, 0, 7, _WIDTH, filled(_WIDTH, value, most), ramp, look)
    return gauge


def _foot(screen: Screen, world: World, player: int) -> None:
    left, right, y = at.PANEL_LEFT + _LEFT, at.PANEL_LEFT + _RIGHT, at.FOOT.y + 2
    if len(world.knights) == 1:
        screen.text("Gems", left, y, text.YELLOW, text.FONT)
        screen.text(str(world.knights[player].gems), right, y, WHITE, text.FONT, align="right")
        return
    other = world.guys[1 - player]
    full = filled(36, other.life, other.max_life)
    meter(screen, left, y, 36, full, tints.LIVERIES[other.side], look_of(screen))
    word, ramp = ("Feud!", RED) if world.feud else ("Truce", SLIME)
    screen.text(word, right, y, ink(ramp, 13), text.FONT, align="right")
