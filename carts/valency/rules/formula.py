"""Formulas as chemists write them."""

from collections import Counter

from .board import Level

# By SMILES: the inorganic molecules that Hill order garbles, and the small organic ones that are
# known by their groups.
_CUSTOMARY = {
    "O=S=O": "SO2",
    "N": "NH3",
    "NN": "N2H4",
    "O=C(O)O": "H2CO3",
    "O=S(=O)(O)O": "H2SO4",
    "NS(=O)(=O)O": "H3NSO3",
    "O=CO": "HCOOH",
    "CC(=O)O": "CH3COOH",
    "CCC(=O)O": "C2H5COOH",
    "O=C(O)c1ccccc1": "C6H5COOH",
    "CO": "CH3OH",
    "CCO": "C2H5OH",
    "CC(C)O": "(CH3)2CHOH",
    "CCCCO": "C4H9OH",
    "CC(C)(C)O": "(CH3)3COH",
    "Oc1ccccc1": "C6H5OH",
    "CS": "CH3SH",
    "CCS": "C2H5SH",
    "COC": "CH3OCH3",
    "CCOCC": "(C2H5)2O",
    "CSC": "(CH3)2S",
    "CS(C)=O": "(CH3)2SO",
    "CC=O": "CH3CHO",
    "O=Cc1ccccc1": "C6H5CHO",
    "CC(C)=O": "CH3COCH3",
    "COC=O": "HCOOCH3",
    "CC#N": "CH3CN",
    "CN": "CH3NH2",
    "CN(C)C": "N(CH3)3",
    "Nc1ccccc1": "C6H5NH2",
    "NC=O": "HCONH2",
    "CC(N)=O": "CH3CONH2",
    "NC(N)=O": "CO(NH2)2",
    "NC(N)=S": "CS(NH2)2",
}


def formula(level: Level) -> str:
    """The customary formula, or else Hill order: C, H, then the rest by the alphabet."""
    counts = Counter(element for element, _, _ in level.atoms)
    hill = "".join(f"{e}{counts[e] if counts[e] > 1 else ''}" for e in sorted(counts))
    return _CUSTOMARY.get(level.smiles, hill)
