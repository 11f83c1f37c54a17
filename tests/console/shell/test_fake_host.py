"""The whole shell on a host that is all in memory."""

import subprocess
import sys

import numpy as np
import pytest

from tests.support import write_cart
from vconsole.hardware.input.events import KeyEvent
from vconsole.runtime.contract.drive import MemoryDrive
from vconsole.runtime.loading.loader import bundled_carts, load_cart
from vconsole.runtime.playback import recording
from vconsole.shell.frame_loop import FrameLoop
from vconsole.shell.host import Command, Dropped, GamepadEvent
from vconsole.shell.shell import Shell


class FakeAutosaves(dict):
    def names(self):
        return [*reversed(self)]

    def read(self, name):
        return self[name], "just now"

    def delete(self, name):
        self.pop(name, None)

    def write(self, name, make, wait):
        self.pop(name, None)
        self[name] = make()


class FakeStore:
    def __init__(self):
        self.autosaves = FakeAutosaves()
        self.drive, self.snapshots, self.crashes = MemoryDrive(), {}, []

    def read_snapshot(self, slot):
        return (self.snapshots[slot], "just now") if slot in self.snapshots else None

    def write_snapshot(self, slot, data, old_is_sound):
        self.snapshots[slot] = data

    def write_crash(self, core):
        self.crashes.append(recording(core))
        return "crash"


class FakeHost:
    visible = ready = dials = True
    queued, save_clip = 0.02, None

    def __init__(self):
        self.sound_card, self.stores, self.drive = self, {}, MemoryDrive()
        self.events, self.warnings, self.pictures, self.loudest = [], [], {}, 0
        self.warn, self.save_picture = self.warnings.append, self.pictures.__setitem__
        self.now = self.processor_time = lambda: 0.0

    def today(self):
        return "2024-02-29"

    def carts(self):
        return [*bundled_carts()]

    cart_named = staticmethod(load_cart)

    def cart_for(self, replay):
        return load_cart(replay.cart)

    def open_store(self, cartridge):
        return self.stores.setdefault(cartridge.manifest.name, FakeStore())

    def preferences_drive(self):
        return self.drive

    def queue(self, samples):
        self.loudest = max(self.loudest, np.abs(samples).max())

    def poll(self, needs):
        events, self.events = self.events, []
        return events

    def show(self, view):
        self.view = view


class Window:
    def __init__(self, host=None):
        self.host = host or FakeHost()
        self.shell = Shell(self.host, [])
        self.loop = FrameLoop(self.host, self.shell)

    @property
    def cart(self):
        return self.shell.front.shown.program.cart

    def send(self, *events):
        for event in events:
            tap = isinstance(event, str)
            self.host.events += [KeyEvent(event, True), KeyEvent(event, False)] if tap else [event]
            self.loop.step(3, 0)


@pytest.fixture
def window(home):
    yield Window()
    assert not home.exists()


def test_boot_menu_game_system_menu_and_snapshot(window):
    window.loop.step(90, 0)
    assert window.host.loudest > 0.01  # the beep at power-on
    window.send("space", *["down"] * 3, "return")
    assert window.host.view.title.startswith("Molecule - PC VGA")
    window.send(Command.MENU, "down", "down", "return", "return", "return")
    assert [*window.host.stores["molecule"].snapshots] == ["quick"]
    saved_at = window.shell.runner.core.ticks
    window.send(Command.MENU, Command.NEXT_MACHINE, "down", Command.LOAD_SNAPSHOT)
    assert window.shell.runner.core.ticks == saved_at + 3
    window.send(Command.SCREENSHOT, Command.FULL_SCREEN)
    assert window.host.pictures["molecule"][0].shape == window.host.view.frames[0].shape
    assert Window(window.host).shell.preferences.values.full_screen


def test_a_crash_shows_its_screen_and_a_gamepad_starts_the_cart_again(window, tmp_path):
    source = "class Game(Cart):\n def update(self, system): assert not system.keyboard.held('q')"
    window.send(Dropped(str(write_cart(tmp_path / "game.py", source))), "q")
    assert (window.cart.summary, window.cart.replay) == ("AssertionError", "crash")
    assert ("game.py" in window.host.warnings[0], len(window.host.stores["game"].crashes)) == (1, 1)
    window.send(GamepadEvent(7, "start", 1))
    assert "crashed" not in window.host.view.title


def test_the_shell_imports_nothing_of_the_desktops():
    script = "import sys, vconsole.shell.frame_loop; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    unwanted = {"sdl2", "socket", "serial", "filelock", "platformdirs", "PIL", "vconsole.host"}
    assert unwanted.intersection(modules) == set()
