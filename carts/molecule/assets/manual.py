"""The help pages: the text of manual.txt, each with a board that shows what it says."""

from typing import NamedTuple

from vbios import load_text, manual_pages

from ..rules.rays import Cell

_EXAMPLES: list[tuple[list[Cell], list[int]]] = [
    ([(2, 2), (5, 1), (6, 5), (3, 6)], [28, 6, 13]),
    ([(4, 2), (2, 5), (2, 6)], [29, 13, 20]),
    ([(4, 2), (1, 6), (6, 6)], [28, 5]),
    ([(4, 1), (4, 3), (2, 7)], [29, 20]),
    ([(1, 1), (6, 2), (5, 6), (1, 5)], [2, 12, 19]),
    ([(1, 1), (6, 1), (6, 6), (2, 5), (3, 7)], [2, 11]),
    ([(3, 3), (6, 5), (1, 6)], [29, 7]),
    ([(1, 2), (4, 4), (6, 1), (3, 7)], [3, 10, 26]),
    ([(2, 1), (5, 3), (1, 6), (6, 7)], [27, 3, 14]),
]


class HelpPage(NamedTuple):
    heading: str
    paragraphs: list[str]
    atoms: list[Cell]
    ports: list[int]


_TEXTS = [page.removeprefix("# ").splitlines() for page in load_text("manual.txt", manual_pages)]
HELP_PAGES = [
    HelpPage(heading, paragraphs, *example)
    for (heading, *paragraphs), example in zip(_TEXTS, _EXAMPLES, strict=True)
]
