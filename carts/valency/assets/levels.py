"""The levels, by number."""

from pathlib import Path

import msgspec

from ..rules.board import Level

LEVELS_FILE = Path(__file__).parents[1] / "levels.json"
LEVELS = msgspec.json.decode(LEVELS_FILE.read_bytes(), type=tuple[Level, ...])
