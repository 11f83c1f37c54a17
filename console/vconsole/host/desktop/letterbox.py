"""Where 4:3 pictures lie in a window of any shape."""

from typing import NamedTuple

FOOTER_SHARE = 12
"""Side by side, each picture has a strip under it: this many of them would be its height."""


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def shape(panes: int) -> tuple[int, int]:
    """The proportions of all the pictures together."""
    return 4 * panes * FOOTER_SHARE, 3 * (FOOTER_SHARE + (panes > 1))


def letterbox(width: int, height: int, pane: int = 0, panes: int = 1) -> Box:
    across, down = shape(panes)
    inner_width = max(min(width, height * across // down) // panes, 1)
    whole_height = max(min(height, width * down // across), 1)
    left = (width - panes * inner_width) // 2 + pane * inner_width
    inner_height = max(whole_height * 3 * FOOTER_SHARE // down, 1)
    return Box(left, (height - whole_height) // 2, inner_width, inner_height)


def footer(picture: Box) -> Box:
    return Box(
        picture.x, picture.y + picture.height, picture.width, picture.height // FOOTER_SHARE + 1
    )


def locate(
    point: tuple[int, int], window: tuple[int, int], drawable: tuple[int, int], box: Box
) -> tuple[float, float]:
    """A mouse position as fractions of a picture, and beyond 0 to 1 outside it.

    On a HiDPI screen the mouse and the window are measured in points, the drawable in pixels.
    """
    x, y = ((point[axis] + 0.5) * drawable[axis] / max(window[axis], 1) for axis in (0, 1))
    return (x - box.x) / box.width, (y - box.y) / box.height
