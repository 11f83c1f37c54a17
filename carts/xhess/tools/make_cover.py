"""Draws cover.png from the game's own art: `python -m vcarts.xhess.tools.make_cover`."""

from pathlib import Path

from PIL import Image

from vbios import Cart, Screen
from vconsole import Console

from ..view.inks import INKS
from ..view.logo import draw_logo


class _Cover(Cart, canvas=None, inks=INKS):
    def draw(self, screen: Screen) -> None:
        draw_logo(screen, 0)


if __name__ == "__main__":
    cover = Image.fromarray(Console(_Cover, "falcon").frame(captions=False))
    cover.save(Path(__file__).parents[1] / "assets/cover.png", optimize=True)
