"""How large a picture is shown, with its shape kept, and how it gets to that size."""

from dataclasses import replace
from itertools import product
from typing import TypeAlias

import numpy as np
from PIL import Image

from ....hardware.video.modes import Mode
from ..picture import Bytes, Picture

Size: TypeAlias = tuple[int, int]

_SQUASH = 1.1
"""Whole factors keep pixels crisp, which is worth this much error in shape."""
_LEAST_SHARE = 0.55
_MOST_SCREENS = 3
_BACKDROP = (85, 85, 85)


def whole_size(picture: Picture, mode: Mode) -> Size:
    """As large as fits the screen."""
    width, height = picture.size
    stretch = picture.aspect / float(mode.aspect)
    scale = min(mode.width / (width * stretch), mode.height / height)
    factors = product(range(1, mode.width // width + 1), range(1, mode.height // height + 1))
    crisp = [
        (across * down, across, down)
        for across, down in factors
        if 1 / _SQUASH <= across / down / stretch <= _SQUASH
        and across * down >= _LEAST_SHARE * scale * scale * stretch
    ]
    if crisp:
        _, across, down = max(crisp)
        return width * across, height * down
    return _scaled(picture, scale * stretch, scale)


def close_size(picture: Picture, mode: Mode) -> Size:
    """With no pixel lost, unless that would take more than a few screens each way."""
    width, height = picture.size
    stretch = picture.aspect / float(mode.aspect)
    stretch = 1 if 1 / _SQUASH <= stretch <= _SQUASH else stretch
    most = _MOST_SCREENS * min(mode.width / (width * stretch), mode.height / height)
    scale = min(max(1, 1 / stretch), most)
    return _scaled(picture, scale * stretch, scale)


def sampled(picture: Picture, size: Size) -> Picture:
    """By dropping or repeating pixels, which keeps their values."""
    columns, rows = (
        (2 * np.arange(new) + 1) * old // (2 * new)
        for old, new in zip(picture.size, size, strict=True)
    )
    smaller = replace(picture, pixels=picture.pixels[rows][:, columns], alpha=None)
    return (
        smaller if picture.row_palettes is None else smaller.with_rows(picture.row_palettes[rows])
    )


def flattened(picture: Picture) -> Bytes:
    """Its colours. In true colour, what lies under transparent pixels was never meant to show."""
    if picture.alpha is None or picture.palette is not None:
        return picture.rgb()
    backdrop = Image.new("RGB", picture.size, _BACKDROP)
    backdrop.paste(Image.fromarray(picture.pixels), mask=Image.fromarray(picture.alpha))
    return np.asarray(backdrop)


def resized(rgb: Bytes, size: Size) -> Bytes:
    """Enlarged pixels stay square-edged, and shrunken ones are averaged."""
    image = Image.fromarray(rgb)
    width, height = (-(-new // old) * old for old, new in zip(image.size, size, strict=True))
    image = image.resize((width, height), Image.Resampling.NEAREST)
    return np.asarray(image.resize(size, Image.Resampling.HAMMING))


def _scaled(picture: Picture, across: float, down: float) -> Size:
    return max(round(picture.size[0] * across), 1), max(round(picture.size[1] * down), 1)
