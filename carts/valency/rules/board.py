"""A molecule on the 9x9 board: turning it, and what lies in line with each atom.

Sets of atoms are bit masks here, with bit n for atom n, because the solver tries thousands.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from vbios.state import Record

ELEMENTS = ("C", "H", "O", "N", "S", "I")


class Level(Record, frozen=True, cache_hash=True):
    """One entry of levels.json. It is the key of several caches."""

    name: str
    name_de: str
    smiles: str
    atoms: tuple[tuple[str, int, int], ...]
    """Element, column and row on the unturned board."""
    bonds: tuple[tuple[int, int, int], ...]
    """Two atoms and the order, 1 to 3. A bond is straight and one or two cells long."""


def letter(element: str) -> str:
    """What the player sees: iodine is J, as in German chemistry books of the time."""
    return "J" if element == "I" else element


BOARD_SIZE = 9
ROTATIONS = 4


def turned(x: int, y: int, rotation: int) -> tuple[int, int]:
    """Where a cell lies after `rotation` quarter turns clockwise."""
    for _ in range(rotation % ROTATIONS):
        x, y = BOARD_SIZE - 1 - y, x
    return x, y


def mask_of(atoms: Iterable[int]) -> int:
    mask = 0
    for atom in atoms:
        mask |= 1 << atom
    return mask


def atoms_of(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class View(NamedTuple):
    """One atom's surroundings in one rotation."""

    column: int
    row: int
    below: int
    """The atoms that a shot meets first."""
    above: tuple[int, ...]
    """The atoms that a shot meets afterwards, nearest first."""
    bonded_up: int
    bonded_sideways: int


Views = tuple[tuple[View, ...], ...]


@lru_cache(maxsize=8)
def views_of(level: Level) -> Views:
    """Indexed by rotation, then by atom."""
    return tuple(_views(level, rotation) for rotation in range(ROTATIONS))


@lru_cache(maxsize=8 * ROTATIONS * BOARD_SIZE)
def column_of(level: Level, rotation: int, column: int) -> tuple[tuple[int, View], ...]:
    """The atoms in a column, highest first."""
    views = enumerate(views_of(level)[rotation])
    return tuple(
        sorted((each for each in views if each[1].column == column), key=lambda each: each[1].row)
    )


def _views(level: Level, rotation: int) -> tuple[View, ...]:
    cells = [turned(x, y, rotation) for _, x, y in level.atoms]
    up, sideways = [0] * len(cells), [0] * len(cells)
    for first, second, _ in level.bonds:
        for atom, partner in ((first, second), (second, first)):
            if cells[partner][1] == cells[atom][1]:
                sideways[atom] |= 1 << partner
            elif cells[partner][1] < cells[atom][1]:
                up[atom] |= 1 << partner
    columns: list[list[int]] = [[] for _ in range(BOARD_SIZE)]
    for atom in sorted(range(len(cells)), key=lambda atom: -cells[atom][1]):
        columns[cells[atom][0]].append(atom)
    views = []
    for atom, (x, y) in enumerate(cells):
        place = columns[x].index(atom)
        below, above = mask_of(columns[x][:place]), tuple(columns[x][place + 1 :])
        views.append(View(x, y, below, above, up[atom], sideways[atom]))
    return tuple(views)
