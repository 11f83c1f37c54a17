"""The pictures of docs/recipes.md."""

import re
from math import sin

import numpy as np
import pytest

from tests.console.hardware.video.book import nibbles
from tests.support import ROOT, write_cart
from vconsole import Console

PAGE = (ROOT / "docs" / "recipes.md").read_text("utf-8")
RECIPES = dict(re.findall(r"## (.*?)\n.*?```python\n(.*?)```", PAGE, re.S))


def run(heading):
    exec(RECIPES[heading], names := {})
    return names


def test_each_recipe_has_a_test_here():
    assert len(RECIPES) == PAGE.count("```python") == 7


def test_each_move_of_the_plasma_lasts_eight_pixels():
    names = run("A copper plasma")
    colours = np.array(names["copper"][2:]).reshape(256, 41, 2)[:, 1:, 1]
    assert np.array_equal(nibbles(names["machine"]), colours.repeat(8, axis=1))


def test_the_sprites_pass_between_the_playfields():
    rows, columns = np.mgrid[:256, :320]
    wanted = np.where(rows % 16 < 8, 0x008, 0)
    for n in range(12):
        wanted[4 + 17 * n :, 26 * n :][:16, :16] = 0xFF0
    wanted[columns % 32 < 4] = 0x0A0
    machine = run("Multiplexed sprites between two playfields")["machine"]
    assert np.array_equal(nibbles(machine), wanted)


@pytest.mark.parametrize(
    "corners",
    [None, [(10, 10), (300, 13), (250, 200), (200, 200)], [(99, 5), (102, 250), (3, 101)]],
)
def test_the_blitter_fills_the_polygon_and_nothing_else(corners):
    code = RECIPES["Filled vectors with the blitter"]
    exec(re.sub(r"\[\(160.*", str(corners), code) if corners else code, names := {})
    corners, (rows, columns) = np.array(names["corners"]), np.mgrid[:256, :320]
    depth = np.min(
        [
            (dx * (rows - y) - dy * (columns - x)) / np.hypot(dx, dy)
            for (x, y), (dx, dy) in zip(corners, np.roll(corners, -1, 0) - corners, strict=True)
        ],
        axis=0,
    )
    filled = nibbles(names["machine"]) == 0xF80
    assert filled[depth > 1].all()
    assert not filled[depth < -1].any()


@pytest.mark.parametrize("place", [None, (0, 0), (320, 200), (15, 1)])
def test_the_ste_shows_a_window_on_the_picture(place):
    names = run("Scrolling on the STE")
    if place:
        names["scroll"](*place)
    x, y = place or (101, 57)
    n = names["pixels"][y : y + 200, x : x + 320]
    assert np.array_equal(nibbles(names["machine"]), 2 * (n // 2 << 8 | n % 2 << 6 | 7 - n // 2))


def test_the_panel_stays_under_the_scrolled_playfield():
    video = run("A split screen in Mode X")["machine"].video
    rows, columns = np.mgrid[:240, :320]
    pixels = np.where(rows < 200, 32 + (columns // 4 + (rows + 30) // 4) % 24, 7)
    assert np.array_equal(video.scanout(), video.palette.colours()[pixels])


def test_the_loaded_font_draws_the_wave_to_the_scan_line():
    heights = np.repeat([int(200 + 120 * sin(column / 8)) for column in range(80)], 9)
    wanted = np.where(np.arange(400)[:, None] >= 400 - heights, 0x5FF, 0x00A)
    assert np.array_equal(nibbles(run("Waves in text mode")["machine"]), wanted)


@pytest.mark.parametrize("machine", ["ste", "aga", "vga"])
def test_the_sky_has_bands_and_the_bar_leaves_no_trail(machine, tmp_path):
    write_cart(tmp_path / "sunset.py", RECIPES["A scanline interrupt"])
    console = Console(tmp_path / "sunset.py", machine)
    for _ in range(5):
        console.run()
        column = console.frame()[:200, 0].astype(int)
    wanted = [(row // 20 * 20, 0, 255 - row // 20 * 20) for row in range(200)]
    assert np.flatnonzero(abs(column - wanted).max(axis=1) > 8).tolist() == [5]
