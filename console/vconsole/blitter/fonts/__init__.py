"""The built-in fixed-pitch fonts, read from the text art beside this module.

Each covers printable ASCII, Latin-1 and a few symbols for menus and games. The 8x8 and the 8x16
also cover code page 437, for the PC's character ROM.
"""

from pathlib import Path

import numpy as np

from vconsole.blitter.font import Font

_ERASE = bytes.maketrans(b"#", b".")


def _parse(art: str, width: int, height: int) -> Font:
    """Build a font from blocks of glyphs, each block under a line of names."""
    lines = [line for line in map(str.rstrip, art.splitlines()) if line and line[:2] != "//"]
    names: list[str] = []
    blocks = []
    for top in range(0, len(lines), height + 1):
        block = lines[top].split()
        rows = "\n".join(lines[top + 1 : top + 1 + height]).encode()
        # People edit the art, and one stray pixel would shear every glyph after it.
        blank_row = b"  ".join([b"." * width] * len(block))
        if rows.translate(_ERASE) != b"\n".join([blank_row] * height):
            raise ValueError(
                f"the glyphs under {' '.join(block)!r} are not all {width}x{height}, "
                "drawn in '#' and '.' and two spaces apart"
            )
        names += block
        pixels = np.frombuffer(rows.translate(None, b" \n"), np.uint8)
        blocks.append(pixels.reshape(height, -1, width).swapaxes(0, 1))

    if names[:1] != ["missing"]:
        raise ValueError(f"the {width}x{height} art must start with the 'missing' glyph")

    ink = np.concatenate(blocks) == ord("#")
    characters = "".join(
        name if len(name) == 1 else chr(int(name.removeprefix("U+"), 16)) for name in names[1:]
    )
    return Font(ink.astype(np.uint8), characters)


def load_font(width: int, height: int) -> Font:
    path = Path(__file__).with_name(f"{width}x{height}.txt")
    return _parse(path.read_text(encoding="utf-8"), width, height)


FONT_6X6 = load_font(6, 6)
FONT_8X8 = load_font(8, 8)
FONT_8X16 = load_font(8, 16)
