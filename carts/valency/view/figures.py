"""Molecules as 3D models, and the pictures in dialogs and help pages."""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import NamedTuple

from vbios import Surface
from vbios.widgets import Box, Look

from ..assets.manual import Topic
from ..rules.board import ELEMENTS, Level
from ..rules.formula import formula
from ..rules.game import PENALTIES, Outcome
from ..ui.layout import layout_for
from ..ui.play import LevelPlay
from ..ui.strings import Translate
from . import atoms, inks
from .atoms import Point, Size, centred, sphere, stick
from .drawing import arrow, middle, plate, write, write_formula

_EYE = 5
"""The viewer's distance, in radii of the model."""


class Model(NamedTuple):
    atoms: Sequence[tuple[str, float, float, float]]
    bonds: Sequence[tuple[int, int, int]]
    radius: float
    ball: float
    """An atom's diameter, with bonds about 1 long."""


def flat_model(
    cells: Sequence[tuple[str, int, int]], bonds: Sequence[tuple[int, int, int]]
) -> Model:
    """A molecule as it lies on the board."""
    xs, ys = [x for _, x, _ in cells], [y for _, _, y in cells]
    middle_x, middle_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    atoms = [(element, x - middle_x, y - middle_y, 0.0) for element, x, y in cells]
    return Model(atoms, bonds, max(max(xs) - middle_x, max(ys) - middle_y) + 0.5, 0.8)


def _title_model() -> Model:
    """A puckered ring that has all six elements."""
    atoms: list[tuple[str, float, float, float]] = []
    bonds = [(n, (n + 1) % 6, 1) for n in range(6)]
    corners = [(cos(n * pi / 3), (-1) ** n, sin(n * pi / 3)) for n in range(6)]
    atoms += [(e, x, 0.18 * up, z) for e, (x, up, z) in zip("CCNCCS", corners, strict=True)]
    for corner, outer, axial in (
        (0, "O", ""),
        (1, "H", "H"),
        (2, "H", ""),
        (3, "I", "H"),
        (4, "O", ""),
    ):
        x, up, z = corners[corner]
        bonds.append((corner, len(atoms), 2 if outer == "O" else 1))
        atoms.append((outer, 1.95 * x, -0.15 * up, 1.95 * z))
        if axial:
            bonds.append((corner, len(atoms), 1))
            atoms.append((axial, 1.1 * x, 1.05 * up, 1.1 * z))
    return Model(atoms, bonds, 2.3, 0.76)


TITLE_MODEL = _title_model()


def draw_model(
    surface: Surface, model: Model, centre: Point, scale: Point, yaw: float, tilt: float, dot: Size
) -> None:
    """`scale` is the pixels across and down to a bond's length."""
    places, parts = [], []
    cos_yaw, sin_yaw, cos_tilt, sin_tilt = cos(yaw), sin(yaw), cos(tilt), sin(tilt)
    for n, (_, x, y, z) in enumerate(model.atoms):
        x, z = x * cos_yaw + z * sin_yaw, z * cos_yaw - x * sin_yaw
        y, z = y * cos_tilt + z * sin_tilt, z * cos_tilt - y * sin_tilt
        zoom = _EYE / (_EYE - z / model.radius)
        places.append((centre[0] + x * zoom * scale[0], centre[1] + y * zoom * scale[1], z, zoom))
        parts.append((z, True, n))
    # A stick is drawn just before the farther of its atoms, so that both cover its ends.
    parts += [
        (min(places[a][2], places[b][2]), False, n) for n, (a, b, _) in enumerate(model.bonds)
    ]
    for _, is_atom, n in sorted(parts):
        if is_atom:
            element, (x, y, _, zoom) = model.atoms[n][0], places[n]
            width = max(2, round(model.ball * zoom * scale[0] * (0.8 if element == "H" else 1)))
            height = max(2, round(width * scale[1] / scale[0]))
            centred(surface, sphere(inks.ELEMENT_INKS[element].shades, width, height), x, y)
        else:
            first, second, order = model.bonds[n]
            stick(surface, places[first][:2], places[second][:2], order, dot, inks.STEEL)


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


def formula_box(look: Look, box: Box, level: Level) -> None:
    plate(look.screen, box, inks.TILES[0])
    x, y = middle(box)
    write_formula(look, formula(level), x, y - 1)


def solved_model(look: Look, box: Box, play: LevelPlay) -> None:
    preview(look, box, play.game.level, 0.7 * sin(play.ticks_over / 40))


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


FOR_HELP = {Topic.ATOMS: atom_types, Topic.DOCKING: docking}
