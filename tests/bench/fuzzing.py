"""How many planted bugs the fuzzer finds, and how soon. About a quarter of an hour on two cores.

`python -m tests.bench.fuzzing deep|aided|unaided [SEED [NAME ...]]` runs one part.
"""

import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.bench._planted import BUGS, plant
from vconsole.fuzzing.jobs import Job, run_job

DEEP = Path(__file__).parents[1] / "fixtures" / "deep"
PARTS = {
    "deep": "Small carts with a deep bug, 20 s each",
    "aided": "The bundled games, 60 s for each bug",
    "unaided": "The same with fuzz.py and autoplay off",
}


def search(part, seed, name):
    """The seconds until the search ended, shrinking apart, and what it found."""
    with tempfile.TemporaryDirectory() as folder:
        bug = next((bug for bug in BUGS if bug.name == name), None)
        cart, seconds = (plant(bug, Path(folder)), 60) if bug else (DEEP / f"{name}.py", 20)
        times = [time.monotonic()] * 2
        job = Job(str(cart), seed, seconds, aided=part != "unaided")
        finding = run_job(job, lambda _: times.append(time.monotonic()) or True).finding
    return times[-1] - times[0], finding and finding.report.splitlines()[-1]


def main(part, seed=1, *names):
    every = sorted(p.stem for p in DEEP.glob("*.py")) if part == "deep" else [b.name for b in BUGS]
    names, found = names or every, 0
    print(f"{PARTS[part]}, with --seed {seed}")
    with ProcessPoolExecutor(2, max_tasks_per_child=1) as pool:
        searches = [pool.submit(search, part, int(seed), name) for name in names]
        for name, each in zip(names, searches, strict=True):
            seconds, fault = each.result()
            found += bool(fault)
            print(f"  {name:<18}{seconds:5.1f} s  {fault or 'missed':.70}", flush=True)
    print(f"Found {found} of {len(names)}.")


if __name__ == "__main__":
    for arguments in [sys.argv[1:]] if sys.argv[1:] else [[part] for part in PARTS]:
        main(*arguments)
