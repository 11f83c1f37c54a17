"""Game speed and less flashing."""

import numpy as np
import pytest

from tests.console.shell.driver import Driver
from tests.console.shell.test_fake_host import FakeHost
from tests.support import SUMO, write_cart
from vbios import Button
from vconsole.runtime.playback import Playback, recording
from vconsole.runtime.stored.replay import parse_replay
from vconsole.shell.flashing import FlashLimiter
from vconsole.shell.frame_loop import FrameLoop
from vconsole.shell.shell import Shell

STROBE = """
from vbios import Cart

class Strobe(Cart):
    fair_ticks: int = 0

    def update(self, system):
        self.fair_ticks += not system.scores.practice
        if system.ticks % 10 == 0:
            system.scores.begin()

    def draw(self, screen):
        screen.clear(15 * (screen.ticks // 3 % 2))
"""
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def flashes_a_second(frames):
    """By WCAG 2's definitions, pixel by pixel: the most that 2.8% of the screen has in a second."""
    coded = np.array(frames) / 255
    light = np.where(coded <= 0.04045, coded / 12.92, ((coded + 0.055) / 1.055) ** 2.4)
    worst = 0
    for weights, step in ((0.2126, 0.7152, 0.0722), 0.1), ((1, -1, -1), 20 / 320):
        levels = np.maximum(light @ weights, 0).reshape(len(frames), -1)
        low, high, way, turns = levels[0], levels[0], 0, []
        for level in levels:
            up, down = (level - low >= step) & (way != 1), (high - level >= step) & (way != -1)
            turns.append(turned := up | down)
            way = np.where(up, 1, np.where(down, -1, way))
            low = np.where(turned, level, np.minimum(low, level))
            high = np.where(turned, level, np.maximum(high, level))
        total = np.cumsum(turns, axis=0)
        worst = max(worst, np.quantile(total[60:] - total[:-60], 1 - 0.028, axis=1).max() / 2)
    return worst


def playing(cart, link=None, **preferences):
    host = FakeHost()
    host.show = lambda view: shown.append(view.frames[0][::8, ::8].copy())
    shell, shown = Shell(host, []), []
    shell.preferences.change(**preferences)
    shell.play(str(cart), link)
    return shell, FrameLoop(host, shell), shown


@pytest.mark.parametrize("period", [2, 7, 16])
@pytest.mark.parametrize(
    ("dark", "bright", "area"),
    [
        (BLACK, WHITE, np.s_[:]),
        ((150, 150, 150), (200, 200, 200), np.s_[:]),
        ((0, 148, 0), (255, 0, 0), np.s_[:]),  # equally bright
        (BLACK, WHITE, np.s_[6:18, 6:18]),
    ],
)
def test_a_strobe_comes_under_three_flashes_a_second(dark, bright, area, period):
    frames = np.full((90, 36, 48, 3), dark, np.uint8)
    for tick, frame in enumerate(frames):
        frame[area] = bright if tick % period < period / 2 else dark
    limiter = FlashLimiter()
    assert flashes_a_second(frames) > 3
    assert flashes_a_second([limiter.limited(frame, 1) for frame in frames]) <= 3


def test_a_small_sprite_and_a_lasting_change_are_shown_as_they_are():
    limiter = FlashLimiter()
    for x in range(30):
        frame = np.zeros((200, 320, 3), np.uint8)
        frame[2:10, x : x + 8] = 255
        assert limiter.limited(frame, 1) is frame
    white = np.full((480, 640, 3), 255, np.uint8)
    assert [limiter.limited(white, 15).min() == 255 for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize("less", [False, True])
def test_the_preference_reaches_the_screen(tmp_path, less):
    _, loop, shown = playing(write_cart(tmp_path / "strobe.py", STROBE), less_flashing=less)
    for _ in range(70):
        loop.advance(1, 0)
    assert (flashes_a_second(shown) <= 3) == less


def test_half_speed_is_practice_in_each_new_game_and_in_its_replay(tmp_path):
    shell, loop, _ = playing(write_cart(tmp_path / "strobe.py", STROBE), speed=50)
    for _ in range(20):
        loop.advance(3, 0)
    core = shell.runner.core
    assert (core.ticks, core.program.cart.fair_ticks) == (30, 0)
    playback = Playback(parse_replay(recording(core)), core.cartridge)
    list(playback.play())
    assert playback.first_difference is None


def test_a_linked_game_is_not_slowed():
    shell, loop, _ = playing(SUMO, "loop://", speed=50)
    loop.advance(10, 0)
    assert (shell.runner.core.ticks, shell.runner.core.program.practice) == (10, False)


def test_the_menu_sets_both():
    driver = Driver(SUMO)
    driver.open("Speed and flashing")
    driver.tap(*[Button.LEFT] * 5, Button.DOWN, Button.A)
    values = driver.shell.preferences.values
    assert (values.speed, values.less_flashing) == (50, True)
