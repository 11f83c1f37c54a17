"""RGB to the pixel values of a mode."""

import numpy as np

from ....blitter.dither import BAYER
from ....hardware.video.palettes import nearest
from .. import ham
from ..picture import Bytes
from .colours import perceived

_BAYER = (BAYER - 7.5) / 16
_CARRIED = np.array([0.92, 0.8, 0.8], np.float32) / 16
"""Passing on only part of the error keeps flat areas clean, and stops colours from smearing."""


def diffused(rgb: Bytes, palette: Bytes) -> Bytes:
    """Floyd and Steinberg's dither, taking at once all pixels that do not depend on each other."""
    height, width, _ = rgb.shape
    shown, rows = perceived(palette), np.arange(height)
    pixels = np.empty((height, width), np.uint8)
    pending = np.zeros((4, height + 1, 3), np.float32)
    for wave in range(width + 2 * height - 2):
        top, bottom = max((wave - width + 2) // 2, 0), min(wave // 2 + 1, height)
        ys = rows[top:bottom]
        xs = wave - 2 * ys
        wanted = perceived(rgb[ys, xs]) + pending[wave % 4, top:bottom]
        pending[wave % 4] = 0
        pixels[ys, xs] = found = nearest(wanted, shown)
        error = (wanted - shown[found]) * _CARRIED
        pending[(wave + 1) % 4, top:bottom] += 7 * error
        for ahead, share in ((1, 3), (2, 5), (3, 1)):
            pending[(wave + ahead) % 4, top + 1 : bottom + 1] += share * error
    return pixels


def ordered(rgb: Bytes, bits: tuple[int, int, int], strength: float = 0.8) -> Bytes:
    """Levels of so many bits for each channel. A colour that they hold exactly stays flat."""
    height, width, _ = rgb.shape
    noise = np.tile(_BAYER * strength, (height // 4 + 1, width // 4 + 1))[:height, :width, None]
    tops = (1 << np.array(bits)) - 1
    levels: Bytes = (rgb * (tops / 255) + noise).round().clip(0, tops).astype(np.uint8)
    return levels


def hold_and_modify(rgb: Bytes, palette: Bytes, bits: int) -> Bytes:
    """HAM codes: at each pixel, the one change that comes nearest to the colour wanted."""
    height, width, _ = rgb.shape
    levels = ordered(rgb, (4, 4, 4), 0.7) if bits == 6 else rgb >> np.uint8(2)
    wanted = perceived(levels * np.uint8(17) if bits == 6 else rgb)
    # Looking a pixel ahead picks the entry, or the order of changes, that leaves less fringe.
    wanted[:, :-1] += (wanted[:, 1:] - wanted[:, :-1]) * 0.2
    shown, rows, channels = perceived(palette), np.arange(height), np.eye(3, dtype=bool)
    controls = np.array([0, *ham.CONTROL_OF_GUN], np.uint8) << bits - 2
    codes, held = np.empty((height, width), np.uint8), np.tile(palette[0], (height, 1))
    for x in range(width):
        entry = nearest(wanted[:, x], shown).astype(np.uint8)
        changes = np.where(channels, ham.modified(held, levels[:, x], bits)[:, None], held[:, None])
        options = np.concatenate([palette[entry][:, None], changes], axis=1)
        best = ((perceived(options) - wanted[:, x, None]) ** 2).sum(axis=2).argmin(axis=1)
        codes[:, x] = controls[best] | np.column_stack([entry, levels[:, x]])[rows, best]
        held = options[rows, best]
    return codes
