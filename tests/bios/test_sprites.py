import pytest
from PIL import Image

from tests.support import write_cart
from vbios import Inks, load_sprite, sprite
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
    with pytest.raises(ConsoleError, match=r"bad\.png: No such file"):
        load_sprite(path)
    Image.new("1", (5000, 1)).save(path)
    with pytest.raises(ConsoleError, match="4096 pixels a side"):
        load_sprite(path)
    Image.effect_noise((64, 64), 50).save(path)
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(ConsoleError, match="damaged"):
        load_sprite(path)
