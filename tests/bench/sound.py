"""The share of a core that music takes: played unheard, and synthesised at 48 kHz."""

import tempfile
from pathlib import Path
from time import process_time

from tests.console.formats.sound import files
from vbios import Cart, load_music
from vcarts.linewars.sound import TITLE
from vconsole import Console
from vconsole.runtime.loading.loader import bundled_carts

SECONDS = 20
MACHINES = ("st", "ste", "ecs", "cga", "vga")


def share(music, machine, heard):
    class Player(Cart):
        def update(self, system):
            system.sound.music(music)

    console, began = Console(Player, machine), process_time()
    for _ in range(60 * SECONDS):
        console.run()
        if heard:
            console.machine.render(48_000)
    return 100 * (process_time() - began) / SECONDS


def songs():
    yield "Silence", None
    yield "LineWars' title", TITLE
    for path in sorted((bundled_carts()["demo"] / "assets").iterdir()):
        if path.suffix in (".mod", ".vgm", ".vgz", ".imf", ".dro"):
            yield f"The demo's {path.suffix}", load_music(path)
    timers = {1: 0x11, 3: 0xE1, 6: 0x20, 7: 0x30, 8: 0x2E, 9: 16, 10: 13, 14: 90, 15: 200}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.ym").write_bytes(files.ym([timers | {0: n, 4: n} for n in range(9, 99)]))
        yield "YM6, two timers", load_music(Path(folder, "a.ym"))


print(f"{'%, unheard and heard':<22}" + "".join(f"{name:>12}" for name in MACHINES))
for name, music in songs():
    shares = (f"{share(music, m, False):.1f}, {share(music, m, True):.1f}" for m in MACHINES)
    print(f"{name:<22}" + "".join(f"{each:>12}" for each in shares), flush=True)
