"""Text drawn over or under a finished frame: captions, readouts, banners and legends."""

import textwrap
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from vconsole.blitter import Surface
from vconsole.blitter.fonts import FONT_6X6, FONT_8X8, FONT_8X16
from vconsole.hardware.video.view import Video
from vconsole.runtime.contract.rom import Frame

_MAX_LINES = 6
_LEGIBLE_CONTRAST = 96
_PAPER_AND_INKS = np.array([(0, 0, 0), (170, 170, 170), (255, 255, 255)], np.uint8)
_WIDTH, _HEIGHT = 640, 40
_COLOURS = {
    True: np.array([(0x1F, 0x2C, 0x94), (0xFF, 0xFF, 0xFF), (0xFC, 0xE0, 0x50)], np.uint8),
    False: np.array([(0x18, 0x18, 0x20), (0xD0, 0xD0, 0xD8), (0x90, 0x90, 0x9C)], np.uint8),
}


def caption(frame: NDArray[np.uint8], video: Video, text: str) -> None:
    height, width, _ = frame.shape
    box = _text_box(text, width, height)
    top, left = height // 10, (width - box.shape[1]) // 2
    frame[top : top + box.shape[0], left : left + box.shape[1]] = _paper_and_ink(video)[box]


def readout(frame: NDArray[np.uint8], text: str) -> None:
    font = FONT_8X16 if len(frame) >= 350 else FONT_8X8 if frame.shape[1] >= 640 else FONT_6X6
    width, height = font.measure(text)
    panel = Surface(width + 4, height + 4)
    panel.text(text, 2, 2, 255, font)
    frame[: panel.height, : panel.width] = panel.pixels[..., None]


@lru_cache(maxsize=4)
def _text_box(text: str, width: int, height: int) -> NDArray[np.uint8]:
    font = FONT_8X16 if height >= 350 else FONT_8X8
    scale = (max(width // 640, 1), max(height // 480, 1))
    margin_x, margin_y = font.width * scale[0], font.height * scale[1] // 2
    lines = textwrap.wrap(text, width // margin_x - 3, max_lines=_MAX_LINES) or [""]
    line_height = (font.height + 1) * scale[1]
    size = (max(map(len, lines)) + 2) * margin_x, len(lines) * line_height + 2 * margin_y
    box = Surface(*size)
    box.rect(1, 1, size[0] - 2, size[1] - 2, 1)
    for row, line in enumerate(lines):
        y = margin_y + row * line_height + 1
        box.text(line, size[0] // 2, y, 1, font, scale=scale, align="center")
    return box.pixels.copy()


def _paper_and_ink(video: Video) -> NDArray[np.uint8]:
    colours = video.palette.colours()
    brightness = colours @ (0.30, 0.59, 0.11)
    if np.ptp(brightness) < _LEGIBLE_CONTRAST:
        return np.array([(0, 0, 0), (255, 255, 255)], np.uint8)
    return colours[[brightness.argmin(), brightness.argmax()]]


def banner(frame: Frame, rows: list[tuple[str, str]]) -> None:
    """Each row has a left and a right text. The first row is the brightest."""
    height, width, _ = frame.shape
    font = FONT_6X6 if width < 640 else FONT_8X16 if height >= 350 else FONT_8X8
    across, down = max(width // 640, 1), max(height // (240 if width < 640 else 480), 1)
    margin, line = font.width // 2 + 1, font.height + 2
    strip = Surface(width // across, len(rows) * line + 5)
    strip.line(0, 0, strip.width, 0, 1)
    for number, (left, right) in enumerate(rows):
        room = (strip.width - 2 * margin) // font.width - len(right) - 2
        left = left if len(left) <= room else f"{left[: room - 3]}..."
        y, ink = 4 + number * line, 1 if number else 2
        strip.text(left, margin, y, ink, font)
        strip.text(right, strip.width - margin, y, ink, font, align="right")
    pixels = strip.pixels.repeat(down, axis=0).repeat(across, axis=1)
    frame[-len(pixels) :] = _PAPER_AND_INKS[pixels]


@lru_cache(maxsize=8)
def legend(text: str, focused: bool) -> NDArray[np.uint8]:
    strip = Surface(_WIDTH, _HEIGHT)
    for row, line in enumerate(text.split("\n")):
        fits = FONT_8X16.measure(line)[0] <= _WIDTH  # a player may choose keys with long names
        font, scale = (FONT_8X16, (1, 1)) if fits else (FONT_6X6, (1, 2))
        strip.text(line, _WIDTH // 2, 3 + 18 * row, 1 + row, font, scale=scale, align="center")
    return _COLOURS[focused][strip.pixels]
