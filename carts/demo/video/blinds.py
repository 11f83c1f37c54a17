"""The transition: slats that wipe rows of VRAM. Pixel value 0 is black in every part."""

import numpy as np

from .layouts import Packed
from .stage import Stage, per_mode

_SLATS = 9


def show(stage: Stage, shut: float) -> None:
    """From 0, open, to 1. The top slats lead."""
    black, height = _black(stage), -(-stage.rows // _SLATS)
    wiped = set()
    for slat, top in enumerate(range(0, stage.rows, height)):
        share = min(max(1.5 * shut - 0.5 * slat / _SLATS, 0), 1)
        rows = min(round(share * height), stage.rows - top)
        stage.put(black[:, :rows], top)
        wiped.update(range(top, top + rows))
    if stage.one_register:  # where even pixel value 0 may be a raster bar
        raster, plain = stage.video.raster, stage.video.palette[0]
        stage.video.raster = [(y, at, plain if y in wiped else value) for y, at, value in raster]


@per_mode
def _black(stage: Stage) -> Packed:
    return stage.pack(np.zeros((stage.rows // _SLATS + 1, stage.width), np.uint8))
