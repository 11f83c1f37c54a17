import numpy as np
import pytest

from vbios import Box, Button, Camera, Cart, Inks, Menu, MenuStyle, Surface, TileMap
from vconsole import Console
from vconsole.hardware.profiles import PROFILES

WHITE_ON_BLACK = Inks([0x000000, 0xFFFFFF])


def drawing(draw, machine="vga", **keywords):
    return Console(type(Cart)("Game", (Cart,), {"draw": draw}, **keywords), machine=machine)


def test_a_camera_follows_within_its_slack_its_speed_and_the_level():
    camera = Camera(100, 50)
    camera.follow(500, 25, (1000, 30))
    assert (camera.x, camera.y) == (450, -10)
    camera.follow(510, 25, slack=(20, 20))
    assert (camera.x, camera.y) == (450, -10)
    camera.follow(530.9, 25, slack=(20, 0), speed=3)
    assert (camera.x, camera.y) == (453, -7)
    camera.follow(2000, -99, (1000, 300))
    assert (camera.x, camera.y) == (900, 0)
    camera.follow(-999, 999, Box(-300, -200, 400, 400))
    assert (camera.x, camera.y) == (-300, 150)
    camera.follow(999, 0, TileMap.from_text("." * 20, size=10))
    assert (camera.x, camera.y) == (100, -20)


@pytest.mark.parametrize("camera", [-1003, 0, 50, 100_001])
def test_parallax_wraps_and_moves_by_its_share(camera):
    picture, seen = Surface.from_array(np.arange(1, 22).reshape(3, 7)), []

    def draw(self, screen):
        screen.camera(camera, 8)
        screen.parallax(picture, 0.5, wrap_y=True)
        seen.append(screen.pixels.copy())

    drawing(draw, canvas=(20, 16)).frame()
    rows, columns = np.indices((16, 20))
    assert (seen[0] == picture.pixels[(rows + 4) % 3, (columns + camera // 2) % 7]).all()


def test_random_numbers_in_draw_repeat_within_a_tick_and_leave_the_world_alone():
    seen = []
    console = drawing(lambda self, screen: seen.append(screen.random.bits()))
    before = console.state_hash()
    console.frame(), console.frame()
    assert console.state_hash() == before
    console.run()
    console.frame()
    assert seen[0] == seen[1] != seen[2]


@pytest.mark.parametrize("machine", PROFILES)
@pytest.mark.parametrize("canvas", [(320, 256), (256, 224)])
def test_every_thin_line_of_a_tall_canvas_shows_and_it_fills_the_height(machine, canvas):
    rows = range(0, canvas[1], 3)

    def draw(self, screen):
        for row in rows:
            screen.line(0, row, screen.width, row, 1)

    frame = drawing(draw, machine, canvas=canvas, inks=WHITE_ON_BLACK).frame(captions=False)
    lit = frame[:, frame.shape[1] // 2].any(axis=1).astype(int)
    tops = np.flatnonzero(np.diff(lit, prepend=0) == 1)
    assert len(tops) == len(rows)
    assert np.ptp(tops) > 0.85 * len(frame)


def test_the_usual_canvas_fills_the_mono_ega():
    console = drawing(lambda self, screen: screen.clear(1), "ega-mono", inks=WHITE_ON_BLACK)
    assert console.frame(captions=False).all()


@pytest.mark.parametrize("machine", ["vga", "ecs", "aga"])
def test_320x256_is_shown_pixel_for_pixel(machine):
    pixels = np.random.default_rng(0).integers(0, 2, (256, 320))

    def draw(self, screen):
        screen.pixels[:] = pixels

    console = drawing(draw, machine, canvas=(320, 256), inks=WHITE_ON_BLACK)
    assert (console.frame(captions=False)[..., 0] == pixels * 255).all()


def test_a_menu_hears_the_second_pad_but_not_the_letters_that_feed_it():
    class Game(Cart):
        menu: Menu = Menu()
        chosen: str | None = None

        def update(self, system):
            self.chosen = self.menu.update(system, "abc", MenuStyle(9, 9, 50)) or self.chosen

    console = Console(Game)
    for key in Button.DOWN, "k", Button.A:
        console.press(key, pad=1)
        console.run()
        console.release(key, pad=1)
        console.run()
    assert console.cart.chosen == "b"
