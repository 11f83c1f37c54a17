"""A whole LineWars frame (update, draw, present, scan-out) while the autopilot fights."""

import resource
import sys
from time import process_time

import numpy as np

from tests.support import MACHINES
from vconsole import Console

BUDGET_MS, BUDGET_MB = 2, 120
WARM_UP_TICKS, FRAMES = 3600, 1800

print(f"{'machine':<10}{'size':<9}{'mean ms':>8}{'99% ms':>8}{'budget':>9}{'switch ms':>11}")
for machine in MACHINES:
    console = Console("linewars", "mcga", seed=1, settings={"autoplay": "on"})
    console.run(WARM_UP_TICKS)
    times = [process_time()]
    console.switch(machine)
    for _ in range(FRAMES + 1):
        console.run(1)
        height, width, _ = console.frame().shape
        times.append(process_time())
    switch, *frames = np.diff(times) * 1000
    mean, worst = np.mean(frames), np.percentile(frames, 99)
    size = f"{width}x{height}"
    print(f"{machine:<10}{size:<9}{mean:8.2f}{worst:8.2f}{mean / BUDGET_MS:9.0%}{switch:11.1f}")

peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
    2**20 if sys.platform == "darwin" else 2**10
)
print(f"peak memory {peak:.0f} MB, {peak / BUDGET_MB:.0%} of {BUDGET_MB} MB")
