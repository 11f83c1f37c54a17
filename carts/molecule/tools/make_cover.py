"""Draws cover.png: `python -m vcarts.molecule.tools.make_cover`."""

from pathlib import Path

from PIL import Image

from ..view.backdrops import draw_logo, draw_scene
from ..view.inks import INKS
from ..view.pen import Scale


def main() -> None:
    pen = Scale(2, 2.4).blank()
    draw_scene(pen, now=12, drop=22)
    draw_logo(pen, (160, 36), 4.85, 4.4)
    picture = Image.fromarray(pen.surface.pixels)
    picture.putpalette(b"".join(bytes(INKS[ink]) for ink in range(len(INKS))))
    picture.save(Path(__file__).parents[1] / "assets/cover.png", optimize=True)


if __name__ == "__main__":
    main()
