"""The window's loop in this process, on SDL's dummy drivers and virtual joysticks."""

import ctypes
from contextlib import ExitStack, closing

import numpy as np
import pytest
from PIL import Image

from tests.console.shell.driver import Driver
from tests.support import BOUNCE, colours_in, write_cart
from vbios import Button
from vconsole.host.desktop.captures import CaptureWriter
from vconsole.host.desktop.sdl import sdl2
from vconsole.host.desktop.window import Window
from vconsole.shell.frame_loop import Player
from vconsole.shell.host import Command
from vconsole.shell.monitor import scanline_mask
from vconsole.shell.speaker import Speaker

PADS = """
    class Game(Cart):
        held: list[int] = [0, 0]
        def update(self, system):
            self.held = [sum(int(b) for b in Button if pad.held(b)) for pad in system.pads]
"""


@pytest.fixture
def player_of(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    with ExitStack() as stack:

        def player_of(cart=None):
            parts = [
                stack.enter_context(closing(make()))
                for make in (lambda: Window(1), Speaker, CaptureWriter)
            ]
            driver = Driver(cart)
            player = Player(driver.shell, *parts)
            player._gamepads.start()
            return player, driver

        yield player_of


class VirtualPad:
    def __init__(self, player):
        device = sdl2.SDL_JoystickAttachVirtual(sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0)
        self._joystick, self._player = sdl2.SDL_JoystickOpen(device), player
        self.tilt("lefttrigger", -32768)
        self.tilt("righttrigger", -32768)

    def set(self, name, down):
        button = sdl2.SDL_GameControllerGetButtonFromString(name.encode())
        sdl2.SDL_JoystickSetVirtualButton(self._joystick, button, down)
        self._player.step(2, 0)

    def tap(self, *names):
        for name in names:
            self.set(name, 1)
            self.set(name, 0)

    def tilt(self, name, value):
        axis = sdl2.SDL_GameControllerGetAxisFromString(name.encode())
        sdl2.SDL_JoystickSetVirtualAxis(self._joystick, axis, value)
        self._player.step(2, 0)

    def unplug(self):
        identity = sdl2.SDL_JoystickInstanceID(self._joystick)
        identities = map(sdl2.SDL_JoystickGetDeviceInstanceID, range(sdl2.SDL_NumJoysticks()))
        sdl2.SDL_JoystickDetachVirtual([*identities].index(identity))
        self._player.step(2, 0)


def test_gamepads_come_and_go(player_of, tmp_path):
    player, driver = player_of(write_cart(tmp_path / "game.py", PADS))
    first, second = VirtualPad(player), VirtualPad(player)
    first.set("a", 1)
    second.set("dpup", 1)
    assert driver.cart.held == [Button.A, Button.UP]
    first.unplug()
    assert driver.cart.held == [0, Button.UP]
    third = VirtualPad(player)
    third.set("start", 1)
    assert driver.cart.held == [Button.START, Button.UP]


def test_the_stick_is_a_direction_and_does_not_chatter(player_of, tmp_path):
    player, driver = player_of(write_cart(tmp_path / "game.py", PADS))
    pad, seen = VirtualPad(player), []
    for value in (-14000, -20000, -14000, -5000, 30000):
        pad.tilt("leftx", value)
        seen.append(driver.cart.held[0])
    assert seen == [0, Button.LEFT, Button.LEFT, 0, Button.RIGHT]


def test_a_gamepad_opens_the_menu_and_remaps_itself(player_of, tmp_path):
    player, driver = player_of(write_cart(tmp_path / "game.py", PADS))
    pad = VirtualPad(player)
    pad.set("back", 1)
    pad.tap("start")
    pad.set("back", 0)
    pad.tap(*["dpdown"] * 4, "a", "dpright", *["dpdown"] * 5, "a", "rightshoulder", "b", "b")
    assert (driver.shell.menu, driver.cart.held[0]) == (None, 0)
    pad.set("a", 1)
    assert driver.cart.held[0] == 0
    pad.set("rightshoulder", 1)
    assert driver.cart.held[0] == Button.A


def test_a_dropped_cart_runs(player_of, tmp_path):
    player, driver = player_of()
    path = bytes(write_cart(tmp_path / "été.py", PADS)) + b"\0"
    event, memory = sdl2.SDL_Event(type=sdl2.SDL_DROPFILE), sdl2.SDL_malloc(len(path))
    ctypes.memmove(memory, path, len(path))
    event.drop.file = ctypes.cast(memory, ctypes.c_char_p)
    sdl2.SDL_PushEvent(event)
    player.step(1, 0)
    assert driver.shell.runner.title == "été"


def test_a_png_and_a_gif_of_the_last_fifteen_seconds_across_a_switch(player_of, home):
    player, driver = player_of(BOUNCE)
    player.step(300, 0)
    driver.shell.runner.core.machine.video.palette[0] = (63, 0, 0)
    player.step(900, 0)
    driver.shell.switch("ega-mono")
    player.step(300, 0)
    for command in (Command.SCREENSHOT, Command.SCREENSHOT, Command.CLIP):
        player._run_command(command)
    player._darkroom.close()
    assert sorted(p.name for p in (home / "captures").iterdir()) == [
        "bounce-2.png",
        "bounce.gif",
        "bounce.png",
    ]
    with Image.open(home / "captures/bounce.png") as picture:
        assert (picture.size, len(picture.getcolors())) == ((1280, 960), 2)
    with Image.open(home / "captures/bounce.gif") as clip:
        scenes = []
        for number in range(clip.n_frames):
            clip.seek(number)
            scenes.append((clip.info["duration"], colours_in(np.array(clip.convert("RGB")))))
    assert scenes == [
        (10_000, {(255, 0, 0), (255, 255, 255)}),
        (5000, {(0, 0, 0), (255, 255, 255)}),
    ]


def test_the_overlay_and_scanlines_reach_the_window(player_of):
    player, driver = player_of(BOUNCE)
    driver.shell.runner.core.machine.video.palette[0] = (63, 63, 63)

    def shown():
        player.step(1, 0)
        width, height = player._window._drawable()
        pixels = np.zeros((height, width, 3), np.uint8)
        arguments = (None, sdl2.SDL_PIXELFORMAT_RGB24, pixels.ctypes.data, 3 * width)
        sdl2.SDL_RenderReadPixels(player._window._renderer, *arguments)
        return pixels[..., 0]

    assert shown().min() == 255
    driver.shell.preferences.change(scanlines=True)
    column = shown()[:, 0].astype(int)
    assert np.abs(np.fft.rfft(column - column.mean())).argmax() == 200
    player._run_command(Command.OVERLAY)
    assert shown()[:5, :5].max() == 0


def test_scanlines_fade_out_where_the_window_cannot_show_them():
    assert scanline_mask(480, 480).min() == 255
    assert scanline_mask(200, 1000)[:5, 0, 0].tolist() == [255, 255, 255, 114, 114]
