"""The picture that shows while a site loads."""

import io
from collections.abc import Sequence
from math import ceil, sqrt

from PIL import Image

from ...files import in_any_case
from .carts import ExportedCart

_TILE = 240, 180
_BARS = "#ffffff", "#ffff55", "#55ffff", "#55ff55", "#ff55ff", "#ff5555", "#5555ff", "#000000"


def cover_of(carts: Sequence[ExportedCart]) -> bytes:
    """A PNG: the one cover, or all of them side by side, or colour bars if there is none."""
    paths = [in_any_case(cart.path, cart.manifest.cover) for cart in carts if cart.manifest.cover]
    if len(paths) == 1:
        return paths[0].read_bytes()
    if paths:
        across = ceil(sqrt(len(paths)))
        sheet = Image.new("RGB", (across * _TILE[0], ceil(len(paths) / across) * _TILE[1]))
        for number, path in enumerate(paths):
            with Image.open(path) as cover:
                corner = number % across * _TILE[0], number // across * _TILE[1]
                sheet.paste(cover.convert("RGB").resize(_TILE), corner)
    else:
        sheet = Image.new("RGB", _TILE)
        width = _TILE[0] // len(_BARS)
        for number, colour in enumerate(_BARS):
            sheet.paste(colour, (number * width, 0, (number + 1) * width, _TILE[1]))
    sheet.save(data := io.BytesIO(), "PNG")
    return data.getvalue()
