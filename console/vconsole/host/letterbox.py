"""Where the 4:3 picture lies in a window of any shape."""

from typing import NamedTuple


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def letterbox(width: int, height: int) -> Box:
    inner_width = max(min(width, height * 4 // 3), 1)
    inner_height = max(min(height, width * 3 // 4), 1)
    return Box((width - inner_width) // 2, (height - inner_height) // 2, inner_width, inner_height)


def locate(
    point: tuple[int, int], window: tuple[int, int], drawable: tuple[int, int]
) -> tuple[float, float]:
    """A mouse position as fractions of the picture, beyond 0 to 1 in the black bars.

    On a HiDPI screen the mouse and the window are measured in points, the drawable in pixels.
    """
    box = letterbox(*drawable)
    x, y = ((point[axis] + 0.5) * drawable[axis] / max(window[axis], 1) for axis in (0, 1))
    return (x - box.x) / box.width, (y - box.y) / box.height
