"""Runs a cart briefly in a process of its own, and reports what it did and what it opened."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import msgspec

from ..errors import CART_FAULTS, ConsoleError
from ..runtime.core import Core
from ..runtime.diagnostics.failure import describe
from ..runtime.loading.file_use import FileUse
from ..runtime.loading.loader import load_cart, open_cart

TICKS = 120
_TICKS_A_FRAME = 20
_PATIENCE = 60


class Trial(msgspec.Struct):
    failure: str = ""
    state_hash: str = ""
    digest: str = ""
    root: str = ""
    read: dict[str, str] = {}
    """Each file, with the line that asked for it."""
    imported: list[str] = []


def run_trial(cart: Path) -> Trial:
    """It starts in an empty folder, as it would on a player's computer."""
    with tempfile.TemporaryDirectory() as folder:
        result, empty = Path(folder, "result"), Path(folder, "empty")
        empty.mkdir()
        command = [sys.executable, "-B", "-m", __name__, str(cart), str(result)]
        try:
            done = subprocess.run(
                command, cwd=empty, input=b"", capture_output=True, timeout=_PATIENCE, check=False
            )
        except subprocess.TimeoutExpired:
            return Trial(
                f"it had not run {TICKS} ticks after {_PATIENCE} seconds: the console calls "
                "update and draw, so a cart has no main loop"
            )
        if not result.exists():
            last_words = done.stderr.decode(errors="replace")[-2000:]
            return Trial(f"it ended Python, with status {done.returncode}\n{last_words}".strip())
        return Trial(**json.loads(result.read_bytes()))


def _run(cart: Path) -> Trial:
    try:
        use, trial = FileUse(open_cart(cart)[0]), Trial()
    except ConsoleError as error:
        return Trial(str(error))
    try:
        with use.noting():
            core = Core(load_cart(cart), "vga")
            for _ in range(TICKS // _TICKS_A_FRAME):
                core.run(_TICKS_A_FRAME)
                core.frame()
            trial.state_hash, trial.digest = core.state_hash(), core.cartridge.digest
    except CART_FAULTS as error:
        trial.failure = describe(error).report
    trial.read = {str(p): place for p, place in use.read.items() if p.is_file()}
    trial.root, trial.imported = str(use.root), sorted(use.imported)
    return trial


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(json.dumps(msgspec.structs.asdict(_run(Path(sys.argv[1])))))
