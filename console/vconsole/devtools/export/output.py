"""Writes a site as a folder or a zip. It replaces an earlier export, and nothing else."""

import io
import os
import re
import zipfile
from collections.abc import Iterable
from pathlib import Path

from ...errors import ConsoleError
from ...host.desktop.writing import write_output
from .cache import Files

_HASHED = re.compile(r"(python|library|console)-[0-9a-f]{16}\.bin|page-[0-9a-f]{16}/[^/]*")
_TOP = ("sw.js", "index.html")


def check_output(out: Path) -> None:
    """Refuses a place where something would be lost or mixed in."""
    try:
        if not out.exists():
            return
        if _is_zip(out) != out.is_file():
            cause = "it is no file" if _is_zip(out) else "it is a file: give a folder, or NAME.zip"
        elif _is_zip(out):
            cause = "" if _is_zipped_site(out) else "it is not an export, and would be lost"
        elif _is_site(names := _names_in(out)) or all(map(_HASHED.fullmatch, names)):
            return
        else:
            cause = "it has other things in it: give a new or empty folder"
    except OSError as error:
        cause = str(error.strerror)
    if cause:
        raise ConsoleError(f"cannot write {out}: {cause}")


def write_site(out: Path, site: Files) -> None:
    check_output(out)
    if _is_zip(out):
        return write_output(out, _zipped(site), make_folder=True)
    # The index comes last and the old files go after it, so a visitor always finds a whole site.
    for name in [*sorted(site.keys() - _TOP), *_TOP]:
        write_output(out / name, site[name], make_folder=True)
    try:
        for name in filter(_HASHED.fullmatch, _names_in(out) - site.keys()):
            (out / name).unlink()
            if not any((out / name).parent.iterdir()):
                (out / name).parent.rmdir()
    except OSError as error:
        raise ConsoleError(f"cannot remove {error.filename}: {error.strerror}") from None
    return None


def _is_zip(out: Path) -> bool:
    return out.suffix.lower() == ".zip"


def _names_in(folder: Path) -> set[str]:
    """Two levels deep, and without what is hidden, such as the .git of a site that is published."""
    names = set()
    for path in folder.iterdir():
        real = path.is_dir() and not path.is_symlink() and _HASHED.fullmatch(f"{path.name}/")
        names |= {f"{path.name}/{each}" for each in os.listdir(path)} if real else {path.name}  # noqa: PTH208
    return {name for name in names if not name.rpartition("/")[2].startswith(".")}


def _is_site(names: Iterable[str]) -> bool:
    return any(name.startswith("console-") and _HASHED.fullmatch(name) for name in names)


def _is_zipped_site(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            names = archive.namelist()
    except zipfile.BadZipFile:
        return not path.stat().st_size
    return _is_site(names) and all(name in _TOP or _HASHED.fullmatch(name) for name in names)


def _zipped(site: Files) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in sorted(site.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
