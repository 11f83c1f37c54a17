import json

import msgspec
import pytest

from tests.map_samples import LDTK, TMX, layer, sheet, tmx
from vbios import Inks, Surface
from vbios.graphics.maps import load_map
from vbios.state import Box, Map, TileMap
from vbios.state.boxes import watching_boxes
from vbios.state.codec import checked_copy
from vconsole import Console
from vconsole.devtools.pack import Packer

SHAPES = {"#": "solid", "-": "ledge", "/": "slope_up", "`": "slope_down"}
SHAPES |= {"a": "slope_0_4", "b": "slope_4_8"}
INKS = Inks([(0, 0, 0), (0, 0, 170), (0, 170, 0), (255, 255, 255), (170, 0, 0)])
CART = """
from vbios import Cart
from vbios.graphics.maps import load_map
from vbios.state import Map

LEVEL = load_map("map.tmx")

class Game(Cart):
    level: Map = LEVEL.start()
    width: int = 0

    def update(self, system):
        self.width = self.level.width
        self.level[1, 0] = ""

    def draw(self, screen):
        self.level.draw(screen)
"""


def write(folder, text):
    folder.mkdir(exist_ok=True)
    (folder / "tiles.png").write_bytes(sheet())
    (folder / "map.tmx").write_text(text)
    (folder / "game.py").write_text(CART)
    return folder / "map.tmx"


def drawn(level, camera=0, **options):
    surface = Surface(32, 16)
    surface.camera(camera, 0)
    level.draw(surface, **options)
    return surface.pixels[4, 4::8].tolist()


@pytest.mark.parametrize("speed", [1, 3, 0.7, 11, -1, -2.5])
def test_a_walk_over_hills_stays_on_the_ground(speed):
    level = TileMap.from_text("...../#`....\n..ab####`...\n############", solid=SHAPES)
    x, y, heights = 0 if speed > 0 else 90, 10, set()
    while 0 <= x + speed <= 90:
        x, y, hit_x, hit_y = level.move(x, y, 6, 6, speed, 0.25)
        assert hit_y
        assert not hit_x
        heights.add(y)
    assert min(heights) == -6
    assert y == 10


def test_the_tall_side_of_a_slope_is_a_wall_and_so_is_a_low_roof():
    assert TileMap.from_text("./..", solid=SHAPES).move(20, 2, 6, 6, -9, 0)[::2] == (16, True)
    assert TileMap.from_text("###\n./#", solid=SHAPES).move(0, 10, 6, 6, 9, 0)[:3] == (4, 8, True)


def test_a_ledge_stops_only_a_fall():
    level = TileMap.from_text(".\n-\n.", solid=SHAPES)
    assert level.move(0, 0, 4, 4, 0, 99) == (0, 4, False, True)
    assert level.move(0, 4, 4, 4, 0, 1, drop=True) == (0, 5, False, False)
    assert level.move(0, 20, 4, 4, 0, -20) == (0, 0, False, False)
    assert level.move(-9, 9, 4, 4, 20, 0) == (11, 9, False, False)


def test_a_legend_picks_pictures():
    level, surface = TileMap.from_text("ab.c", 1, {"ab": 2, "c": 0}), Surface(4, 1)
    level.draw(surface, Surface.from_array([[5, 6, 7]]))
    assert surface.pixels.tolist() == [[7, 7, 0, 5]]
    stored = {"$": "TileMap", "rows": [], "size": 8, "tiles": "", "solid": ""}
    assert msgspec.to_builtins(TileMap()) == stored


def test_boxes_overlap_and_can_be_watched():
    with watching_boxes() as seen:
        assert Box(0, 0, 4, 4).overlaps(Box(3, 3, 1, 1))
    assert not Box(0, 0, 4, 4).overlaps((4, 0, 4, 4))
    assert seen == [(0, 0, 4, 4), (3, 3, 1, 1)]


def test_a_map_collides_changes_and_goes_back(tmp_path):
    file = load_map(write(tmp_path, TMX), inks=INKS)
    level = file.start()
    assert level.move(0, 4, 4, 4, 22, 1) == (22, -4, False, True)
    assert level.touching(0, 0, 32, 8, "coin") == level.find("coin") == [(1, 0)]
    assert level.objects("hero")[0].box == Box(1, 2, 3, 4)
    assert [drawn(level, tick=tick)[1] for tick in (0, 5, 6, 9)] == [2, 2, 1, 2]
    level[1, 0], level[0, 0] = "", "coin"
    level = checked_copy(level, Map, "level")
    assert (level.find("coin"), level[0, 0], drawn(level)) == ([(0, 0)], "coin", [2, 0, 4, 4])
    assert drawn(file.start()) == [0, 2, 4, 4]
    load_map(write(tmp_path, tmx(layer("Ground", [[3]]), 1, 1)), inks=INKS)
    assert drawn(level) == [2, 0, 0, 0]


def test_parallax_follows_the_camera(tmp_path):
    text = tmx(layer("Sky", [[0, 0, 0, 1]], 'parallaxx="0.5"'), 4, 1)
    level = load_map(write(tmp_path, text), inks=INKS).start()
    assert drawn(level, 32) == [0, 0, 4, 0]
    assert drawn(level, 48) == [0, 4, 0, 0]
    assert not level.touching(0, 0, 99, 99)


def test_ldtk_values_and_entities(tmp_path):
    level = load_map(write(tmp_path, json.dumps(LDTK)), "Cave", INKS, {"rock": "solid"}).start()
    (bat,) = level.objects("Bat")
    assert (bat.box, bat.properties["hp"]) == (Box(6, 2, 4, 6), 3)
    level[0, 0], level[1, 0] = "", "rock"
    assert level.touching(0, 0, 16, 8) == [(1, 0)]
    assert drawn(level) == [0, 2, 0, 0]


def test_carts_keep_their_own_maps_and_pack_them(tmp_path):
    write(tmp_path / "a", TMX)
    write(tmp_path / "b", tmx(layer("Ground", [[1, 2]]), 2, 1))
    consoles = [Console(tmp_path / name / "game.py") for name in "ab"]
    for console in consoles:
        console.run(2)
    assert [console.cart.width for console in consoles] == [32, 16]
    (packer := Packer(tmp_path / "a" / "game.py", None)).pack()
    assert sorted(packer.files) == ["game.py", "map.tmx", "tiles.png"]
