"""Spells text in the characters of a font, so that what looks the same draws the same."""

import re
from functools import lru_cache
from unicodedata import category, normalize

_LOOK_ALIKE = (
    "-\u2010\u2011\u2012\u2013\u2014\u2015\u2212",
    "'\u2018\u2019\u02bc\u2032",
    '"\u201c\u201d\u201e\u2033',
    "\N{MICRO SIGN}\N{GREEK SMALL LETTER MU}",
)
_VARIATION_SELECTORS = range(0xFE00, 0xFE10)


@lru_cache(maxsize=512)
def as_drawn(text: str, known: frozenset[str]) -> str:
    """One character for each cell. `known` are those that the font has."""
    visible = "".join(each for each in text if each in known or not _is_invisible(each))
    return "".join(
        each if each in known else _stand_in(each, known) for each in normalize("NFC", visible)
    )


def composed(characters: str) -> str:
    """Joins each letter to its accents, and leaves the order and everything else alone."""

    def join(letter: re.Match[str]) -> str:
        whole = normalize("NFC", letter[0])
        return whole if len(whole) == 1 else letter[0]

    return re.sub(r"\w[\u0300-\u036f\u3099\u309a]{1,3}", join, characters)


def _is_invisible(character: str) -> bool:
    return category(character) == "Cf" or ord(character) in _VARIATION_SELECTORS


@lru_cache(maxsize=1024)
def _stand_in(character: str, known: frozenset[str]) -> str:
    if category(character) == "Zs":
        return " "
    if known.issuperset(parts := normalize("NFD", character)):
        return parts
    alike = [
        *(each for each in known if normalize("NFC", each) == character),
        *(each for group in _LOOK_ALIKE if character in group for each in group),
        normalize("NFKC", character) if "\uff01" <= character <= "\uff5e" else "",  # full width
    ]
    return min(known.intersection(alike), default=character)
