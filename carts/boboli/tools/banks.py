"""Packs pictures into a UMK bank and its CTR anchors."""

from collections.abc import Mapping

import numpy as np

from ..assets.formats import ENTRIES, Pixels, write_ctr, write_umk

Anchored = tuple[Pixels, int, int]
"""A picture, and the x and y in it of the point that stands on the ground."""

_UNUSED: Anchored = (np.zeros((0, 0), np.uint8), 0, 0)


def bank_files(name: str, entries: Mapping[int, Anchored]) -> dict[str, bytes]:
    cropped = [_cropped(*entries.get(number, _UNUSED)) for number in range(ENTRIES)]
    return {
        f"{name}.umk": write_umk([pixels for pixels, _, _ in cropped]),
        f"{name}.ctr": write_ctr((x, y) for _, x, y in cropped),
    }


def _cropped(pixels: Pixels, x: int, y: int) -> Anchored:
    rows, columns = np.nonzero(pixels)
    if not len(rows):
        return _UNUSED
    top, left = int(rows.min()), int(columns.min())
    return pixels[top : rows.max() + 1, left : columns.max() + 1], x - left, y - top
