"""The list of molecules, each one's graph with every hydrogen, and the order to draw it in."""

import csv
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from rdkit import Chem

MOLECULES_FILE = Path(__file__).with_name("molecules.tsv")


@dataclass(frozen=True)
class Molecule:
    name: str
    name_de: str
    smiles: str
    elements: list[str]
    bonds: list[tuple[int, int, int]]
    partners: list[list[int]]
    rings: list[tuple[int, ...]]
    kinds: list[int]
    """Atoms of one kind are twins: a symmetry of the molecule exchanges them."""
    twins: list[list[int]]
    distances: list[list[int]]
    """Bonds on the shortest way between any two atoms."""

    def is_terminal(self, atom: int) -> bool:
        return len(self.partners[atom]) == 1

    def central_atoms(self) -> list[int]:
        reach = [max(row) for row in self.distances]
        return [atom for atom, farthest in enumerate(reach) if farthest == min(reach)]

    def branch_size(self, atom: int, partner: int) -> int:
        """How many atoms lie on the partner's side of a bond."""
        return sum(row[partner] < row[atom] for row in self.distances)


def read_molecules(path: Path = MOLECULES_FILE) -> list[Molecule]:
    """In the order of their level numbers."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = sorted(csv.DictReader(file, delimiter="\t"), key=lambda row: int(row["number"]))
    for number, row in enumerate(rows):
        if int(row["number"]) != number:
            raise ValueError(f"{row['name']} has the number {row['number']}, where {number} is due")
    return [from_smiles(row["name"], row["name_de"], row["smiles"]) for row in rows]


def from_smiles(name: str, name_de: str, smiles: str) -> Molecule:
    parsed = Chem.MolFromSmiles(smiles)
    if parsed is None:
        raise ValueError(f"{name}: {smiles} is not a valid SMILES")
    graph = Chem.AddHs(parsed)
    # Ranked while still aromatic: alternating bonds would hide a benzene ring's symmetry.
    kinds = list(Chem.CanonicalRankAtoms(graph, breakTies=False))
    Chem.Kekulize(graph, clearAromaticFlags=True)
    return Molecule(
        name,
        name_de,
        Chem.MolToSmiles(parsed),
        elements=[atom.GetSymbol() for atom in graph.GetAtoms()],
        bonds=[
            (bond.GetBeginAtomIdx(), bond.GetEndAtomIdx(), int(bond.GetBondTypeAsDouble()))
            for bond in graph.GetBonds()
        ],
        partners=[[other.GetIdx() for other in atom.GetNeighbors()] for atom in graph.GetAtoms()],
        rings=[tuple(ring) for ring in Chem.GetSymmSSSR(graph)],
        kinds=kinds,
        twins=[[atom for atom, other in enumerate(kinds) if other == kind] for kind in kinds],
        distances=Chem.GetDistanceMatrix(graph).astype(int).tolist(),
    )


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
    """From the first central atom outwards, a ring or an atom at a time."""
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
