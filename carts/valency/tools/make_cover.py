"""Draws cover.png from the game's own art: `python -m vcarts.valency.tools.make_cover`."""

from pathlib import Path

import numpy as np
from PIL import Image

from vbios import Display

from ..view.drawing import background
from ..view.figures import TITLE_MODEL, draw_model
from ..view.inks import INKS
from ..view.panel import Mood, face
from ..view.title import blit_with_shadow, word

_DISPLAY = Display(320, 240, 1.0, 256, False, "atari")


def cover() -> Image.Image:
    surface = background(_DISPLAY)
    blit_with_shadow(surface, word("ONLY!", 44, 1.0, False), 160, 3, 3)
    blit_with_shadow(surface, word("VALENCY", 61, 1.0, True), 160, 47, 3)
    draw_model(surface, TITLE_MODEL, (104, 170), (37, 37), 0.45, 0.72, (2, 2))
    surface.blit(face(Mood.PLEASED, 112, 122), 204, 120)
    colours = np.array([INKS[ink] for ink in range(len(INKS))], np.uint8)
    return Image.fromarray(colours[surface.pixels])


if __name__ == "__main__":
    cover().save(Path(__file__).parents[1] / "assets/cover.png", optimize=True)
