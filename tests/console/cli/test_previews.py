import json

import numpy as np
import pytest
from PIL import Image

from tests.console.formats.pictures import making_aseprite as make
from tests.console.formats.pictures.making_aseprite import BLUE, CLEAR, GREEN, RED
from tests.map_samples import BLUE as MAP_BLUE
from tests.map_samples import layer, sheet, tmx
from tests.support import vconsole


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    frames = [make.layer(), make.cel(0, [[RED, CLEAR]])], [make.cel(0, [[GREEN, BLUE]])]
    (tmp_path / "hero.aseprite").write_bytes(make.aseprite(*frames, size=(2, 1)))
    (tmp_path / "tiles.png").write_bytes(sheet())
    (tmp_path / "cave.tmx").write_text(tmx(layer("a", [[2, 0]]) + layer("b", [[0, 3]]), 2, 1))
    (tmp_path / "two.hex").write_text("ff0000\n0000ff\n")


def written(*arguments):
    done = vconsole(*arguments)
    assert (done.returncode, done.stderr) == (0, "")
    return np.array(Image.open("out.png").convert("RGBA"))


def test_convert_writes_one_frame_one_layer_or_swatches():
    assert written("convert", "hero.aseprite", "out.png", "--frame=1").tolist() == [[GREEN, BLUE]]
    assert written("convert", "cave.tmx", "out.png", "--layer=b")[4, 4::8].tolist() == [
        CLEAR,
        MAP_BLUE,
    ]
    assert written("convert", "two.hex", "out.png")[0, [0, 80]].tolist() == [RED, BLUE]


def test_view_plays_an_animation():
    done = vconsole("view", "hero.aseprite", "--headless", "--ticks=7", "--screenshot=out.png")
    assert json.loads(done.stdout)["frames"] == 2
    assert np.array(Image.open("out.png").convert("RGBA"))[88, [156, 164]].tolist() == [GREEN, BLUE]


@pytest.mark.parametrize(
    ("file", "option", "cause"),
    [
        ("hero.aseprite", "--frame=2", "hero.aseprite: there is no frame 2"),
        ("hero.aseprite", "--level=x", "--level is for an LDtk project"),
        ("tiles.png", "--layer=x", "--layer is for a map"),
        ("cave.tmx", "--layer=x", "choose from: a, b"),
    ],
)
def test_a_part_that_the_file_lacks_is_refused(file, option, cause):
    done = vconsole("convert", file, "out.png", option)
    assert done.returncode == 2
    assert cause in done.stderr
