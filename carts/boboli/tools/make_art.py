"""`python -m vcarts.boboli.tools.make_art [PART...]` writes the art files afresh."""

import importlib
import sys
from pathlib import Path

PARTS = ("palette", "figures", "landscape", "items", "font", "scenes", "village")
"""Modules with a function `files()`, which returns the content of each file by its name."""

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        for name, content in importlib.import_module(f"{__package__}.{part}").files().items():
            (Path(__file__).parent.parent / "assets/art" / name).write_bytes(content)
            print(f"{name}: {len(content):,} bytes")
