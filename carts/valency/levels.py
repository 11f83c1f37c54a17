"""The levels by number. `python -m vcarts.valency.levelgen` adds to their file."""

from pathlib import Path

import msgspec

from .rules import Level

LEVELS_FILE = Path(__file__).with_name("levels.json")
LEVELS = msgspec.json.decode(LEVELS_FILE.read_bytes(), type=tuple[Level, ...])
