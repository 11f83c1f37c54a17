import time

import numpy as np
import pytest
from PIL import ImageGrab

from tests.support import write_cart

PROBE = """
    class Probe(Cart):
        def on_machine(self, system):
            print("machine", system.machine.name)

        def update(self, system):
            keyboard, mouse = system.keyboard, system.mouse
            if system.ticks == 0:
                print("running")
            for key in ("q", "left", "f2"):
                if keyboard.pressed(key):
                    print("pressed", key, keyboard.shortcut("ctrl+a"))
                if keyboard.released(key):
                    print("released", key)
            if keyboard.text:
                print("text", keyboard.text)
            if mouse.pressed("left"):
                print("click", mouse.x, mouse.y)

        def draw(self, screen):
            screen.clear(15)
            screen.fill_rect(0, 0, 160, 100, 0)
"""
Q_POSITION = 24  # as an X key code


@pytest.fixture
def probe(tmp_path):
    return write_cart(tmp_path / "probe.py", PROBE)


def test_keys_switching_focus_and_a_quiet_end(start, probe):
    session = start("run", probe)
    session.expect("running")
    session.xdotool("key --delay 0 Left")
    session.expect("pressed left")
    session.xdotool("key F2")
    assert session.expect("machine") == "machine vga-mono"
    session.wait_for_title("Mono VGA")
    session.xdotool("key shift+F2")
    assert session.expect("machine") == "machine vga"
    session.xdotool("keydown q")
    assert session.expect("pressed") == "pressed q False"
    session.xdotool("windowunmap", session.window)
    session.expect("released q")
    session.xdotool("keyup q")
    assert session.end() == (0, "")


def test_azerty(start, probe):
    session = start("run", probe, layout="fr")
    session.expect("running")
    session.xdotool("key", Q_POSITION)
    assert session.expect("pressed") == "pressed q False"
    assert session.expect("text") == "text a"
    session.xdotool("keydown ctrl key", Q_POSITION, "keyup", "ctrl")
    assert session.expect("pressed") == "pressed q True"


def test_picture_and_mouse_in_a_letterbox(start, probe, display):
    session = start("run", probe)
    session.expect("running")
    session.xdotool("windowmove", session.window, 0, 0)
    session.xdotool("windowsize --sync", session.window, 1000, 600)
    expected = np.zeros((600, 1000), np.uint8)
    expected[:, 100:900] = 255
    expected[:300, :500] = 0
    for _ in range(100):
        shown = np.array(ImageGrab.grab((0, 0, 1000, 600), xdisplay=display))[..., 1]
        # Only the one row or column at an edge may be blended.
        if (wrong := np.count_nonzero(abs(shown - expected.astype(int)) > 4)) <= 700:
            break
        time.sleep(0.1)
    assert wrong <= 700
    session.xdotool("mousemove 701 151 click 1")
    assert session.expect("click") == "click 240 50"
