"""The page has no library for WAV or LHA, and still plays every kind of sound file."""

import gzip
import json

import pytest

from tests.console.formats.sound.files import EVERY_KIND
from tests.support import write_cart

FILES = EVERY_KIND | {"a.vgz": gzip.compress(EVERY_KIND["a.vgm"])}
CART = f"""
    SONGS = [load_music(name) for name in {[*FILES]}]
    class Player(Cart):
        song: int = 0
        def update(self, system):
            system.sound.music(SONGS[self.song])
"""
LISTEN = """(count) => window.vconsole.python.runPython(`
import json
from vconsole import Console
heard = []
for machine in "vga", "st", "ecs":
    console = Console("${window.vconsole.page.site.carts[0].source}", machine)
    for console.cart.song in range(${count}):
        console.machine.render(48000)
        console.run(6)
        console.machine.render(48000)
        console.run(15)
        left = console.machine.render(48000)[:, 0]
        left = left[abs(left) > 0.04]
        heard.append(4 * int(((left[:-1] < 0) & (left[1:] >= 0)).sum()))
json.dumps(heard)
`)"""


def test_every_kind_plays_at_its_pitch(tmp_path, export, open_page):
    folder = write_cart(tmp_path / "player" / "__init__.py", CART).parent
    (folder / "cart.toml").write_text("")
    for name, data in FILES.items():
        (folder / name).write_bytes(data)
    heard = json.loads(open_page("", export(folder)).evaluate(LISTEN, len(FILES)))
    assert heard == pytest.approx([440] * 3 * len(FILES), abs=9)
