"""Sprites from text art or PNG. Make them once, as module constants."""

import io
import os
import sys
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from vconsole.blitter import Surface
from vconsole.errors import ConsoleError
from vconsole.files import find_any_case, read_bytes

from .inks import DEFAULT_INKS, Inks
from .inks.matching import nearest_inks

MAX_FILE_BYTES = 16 << 20
MAX_SIDE = 4096
_DIGITS = {".": 0} | {digit: int(digit, 16) for digit in "0123456789abcdefABCDEF"}


def sprite(art: str, inks: Mapping[str, int] | None = None) -> Surface:
    """A sprite from rows of text: "." is clear, a hex digit is that ink, and `inks` adds more."""
    legend = _DIGITS | dict(inks or {})
    rows = art.split()
    if not rows:
        raise ConsoleError("the sprite's art is empty")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ConsoleError(
                f"sprite row {number} is {len(row)} wide, but row 1 is {len(rows[0])}"
            )
        if strange := [character for character in row if character not in legend]:
            raise ConsoleError(f"sprite row {number} has {strange[0]!r}, which names no ink")
    return Surface.from_array(np.array([[legend[character] for character in row] for row in rows]))


def load_sprite(path: str | os.PathLike[str], inks: Inks = DEFAULT_INKS) -> Surface:
    """A sprite from a PNG, whose path is relative to the file that calls this.

    Each pixel takes the nearest ink. Transparent pixels take ink 0; if there are any, no other
    pixel does, so that a black outline is still drawn.
    """
    from PIL import Image

    wanted = Path(sys._getframe(1).f_globals.get("__file__", "")).parent / path
    found = find_any_case(wanted) or wanted
    data = read_bytes(found, MAX_FILE_BYTES)
    if max(int.from_bytes(data[at : at + 4]) for at in (16, 20)) > MAX_SIDE and data[1:4] == b"PNG":
        raise ConsoleError(f"{found}: larger than the limit of {MAX_SIDE} pixels a side")
    try:
        with Image.open(io.BytesIO(data), formats=["PNG"]) as image:
            rgba = np.ascontiguousarray(image.convert("RGBA"))
    except (OSError, SyntaxError, ValueError):
        raise ConsoleError(f"{found}: not a PNG, or a damaged one") from None
    clear = rgba[..., 3] < 128
    first = int(clear.any() and len(inks) > 1)
    matched = nearest_inks(rgba[..., :3], inks, range(first, len(inks)))
    return Surface.from_array(np.where(clear, 0, matched))
