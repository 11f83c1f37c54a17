from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.console.formats.pictures import making_aseprite as make
from tests.console.formats.pictures.making_aseprite import (
    BLUE,
    CLEAR,
    GREEN,
    RED,
    aseprite,
    cel,
    layer,
)
from vconsole.errors import ConsoleError
from vconsole.formats.pictures.reading import decode, decode_frames, is_animation


def drawn(data, frame=0, layers=None):
    picture = decode_frames(data, "a.ase", layers).picture(frame)
    solid = np.full(picture.pixels.shape[:2], 255, np.uint8)
    rgba = np.dstack([picture.rgb(), solid if picture.alpha is None else picture.alpha])
    return (rgba * (rgba[..., 3:] > 0)).tolist()


def test_cels_are_placed_clipped_and_linked():
    first = [layer(), cel(0, [[RED, GREEN], [BLUE, RED]], x=-1, y=-1, raw=True)]
    frames = first, [cel(0, link=0, x=1)], [cel(0, [[RED]], x=-9)]
    data = aseprite(*frames, size=(2, 1), durations=[30, 0, 500])
    assert [drawn(data, n)[0] for n in range(3)] == [[RED, CLEAR], [CLEAR, RED], [CLEAR, CLEAR]]
    assert decode_frames(data).durations == [30, 70, 500]
    assert decode(data).alpha.tolist() == [[255, 0]]
    assert is_animation(data, "a.png")


@pytest.mark.parametrize(
    ("layers", "colour"), [(None, RED), (["group"], GREEN), (["hidden"], BLUE), ([], CLEAR)]
)
def test_layers_are_the_visible_ones_or_those_named(layers, colour):
    stack = [layer(), layer("group", 0, kind=1), layer(level=1), layer("hidden", 0, level=1)]
    cels = [cel(n, [[each]]) for n, each in {0: RED, 2: GREEN, 3: BLUE, 4: BLUE}.items()]
    assert drawn(aseprite([*stack, layer("reference", 65), *cels]), 0, layers) == [[colour]]


@pytest.mark.parametrize(("z", "colour"), [(0, GREEN), (1, RED)])
def test_z_index_wins_a_tie(z, colour):
    data = aseprite([layer(), layer(), cel(0, [[RED]], z=z), cel(1, [[GREEN]])])
    assert drawn(data) == [[colour]]


@pytest.mark.parametrize(("flags", "alpha"), [(0, 128), (1, 64), (3, 32)])
def test_the_header_says_which_opacities_count(flags, alpha):
    stack = [layer(kind=1, opacity=128), layer(level=1, opacity=128), cel(1, [[RED]], opacity=128)]
    assert drawn(aseprite(stack, flags=flags)) == [[[255, 0, 0, alpha]]]


# By the W3C's formulas, for (204, 102, 51) under (51, 153, 102).
BLENDED = """
    51 153 102, 41 61 20, 214 194 133, 173 122 41, 51 102 51, 204 153 102, 255 255 85, 0 0 0,
    82 133 41, 180 114 43, 153 51 51, 173 133 112, 28 181 105, 178 110 76, 61 163 112, 194 92 41,
    255 255 153, 153 0 0, 255 170 128
"""


@pytest.mark.parametrize(("mode", "levels"), list(enumerate(BLENDED.split(","))))
def test_blend_modes_apply_only_over_a_backdrop(mode, levels):
    front = [51, 153, 102, 255]
    stack = [layer(), layer(mode=mode), cel(0, [[[204, 102, 51, 255]]]), cel(1, [[front] * 2])]
    over, alone = drawn(aseprite(stack, size=(2, 1)))[0]
    assert over == pytest.approx([*map(int, levels.split()), 255], abs=1)
    assert alone == front


def test_grey_has_alpha():
    assert drawn(aseprite([layer(), cel(0, [[[9, 200]]])], bits=16)) == [[[9, 9, 9, 200]]]


@pytest.mark.parametrize(
    "palettes",
    [
        [make.chunk(4, bytes([2, 0, 0, 1, 255, 0, 0, 0, 1, 0, 255, 0]))],
        [make.chunk(0x11, bytes([1, 0, 0, 2, 63, 0, 0, 0, 63, 0]))],
        [make.palette(RED, GREEN), make.chunk(4, bytes([1, 0, 0, 1, 9, 9, 9]))],
    ],
)
@pytest.mark.parametrize(("flags", "second"), [(1, CLEAR), (9, GREEN)])
def test_the_clear_index_shows_only_in_a_background(palettes, flags, second):
    first, later = [*palettes, layer(flags=flags), cel(0, [[0, 1]])], [make.palette(BLUE)]
    data = aseprite(first, [*later, cel(0, link=0)], size=(2, 1), bits=8, clear=1)
    assert (drawn(data), drawn(data, 1)) == ([[RED, second]], [[BLUE, second]])
    assert decode(data).indexed


def test_tiles_are_flipped_diagonally_first():
    tiles = make.tileset([[[0, 0], [0, 0]], [[1, 2], [3, 4]]])
    codes = [1, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29, 1 | 5 << 29, 0, 0xFFFFFFFF]
    stack = [make.palette(*[RED] * 5), tiles, layer(kind=2), cel(0, tiles=codes, x=-1)]
    assert decode(aseprite(stack, size=(13, 2), bits=8)).pixels.tolist() == [
        [2, 2, 1, 3, 4, 1, 3, 3, 1, 0, 0, 0, 0],
        [4, 4, 3, 1, 2, 2, 4, 4, 2, 0, 0, 0, 0],
    ]


@pytest.mark.parametrize(
    ("cause", "data"),
    {
        "not an Aseprite file": b"ASEF" + bytes(200),
        "truncated": aseprite([layer(), cel(0, [[RED]])])[:-3],
        "'a' are not in this file": aseprite([layer(kind=2), cel(0, tiles=[1])]),
        "linked to frame 3": aseprite([layer(), cel(0, link=3)]),
        "blend mode": aseprite([layer(mode=19)]),
        "3 frames of 4096x4096": aseprite([], [], [], size=(4096, 4096)),
        "32 groups deep": aseprite([layer(kind=1, level=n) for n in range(40)]),
        "layers are past": aseprite([layer(kind=1)] * 9, size=(4096, 4096), flags=3),
    }.items(),
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_refusals_name_the_cause(cause, data):
    with pytest.raises(ConsoleError, match=cause):
        decode_frames(data, "A.ASE")


WHOLE = aseprite(
    [
        *(make.palette(RED, GREEN), make.tileset([[[RED, BLUE]]]), make.tags(a=(0, 1, 2, 3))),
        *(layer(kind=1), layer(level=1, mode=12), layer(kind=2, mode=13)),
        *(cel(1, [[RED]], raw=True), cel(2, tiles=[1 << 29, 0]), make.slice_of("s", range(7))),
    ],
    [cel(1, link=0)],
    size=(3, 2),
    flags=3,
)


@settings(max_examples=400)
@given(st.dictionaries(st.integers(0, len(WHOLE) - 1), st.integers(0, 255), max_size=4))
def test_damage_is_read_or_refused(changes):
    data = np.frombuffer(WHOLE, np.uint8).copy()
    data[list(changes)] = list(changes.values())
    with suppress(ConsoleError):
        assert decode_frames(data.tobytes(), "a.ase").picture(0).rgb().shape[2] == 3
