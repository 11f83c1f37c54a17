import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from tests.console.formats.pictures.making import degas, ilbm
from tests.support import write_cart
from vbios import Inks, load_inks, load_sprite, sprite
from vconsole import Console, ConsoleError


def test_text_art():
    assert sprite("\r\n  .1f\r\n  #A.\n", {"#": 200}).pixels.tolist() == [[0, 1, 15], [200, 10, 0]]


@pytest.mark.parametrize(("art", "message"), [("", "empty"), ("11 1", "row 2 is 1"), ("?", "'?'")])
def test_wrong_text_art(art, message):
    with pytest.raises(ConsoleError, match=message):
        sprite(art)


def test_a_png_takes_the_nearest_inks_and_keeps_its_black_outline(tmp_path):
    image = Image.new("RGBA", (3, 1))
    image.putpixel((1, 0), (0, 0, 0, 255))
    image.putpixel((2, 0), (240, 10, 10, 255))
    image.save(tmp_path / "ship.png")
    inks = Inks([0x000000, 0xFF0000, 0x101010])
    assert load_sprite(tmp_path / "ship.png", inks).pixels.tolist() == [[0, 2, 1]]


def outline(folder):
    image = Image.new("RGBA", (3, 1))
    image.putpixel((1, 0), (0, 0, 0, 255))
    image.putpixel((2, 0), (240, 10, 10, 255))
    image.save(path := folder / "ship.png")
    return path


@pytest.mark.parametrize("machine", ["vga", "st", "aga", "falcon", "ega"])
def test_an_outline_is_black_when_ink_0_is_the_only_black(tmp_path, machine):
    outline(tmp_path)
    source = """
        from vbios import Inks
        INKS = Inks([0x000000, 0xFFFFFF, 0xFF0000])
        SHIP = load_sprite("ship.png", INKS)
        class Game(Cart, inks=INKS):
            def draw(self, screen):
                screen.clear(1)
                screen.blit(SHIP, 0, 0, scale=100)
        """
    frame = Console(write_cart(tmp_path / "game.py", source), machine=machine).frame()
    row = frame[len(frame) // 4]
    assert [row[len(row) * at // 6].tolist() for at in (1, 3)] == [[255, 255, 255], [0, 0, 0]]


def test_with_no_ink_to_spare_an_outline_is_dark_or_refused(tmp_path):
    path = outline(tmp_path)
    inks = Inks([0, 0x303030, *[0xFF0000] * 254])
    assert load_sprite(path, inks).pixels.tolist() == [[0, 1, 2]]
    with pytest.raises(ConsoleError, match=r"ship\.png.*#000000: give another ink"):
        load_sprite(path, Inks([0, *[0xFF0000] * 255]))


def test_a_png_is_found_beside_the_cart_in_any_case(tmp_path):
    Image.new("L", (2, 2), 255).save(tmp_path / "Ship.PNG")
    source = """
        SHIP = load_sprite("ship.png")
        class Game(Cart):
            def draw(self, screen):
                screen.blit(SHIP, 0, 0)
        """
    frame = Console(write_cart(tmp_path / "game.py", source)).frame()
    assert frame[0, :3, 0].tolist() == [255, 255, 0]


def test_bad_pngs_are_refused_by_name(tmp_path):
    path = tmp_path / "bad.png"
    with pytest.raises(ConsoleError, match=r"bad\.png is missing: put the file there"):
        load_sprite(path)
    Image.new("1", (5000, 1)).save(path)
    with pytest.raises(ConsoleError, match="4096 pixels a side"):
        load_sprite(path)
    Image.effect_noise((64, 64), 50).save(path)
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(ConsoleError, match="damaged"):
        load_sprite(path)


def test_a_pictures_own_inks_keep_its_indices_even_where_colours_repeat(tmp_path):
    path = tmp_path / "fall.pi1"
    path.write_bytes(degas([0, 0x700, 0x700], bytes.fromhex("8000 4000 0000 0000")))
    inks = load_inks(path)
    assert (len(inks), inks[1], inks[2]) == (16, (255, 0, 0), (255, 0, 0))
    assert load_sprite(path, inks).pixels[0, :3].tolist() == [1, 2, 0]
    assert load_sprite(path, Inks([*inks, 0x123456])).pixels[0, :3].tolist() == [1, 2, 0]
    assert load_sprite(path, Inks([0, 0xFFFFFF, 0xEE0000])).pixels[0, :3].tolist() == [2, 2, 0]


@pytest.mark.parametrize("planes", [2, 8])
def test_entry_0_is_still_drawn_when_another_is_the_transparent_one(tmp_path, planes):
    path = tmp_path / "brush.iff"
    colours = "112233 445566 778899 aabbcc"
    path.write_bytes(ilbm([[0, 1, 2, 3]], planes, colours, masking=2, transparent=2))
    inks = load_inks(path)
    moved, *others = load_sprite(path, inks).pixels[0].tolist()
    assert (others, inks[moved]) == ([1, 0, 3], (0x11, 0x22, 0x33))
    assert moved != 0


@pytest.mark.parametrize(("side", "worst"), [(16, 0), (64, 12)])
def test_inks_are_chosen_for_true_colour(tmp_path, side, worst):
    across, down = np.meshgrid(*[np.linspace(0, 255, side)] * 2)
    rgb = np.dstack([across, down, across * 0]).astype(np.uint8)
    Image.fromarray(rgb).save(tmp_path / "sky.png")
    inks = load_inks(tmp_path / "sky.png")
    shown = np.array(list(inks))[load_sprite(tmp_path / "sky.png", inks).pixels]
    assert np.percentile(abs(shown - rgb), 95) <= worst


def test_a_cart_without_pictures_loads_no_picture_code():
    code = (
        "import sys, vbios, vconsole.cli; vconsole.Console(vbios.Cart).frame();"
        "print([m for m in sys.modules if m.startswith(('PIL', 'vconsole.formats.pictures'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
