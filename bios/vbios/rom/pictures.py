"""Covers and thumbnails, in the default inks."""

import textwrap
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from vconsole.blitter import Surface

from ..graphics.inks import DEFAULT_INKS
from ..graphics.sprites import nearest_inks
from ..widgets import Box, Look

SEE_THROUGH = 17
"""The ink through which the system menu shows the game. No picture uses it."""
_PICTURE_INKS = [ink for ink in range(256) if ink != SEE_THROUGH]
_FITTED: WeakKeyDictionary[object, dict[tuple[int, int], Surface]] = WeakKeyDictionary()


def draw_picture(
    look: Look, box: Box, owner: object, rgb: NDArray[np.uint8] | None, absent: str
) -> None:
    """Fills a box of pixels, and keeps the fitted picture for as long as its `owner` lives."""
    screen = look.screen
    if rgb is None:
        screen.fill_rect(*box, 0)
        lines = textwrap.fill(absent, box.width // (look.font.width * look.scale[0]) - 2)
        top = box.y + (box.height - look.font.measure(lines, look.scale)[1]) // 2
        screen.text(
            lines, box.x + box.width // 2, top, 7, look.font, scale=look.scale, align="center"
        )
    else:
        sizes = _FITTED.setdefault(owner, {})
        if box[2:] not in sizes:
            sizes[box[2:]] = _fitted(rgb, box[2:])
        screen.copy(sizes[box[2:]], box.x, box.y)
    screen.rect(*box, look.inks.dark)


def sampled(rgb: NDArray[np.uint8], size: tuple[int, int]) -> NDArray[np.uint8]:
    """At another size, by dropping or repeating pixels."""
    for axis, new in ((1, size[0]), (0, size[1])):
        if (old := rgb.shape[axis]) != new:
            rgb = rgb.take((2 * np.arange(new) + 1) * old // (2 * new), axis)
    return rgb


def _averaged(rgb: NDArray[np.uint8], size: tuple[int, int]) -> NDArray[np.uint8]:
    rows, columns = (
        (2 * np.arange(new + 1) * old + new) // (2 * new)
        for old, new in zip(rgb.shape, size[::-1], strict=False)
    )
    lines = np.stack([band.sum(axis=0, dtype=np.int32) for band in np.split(rgb, rows[1:-1])])
    counts = np.outer(np.diff(rows), np.diff(columns))[..., None]
    totals = np.add.reduceat(lines, columns[:-1], axis=1)
    return np.asarray((totals + counts // 2) // counts, np.uint8)


def _fitted(rgb: NDArray[np.uint8], size: tuple[int, int]) -> Surface:
    shrinking = rgb.shape[1] >= size[0] and rgb.shape[0] >= size[1]
    resized = _averaged(rgb, size) if shrinking else sampled(rgb, size)
    # Fewer distinct colours are quicker to match, and the inks are coarser than this anyway.
    rounded = np.asarray(resized & 0xF8 | resized >> 5, np.uint8)
    return Surface.from_array(nearest_inks(rounded, DEFAULT_INKS, _PICTURE_INKS))
