"""Frames to picture files."""

import io
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..files import write_output


def save_png(frame: NDArray[np.uint8], path: Path) -> None:
    from PIL import Image

    data = io.BytesIO()
    Image.fromarray(frame).save(data, "PNG")
    write_output(path, data.getvalue())
