"""A plaque of text over the frame, in colours that the machine is showing."""

import textwrap
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from vconsole.blitter import Surface
from vconsole.hardware.video.chip import Video

from ..fonts import FONT_6X6, FONT_8X8, FONT_8X16

_MAX_LINES = 6
_LEGIBLE_CONTRAST = 96


def caption(frame: NDArray[np.uint8], video: Video, text: str) -> None:
    height, width, _ = frame.shape
    plaque = _plaque(text, width, height)
    top, left = height // 10, (width - plaque.shape[1]) // 2
    frame[top : top + plaque.shape[0], left : left + plaque.shape[1]] = _paper_and_ink(video)[
        plaque
    ]


def readout(frame: NDArray[np.uint8], text: str) -> None:
    font = FONT_8X16 if len(frame) >= 350 else FONT_8X8 if frame.shape[1] >= 640 else FONT_6X6
    width, height = font.measure(text)
    panel = Surface(width + 4, height + 4)
    panel.text(text, 2, 2, 255, font)
    frame[: panel.height, : panel.width] = panel.pixels[..., None]


@lru_cache(maxsize=4)
def _plaque(text: str, width: int, height: int) -> NDArray[np.uint8]:
    font = FONT_8X16 if height >= 350 else FONT_8X8
    scale = (max(width // 640, 1), max(height // 480, 1))
    margin_x, margin_y = font.width * scale[0], font.height * scale[1] // 2
    lines = textwrap.wrap(text, width // margin_x - 3, max_lines=_MAX_LINES) or [""]
    line_height = (font.height + 1) * scale[1]
    size = (max(map(len, lines)) + 2) * margin_x, len(lines) * line_height + 2 * margin_y
    plaque = Surface(*size)
    plaque.rect(1, 1, size[0] - 2, size[1] - 2, 1)
    for row, line in enumerate(lines):
        y = margin_y + row * line_height + 1
        plaque.text(line, size[0] // 2, y, 1, font, scale=scale, align="center")
    return plaque.pixels.copy()


def _paper_and_ink(video: Video) -> NDArray[np.uint8]:
    colours = video.palette.colours()
    brightness = colours @ (0.30, 0.59, 0.11)
    if np.ptp(brightness) < _LEGIBLE_CONTRAST:
        return np.array([(0, 0, 0), (255, 255, 255)], np.uint8)
    return colours[[brightness.argmin(), brightness.argmax()]]
