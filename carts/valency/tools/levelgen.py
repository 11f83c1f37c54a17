"""Adds the new molecules of molecules.tsv to levels.json, each in its best layout.

python -m vcarts.valency.tools.levelgen [--out FILE] [--sheet FILE.png]
"""

import json
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import asdict, replace
from PIL import Image, ImageDraw

from ..assets.levels import LEVELS, LEVELS_FILE, PARS
from ..rules.board import BOARD_SIZE, Level, letter
from ..rules.par import par_of
from ..rules.solver import solve
from .layout import Cell, layouts
from .molecule import Molecule, from_smiles, read_molecules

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


CELL = 20
RADIUS = 6
BOND_SPACING = 3
TILE = (BOARD_SIZE + 1) * CELL
TILES_ACROSS = 10
COLOURS = {"C": "grey", "H": "skyblue", "O": "tomato", "N": "lime", "S": "gold", "I": "violet"}


def contact_sheet(levels: Sequence[Level]) -> Image.Image:
    tiles_down = -(-len(levels) // TILES_ACROSS)
    sheet = Image.new("RGB", (TILES_ACROSS * TILE, tiles_down * TILE))
    for number, level in enumerate(levels):
        row, column = divmod(number, TILES_ACROSS)
        sheet.paste(_tile(number, level), (column * TILE, row * TILE))
    return sheet


def _tile(number: int, level: Level) -> Image.Image:
    tile = Image.new("RGB", (TILE - 1, TILE - 1), "white")
    pen = ImageDraw.Draw(tile)
    pen.text((2, 0), f"{number} {level.name}", "black")
    points = [(x * CELL + CELL, y * CELL + CELL + RADIUS) for _, x, y in level.atoms]
    for first, second, order in level.bonds:
        (x0, y0), (x1, y1) = points[first], points[second]
        for line in range(order):
            shift = BOND_SPACING * (2 * line - order + 1) // 2
            dx, dy = (shift, 0) if x0 == x1 else (0, shift)
            pen.line((x0 + dx, y0 + dy, x1 + dx, y1 + dy), "black")
    for (element, _, _), point in zip(level.atoms, points, strict=True):
        pen.circle(point, RADIUS, COLOURS[element])
        pen.text(point, letter(element), "black", anchor="mm")
    return tile


def main() -> None:
    parser = ArgumentParser(description="Add the new molecules of molecules.tsv as levels.")
    parser.add_argument("--out", type=Path, default=LEVELS_FILE, help="where to write the levels")
    parser.add_argument("--sheet", type=Path, help="also draw every level in this picture")
    options = parser.parse_args()

    try:
        levels = extended(LEVELS, read_molecules())
    except ValueError as error:
        parser.exit(1, f"molecules.tsv: {error}\n")
    pars = [*PARS, *map(par_of, levels[len(PARS) :])]
    entries = ({**asdict(level), "par": par} for level, par in zip(levels, pars, strict=True))
    lines = ",\n".join(json.dumps(entry, separators=(",", ":")) for entry in entries)
    options.out.write_text(f"[\n{lines}\n]\n", encoding="ascii")
    if options.sheet:
        contact_sheet(levels).save(options.sheet)
    print(f"{len(levels)} levels, {len(levels) - len(LEVELS)} of them new")


if __name__ == "__main__":
    main()
