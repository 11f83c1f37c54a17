"""What tests in several folders need."""

import errno
import subprocess
import sys
import textwrap
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import numpy as np

from vbios import Cart
from vconsole import Console
from vconsole.hardware.input.controller import InputController
from vconsole.host.desktop.disk import FolderDrive
from vconsole.runtime.contract.program import Boot
from vconsole.runtime.core import Core
from vconsole.runtime.loading.loader import load_cart

ROOT = Path(__file__).parent.parent
BOUNCE = ROOT / "examples" / "bounce.py"
SUMO = ROOT / "examples" / "sumo.py"
FIXTURES = ROOT / "tests" / "fixtures"
KEEPSAKE = FIXTURES / "keepsake.py"
MACHINES = [
    *("st", "ste", "tt", "falcon", "ecs", "aga", "cga"),
    *("ega", "ega64", "ega-mono", "mcga", "vga", "vga-mono"),
]
COMMAND = [sys.executable, "-m", "vconsole"]


def vconsole(*arguments, **options):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=120, **options
    )


def write_cart(path, source):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("from vbios import *\n" + textwrap.dedent(source), encoding="utf-8")
    return path


def console_on_disk(cart, folder, **settings):
    """A Console with real saves, as the command line has."""
    console = Console.__new__(Console)
    texts = {name: str(value) for name, value in settings.items()}
    console._core = Core(load_cart(cart), "vga", 0, texts, FolderDrive(folder))
    return console


def kernel_on(drive, notices, cart=Cart):
    """The BIOS of a cart that has yet to start, with its notices going into a list."""
    boot = Boot(("cart", "", ""), 0, {}, InputController({}), drive, notices.append)
    return cart.__boot__(boot)


@contextmanager
def full_disk():
    with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        yield


def tap(console, *keys):
    for key in keys:
        console.press(key)
        console.release(key)
        console.run(2)


def strike(console, *chords):
    for chord in chords:
        keys = chord.split("+") if isinstance(chord, str) else [chord]
        for key in keys:
            console.press(key)
        console.run()
        for key in keys:
            console.release(key)
        console.run()


def colours_in(frame):
    packed = np.unique(frame.astype(np.uint32) @ np.array([1 << 16, 1 << 8, 1], np.uint32))
    return {(int(value) >> 16, int(value) >> 8 & 255, int(value) & 255) for value in packed}


def play_a_little(console):
    """Some of every kind of input, ending with a key still down."""
    console.press("right")
    console.run(20)
    console.type("héllo")
    console.click(30, 40)
    tap(console, "z", "z", "x")
    console.run(30)


def run_together(consoles, ticks):
    for _ in range(ticks):
        for console in consoles:
            console.run()
