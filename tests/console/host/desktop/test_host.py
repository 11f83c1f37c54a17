"""The window's loop in this process, on SDL's dummy drivers and virtual joysticks."""

import ctypes
import io

import numpy as np
from PIL import Image, ImageSequence

from tests.support import BOUNCE, colours_in, write_cart
from vbios import Button
from vconsole.host.desktop import captures
from vconsole.host.desktop.sdl import sdl2
from vconsole.shell.host import Command
from vconsole.shell.monitor import scanline_mask

PADS = """
    class Game(Cart):
        held: list[int] = [0, 0]
        def update(self, system):
            self.held = [sum(int(b) for b in Button if pad.held(b)) for pad in system.pads]
"""


class VirtualPad:
    def __init__(self, loop):
        device = sdl2.SDL_JoystickAttachVirtual(sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0)
        self._joystick, self._loop = sdl2.SDL_JoystickOpen(device), loop
        self.tilt("lefttrigger", -32768)
        self.tilt("righttrigger", -32768)

    def set(self, name, down):
        button = sdl2.SDL_GameControllerGetButtonFromString(name.encode())
        sdl2.SDL_JoystickSetVirtualButton(self._joystick, button, down)
        self._loop.step(2, 0)

    def tap(self, *names):
        for name in names:
            self.set(name, 1)
            self.set(name, 0)

    def tilt(self, name, value):
        axis = sdl2.SDL_GameControllerGetAxisFromString(name.encode())
        sdl2.SDL_JoystickSetVirtualAxis(self._joystick, axis, value)
        self._loop.step(2, 0)

    def unplug(self):
        identity = sdl2.SDL_JoystickInstanceID(self._joystick)
        identities = map(sdl2.SDL_JoystickGetDeviceInstanceID, range(sdl2.SDL_NumJoysticks()))
        sdl2.SDL_JoystickDetachVirtual([*identities].index(identity))
        self._loop.step(2, 0)


def test_gamepads_come_and_go(loop_of, tmp_path):
    loop, driver = loop_of(write_cart(tmp_path / "game.py", PADS))
    first, second = VirtualPad(loop), VirtualPad(loop)
    first.set("a", 1)
    second.set("dpup", 1)
    assert driver.cart.held == [Button.A, Button.UP]
    first.unplug()
    assert driver.cart.held == [0, Button.UP]
    third = VirtualPad(loop)
    third.set("start", 1)
    assert driver.cart.held == [Button.START, Button.UP]


def test_the_stick_is_a_direction_and_does_not_chatter(loop_of, tmp_path):
    loop, driver = loop_of(write_cart(tmp_path / "game.py", PADS))
    pad, seen = VirtualPad(loop), []
    for value in (-14000, -20000, -14000, -5000, 30000):
        pad.tilt("leftx", value)
        seen.append(driver.cart.held[0])
    assert seen == [0, Button.LEFT, Button.LEFT, 0, Button.RIGHT]


def test_the_stick_is_analogue_through_a_menu_and_until_it_is_unplugged(loop_of, tmp_path):
    source = (
        PADS
        + """\
            self.tilt = list(system.pads[0].stick)
        tilt: list[float] = []
    """
    )
    loop, driver = loop_of(write_cart(tmp_path / "game.py", source))
    pad, seen = VirtualPad(loop), []
    for value in (-32768, 3000, 18841):  # the last is half way from the dead zone to the edge
        pad.tilt("lefty", value)
        seen.append(driver.cart.tilt)
    assert seen == [[0, -1], [0, 0], [0, 0.5]]
    pad.tap("guide", "b")
    assert (driver.shell.menu, driver.cart.tilt) == (None, [0, 0.5])
    pad.unplug()
    assert driver.cart.tilt == [0, 0]


def test_a_gamepad_opens_the_menu_and_remaps_itself(loop_of, tmp_path):
    loop, driver = loop_of(write_cart(tmp_path / "game.py", PADS))
    pad = VirtualPad(loop)
    pad.set("back", 1)
    pad.tap("start")
    pad.set("back", 0)
    pad.tap(*["dpdown"] * 4, "a", "dpright", *["dpdown"] * 5, "a", "rightshoulder", "b", "b")
    assert (driver.shell.menu, driver.cart.held[0]) == (None, 0)
    pad.set("a", 1)
    assert driver.cart.held[0] == 0
    pad.set("rightshoulder", 1)
    assert driver.cart.held[0] == Button.A


def test_a_dropped_cart_runs(loop_of, tmp_path):
    loop, driver = loop_of()
    path = bytes(write_cart(tmp_path / "été.py", PADS)) + b"\0"
    event, memory = sdl2.SDL_Event(type=sdl2.SDL_DROPFILE), sdl2.SDL_malloc(len(path))
    ctypes.memmove(memory, path, len(path))
    event.drop.file = ctypes.cast(memory, ctypes.c_char_p)
    sdl2.SDL_PushEvent(event)
    loop.step(1, 0)
    assert driver.shell.runner.title == "été"


def test_a_png_and_a_gif_of_the_last_fifteen_seconds_across_a_switch(loop_of, home):
    loop, driver = loop_of(BOUNCE)
    loop.step(300, 0)
    driver.shell.runner.core.machine.video.palette[0] = (63, 0, 0)
    loop.step(900, 0)
    driver.shell.switch("ega-mono")
    loop.step(300, 0)
    for command in (Command.SCREENSHOT, Command.SCREENSHOT, Command.CLIP):
        loop._run_command(command)
    loop._host._captures.close()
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


def test_a_busy_gif_loses_frames_to_fit_but_not_its_length(monkeypatch):
    monkeypatch.setattr(captures, "MAX_CLIP_BYTES", 50_000)
    noise = np.random.default_rng(0).integers(0, 2, (10, 200, 320, 1), np.uint8) * 255
    data = captures.as_gif(noise.repeat(3, axis=3), 20)
    with Image.open(io.BytesIO(data)) as clip:
        assert (len(data) <= 50_000, clip.size, clip.n_frames > 1) == (True, (320, 240), True)
        assert sum(each.info["duration"] for each in ImageSequence.Iterator(clip)) == 500


def test_the_overlay_and_scanlines_reach_the_window(loop_of):
    loop, driver = loop_of(BOUNCE)
    driver.shell.runner.core.machine.video.palette[0] = (63, 63, 63)

    def shown():
        loop.step(1, 0)
        width, height = loop._host._window._drawable()
        pixels = np.zeros((height, width, 3), np.uint8)
        arguments = (None, sdl2.SDL_PIXELFORMAT_RGB24, pixels.ctypes.data, 3 * width)
        sdl2.SDL_RenderReadPixels(loop._host._window._renderer, *arguments)
        return pixels[..., 0]

    assert shown().min() == 255
    driver.shell.preferences.change(scanlines=True)
    column = shown()[:, 0].astype(int)
    assert np.abs(np.fft.rfft(column - column.mean())).argmax() == 200
    loop._run_command(Command.OVERLAY)
    assert shown()[:5, :5].max() == 0


def test_scanlines_fade_out_where_the_window_cannot_show_them():
    assert scanline_mask(480, 480).min() == 255
    assert scanline_mask(200, 1000)[:5, 0, 0].tolist() == [255, 255, 255, 114, 114]
