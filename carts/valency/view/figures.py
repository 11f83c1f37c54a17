"""The pictures in dialogs and help pages."""

from math import sin

from vbios.widgets import Box, Look

from ..bench import Bench
from ..rules import ELEMENTS, PENALTIES, Level, Outcome, formula
from ..strings import Translate
from . import atoms, inks
from .furniture import arrow, middle, plate, write, write_formula
from .layout import layout_for
from .model import draw_model, flat_model
from .shading import centred

_SMALLEST_RADIUS = 2.2
"""Keeps the atoms of a small molecule from filling the picture."""

# Each has a caption, an outcome, and the cells of a solid carbon and of a hydrogen's place.
_DOCKS = (
    ("From below", Outcome.DOCKED, (0, 0), (0, 1)),
    ("Sideways", Outcome.SIDE_DOCKED, (1, 0), (0, 0)),
    ("Blocked", Outcome.BLOCKED_COLUMN, (0, 1), (0, 0)),
)


def preview(look: Look, box: Box, level: Level, yaw: float = 0) -> None:
    plate(look.screen, box, inks.TILES[0])
    model, aspect = flat_model(level.atoms, level.bonds), look.screen.display.aspect
    scale = 0.45 * min(box.width, box.height / aspect) / max(model.radius, _SMALLEST_RADIUS)
    dot = layout_for(look.screen.display).dot if scale > 24 else (1, 1)
    draw_model(look.screen, model, middle(box), (scale, scale * aspect), yaw, 0, dot)


def formula_card(look: Look, box: Box, level: Level) -> None:
    plate(look.screen, box, inks.TILES[0])
    x, y = middle(box)
    write_formula(look, formula(level), x, y - 1)


def trophy(look: Look, box: Box, bench: Bench) -> None:
    preview(look, box, bench.game.level, 0.7 * sin(bench.ticks_over / 40))


def atom_types(look: Look, box: Box, t: Translate) -> None:
    screen, cell = look.screen, layout_for(look.screen.display).cell
    plate(screen, box, inks.TILES[0])
    for n, element in enumerate(ELEMENTS):
        x = box.x + (2 * n + 1) * box.width // (2 * len(ELEMENTS))
        centred(screen, atoms.ring(element, cell), x, box.y + box.height * 0.28)
        centred(screen, atoms.ball(element, cell), x, box.y + box.height * 0.72)


def docking(look: Look, box: Box, t: Translate) -> None:
    screen, layout = look.screen, layout_for(look.screen.display)
    width, height = layout.cell
    plate(screen, box, inks.TILES[0])
    for n, (caption, outcome, *cells) in enumerate(_DOCKS):
        left, top = box.x + n * box.width // len(_DOCKS) + width * 2 // 3, box.y + height * 2 // 3
        solid, place = ((left + column * width, top + row * height) for column, row in cells)
        atoms.stick(screen, solid, place, 1, layout.dot, inks.GOLD)
        centred(screen, atoms.ball("C", layout.cell), *solid)
        centred(screen, atoms.ring("H", layout.cell), *place)
        arrow(screen, left, top + 1.85 * height, (width // 5, height // 7), (0, -1), inks.WHITE)
        write(look, t(caption), left + 0.7 * width, top + height, inks.WHITE)
        write(look, f"+{PENALTIES[outcome]}", left + 0.7 * width, top + 1.7 * height, inks.YELLOW)
