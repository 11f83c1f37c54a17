"""A small game, played in a real window: by the console, or as an exported program."""

import os
import signal
import subprocess
import time
from contextlib import suppress

import numpy as np
from PIL import Image, ImageGrab

from tests.console.conftest import PATIENCE, Session
from tests.support import write_cart

TITLE = "Zoë's Café"
GAME = """
    import colorsys  # which the console itself does not need

    DOT = load_sprite("döt.png")

    class Cafe(Cart):
        def update(self, system):
            if system.keyboard.pressed("left"):
                system.saves.store("visits", 1)
            if system.keyboard.pressed("q"):
                system.quit()

        def draw(self, screen):
            screen.clear(15)
            screen.blit(DOT, 0, 0)
"""


def write_game(folder):
    write_cart(folder / "café/__init__.py", GAME)
    (folder / "café/cart.toml").write_text(f'name = "cafe"\ntitle = "{TITLE}"\n', "utf-8")
    Image.new("RGB", (160, 100), "#aa0000").save(folder / "café/döt.png")
    return folder / "café"


def export_app(python, folder, cart=None):
    python.run("-m", "vconsole", "export", cart or write_game(folder).name, "--app", cwd=folder)
    (app,) = (folder / "dist").iterdir()
    print(f"{app.name}: {app.stat().st_size / 1e6:.1f} MB")
    assert app.stat().st_size < 60e6
    return app


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def assert_plays_and_saves(command, environment, folder):
    home, display = folder / "données", environment["DISPLAY"]
    environment = environment | {"VCONSOLE_HOME": str(home), "SDL_AUDIODRIVER": "dummy"}
    environment.pop("SDL_VIDEODRIVER", None)
    options = {"cwd": folder, "stdin": subprocess.PIPE, "start_new_session": True}
    session = Session(command, "Caf", env=environment, **options)

    def shows_the_sprite():
        shown = np.asarray(ImageGrab.grab(xdisplay=display))[..., :3].astype(int)
        return (shown[..., 0] > shown[..., 1] + 100).sum() >= 320 * 240

    with session.process:
        try:
            wait_for(shows_the_sprite)
            session.xdotool("key F2")
            session.wait_for_title("Mono VGA")
            session.xdotool("key Left")
            wait_for(lambda: list(home.rglob("visits.*")))
            session.xdotool("key q")
            assert session.process.wait(PATIENCE) == 0
        finally:
            with suppress(ProcessLookupError):  # a program unpacks itself, and starts a second
                os.killpg(session.process.pid, signal.SIGKILL)
