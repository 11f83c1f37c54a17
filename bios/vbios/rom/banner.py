"""A strip of text along the foot of the frame."""

import numpy as np

from vconsole.blitter import Surface
from vconsole.runtime.contract.rom import Frame

from ..fonts import FONT_6X6, FONT_8X8, FONT_8X16

_PAPER_AND_INKS = np.array([(0, 0, 0), (170, 170, 170), (255, 255, 255)], np.uint8)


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
