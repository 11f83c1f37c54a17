"""Chooses each molecule's layout, once and for all."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..rules import Level, solve
from .layout import layouts
from .molecule import Molecule, from_smiles
from .shapes import Cell

BEAM_WIDTHS = (200, 1000, 4000)
LAYOUTS_COMPARED = 12
# In the units of a layout's cost, where a bend is 16.
SIDE_DOCK = 24
ASYMMETRY = 20


def extended(published: Sequence[Level], molecules: Sequence[Molecule]) -> list[Level]:
    """Players' bests are stored by number, so a published level can only change its names."""
    if len(molecules) < len(published):
        raise ValueError(f"level {len(molecules)} is published, and must stay in the list")
    levels = []
    for number, (level, molecule) in enumerate(zip(published, molecules, strict=False)):
        if from_smiles(level.name, level.name_de, level.smiles).smiles != molecule.smiles:
            raise ValueError(f"level {number} is {level.name}: give {molecule.name} a new number")
        levels.append(replace(level, name=molecule.name, name_de=molecule.name_de))
    return levels + [choose_layout(molecule) for molecule in molecules[len(published) :]]


def choose_layout(molecule: Molecule) -> Level:
    """The best of the tidiest layouts that can be finished from every starting atom."""
    for width in BEAM_WIDTHS:
        candidates = sorted(
            (cost + (0 if _is_symmetrical(molecule, cells) else ASYMMETRY), cells)
            for cost, cells in layouts(molecule, width)
        )
        playable: list[tuple[float, Level]] = []
        for cost, cells in candidates:
            if len(playable) == LAYOUTS_COMPARED or any(best <= cost for best, _ in playable):
                break
            level = _level(molecule, cells)
            side_docks = mean_side_docks(level)
            if side_docks is not None:
                playable.append((cost + SIDE_DOCK * side_docks, level))
        if playable:
            return min(playable, key=lambda entry: entry[0])[1]
    raise ValueError(f"{molecule.name} has no layout that can be finished from every atom")


def mean_side_docks(level: Level) -> float | None:
    """None if the solver fails from any starting atom."""
    total = 0
    for start in range(len(level.atoms)):
        moves = solve(level, [start])
        if moves is None:
            return None
        total += sum(move.sideways for move in moves)
    return total / len(level.atoms)


def _level(molecule: Molecule, cells: list[Cell]) -> Level:
    atoms = tuple((element, *cell) for element, cell in zip(molecule.elements, cells, strict=True))
    return Level(molecule.name, molecule.name_de, molecule.smiles, atoms, tuple(molecule.bonds))


def _is_symmetrical(molecule: Molecule, cells: list[Cell]) -> bool:
    """Whether a mirror or a half turn puts every atom on one of its own element."""
    across, down = (min(axis) + max(axis) for axis in zip(*cells, strict=True))
    drawn = dict(zip(cells, molecule.elements, strict=True))
    return drawn in (
        {(across - x, y): element for (x, y), element in drawn.items()},
        {(x, down - y): element for (x, y), element in drawn.items()},
        {(across - x, down - y): element for (x, y), element in drawn.items()},
    )
