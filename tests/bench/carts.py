"""Every cart under autoplay: its speed headless, and a switch of machine."""

import os
import subprocess
import sys
import tempfile
from time import perf_counter, process_time

import numpy as np

from tests.support import COMMAND, MACHINES
from vconsole import Console
from vconsole.host.collector import prepare_to_play
from vconsole.runtime.loading.loader import bundled_carts

TIMES_REAL, SWITCH_MS, TICKS = 20, 1000 / 60, 7200


def seconds_headless(cart, ticks):
    """The whole process, by the wall clock."""
    command = [*COMMAND, "run", cart, "--set=autoplay=on", "--headless", f"--ticks={ticks}"]
    with tempfile.TemporaryDirectory() as home:
        began = perf_counter()
        subprocess.run(
            command, check=True, capture_output=True, env=os.environ | {"VCONSOLE_HOME": home}
        )
        return perf_counter() - began


def switches(console):
    """The milliseconds for each switch, with a tick and the frame that follows."""
    times = []
    for machine in MACHINES:
        console.run(30)
        console.frame()
        began = process_time()
        console.switch(machine)
        console.run()
        console.frame()
        times.append((process_time() - began) * 1000)
    return times


def report(cart):
    spent = seconds_headless(cart, TICKS) - seconds_headless(cart, 0)
    console = Console(cart, "vga", 1, {"autoplay": "on"})
    prepare_to_play()
    console.run(2400)
    visits = (switches(console), switches(console))
    figures = "".join(f"{np.median(times):20.1f}{max(times):6.1f} ms" for times in visits)
    print(f"{cart:<10}{TICKS / 60 / spent:9.0f}x{figures}", flush=True)


if sys.argv[1:]:
    report(sys.argv[1])
else:
    print(f"targets: {TIMES_REAL}x real time, switch {SWITCH_MS:.1f} ms")
    print(f"{'headless':>20}{'first visit, median, most':>29}{'again':>29}", flush=True)
    for name in bundled_carts():  # a process each, so that none finds another's caches filled
        subprocess.run([sys.executable, "-m", "tests.bench.carts", name], check=True)
