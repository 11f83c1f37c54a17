"""Python for the page, and the packages that it needs, each pinned by its SHA-256."""

import hashlib
import shutil
import sys
import tarfile
import tempfile
import urllib.request
from collections.abc import Callable
from functools import partial
from http.client import HTTPException
from pathlib import Path

from ...errors import ConsoleError
from ...host.desktop.writing import write_output
from .cache import Files, cache_folder, progress, run_tool

PYODIDE, PYTHON, CFFI = "314.0.8", "3.14", "2.1.1"
RELEASE = f"https://github.com/pyodide/pyodide/releases/download/{PYODIDE}"
_PLATFORM = "pyemscripten_2026_0_wasm32"
NUMPY = f"numpy-2.6.0rc1-cp314-cp314-{_PLATFORM}.whl"
MSGSPEC = f"msgspec-0.23.0-cp314-cp314-{_PLATFORM}.whl"
CFFI_SOURCE = f"cffi-{CFFI}.tar.gz"
PYODIDE_PINS = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
PACKAGE_PINS = {
    NUMPY: "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
    MSGSPEC: "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    CFFI_SOURCE: "dd31f52ea1086513bb9df30f8fcee9b8918323ae067a3d5b78bc826a000712be",
}
_MAX_BYTES = 64 << 20


def download_folder() -> Path:
    return cache_folder() / f"pyodide-{PYODIDE}"


def download() -> Files:
    """Every pinned file. Only those that the cache lacks are fetched."""
    sources: list[tuple[Callable[[Path], None], dict[str, str]]] = [(_pyodide, PYODIDE_PINS)]
    sources += [(partial(_package, name), {name: pin}) for name, pin in PACKAGE_PINS.items()]
    files = _sound(download_folder(), PYODIDE_PINS | PACKAGE_PINS)
    if missing := [(fetch, pins) for fetch, pins in sources if pins.keys() - files.keys()]:
        with progress("Downloading Python for the page", len(missing)) as advance:
            for fetch, pins in missing:
                files |= _fetched(fetch, pins)
                advance()
    return files


def _sound(folder: Path, pins: dict[str, str]) -> Files:
    files = {name: (folder / name).read_bytes() for name in pins if (folder / name).is_file()}
    return {n: data for n, data in files.items() if hashlib.sha256(data).hexdigest() == pins[n]}


def _fetched(fetch: Callable[[Path], None], pins: dict[str, str]) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        fetch(Path(folder))
        files = _sound(Path(folder), pins)
    for name in sorted(pins.keys() - files.keys()):
        raise ConsoleError(f"the download of {name} is not the pinned file, and was thrown away")
    for name, data in files.items():
        write_output(download_folder() / name, data, make_folder=True)
    return files


def _package(name: str, folder: Path) -> None:
    project, version, *_ = name.removesuffix(".tar.gz").split("-")
    wheel = ["--only-binary=:all:", f"--python-version={PYTHON}", f"--platform={_PLATFORM}"]
    kind = wheel if name.endswith(".whl") else [f"--no-binary={project}"]
    pip = sys.executable, "-m", "pip", "--disable-pip-version-check", "download", "--no-deps"
    run_tool(f"download {project}", *pip, *kind, f"{project}=={version}", folder=folder)


def _pyodide(folder: Path) -> None:
    """npm comes first, since it knows the user's mirror. Both archives hold the same files."""
    try:
        if npm := shutil.which("npm"):
            run_tool("download Pyodide", npm, "pack", f"pyodide@{PYODIDE}", folder=folder)
        else:
            url = f"{RELEASE}/pyodide-core-{PYODIDE}.tar.bz2"
            with urllib.request.urlopen(url, timeout=60) as response:
                (folder / "archive").write_bytes(response.read(_MAX_BYTES))
        for path in list(folder.iterdir()):
            with tarfile.open(path) as archive:
                for member in archive:
                    name = member.name.rpartition("/")[2]
                    if name in PYODIDE_PINS and (file := archive.extractfile(member)):
                        (folder / name).write_bytes(file.read(_MAX_BYTES))
    except (OSError, EOFError, HTTPException, tarfile.TarError) as error:
        raise ConsoleError(f"cannot download Pyodide: {error}") from None
