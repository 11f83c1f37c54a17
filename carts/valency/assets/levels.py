"""The levels and their pars, by number."""

from pathlib import Path

import msgspec

from ..rules.board import Level

LEVELS_FILE = Path(__file__).parents[1] / "levels.json"


def _read() -> tuple[list[int], tuple[Level, ...]]:
    """Par is no field of `Level`, of which snapshots hold a copy."""
    entries = msgspec.json.decode(LEVELS_FILE.read_bytes())
    pars = [entry.pop("par") for entry in entries]
    return pars, msgspec.convert(entries, tuple[Level, ...])


PARS, LEVELS = _read()
