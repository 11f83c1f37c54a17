"""The ways to draw one ring, or the bonds of one atom, each with a cost for its untidiness."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations, product

from .molecule import Molecule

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
AGAINST_THE_GRAIN = 1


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
                cost += AGAINST_THE_GRAIN * (terminal == (dy == 0))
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
