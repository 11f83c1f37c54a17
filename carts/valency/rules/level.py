"""A molecule laid out on the board, and its formula."""

from collections import Counter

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


def formula(level: Level) -> str:
    """The formula in Hill order and in the player's letters, such as "C2H5J"."""
    counts = Counter(element for element, _, _ in level.atoms)
    leading = ("C", "H") if "C" in counts else ()
    order = sorted(counts, key=lambda element: (element not in leading, element))
    return "".join(f"{letter(e)}{counts[e] if counts[e] > 1 else ''}" for e in order)
