"""Reads the lines of a map that place villagers, stalls, chests and puzzles."""

import re
from collections.abc import Sequence

from .gear import GEAR
from .terrain import FLOORS, FOLK, STONE, TREE, Site

MAX_SITES, MAX_WORDS = 500, 150
_FIELDS = {
    "FIGURE": f"(?P<figure>{'|'.join(FOLK)})",
    "GEAR": f"(?P<what>{'|'.join(GEAR)})",
    "THING": r"(?P<what>\w{1,20})",
    "COUNT": "(?P<count>[0-9]{1,4})",
    "GOLD": "(?P<gold>[0-9]{1,4})",
    "TO_COLUMN": "(?P<column>[0-9]{1,3})",
    "TO_ROW": "(?P<row>[0-9]{1,3})",
    "TEXT": "(?P<text>.+)",
    "TASK|PLEA|THANKS": r"(?P<text>[^|]+\|[^|]+\|[^|]+)",
}
FORMS = {
    "villager": "FIGURE TEXT",
    "errand": "FIGURE THING COUNT GOLD TASK|PLEA|THANKS",
    "stall": "GEAR",
    "chest": "THING GOLD TEXT",
    "stairs": "TO_COLUMN TO_ROW",
} | dict.fromkeys(
    ("passage", "crack", "flame", "door", "block", "plate", "rune", "torch", "rod"), ""
)


def read_site(line: str, rows: Sequence[str]) -> tuple[int, Site]:
    """Raises ValueError."""
    kind, *words = line.split()
    kind = kind.lower()
    fields = FORMS[kind].split()
    pattern = " ".join(["([0-9]{1,3}) ([0-9]{1,3})", *map(_FIELDS.__getitem__, fields)])
    if not (found := re.fullmatch(pattern, " ".join(words))):
        lists = {"FIGURE": FOLK, "GEAR": tuple(GEAR)}
        hints = "".join(f"; {each}: {', '.join(lists[each])}" for each in fields if each in lists)
        raise ValueError(f"expected `{' '.join([kind, 'COLUMN ROW', *fields])}`{hints}")
    parts = found.groupdict()
    pages = tuple(page.strip() for page in parts.get("text", "").split("|"))
    if max(map(len, pages)) > MAX_WORDS:
        raise ValueError(f"a text has at most {MAX_WORDS} characters between one | and the next")
    tile = _tile(rows, found[1], found[2], STONE + TREE if kind == "passage" else FLOORS)
    to = _tile(rows, parts["column"], parts["row"], FLOORS) if kind == "stairs" else 0
    count, gold = (int(parts.get(name, 0)) for name in ("count", "gold"))
    return tile, Site(kind, parts.get("figure", ""), parts.get("what", ""), count, gold, pages, to)


def _tile(rows: Sequence[str], across: str, down: str, letters: str) -> int:
    column, row = int(across), int(down)
    if row >= len(rows) or column >= len(rows[row]) or rows[row][column] not in letters:
        raise ValueError(f"column {column} of row {row} must be one of {' '.join(letters)}")
    return column + (row << 8)
