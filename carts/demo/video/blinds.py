"""The transition: slats that wipe rows of VRAM. Pixel value 0 is black."""

import numpy as np

from .layouts import Packed
from .stage import Stage, per_mode

_SLATS = 9


def show(stage: Stage, shut: float) -> None:
    """From 0, open, to 1. The top slats lead."""
    black, height = _black(stage), -(-stage.rows // _SLATS)
    for slat, top in enumerate(range(0, stage.rows, height)):
        share = min(max(1.5 * shut - 0.5 * slat / _SLATS, 0), 1)
        if rows := min(round(share * height), stage.rows - top):
            stage.put(black[:, :rows], top)
    if stage.one_register and shut > 0.4:  # there, pixel value 0 is the raster bars themselves
        stage.video.raster = []


@per_mode
def _black(stage: Stage) -> Packed:
    return stage.pack(np.zeros((stage.rows // _SLATS + 1, stage.width), np.uint8))
