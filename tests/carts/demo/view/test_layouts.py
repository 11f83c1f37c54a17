"""The cart's packers, against the console's scan-out."""

import numpy as np
import pytest

from vcarts.demo.view import colours, layouts, rgb
from vconsole import Machine

MODES = [
    (machine, name)
    for machine in ("tt", "falcon", "aga", "cga", "ega64", "vga")
    for name in Machine(machine).video.modes
    if name not in ("truecolor", "ham6", "ham8", "tt-high", "03h", "modex256")
]


def showing(machine, mode):
    video = Machine(machine).video
    video.set_mode(mode)
    return video


@pytest.mark.parametrize(("machine", "mode"), MODES)
def test_rows_come_back_even_across_the_end_of_vram(machine, mode):
    video, random = showing(machine, mode), np.random.default_rng(1)
    if len(video.palette) >= 32:
        wanted = random.integers(0, 256, (len(video.palette), 3)).tolist()
        video.palette[:] = [video.palette.encode(tuple(each)) for each in wanted]
    pixels = random.integers(0, 1 << video.mode.depth, (9, video.mode.width), np.uint8)
    video.start = len(video.vram) - 3 * video.pitch - 16
    layouts.put(video, layouts.pack(video, pixels), top=1)
    assert np.array_equal(video.scanout()[1:10], video.palette.colours()[pixels])


def test_true_colour():
    video = showing("falcon", "truecolor")
    guns = np.random.default_rng(1).integers(0, 256, (3, 4, 320), np.uint8)
    layouts.put(video, layouts.pack(video, colours.words(*guns)))
    assert np.abs(video.scanout()[:4] - guns.transpose(1, 2, 0).astype(int)).max() < 8


@pytest.mark.parametrize("encode", [rgb.in_ham, rgb.in_ham_by_turns])
@pytest.mark.parametrize(("mode", "error"), [("ham6", 16), ("ham8", 4)])
def test_ham_reaches_any_colour_in_three_pixels(encode, mode, error):
    video = showing("aga", mode)
    guns = np.random.default_rng(1).integers(0, 256, (3, 8, 80), np.uint8).repeat(4, axis=2)
    layouts.put(video, layouts.pack(video, encode(guns, video.mode.depth)))
    wrong = video.scanout()[:8] - guns.transpose(1, 2, 0).astype(int)
    assert np.abs(wrong[:, 2::4]).max() < error
