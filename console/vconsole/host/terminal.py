"""Messages for whoever started the console."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.slot import Cartridge


def warn(message: str) -> None:
    print(f"vconsole: {message}", file=sys.stderr)


def replay_command(path: Path, cartridge: "Cartridge") -> str:
    cart = [] if cartridge.bundled else ["--cart", str(cartridge.packed or cartridge.path)]
    return shlex.join(["vconsole", "replay", str(path), *cart])
