"""Draws cover.png from the game's own art: `python -m vcarts.valency.make_cover`."""

from pathlib import Path

import numpy as np
from PIL import Image

from vbios import Display

from .view.inks import INKS
from .view.logo import word
from .view.model import EMBLEM, draw_model
from .view.professor import Mood, face
from .view.title import stamp
from .view.wall import wall

_DISPLAY = Display(320, 240, 1.0, 256, False, "atari")


def cover() -> Image.Image:
    surface = wall(_DISPLAY)
    stamp(surface, word("ONLY!", 44, 1.0, False), 160, 3, 3)
    stamp(surface, word("VALENCY", 61, 1.0, True), 160, 47, 3)
    draw_model(surface, EMBLEM, (104, 170), (37, 37), 0.45, 0.72, (2, 2))
    surface.blit(face(Mood.PLEASED, 112, 122), 204, 120)
    colours = np.array([INKS[ink] for ink in range(len(INKS))], np.uint8)
    return Image.fromarray(colours[surface.pixels])


if __name__ == "__main__":
    cover().save(Path(__file__).with_name("cover.png"), optimize=True)
