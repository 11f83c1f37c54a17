"""Paints cover.png, a frame of the first part: `python -m vcarts.demo.tools.make_cover`."""

from pathlib import Path

from PIL import Image

from vconsole import Console

from ..view.frame import HEIGHT

if __name__ == "__main__":
    console = Console("demo", "falcon")
    console.run(ticks=252)
    frame = console.frame(captions=False)
    picture = Image.fromarray(frame[: len(frame) * HEIGHT // 200])
    cover = picture.resize((640, 480), Image.Resampling.NEAREST)
    cover.save(Path(__file__).parents[1] / "assets/cover.png", optimize=True)
