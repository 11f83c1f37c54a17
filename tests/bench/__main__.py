"""Runs every benchmark, or those named, each in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

names = sys.argv[1:] or sorted(path.stem for path in Path(__file__).parent.glob("[!_]*.py"))
for name in names:
    print(f"\n== {name}", flush=True)
    environment = {"OPENBLAS_NUM_THREADS": "1", **os.environ}
    subprocess.run([sys.executable, "-m", f"tests.bench.{name}"], check=True, env=environment)
