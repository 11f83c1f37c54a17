"""The blend modes of the W3C's Compositing and Blending, with Aseprite's rounding."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..picture import Bytes

Levels: TypeAlias = NDArray[Any]
"""A row of channels for each pixel: 0 to 255 as integers, or 0 to 1 as floats."""
Mode: TypeAlias = Callable[[Levels, Levels], Levels]

HSL_MODES = range(12, 16)


def times(a: Any, b: Any) -> Any:
    """a * b / 255, rounded."""
    product = a * b + 128
    return (product >> 8) + product >> 8


def blend(back: Bytes, front: Bytes, mode: int, opacity: int) -> Bytes:
    """Both are (pixels, 4), and no pixel of `front` is wholly clear."""
    below, above = back.astype(np.int32), front.astype(np.int32)
    under, over = below[:, 3:], times(above[:, 3:], opacity)
    alpha = under + over - times(under, over)

    def laid_on(colour: Levels) -> Levels:
        change = (colour - below[:, :3]) * over
        towards = np.sign(change) * (abs(change) // np.maximum(alpha, 1))
        return np.where(under == 0, above[:, :3], below[:, :3] + towards)

    rgb = laid_on(above[:, :3])
    if mode:  # the clearer the backdrop, the less the mode counts
        blended = laid_on(MODES[mode](below[:, :3], above[:, :3]))
        for share in (under, times(under, over)):
            rgb = rgb + times(blended - rgb, share)
    return np.hstack([rgb, alpha]).astype(np.uint8)


def _screen(back: Levels, front: Levels) -> Levels:
    return np.asarray(back + front - times(back, front))


def _hard_light(back: Levels, front: Levels) -> Levels:
    return np.where(front < 128, times(back, 2 * front), _screen(back, 2 * front - 255))


def _divide(back: Levels, front: Levels) -> Levels:
    ratio = (back * 255 + front // 2) // np.maximum(front, 1)
    return np.where(back == 0, 0, np.where(back >= front, 255, ratio))


def _soft_light(back: Levels, front: Levels) -> Levels:
    b, s = back / 255, front / 255
    lit = np.where(b <= 0.25, ((16 * b - 12) * b + 4) * b, np.sqrt(b))
    result = np.where(s <= 0.5, b - (1 - 2 * s) * b * (1 - b), b + (2 * s - 1) * (lit - b))
    return np.asarray(result * 255 + 0.5, np.int32)


def _luminosity(rgb: Levels) -> Levels:
    return np.asarray(0.3 * rgb[:, :1] + 0.59 * rgb[:, 1:2] + 0.11 * rgb[:, 2:])


def _with_luminosity(rgb: Levels, of: Levels) -> Levels:
    rgb = rgb + (_luminosity(of) - _luminosity(rgb))
    grey, low, high = _luminosity(rgb), rgb.min(1, keepdims=True), rgb.max(1, keepdims=True)
    with np.errstate(all="ignore"):
        rgb = np.where(low < 0, grey + (rgb - grey) * grey / (grey - low), rgb)
        rgb = np.where(high > 1, grey + (rgb - grey) * (1 - grey) / (high - grey), rgb)
    return np.asarray(255 * np.nan_to_num(rgb).clip(0, 1), np.int32)


def _with_saturation(rgb: Levels, of: Levels) -> Levels:
    red, green, blue = rgb.T
    # Where two channels tie, Aseprite can rank one of them twice and leave the other as it was.
    low = np.where(red < np.minimum(green, blue), 0, np.where(green < blue, 1, 2))
    high = np.where(red > np.maximum(green, blue), 0, np.where(green > blue, 1, 2))
    outer = np.where(red > green, red > blue, blue > red)
    middle = np.where((red > green) == (green > blue), 1, np.where(outer, 2, 0))
    each, span, result = np.arange(len(rgb)), np.ptp(rgb, axis=1), rgb.copy()
    wanted = np.where(span > 0, np.ptp(of, axis=1), 0)
    result[each, middle] = (rgb[each, middle] - rgb[each, low]) * wanted / np.where(span, span, 1)
    result[each, high] = wanted
    result[each, low] = 0
    return result


MODES: list[Mode] = [
    lambda _, front: front,
    times,
    _screen,
    lambda back, front: _hard_light(front, back),  # overlay
    np.minimum,
    np.maximum,
    lambda back, front: _divide(back, 255 - front),  # dodge
    lambda back, front: 255 - _divide(255 - back, front),  # burn
    _hard_light,
    _soft_light,
    lambda back, front: abs(back - front),
    lambda back, front: back + front - 2 * times(back, front),  # exclusion
    # Hue, saturation, colour and luminosity.
    lambda back, front: _with_luminosity(_with_saturation(front / 255, back / 255), back / 255),
    lambda back, front: _with_luminosity(_with_saturation(back / 255, front / 255), back / 255),
    lambda back, front: _with_luminosity(front / 255, back / 255),
    lambda back, front: _with_luminosity(back / 255, front / 255),
    lambda back, front: np.minimum(back + front, 255),
    lambda back, front: np.maximum(back - front, 0),
    _divide,
]
