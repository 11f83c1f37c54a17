"""Where the four planes of an EGA or a VGA lie in `vram`, which keeps each mode's plain layout.

In mode 13h they are interleaved byte by byte, and in text the first two are. In the planar modes
they lie end to end, `plane_stride` apart, until the bus needs more of one than that.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..kernels import Layout
from ..modes import Mode

_SMALL_CARD = 65536


class Arrangement(NamedTuple):
    layout: Layout
    slots: tuple[int | None, ...]
    """The place of each plane among the others. A 64K card joins them in pairs for 350 lines."""
    plane_size: int
    stride: int

    def place(self, plane: int, offset: Any) -> Any:
        """Of a byte of a plane, or of an array of them. None if the card has no such plane."""
        slot, offset = self.slots[plane], offset % self.plane_size
        if slot is None:
            return None
        if self.layout is Layout.CHUNKY:
            return 4 * offset + plane
        if self.layout in (Layout.TEXT, Layout.TWO_BANK) and plane < 2:
            return (offset & 1) * self.plane_size + (offset & ~1) + plane
        return slot * self.stride + offset


def arrangement(mode: Mode, vram_bytes: int, stride: int | None) -> Arrangement:
    """With no `stride`, the planes are their whole size apart."""
    slots: tuple[int | None, ...] = (0, 1, 2, 3)
    if mode.layout is Layout.PLANAR and mode.depth == 2:
        slots = (0, None, 1, None) if vram_bytes == _SMALL_CARD else (0, 2, 1, 3)
    size = vram_bytes // (4 - slots.count(None))
    planar = mode.layout in (Layout.PLANAR, Layout.BYTE_PLANAR)
    return Arrangement(mode.layout, slots, size, stride if planar and stride is not None else size)


def rearrange(vram: NDArray[np.uint8], old: Arrangement, new: Arrangement, length: int) -> None:
    """Moves the first `length` bytes of each plane."""
    before, offsets = vram.copy(), np.arange(min(length, old.plane_size, new.plane_size))
    vram.fill(0)
    for plane in range(4):
        source, target = old.place(plane, offsets), new.place(plane, offsets)
        if source is not None and target is not None:
            vram[target] = before[source % len(vram)]
