from functools import cache
from pathlib import Path

import numpy as np
import pytest

from vcarts.boboli.assets import formats
from vcarts.boboli.tools import figures
from vcarts.boboli.tools.figures.portraits import PORTRAITS
from vcarts.boboli.view import ramps

ART = Path(formats.__file__).parent / "art"
HEIGHTS = {
    "knight": 26, "urn": 14, "slime": 13, "slimelet": 8, "wolf": 15, "goblin": 20, "bat": 12,
    "serpent": 24, "skeleton": 25, "acolyte": 25, "golem": 34, "slimeking": 32, "direwolf": 26,
    "wyrm": 46, "colossus": 52, "bonelord": 38, "sylabulus": 40,
}  # fmt: skip
GUARDS = {"knight", "serpent", "skeleton", "wyrm", "bonelord", "sylabulus"}
CASTERS = GUARDS - {"skeleton"} | {"acolyte", "slimeking", "direwolf", "colossus"}
WALKERS = sorted(HEIGHTS.keys() - {"urn"})


@cache
def bank(name):
    sprites = formats.read_umk((ART / f"{name}.umk").read_bytes())
    anchors = formats.read_ctr((ART / f"{name}.ctr").read_bytes())
    return {n: (pixels, *anchors[n]) for n, pixels in enumerate(sprites) if pixels.size}


def placed(pixels, x, y):
    canvas = np.zeros((300, 300), int)
    canvas[150 - y :, 150 - x :][: pixels.shape[0], : pixels.shape[1]] = pixels
    return canvas


def differing(one, other):
    return np.count_nonzero(placed(*one) != placed(*other))


@pytest.mark.parametrize("name", WALKERS)
def test_a_bank_holds_its_frames_in_every_facing(name):
    frames = [*range(16), *range(22, 32)]
    frames += [16, 17, 18, 19] * (name in CASTERS) + [20, 21] * (name in GUARDS)
    assert set(bank(name)) == {32 * facing + frame for facing in range(8) for frame in frames}


def test_the_urn_faces_the_viewer():
    assert set(bank("urn")) == {128 + frame for frame in (0, 1, *range(22, 32))}


@pytest.mark.parametrize("name", [*HEIGHTS, "portraits"])
def test_figures_keep_off_the_ramps_of_the_ground(name):
    assert max(pixels.max() for pixels, _, _ in bank(name).values()) < 16 * ramps.GRASS


@pytest.mark.parametrize("name", WALKERS)
def test_facings_and_steps_differ(name):
    sprites = bank(name)
    assert len({sprites[32 * facing][0].tobytes() for facing in range(8)}) == 8
    assert len({sprites[64 + frame][0].tobytes() for frame in range(2, 10)}) >= 7
    assert differing(sprites[64], sprites[64 + 12]) > np.count_nonzero(sprites[64][0]) / 2


@pytest.mark.parametrize(("name", "height"), HEIGHTS.items())
def test_a_figure_stands_its_height_above_its_anchor(name, height):
    pixels, x, y = bank(name)[128]
    assert 0.75 * height <= y <= 1.25 * height + 4 * (name == "bat")
    assert abs(x - pixels.shape[1] / 2) <= 4


@pytest.mark.parametrize(
    ("facing", "east", "south"), [(0, 0, -1), (2, 1, 0), (4, 0, 1), (6, -1, 0)]
)
def test_the_knight_strikes_the_way_he_faces(facing, east, south):
    rows, columns = np.nonzero(placed(*bank("knight")[32 * facing + 13]) // 16 == ramps.ICE)
    waist = 150 - 9
    assert east * (columns.mean() - 150) + south * (rows.mean() - waist) > 4


@pytest.mark.parametrize("name", HEIGHTS)
def test_the_script_makes_the_committed_frames(name):
    for frame in (0, 27):
        [fresh] = figures.render(name, frame, [4])
        assert differing(fresh, bank(name)[128 + frame]) <= 8


def test_portraits_fit_their_places():
    portraits = bank("portraits")
    assert set(portraits) == set(range(7))
    for number in range(4):
        assert not placed(*portraits[number])[182:].any()
        assert not placed(*portraits[number])[:, 182:].any()
        assert portraits[number][1:] == (0, 0)
    assert len({portraits[number][0].tobytes() for number in range(4)}) == 4
    assert all(100 <= portraits[number][2] <= 125 for number in (4, 5, 6))
    assert differing(PORTRAITS[2](), portraits[2]) <= 8
