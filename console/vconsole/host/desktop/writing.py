"""Writes files so that a kill or a full disk leaves the old one or the new one, whole."""

import os
import secrets
import sys
import time
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import IO

from ...errors import ConsoleError

_TEMPORARY = f".{'[0-9a-f]' * 12}.tmp"
_RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.3)


def write_atomically(path: Path, data: bytes) -> None:
    """Raises OSError, and then the old file is untouched."""
    with suppress(FileNotFoundError):
        path.stat()  # which reports a loop of links
    path = path.resolve()
    if path.exists() and not path.is_file():
        raise OSError(0, "not a file")
    # On Windows a virus scanner or another console may have either file open for a moment.
    for pause in _RETRY_SECONDS:
        try:
            return _replace(path, data)
        except _BusyError:
            time.sleep(pause)
    return _replace(path, data)


def write_output(path: Path, data: bytes, make_folder: bool = False) -> None:
    """Writes a file that the user asked for."""
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        remove_leftovers(path.parent)
        write_atomically(path, data)
    except OSError as error:
        raise ConsoleError(f"cannot write {path}: {error.strerror}") from None


def remove_leftovers(folder: Path) -> None:
    """Deletes the temporary files of writers that were killed."""
    for path in folder.glob(_TEMPORARY):
        with suppress(OSError):
            with path.open("rb") as file:
                _lock(file)
            path.unlink()


def keep_copy(path: Path, data: bytes, most: int) -> Path:
    """Writes under a free name like `path`, unless a copy is there. Only the newest `most` stay."""
    copies = [
        each
        for each in path.parent.iterdir()
        if each.suffix == path.suffix and path.stem in (each.stem, _unnumbered(each.stem))
    ]
    for copy in copies:
        if copy.stat().st_size == len(data) and copy.read_bytes() == data:
            copy.touch()
            return copy
    path = unused_path(path, "~")
    write_atomically(path, data)
    for copy in sorted(copies, key=lambda each: -each.stat().st_mtime_ns)[most - 1 :]:
        copy.unlink()
    return path


def unused_path(path: Path, joiner: str = "-") -> Path:
    """`path`, with a number added if that is taken."""
    numbered = (path.with_stem(f"{path.stem}{joiner}{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not os.path.lexists(each))


class _BusyError(OSError):
    pass


def _replace(path: Path, data: bytes) -> None:
    temporary = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with temporary.open("xb") as file:
            with suppress(OSError):  # not every file system has locks
                _lock(file)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        try:
            temporary.replace(path)
        except (PermissionError, FileNotFoundError) as error:  # or taken for a leftover just now
            raise _BusyError(*error.args) from None
    finally:
        with suppress(OSError):
            temporary.unlink()


def _lock(file: IO[bytes]) -> None:
    """Marks a file as being written. Windows deletes no open file, and so needs no mark."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _unnumbered(stem: str) -> str:
    return stem.rpartition("~")[0]
