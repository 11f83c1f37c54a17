"""Writes screenshots and GIFs."""

import io
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_pictures_path

from ...errors import ConsoleError
from .disk import home_folder
from .writing import unused_path, write_output

SCREENSHOT_SIZE = (1280, 960)
_CLIP_SIZE = (640, 480)
MAX_CLIP_BYTES = 4_000_000


def as_png(frames: Sequence[NDArray[np.uint8]], size: tuple[int, int] | None = None) -> bytes:
    """Side by side, each at its own size or stretched to `size`."""
    from PIL import Image

    pictures = [Image.fromarray(frame) for frame in frames]
    pictures = [each.resize(size or each.size, Image.Resampling.NEAREST) for each in pictures]
    sheet = Image.new("RGB", (sum(p.width for p in pictures), max(p.height for p in pictures)))
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (sum(before.width for before in pictures[:number]), 0))
    data = io.BytesIO()
    sheet.save(data, "PNG")
    return data.getvalue()


def as_gif(frames: Iterable[NDArray[np.uint8]], rate: int) -> bytes:
    """Every frame fills the same picture, whatever machine it came from.

    A clip that is too large is no longer enlarged, and then loses frames until it fits.
    """
    from PIL import Image

    method, dither = Image.Quantize.MAXCOVERAGE, Image.Dither.NONE
    indexed = [Image.fromarray(each).quantize(method=method, dither=dither) for each in frames]

    def encoded(size: tuple[int, int], step: int) -> bytes:
        durations = [min(step, left) * 1000 // rate for left in range(len(indexed), 0, -step)]
        pictures = (each.resize(size, Image.Resampling.NEAREST) for each in indexed[::step])
        # `optimize` makes the pixels that have not changed transparent, which packs far better.
        data, options = io.BytesIO(), {"duration": durations, "loop": 0, "optimize": True}
        next(pictures).save(data, "GIF", save_all=True, append_images=pictures, **options)
        return data.getvalue()

    size, step = _CLIP_SIZE, 1
    width, height = indexed[-1].size
    plain = (width, max(height, width * 3 // 4)) if width < size[0] else size
    while len(data := encoded(size, step)) > MAX_CLIP_BYTES:
        if size == plain:
            step = step * len(data) // MAX_CLIP_BYTES + 1
        size = plain
    return data


def captures_folder() -> Path:
    chosen = os.environ.get("VCONSOLE_HOME")
    return home_folder() / "captures" if chosen else user_pictures_path() / "vconsole"


class CaptureWriter:
    """Encodes and writes captures in the background, so that the game goes on."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1)
        self._jobs: list[Future[str]] = []

    def write(self, name: str, encode: Callable[[], bytes]) -> None:
        self._jobs.append(self._worker.submit(_write, name, encode))

    def finished(self) -> Iterator[str]:
        while self._jobs and self._jobs[0].done():
            yield self._jobs.pop(0).result()

    def close(self) -> None:
        self._worker.shutdown()


def _write(name: str, encode: Callable[[], bytes]) -> str:
    path = unused_path(captures_folder() / name)
    try:
        write_output(path, encode(), make_folder=True)
    except ConsoleError as error:
        return str(error)
    return f"Saved {path}"
