"""Each cart's peak memory through a simulated hour, with rewind, frames and switches."""

import resource
import subprocess
import sys

from tests.support import MACHINES
from vconsole.runtime.core import Core
from vconsole.runtime.loading.loader import bundled_carts, load_cart
from vconsole.runtime.rewind import Rewinder

MINUTE, TICKS_A_FRAME = 3600, 60
REPORTED = (5, 20, 40, 60)


def an_hour_of(cart):
    core = Core(load_cart(cart), "vga", 1, {"autoplay": "on"})
    rewinder, peaks = Rewinder(core), []
    for tick in range(1, 60 * MINUTE + 1):
        core.run()
        rewinder.note()
        if tick % TICKS_A_FRAME == 0:
            core.frame()
        if tick % (MINUTE // 4) == 0:
            core.switch(MACHINES[tick // (MINUTE // 4) % len(MACHINES)])
        if tick / MINUTE in REPORTED:
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            peaks.append(peak / (2**20 if sys.platform == "darwin" else 2**10))
    print(f"{cart:<14}" + "".join(f"{peak:8.1f}" for peak in peaks), flush=True)


if sys.argv[1:]:
    an_hour_of(sys.argv[1])
else:
    print("MB, by minute " + "".join(f"{minute:8}" for minute in REPORTED), flush=True)
    for name in bundled_carts():
        subprocess.run([sys.executable, "-m", "tests.bench.memory", name], check=True)
