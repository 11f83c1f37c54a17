"""Keeps what an export downloads and compiles, so that the next is quick and needs no network."""

import hashlib
import os
import subprocess
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from ...errors import ConsoleError
from ...host.desktop.writing import write_output

Files = dict[str, bytes]
"""Contents, by a path with forward slashes."""


def cache_folder() -> Path:
    chosen = os.environ.get("VCONSOLE_CACHE")
    return Path(chosen) if chosen else user_cache_path("vconsole", appauthor=False)


def digest_of(files: Mapping[str, bytes]) -> str:
    whole = hashlib.sha256()
    for name, data in sorted(files.items()):
        whole.update(os.fsencode(name) + b"\0" + hashlib.sha256(data).digest())
    return whole.hexdigest()[:16]


def recall(name: str) -> bytes | None:
    """A damaged entry is as good as none."""
    try:
        entry = (cache_folder() / name).read_bytes()
    except OSError:
        return None
    return entry[32:] if hashlib.sha256(entry[32:]).digest() == entry[:32] else None


def keep(name: str, data: bytes) -> None:
    write_output(cache_folder() / name, hashlib.sha256(data).digest() + data, make_folder=True)


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    if (data := recall(name)) is None:
        keep(name, data := make())
    return data


@contextmanager
def progress(doing: str, total: int) -> Iterator[Callable[[], None]]:
    """Shows a bar. What it gives counts one more as done."""
    columns = TextColumn(doing), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True)) as bar:
        task = bar.add_task(doing, total=total)
        yield lambda: bar.advance(task)


def run_tool(purpose: str, *command: str | Path, folder: Path) -> None:
    try:
        done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError as error:
        raise ConsoleError(f"cannot {purpose}: {command[0]}: {error.strerror}") from None
    if done.returncode:
        lines = (done.stderr or done.stdout).decode(errors="replace").strip().splitlines()
        raise ConsoleError("\n  ".join([f"cannot {purpose}:", *(x[:300] for x in lines[-8:])]))
