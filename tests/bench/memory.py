"""Each cart's peak memory through three hours with rewind, frames and switches; and reloads."""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from time import process_time

from tests.support import MACHINES, ROOT
from vconsole.devtools.watch import WatchRunner, placeholder
from vconsole.host.collector import prepare_to_play
from vconsole.host.desktop.host import Desktop
from vconsole.runtime.core import Core
from vconsole.runtime.loading.loader import bundled_carts, load_cart
from vconsole.runtime.rewind import Rewinder
from vconsole.shell.live_runner import Launch

MINUTE, TICKS_A_FRAME = 3600, 60
REPORTED, RELOADS = (20, 60, 120, 180), (20, 120, 220)


def peak():
    megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / megabyte:8.1f}"


def hours_of(cart):
    core = Core(load_cart(cart), "vga", 1, {"autoplay": "on"})
    rewinder, peaks = Rewinder(core), []
    prepare_to_play()
    for tick in range(1, REPORTED[-1] * MINUTE + 1):
        core.run()
        rewinder.note()
        if tick % TICKS_A_FRAME == 0:
            core.frame()
        if tick % (MINUTE // 4) == 0:
            core.switch(MACHINES[tick // (MINUTE // 4) % len(MACHINES)])
        if tick / MINUTE in REPORTED:
            peaks.append(peak())
    print(f"{cart:<14}" + "".join(peaks), flush=True)


def reloads(folder):
    os.environ["VCONSOLE_HOME"] = str(folder / "home")
    cart = Path(shutil.copytree(ROOT / "carts/molecule", folder / "molecule"))
    runner, peaks = WatchRunner(Desktop(), Launch(placeholder(cart), "vga", 1, {}, None)), []
    prepare_to_play()
    began = process_time()
    for edit in range(1, RELOADS[-1] + 1):
        with (cart / "cart.py").open("a") as source:
            print(f"EDIT = {edit}", file=source)
        runner._load(runner._now())
        runner.tick()
        runner.frame()
        assert not runner.crashed
        peaks += [peak()] * (edit in RELOADS)
    print("MB, by reload " + "".join(f"{count:8}" for count in RELOADS))
    print(f"{'molecule':<14}{''.join(peaks)}, {(process_time() - began) / edit:.2f} s each")


if sys.argv[1:] == ["reloads"]:
    with tempfile.TemporaryDirectory() as temporary:
        reloads(Path(temporary))
elif sys.argv[1:]:
    hours_of(sys.argv[1])
else:
    print("MB, by minute " + "".join(f"{minute:8}" for minute in REPORTED), flush=True)
    for name in (*bundled_carts(), "reloads"):
        subprocess.run([sys.executable, "-m", "tests.bench.memory", name], check=True)
