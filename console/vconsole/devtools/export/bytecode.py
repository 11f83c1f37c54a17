"""Compiles modules for the page, which would take seconds over it at every visit."""

import json
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from .cache import Files, digest_of, keep, progress, recall, run_tool
from .downloads import PYTHON, download_folder

TAG = f"cpython-{PYTHON.replace('.', '')}"
OLDEST_NODE = 20
_SCRIPT = """
import json, py_compile
mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
with open("job.json") as file:
    level, names = json.load(file)
for number, name in enumerate(names):
    py_compile.compile(f"{number}.py", f"{number}.pyc", name, True, level, mode)
"""


def compiler() -> list[str | Path]:
    """What runs a script on the page's version of Python, or nothing if nothing here can."""
    if sys.implementation.cache_tag == TAG:
        return [sys.executable, "-I", "-X", "no_debug_ranges", "-c"]
    if (node := shutil.which("node")) and _version(node) >= OLDEST_NODE:
        return [node, Path(__file__).with_name("compile.mjs"), download_folder()]
    return []


@cache
def _version(node: str) -> int:
    try:
        return int(subprocess.check_output([node, "--version"]).strip(b"v").split(b".")[0])
    except (OSError, ValueError, subprocess.CalledProcessError):
        return 0


def compiled(sources: Files, level: int) -> Files:
    """The .pyc of each source, by the source's name. `level` is Python's -O.

    It knows lines but not columns, which makes it a fifth smaller.
    """
    if not (sources and (command := compiler())):
        return {}
    with tempfile.TemporaryDirectory() as name, progress("Compiling Python", 1) as advance:
        folder = Path(name)
        (folder / "job.json").write_text(json.dumps([level, list(sources)]))
        for number, source in enumerate(sources.values()):
            (folder / f"{number}.py").write_bytes(source)
        run_tool("compile Python for the page", *command, _SCRIPT, folder=folder)
        advance()
        return {name: (folder / f"{n}.pyc").read_bytes() for n, name in enumerate(sources)}


def compiled_once(sources: Files) -> Files:
    """The same, with asserts and docstrings, and from the cache for a source that is unchanged."""
    entries = {n: f"{TAG}/{digest_of({n: data})}" for n, data in sources.items()}
    known = {name: code for name, entry in entries.items() if (code := recall(entry))}
    fresh = compiled({name: sources[name] for name in sources if name not in known}, level=0)
    for name, code in fresh.items():
        keep(entries[name], code)
    return known | fresh
