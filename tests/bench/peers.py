"""The same drawing on vconsole, Pyxel and pygame-ce: a process each, in interleaved rounds.

Arguments choose the works whose names hold any of them.
"""

import json
import subprocess
import sys
from collections import defaultdict
from importlib.metadata import version

import numpy as np

from tests.bench._calls import WORKS

ROUNDS = 9
LIBRARIES = {"vconsole": "vconsole", "pyxel": "pyxel", "pygame": "pygame-ce"}
DRAW_NOTHING = "pixel read", "clip and reset", "camera and reset"
chosen = [name for name in WORKS if any(word in name for word in sys.argv[1:] or [""])]

workers, pictures = {}, {}
for library in LIBRARIES:
    command = [sys.executable, "-m", "tests.bench._peer_process", library]
    worker = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    workers[library] = worker
    for work, way, pixels in json.loads(worker.stdout.readline()):
        if work in chosen:
            pictures[work, library, way] = np.frombuffer(bytes.fromhex(pixels), np.uint8)

ours = {work: pixels for (work, library, _), pixels in pictures.items() if library == "vconsole"}
for (work, library, way), pixels in pictures.items():
    agreement = np.mean(pixels == ours[work])
    assert pixels.any() or work in DRAW_NOTHING, f"{library} drew no {work}"
    assert agreement >= WORKS[work].alike, f"{library} ({way}), {work}: {agreement:.1%}"

times = defaultdict(list)
for _ in range(ROUNDS):
    for work, library, way in sorted(pictures):
        print(json.dumps([work, way]), file=workers[library].stdin, flush=True)
        times[work, library, way].append(float(workers[library].stdout.readline()))
for worker in workers.values():
    worker.communicate()

print(", ".join(f"{name} {version(name)}" for name in LIBRARIES.values()))
print(f"{'ns':<28}" + "".join(f"{each:>9}" for each in ("ours", "Pyxel", "pygame", "ratio")))
for work in chosen:
    best = dict.fromkeys(LIBRARIES, np.inf)
    for (name, library, _), each in times.items():
        if name == work:
            best[library] = min(best[library], np.median(each) * 1e9)
    ratio, target = min(best["pyxel"], best["pygame"]) / best["vconsole"], WORKS[work].target
    figures = "".join(f"{ns:9.0f}" for ns in best.values()).replace("inf", "  -")
    print(f"{work:<28}{figures}{ratio:8.1f}x" + f"  MISSED {target}x" * bool(ratio < target))
