"""A beam search for tidy drawings of a molecule that fit the board.

Each step adds one ring, or the bonds of one atom, at a cost for its untidiness. A drawing grows on
a grid large enough for it to spread any way from the middle. Sets of cells are bit masks.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations, product
from operator import add, itemgetter
from typing import NamedTuple

from vbios.state import Random

from ..rules.board import BOARD_SIZE
from .molecule import Molecule, Step, plan_steps

Cell = tuple[int, int]
Shape = tuple[int, dict[int, Cell]]
"""A cost, and the cells of the atoms that the shape adds."""

DIRECTIONS = ((1, 0), (-1, 0), (0, -1), (0, 1))
LONGEST_RING_SIDE = 4

LONG_BOND = 14
LONG_TERMINAL_BOND = 30
LONG_RING_BOND = 8
LOPSIDED_RING = 6
BEND = 16
BENT_TRIPLE_BOND = 80
# Only breaks ties, so that chains run across and their hydrogens all stand upright.
WRONG_AXIS = 1


def direction(start: Cell, end: Cell) -> Cell:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def ring_shapes(ring: tuple[int, ...], placed: dict[int, Cell]) -> Iterator[Shape]:
    """Every rectangle for the ring that passes through its atoms already placed."""
    anchor, (anchor_x, anchor_y) = next(iter(placed.items()))
    first = ring.index(anchor)
    atoms = ring[first:] + ring[:first]
    for cost, outline in _rectangles(len(ring)):
        cells = {a: (anchor_x + x, anchor_y + y) for a, (x, y) in zip(atoms, outline, strict=True)}
        if all(cells.pop(atom) == cell for atom, cell in placed.items()):
            yield cost, cells


@cache
def _rectangles(size: int) -> list[tuple[int, list[Cell]]]:
    """Outlines with an atom at each corner, from any atom and in either sense."""
    found = []
    for width, height in product(range(1, LONGEST_RING_SIDE + 1), repeat=2):
        edge = [(x, 0) for x in range(width)] + [(width, y) for y in range(height)]
        edge += [(width - x, height - y) for x, y in edge]
        corners = set(product((0, width), (0, height)))
        for places in combinations(range(len(edge)), size):
            outline = [edge[place] for place in places]
            gaps = [(places[n] - places[n - 1]) % len(edge) for n in range(size)]
            if max(gaps) > 2 or not corners <= set(outline):
                continue
            mirrors = ({(width - x, y) for x, y in outline}, {(x, height - y) for x, y in outline})
            cost = LONG_RING_BOND * gaps.count(2) + LOPSIDED_RING * (set(outline) not in mirrors)
            for cells, first in product((outline, outline[::-1]), range(size)):
                left, top = cells[first]
                found.append(
                    (cost, [(x - left, y - top) for x, y in cells[first:] + cells[:first]])
                )
    return found


def star_shapes(molecule: Molecule, atom: int, placed: dict[int, Cell]) -> Iterator[Shape]:
    """Every way to add the partners that `atom` still lacks. `placed` has it and the others."""
    x, y = placed[atom]
    taken = {other: direction((x, y), cell) for other, cell in placed.items() if other != atom}
    new = [other for other in molecule.partners[atom] if other not in placed]
    free = [way for way in DIRECTIONS if way not in taken.values()]
    twins = [(a, b) for a, b in combinations(new, 2) if molecule.kinds[a] == molecule.kinds[b]]
    axes, bend = _axes(molecule, atom), _bend_cost(molecule, atom)
    for chosen in permutations(free, len(new)):
        ways = taken | dict(zip(new, chosen, strict=True))
        if any(ways[a] > ways[b] for a, b in twins):
            continue
        straight = any(ways[a] == (-ways[b][0], -ways[b][1]) for a, b in axes)
        for lengths in product((1, 2), repeat=len(new)):
            cost, cells = 0 if straight else bend, {}
            for other, (dx, dy), length in zip(new, chosen, lengths, strict=True):
                terminal = molecule.is_terminal(other)
                cost += (length - 1) * (LONG_TERMINAL_BOND if terminal else LONG_BOND)
                cost += WRONG_AXIS * (terminal == (dy == 0))
                cells[other] = (x + dx * length, y + dy * length)
            yield cost, cells


def _axes(molecule: Molecule, atom: int) -> list[tuple[int, int]]:
    """Pairs of partners that look right opposite each other: twins, or else the main chain."""
    partners = sorted(molecule.partners[atom], key=lambda p: -molecule.branch_size(atom, p))
    pairs = list(combinations(partners, 2))
    return [(a, b) for a, b in pairs if molecule.kinds[a] == molecule.kinds[b]] or pairs[:1]


def _bend_cost(molecule: Molecule, atom: int) -> int:
    if any(atom in ring for ring in molecule.rings):
        return 0
    linear = molecule.elements[atom] == "C" and len(molecule.partners[atom]) == 2
    return BENT_TRIPLE_BOND if linear else BEND


MIDDLE = BOARD_SIZE
GRID = 2 * MIDDLE + 1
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
    hashes: tuple[int, ...]
    """A hash for each mirror image. They add up, and keep the beam from filling with copies."""


def layouts(molecule: Molecule, beam_width: int) -> list[tuple[int, list[Cell]]]:
    """Up to `beam_width` layouts with their costs, tidiest first, each centred on the board."""
    centre = molecule.central_atoms()
    beam = [_piece(molecule, 0, {centre[0]: (MIDDLE, MIDDLE)}, {}, [])]
    for step in plan_steps(molecule):
        grown: dict[int, Drawing] = {}
        for cost, drawing, piece in sorted(_extensions(molecule, step, beam), key=itemgetter(0)):
            hashes = tuple(map(add, drawing.hashes, piece.hashes))
            if min(hashes) not in grown:
                joined = _join(drawing, piece, cost, hashes)
                if _has_room(joined, step):
                    cost += UNEVEN_TWIN * _uneven_twins(molecule, centre, joined, piece)
                    grown[min(hashes)] = joined._replace(cost=cost)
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
        if all(0 < x < GRID - 1 and 0 < y < GRID - 1 for x, y in cells.values()):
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
        hashes=tuple(map(sum, zip(*(_hashes(*kind) for kind in kinds), strict=True))),
    )


def _join(drawing: Drawing, piece: Drawing, cost: int, hashes: tuple[int, ...]) -> Drawing:
    return Drawing(
        cost,
        drawing.cells | piece.cells,
        drawing.atoms | piece.atoms,
        drawing.covered | piece.covered,
        drawing.lines_of_fire | piece.lines_of_fire,
        drawing.columns | piece.columns,
        drawing.rows | piece.rows,
        hashes,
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

    def distance(atom: int) -> int:
        x, y = cells[atom]
        return (x * len(centre) - centre_x) ** 2 + (y * len(centre) - centre_y) ** 2

    uneven = 0
    for atom in piece.cells:
        twins = [twin for twin in molecule.twins[atom] if twin in cells and twin not in piece.cells]
        uneven += bool(twins) and distance(atom) not in map(distance, twins)
    return uneven


def _centred(cells: dict[int, Cell]) -> list[Cell]:
    left, top = (
        (min(axis) + max(axis) - BOARD_SIZE + 2) // 2 for axis in zip(*cells.values(), strict=True)
    )
    return [(x - left, y - top) for _, (x, y) in sorted(cells.items())]


def _bit(cell: Cell) -> int:
    return 1 << cell[1] * GRID + cell[0]


@cache
def _around(cell: Cell) -> int:
    return sum(_bit((cell[0] + dx, cell[1] + dy)) for dx, dy in DIRECTIONS)


@cache
def _beyond(cell: Cell, dx: int, dy: int) -> int:
    line = ((cell[0] + dx * n, cell[1] + dy * n) for n in range(1, BOARD_SIZE))
    return sum(_bit((x, y)) for x, y in line if 0 <= x < GRID and 0 <= y < GRID)


@cache
def _within_reach(columns: int, rows: int) -> int:
    """The cells that would not make a drawing on these columns and rows outgrow the board."""
    across, down = (
        range(used.bit_length() - BOARD_SIZE, used.bit_length() - used.bit_count() + BOARD_SIZE)
        for used in (columns, rows)
    )
    return sum(map(_bit, product(across, down)))


@cache
def _hashes(kind: int, x: int, y: int) -> tuple[int, ...]:
    cells = ((MIDDLE + x * flip_x, MIDDLE + y * flip_y) for flip_x, flip_y in MIRRORS)
    return tuple(Random((kind * GRID + y) * GRID + x).bits() for x, y in cells)
