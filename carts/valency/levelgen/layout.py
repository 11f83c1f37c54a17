"""A beam search for tidy drawings of a molecule that fit the board.

A drawing grows on a sheet large enough for it to spread any way from the middle. Sets of cells are
bit masks.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from operator import add, itemgetter
from typing import NamedTuple

from vbios.state import Random

from ..rules import BOARD_SIZE
from .molecule import Molecule
from .shapes import DIRECTIONS, Cell, direction, ring_shapes, star_shapes
from .steps import Step, plan_steps

MIDDLE = BOARD_SIZE
SHEET = 2 * MIDDLE + 1
MIRRORS = tuple(product((1, -1), repeat=2))

ROW_OR_COLUMN = 2
# An atom in the line of fire of a terminal one means a side dock from some starts.
IN_LINE_OF_FIRE = 5
UNEVEN_TWIN = 6


class Drawing(NamedTuple):
    """Part of a molecule, or what one step adds to it."""

    cost: int
    cells: dict[int, Cell]
    atoms: int
    covered: int
    """The cells of the atoms, and those that long bonds cross."""
    lines_of_fire: int
    columns: int
    rows: int
    prints: tuple[int, ...]
    """A hash for each mirror image. They add up, and keep the beam from filling with copies."""


def layouts(molecule: Molecule, beam_width: int) -> list[tuple[int, list[Cell]]]:
    """Up to `beam_width` layouts with their costs, tidiest first, each centred on the board."""
    centre = molecule.central_atoms()
    beam = [_piece(molecule, 0, {centre[0]: (MIDDLE, MIDDLE)}, {}, [])]
    for step in plan_steps(molecule):
        grown: dict[int, Drawing] = {}
        for cost, drawing, piece in sorted(_extensions(molecule, step, beam), key=itemgetter(0)):
            prints = tuple(map(add, drawing.prints, piece.prints))
            if min(prints) not in grown:
                joined = _join(drawing, piece, cost, prints)
                if _has_room(joined, step):
                    cost += UNEVEN_TWIN * _uneven_twins(molecule, centre, joined, piece)
                    grown[min(prints)] = joined._replace(cost=cost)
                    if len(grown) == beam_width:
                        break
        beam = list(grown.values())
    return sorted((drawing.cost, _centred(drawing.cells)) for drawing in beam)


def _extensions(
    molecule: Molecule, step: Step, beam: list[Drawing]
) -> Iterator[tuple[int, Drawing, Drawing]]:
    """Each drawing with each piece that fits it, and the cost of the two together."""
    pieces: dict[tuple[Cell, ...], list[Drawing]] = {}
    for drawing in beam:
        anchors = {atom: drawing.cells[atom] for atom in step.anchors}
        key = tuple(anchors.values())
        if key not in pieces:
            pieces[key] = list(_pieces(molecule, step, anchors))
        barred = drawing.covered | ~_within_reach(drawing.columns, drawing.rows)
        paid = _overall_cost(drawing.columns, drawing.rows, drawing.lines_of_fire & drawing.atoms)
        for piece in pieces[key]:
            if piece.covered & barred:
                continue
            columns, rows = drawing.columns | piece.columns, drawing.rows | piece.rows
            if max(columns.bit_count(), rows.bit_count()) <= BOARD_SIZE:
                hidden = (drawing.lines_of_fire | piece.lines_of_fire) & (
                    drawing.atoms | piece.atoms
                )
                cost = drawing.cost + piece.cost + _overall_cost(columns, rows, hidden) - paid
                yield cost, drawing, piece


def _overall_cost(columns: int, rows: int, in_line_of_fire: int) -> int:
    size = columns.bit_count() + rows.bit_count()
    return ROW_OR_COLUMN * size + IN_LINE_OF_FIRE * in_line_of_fire.bit_count()


def _pieces(molecule: Molecule, step: Step, anchors: dict[int, Cell]) -> Iterator[Drawing]:
    if step.ring:
        shapes = ring_shapes(step.ring, anchors)
    else:
        shapes = star_shapes(molecule, step.anchors[0], anchors)
    for cost, cells in shapes:
        if all(0 < x < SHEET - 1 and 0 < y < SHEET - 1 for x, y in cells.values()):
            yield _piece(molecule, cost, cells, anchors, step.bonds)


def _piece(
    molecule: Molecule,
    cost: int,
    cells: dict[int, Cell],
    anchors: dict[int, Cell],
    bonds: list[tuple[int, int]],
) -> Drawing:
    known, covered, lines_of_fire = anchors | cells, set(cells.values()), 0
    for first, second in bonds:
        (x, y), (dx, dy) = known[first], direction(known[first], known[second])
        covered.add((x + dx, y + dy))
        if molecule.is_terminal(second):
            lines_of_fire |= _beyond(known[second], dx, dy)
    covered -= set(anchors.values())
    kinds = [(molecule.kinds[atom], x - MIDDLE, y - MIDDLE) for atom, (x, y) in cells.items()]
    return Drawing(
        cost,
        cells,
        atoms=sum(map(_bit, cells.values())),
        covered=sum(map(_bit, covered)),
        lines_of_fire=lines_of_fire,
        columns=sum({1 << x for x, _ in covered}),
        rows=sum({1 << y for _, y in covered}),
        prints=tuple(map(sum, zip(*(_prints(*kind) for kind in kinds), strict=True))),
    )


def _join(drawing: Drawing, piece: Drawing, cost: int, prints: tuple[int, ...]) -> Drawing:
    return Drawing(
        cost,
        drawing.cells | piece.cells,
        drawing.atoms | piece.atoms,
        drawing.covered | piece.covered,
        drawing.lines_of_fire | piece.lines_of_fire,
        drawing.columns | piece.columns,
        drawing.rows | piece.rows,
        prints,
    )


def _has_room(drawing: Drawing, step: Step) -> bool:
    """Whether each unfinished atom still has a free side for each bond that it lacks."""
    free = _within_reach(drawing.columns, drawing.rows) & ~drawing.covered
    return all(
        (_around(drawing.cells[atom]) & free).bit_count() >= count
        for atom, count in step.open_bonds
    )


def _uneven_twins(molecule: Molecule, centre: list[int], drawing: Drawing, piece: Drawing) -> int:
    """How many new atoms lie nearer to the centre than their twin, or farther from it."""
    cells = drawing.cells
    if any(atom not in cells for atom in centre):
        return 0
    centre_x, centre_y = (sum(cells[atom][axis] for atom in centre) for axis in (0, 1))

    def remoteness(atom: int) -> int:
        x, y = cells[atom]
        return (x * len(centre) - centre_x) ** 2 + (y * len(centre) - centre_y) ** 2

    uneven = 0
    for atom in piece.cells:
        twins = [twin for twin in molecule.twins[atom] if twin in cells and twin not in piece.cells]
        uneven += bool(twins) and remoteness(atom) not in map(remoteness, twins)
    return uneven


def _centred(cells: dict[int, Cell]) -> list[Cell]:
    left, top = (
        (min(axis) + max(axis) - BOARD_SIZE + 2) // 2 for axis in zip(*cells.values(), strict=True)
    )
    return [(x - left, y - top) for _, (x, y) in sorted(cells.items())]


def _bit(cell: Cell) -> int:
    return 1 << cell[1] * SHEET + cell[0]


@cache
def _around(cell: Cell) -> int:
    return sum(_bit((cell[0] + dx, cell[1] + dy)) for dx, dy in DIRECTIONS)


@cache
def _beyond(cell: Cell, dx: int, dy: int) -> int:
    line = ((cell[0] + dx * n, cell[1] + dy * n) for n in range(1, BOARD_SIZE))
    return sum(_bit((x, y)) for x, y in line if 0 <= x < SHEET and 0 <= y < SHEET)


@cache
def _within_reach(columns: int, rows: int) -> int:
    """The cells that would not make a drawing on these columns and rows outgrow the board."""
    across, down = (
        range(used.bit_length() - BOARD_SIZE, used.bit_length() - used.bit_count() + BOARD_SIZE)
        for used in (columns, rows)
    )
    return sum(map(_bit, product(across, down)))


@cache
def _prints(kind: int, x: int, y: int) -> tuple[int, ...]:
    cells = ((MIDDLE + x * flip_x, MIDDLE + y * flip_y) for flip_x, flip_y in MIRRORS)
    return tuple(Random((kind * SHEET + y) * SHEET + x).bits() for x, y in cells)
