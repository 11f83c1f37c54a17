"""Draws cover.png from the title picture: `python -m vcarts.boboli.tools.make_cover`."""

from pathlib import Path

import numpy as np
from PIL import Image

from vbios import Display, Screen

from ..view.pages.title import draw_title
from ..view.palette import INKS


def cover() -> Image.Image:
    screen = Screen(Display(320, 200, 5 / 6, 256, False, "pc"))
    draw_title(screen, 0)
    colours = np.array([INKS[ink] for ink in range(len(INKS))], np.uint8)
    return Image.fromarray(colours[screen.pixels])


if __name__ == "__main__":
    cover().save(Path(__file__).parent.parent / "assets/cover.png", optimize=True)
