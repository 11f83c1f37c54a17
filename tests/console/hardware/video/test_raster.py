import copy
from itertools import repeat
from operator import iadd, imul, setitem

import numpy as np
import pytest

from vconsole import Machine

GOOD = (100, 0, 0x00F)
WAYS = {
    "assign": lambda video, write: setattr(video, "raster", [GOOD, write]),
    "append": lambda video, write: video.raster.append(write),
    "extend": lambda video, write: video.raster.extend(iter([GOOD, write])),
    "insert": lambda video, write: video.raster.insert(0, write),
    "+=": lambda video, write: iadd(video.raster, [GOOD, write]),
    "item": lambda video, write: setitem(video.raster, 0, write),
    "slice": lambda video, write: setitem(video.raster, slice(0, 1), [GOOD, write]),
}
WRONG = [
    (100, "start", 0),
    ("100", 0, 0),
    (100.0, 0, 0x00F),
    (100, 0.0, 0x00F),
    (100, 0, 15.0),
    (10**30, 0, 0),
    (100, 32, 0),
    (100, -1, 0),
    (100, 0, (1, 2, 3)),
    (100, 0, "red"),
    (100, 0, None),
    (100, 0),
    100,
]


@pytest.mark.parametrize("way", WAYS)
def test_a_wrong_write_is_refused_where_it_is_set(way):
    video = Machine("ecs").video
    video.raster = [GOOD]
    for write in WRONG:
        with pytest.raises(ValueError, match=r"is \(scanline, register, value\), not"):
            WAYS[way](video, write)
        assert video.raster == [GOOD]
    WAYS[way](video, [np.int64(50), 0, np.uint16(0xF00)])
    assert video.scanout()[50, 0].tolist() == [255, 0, 0]


def test_the_limit_holds_however_the_list_grows():
    video = Machine("ecs").video
    video.raster = full = [GOOD] * 16384
    for grow in (
        *(lambda way=way: WAYS[way](video, GOOD) for way in WAYS.keys() - {"assign", "item"}),
        lambda: imul(video.raster, 10**12),
        lambda: setattr(video, "raster", repeat(GOOD)),
    ):
        with pytest.raises(ValueError, match="at most 16384"):
            grow()
    video.raster[0], video.raster[:2] = GOOD, [GOOD, GOOD]
    assert video.raster == full


def test_it_behaves_as_a_list():
    video = Machine("vga").video
    video.set_mode("13h")
    colour = [63, 0, 0]
    video.raster += [(9, 0, colour)]
    colour[0] = "changed"
    kept = video.raster
    video.raster = []
    assert isinstance(kept, list)
    assert kept == copy.deepcopy(kept) == [(9, 0, (63, 0, 0))]
    video.raster = kept
    video.raster *= 3
    del video.raster[0]
    assert video.raster.pop() == kept[0]
    assert video.scanout()[8:10, 0].tolist() == [[0, 0, 0], [255, 0, 0]]
    video.set_mode("04h")
    with pytest.raises(ValueError, match="raster write"):
        video.raster = kept


@pytest.mark.parametrize("name", ["start", "pitch", "plane_stride"])
def test_an_address_is_a_whole_number(name):
    video = Machine("ecs").video
    setattr(video, name, np.int16(-40))
    for value in (1.5, "0", None, [0]):
        with pytest.raises(TypeError, match=f"{name} is a whole number"):
            setattr(video, name, value)
    assert getattr(video, name) == -40
