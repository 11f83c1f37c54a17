"""The order in which a molecule is drawn: from its centre outwards, a ring or an atom at a time."""

from collections import Counter
from dataclasses import dataclass

from .molecule import Molecule


@dataclass(frozen=True)
class Step:
    ring: tuple[int, ...] | None
    """The ring to close. With None, the step adds the partners of `anchors[0]`."""
    anchors: list[int]
    """The atoms already drawn on which this step's shapes depend."""
    bonds: list[tuple[int, int]]
    """The bonds that it draws."""
    open_bonds: list[tuple[int, int]]
    """Each atom that lacks bonds afterwards, and how many."""


def plan_steps(molecule: Molecule) -> list[Step]:
    """The first step starts from the first central atom."""
    placed = molecule.central_atoms()[:1]
    missing = [(first, second) for first, second, _ in molecule.bonds]
    rings, steps = list(molecule.rings), []
    while missing:
        ring = _next_ring(rings, placed)
        if ring:
            rings.remove(ring)
            anchors = [atom for atom in placed if atom in ring]
            bonds = [(a, b) for a, b in missing if a in ring and b in ring]
        else:
            hub = next(atom for atom in placed if any(atom in bond for bond in missing))
            anchors = [hub, *(atom for atom in molecule.partners[hub] if atom in placed)]
            bonds = [(hub, a + b - hub) for a, b in missing if hub in (a, b)]
        missing = [(a, b) for a, b in missing if (a, b) not in bonds and (b, a) not in bonds]
        placed += sorted({atom for bond in bonds for atom in bond} - set(placed))
        lacking = Counter(atom for bond in missing for atom in bond if atom in placed)
        steps.append(Step(ring, anchors, bonds, list(lacking.items())))
    return steps


def _next_ring(rings: list[tuple[int, ...]], placed: list[int]) -> tuple[int, ...] | None:
    """Rings come before chains, since they have the least freedom."""
    return next((ring for ring in rings if any(atom in placed for atom in ring)), None)
