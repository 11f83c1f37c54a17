"""Rewrites pars.py: how many rays a solver that cannot see the atoms needs to be sure."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from string import printable

from vbios.state import Random

from ..autopilot import deduce
from ..rules.game import CATEGORIES, Shot, scatter
from ..rules.rays import PORTS, Cell, fire

BOARDS = 50
_SAMPLE = 24


def par(atoms: list[Cell]) -> int:
    """Fires whichever laser best tells apart some of the answers left, until only one is."""
    shots: list[Shot] = []
    while len(rivals := list(islice(_answers(len(atoms), shots), _SAMPLE))) > 1:
        port = min(PORTS, key=lambda port: max(Counter(ends[port] for ends in rivals).values()))
        shots.append((port, fire(atoms, port)))
    return len(shots)


def _answers(count: int, shots: list[Shot]) -> Iterator[tuple[int | None, ...]]:
    """The 32 results of each board that fits, each only once."""
    seen = set()
    for board in deduce(count, shots).boards():
        if (ends := tuple(fire(board, port) for port in PORTS)) not in seen:
            seen.add(ends)
            yield ends


if __name__ == "__main__":
    text = '"""The par of each seed, a digit of base 36. Written by make_pars.py."""'
    text += "\n\nPARS = {\n"
    for count in CATEGORIES:
        pars = (par(scatter(count, Random(seed))) for seed in range(BOARDS))
        text += f'    {count}: "{"".join(printable[each] for each in pars)}",\n'
    (Path(__file__).parent.parent / "rules" / "pars.py").write_text(text + "}\n")
