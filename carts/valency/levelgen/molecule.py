"""The list of molecules, and each one's graph with every hydrogen."""

import csv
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
