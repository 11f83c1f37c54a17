"""What a program from `vconsole export --app` runs: `vconsole run`, with its own cart."""

import io
import sys
from pathlib import Path

from . import main as vconsole


def main(cart: str) -> None:
    packed = Path(__file__).parents[2] / cart
    sys.argv[1:1] = "run", str(packed) if packed.is_file() else cart
    unseen = io.StringIO()
    if not sys.stderr:  # as after a double click on Windows
        sys.stdout = sys.stderr = unseen
    try:
        vconsole()
    except SystemExit as ending:
        if ending.code and (message := unseen.getvalue()):
            from ..host.desktop.sdl import sdl2

            title = Path(sys.executable).stem.encode()
            sdl2.SDL_ShowSimpleMessageBox(sdl2.SDL_MESSAGEBOX_ERROR, title, message.encode(), None)
        raise
