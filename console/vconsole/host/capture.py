"""Frames to picture files."""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..files import write_output


def save_png(frames: Sequence[NDArray[np.uint8]], path: Path) -> None:
    """Side by side, each at its own size."""
    from PIL import Image

    height = max(len(frame) for frame in frames)
    padded = [np.pad(frame, ((0, height - len(frame)), (0, 0), (0, 0))) for frame in frames]
    data = io.BytesIO()
    Image.fromarray(np.hstack(padded)).save(data, "PNG")
    write_output(path, data.getvalue())
