"""Paints cover.png, a frame of the first part: `python -m vcarts.demo.make_cover`."""

from pathlib import Path

from PIL import Image

from vconsole import Console

from .video.stage import HEIGHT


def main() -> None:
    console = Console("demo", "falcon")
    console.run(ticks=252)
    frame = console.frame(captions=False)
    picture = Image.fromarray(frame[: len(frame) * HEIGHT // 200])
    cover = picture.resize((640, 480), Image.Resampling.NEAREST)
    cover.save(Path(__file__).with_name("cover.png"), optimize=True)


if __name__ == "__main__":
    main()
