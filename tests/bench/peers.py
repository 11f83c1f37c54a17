"""The same drawing on vconsole, Pyxel and pygame-ce: a process each, in interleaved rounds."""

import json
import subprocess
import sys
from collections import defaultdict
from importlib.metadata import version

import numpy as np

from tests.bench._work import CALLS

ROUNDS = 15
LIBRARIES = {"vconsole": "vconsole", "pyxel": "pyxel", "pygame": "pygame-ce"}
TARGETS = {
    **{f"{side} sprites": 2.5 for side in ("16x16", "32x32")},
    **{f"{side} batched": 3 for side in ("16x16", "32x32")},
    "lines": 1.5,
    "filled triangles": 1.5,
    "tile map": 5,
}
# Each library rounds a slope in its own way, so these pictures are only alike.
LEAST_AGREEMENT = {"lines": 0.6, "filled triangles": 0.9}

workers, pictures = {}, {}
for library in LIBRARIES:
    command = [sys.executable, "-m", "tests.bench._work", library]
    worker = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    workers[library] = worker
    for work, way, pixels in json.loads(worker.stdout.readline()):
        pictures[work, library, way] = np.frombuffer(bytes.fromhex(pixels), np.uint8)

ours = {work: pixels for (work, library, _), pixels in pictures.items() if library == "vconsole"}
for (work, library, way), pixels in pictures.items():
    agreement = np.mean(pixels == ours[work])
    assert pixels.any(), f"{library} drew no {work}"
    assert agreement >= LEAST_AGREEMENT.get(work, 1), f"{library} ({way}), {work}: {agreement:.1%}"

times = defaultdict(list)
for _ in range(ROUNDS):
    for work, library, way in sorted(pictures):
        print(json.dumps([work, way]), file=workers[library].stdin, flush=True)
        times[work, library, way].append(float(workers[library].stdout.readline()))
for worker in workers.values():
    worker.communicate()

print(", ".join(f"{name} {version(name)}" for name in LIBRARIES.values()))
headings = "".join(f"{each:>8}" for each in ("ours", "Pyxel", "pygame", "ratio", "target"))
print(f"ns a shape, or a map  {headings}  pygame's best way")
for work, target in TARGETS.items():
    best = {}
    for library in LIBRARIES:
        ways = {
            key[2]: np.median(each) for key, each in times.items() if key[:2] == (work, library)
        }
        best[library] = min((seconds, way) for way, seconds in ways.items())
    scale = 1e9 / (1 if work == "tile map" else CALLS)
    ratio = min(best["pyxel"], best["pygame"])[0] / best["vconsole"][0]
    figures = "".join(f"{seconds * scale:8.0f}" for seconds, _ in best.values())
    missed = "" if ratio >= target else "  MISSED"
    print(f"{work:<22}{figures}{ratio:7.1f}x{target:7.1f}x  {best['pygame'][1]}{missed}")
