"""Rectangles that can overlap, and a way for the debugger to see those that a tick tests."""

from collections.abc import Iterator
from contextlib import contextmanager

from .record import Record

Bounds = tuple[float, float, float, float]

watchers: list[list[Bounds]] = []
"""Whatever tests a box adds it to each of these."""


class Box(Record):
    """A rectangle of pixels. Whole numbers stay whole, and it unpacks: `level.touching(*box)`."""

    x: int | float = 0
    y: int | float = 0
    w: int | float = 0
    h: int | float = 0

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.w, self.h))

    def overlaps(self, other: "Box | Bounds") -> bool:
        """Boxes that only share an edge do not, and an empty box overlaps nothing."""
        x, y, w, h = other
        for seen in watchers:
            seen += (self.x, self.y, self.w, self.h), (x, y, w, h)
        across = max(self.x, x) < min(self.x + self.w, x + w)
        return across and max(self.y, y) < min(self.y + self.h, y + h)


@contextmanager
def watching_boxes() -> Iterator[list[Bounds]]:
    """Collects the boxes given to `overlaps` and `touching`, and those that `move` returns."""
    watchers.append([])
    try:
        yield watchers[-1]
    finally:
        watchers.pop()
