"""The built-in fixed-pitch fonts, read from the text art beside this module.

Each covers printable ASCII, Latin-1 and a few symbols for menus and games.
"""

from pathlib import Path

import numpy as np

from vconsole.blitter import Font

__all__ = ["FONT_6X6", "FONT_8X8", "FONT_8X16"]


def _parse(art: str, width: int, height: int) -> Font:
    """Build a font from blocks of glyphs, each block under a line of names."""
    lines = [line for line in art.splitlines() if line.strip() and not line.startswith("//")]
    names: list[str] = []
    cells: list[str] = []
    for top in range(0, len(lines), height + 1):
        block, *rows = (line.split() for line in lines[top : top + height + 1])
        # People edit the art, and one stray pixel would shear every glyph after it.
        widths = [width] * len(block)
        if len(rows) != height or any(list(map(len, row)) != widths for row in rows):
            raise ValueError(f"the glyphs under {' '.join(block)!r} are not all {width}x{height}")
        names += block
        cells += map("".join, zip(*rows, strict=True))

    pixels = "".join(cells).encode()
    if stray := pixels.translate(None, b"#."):
        raise ValueError(f"the {width}x{height} art has {stray.decode()!r} among its pixels")
    if names[:1] != ["missing"]:
        raise ValueError(f"the {width}x{height} art must start with the 'missing' glyph")

    ink = np.frombuffer(pixels, np.uint8) == ord("#")
    characters = "".join(
        name if len(name) == 1 else chr(int(name.removeprefix("U+"), 16)) for name in names[1:]
    )
    return Font(ink.astype(np.uint8).reshape(-1, height, width), characters)


def _load(width: int, height: int) -> Font:
    path = Path(__file__).with_name(f"{width}x{height}.txt")
    return _parse(path.read_text(encoding="utf-8"), width, height)


FONT_6X6 = _load(6, 6)
FONT_8X8 = _load(8, 8)
FONT_8X16 = _load(8, 16)
