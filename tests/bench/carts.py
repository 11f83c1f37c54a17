"""Every cart under autoplay: its first frame, its speed headless, and a switch of machine."""

import os
import subprocess
import sys
import tempfile
from time import perf_counter, process_time

import numpy as np

from tests.support import COMMAND, MACHINES
from vconsole import Console
from vconsole.runtime.loading.loader import bundled_carts

FIRST_FRAME_S, TIMES_REAL, SWITCH_MS = 0.5, 20, 1000 / 60
TICKS, LAUNCHES = 7200, 9
ENVIRONMENT = dict(os.environ, PYTHONDONTWRITEBYTECODE="")  # an installed package has bytecode
_LEAVE_ONCE_SHOWN = """
import os
from vconsole import cli
def start(runners, headless):
    from vconsole.host.desktop import windowed
    show = windowed.Window.show
    windowed.Window.show = lambda *arguments: (show(*arguments), os._exit(0))
    windowed.play(runners, bool)
cli.run.callback.__globals__["start"] = start
cli.main()
"""
UNTIL_SHOWN = [sys.executable, "-c", _LEAVE_ONCE_SHOWN]


def seconds_for(program, cart, *options):
    """The whole process, by the wall clock."""
    with tempfile.TemporaryDirectory() as home:
        command, began = [*program, "run", cart, "--set=autoplay=on", *options], perf_counter()
        quiet = {"VCONSOLE_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        subprocess.run(command, check=True, capture_output=True, env=ENVIRONMENT | quiet)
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


print(f"targets: first frame {FIRST_FRAME_S} s, {TIMES_REAL}x real time, switch {SWITCH_MS:.1f} ms")
print(
    f"{'':<10}{'first frame':>12}{'headless':>10}{'first visit, median and most':>31}{'again':>14}"
)
for cart in bundled_carts():
    first = np.median([seconds_for(UNTIL_SHOWN, cart) for _ in range(LAUNCHES)])
    spent = seconds_for(COMMAND, cart, "--headless", f"--ticks={TICKS}") - seconds_for(
        COMMAND, cart, "--headless", "--ticks=0"
    )
    console = Console(cart, "vga", 1, {"autoplay": "on"})
    console.run(2400)
    visits = [
        f"{np.median(times):6.1f}{max(times):6.1f} ms"
        for times in (switches(console), switches(console))
    ]
    print(
        f"{cart:<10}{first:10.2f} s{TICKS / 60 / spent:9.0f}x{visits[0]:>31}{visits[1]:>16}",
        flush=True,
    )
