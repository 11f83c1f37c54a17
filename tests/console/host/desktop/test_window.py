import subprocess
import time

import numpy as np
import pytest
from PIL import ImageGrab

from tests.support import vconsole, write_cart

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
    session.xdotool("windowmap --sync", session.window, "windowfocus", "--sync", session.window)
    session.expect("released q")  # only now, since the game was paused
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


@pytest.mark.parametrize("renderer", ["", "software"], ids=["default", "smoothed"])
def test_picture_and_mouse_in_a_letterbox(start, probe, display, renderer, monkeypatch):
    monkeypatch.setenv("SDL_RENDER_DRIVER", renderer)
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


def test_snapshots_rewind_and_a_crash_that_the_console_survives(start, tmp_path, home):
    source = """
        class Game(Cart):
            x: int = 0
            def on_start(self, system):
                print("started")
            def update(self, system):
                self.x += system.keyboard.pressed("up")
                if system.keyboard.pressed("up") or system.keyboard.pressed("q"):
                    print("x", self.x, system.scores.practice)
                if system.keyboard.pressed("b"):
                    print("boom", 1 / 0)
    """
    cart = write_cart(tmp_path / "game.py", source)
    session = start("run", cart, "--record", tmp_path / "run")
    session.xdotool("key Up")
    assert session.expect("x") == "x 1 False"
    session.xdotool("key alt+s key Up")
    assert session.expect("x") == "x 2 False"
    session.xdotool("key alt+l key q")
    assert session.expect("x") == "x 1 True"
    session.xdotool("key b")
    session.wait_for_title("crashed")
    session.xdotool("keydown F9")
    session.wait_for_title("game - ")
    session.xdotool("keyup F9 sleep 0.1 key b")
    session.wait_for_title("crashed")
    session.xdotool("key Return")
    session.expect("started")
    session.xdotool("key Up")
    assert session.expect("x") == "x 1 False"
    status, errors = session.end()
    assert status == 1
    assert 'game.py", line 12' in errors
    assert len(list(home.glob("carts/game/crashes/*"))) >= 2
    assert vconsole("replay", tmp_path / "run", "--cart", cart, "--headless").returncode == 1
    again = vconsole("replay", tmp_path / "run-2", "--cart", cart, "--headless")
    assert (again.returncode, again.stdout.splitlines()[1]) == (0, "x 1 False")


def test_a_duo_is_played_from_one_keyboard(start, tmp_path):
    source = """
        class Game(Cart, players=2):
            def on_machine(self, system):
                print("machine", system.machine.name)
            def update(self, system):
                if system.ticks == 5:
                    print("linked")
                if system.pads[0].held(Button.UP) and system.pads[1].held(Button.LEFT):
                    print("both")
    """
    session = start("duo", write_cart(tmp_path / "game.py", source), "--machine=vga,st")
    session.expect("linked")
    session.xdotool("keydown w keydown Left")
    session.expect("both")
    session.xdotool("keyup w keyup Left key grave key F2")
    session.wait_for_title("PC VGA + Atari STE")
    assert session.end()[0] == 0


TYPIST = """
    class Typist(Cart):
        def update(self, system):
            keyboard = system.keyboard
            if system.ticks == 2:
                print("running")
            for keys in ("alt+e", "ctrl+x", "escape"):
                if keyboard.shortcut(keys):
                    print("got", keys)
            if keyboard.text:
                print("got", keyboard.text)

        def draw(self, screen):
            if screen.ticks == 0:
                print("keys", screen.name_keys("{@A} {@X} {@semicolon} {@slash} {@1}"))
"""
ALTGR, CAPS_LOCK, E_POSITION = 108, 66, 26


@pytest.mark.parametrize(
    ("layout", "keys", "with_right_alt"),
    [("us", "Z A ; / 1", "alt+e"), ("fr", "W Q M ! 1", "€"), ("de", "Y A Ö - 1", "€")],
)
def test_labels_and_right_alt(start, tmp_path, layout, keys, with_right_alt):
    session = start("run", write_cart(tmp_path / "typist.py", TYPIST), layout=layout)
    assert session.expect("keys") == f"keys {keys}"
    session.expect("running")
    session.xdotool(f"keydown {ALTGR} key {E_POSITION} keyup {ALTGR}")
    assert session.expect("got") == f"got {with_right_alt}"
    session.xdotool(f"keydown ctrl key 10 keyup ctrl key {E_POSITION}")
    assert session.expect("got") == "got e"


@pytest.mark.parametrize(("option", "got"), [("ctrl:nocaps", "ctrl+x"), ("caps:escape", "escape")])
def test_caps_lock_as_another_key(start, tmp_path, option, got):
    try:
        subprocess.run(["setxkbmap", "-option", option], check=True)
        session = start("run", write_cart(tmp_path / "typist.py", TYPIST))
        session.expect("running")
        session.xdotool(f"keydown {CAPS_LOCK} key x keyup {CAPS_LOCK}")
        assert session.expect("got") == f"got {got}"
    finally:
        subprocess.run(["setxkbmap", "-option", ""], check=True)
