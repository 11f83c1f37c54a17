"""Reading files as people save them."""

import codecs
import os
import re
import stat
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from .errors import ConsoleError
from .prepared import prepared, prepared_name

_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "cp1251",
)
_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}
_CONTROLS_TO_TABS = bytes.maketrans(bytes([*range(1, 9), *range(14, 32)]), b"\t" * 26)
_DOS_END_OF_FILE = re.compile(r"\x1a(\s*\Z)?")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        # A pipe or a device could keep us waiting for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise ConsoleError(f"{path}: not a file")
        with path.open("rb") as file:
            data = b"" if path.stat().st_size > limit else file.read(limit)
            if file.read(1):
                raise ConsoleError(f"{path}: larger than the limit of {size_text(limit)}")
    except OSError as error:
        raise ConsoleError(f"{path}: {error.strerror}") from None
    return data


def read_text(path: Path, limit: int) -> str:
    return decode_text(read_bytes(path, limit), str(path))


def decode_text(data: bytes, name: str) -> str:
    """UTF-8, -16 or -32, or Windows-1252 or -1251. Line ends become "\\n", and Ctrl-Z goes."""
    encoding = _evident(data) or _detected(data)
    with suppress(UnicodeError):
        if encoding and "\0" not in (text := data.decode(encoding)):
            return _DOS_END_OF_FILE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    raise ConsoleError(f"{name}: not a text file; save it as UTF-8")


def encoding_for_page(data: bytes) -> dict[str, bytes]:
    """The file that names this text's encoding, if it takes chardet to tell."""
    encoding = None if _evident(data) else _detected(data)
    return {prepared_name(data, "encoding"): encoding.encode()} if encoding else {}


def _evident(data: bytes) -> str | None:
    with suppress(UnicodeError):
        if "\0" not in data.decode():
            return "utf-8-sig"
    return next((name for name, marks in _MARKS.items() if data.startswith(marks)), None)


def _detected(data: bytes) -> str | None:
    if not find_spec("chardet"):
        return (prepared(data, "encoding") or b"").decode()
    import chardet  # its models take 0.15 s and 30 MB, which a game's start should not wait for

    sample = data.translate(_CONTROLS_TO_TABS)  # or a Ctrl-Z would make it a binary file
    found = chardet.detect(sample, max_bytes=len(sample) + 1, include_encodings=_ENCODINGS)
    return found["encoding"]


def names_in(folder: Path) -> dict[str, str]:
    """The names in a folder, by their case-folded spelling."""
    with suppress(OSError, ValueError):
        names = sorted((each.name for each in folder.iterdir()), reverse=True)
        return {name.casefold(): name for name in names}
    return {}


def in_any_case(
    folder: Path,
    relative: str | os.PathLike[str],
    listing: Callable[[Path], dict[str, str]] = names_in,
) -> Path:
    """The path with each part that is missing replaced by one that differs only in case."""
    for part in Path(relative).parts:
        there = os.path.lexists(folder / part)
        folder /= part if there else listing(folder).get(part.casefold(), part)
    return folder


def find_any_case(path: Path) -> Path | None:
    found = in_any_case(path.parent, path.name)
    return found if os.path.exists(found) else None  # noqa: PTH110


def size_text(size: int) -> str:
    return f"{size >> 20} MB" if size >= 1 << 20 else f"{size >> 10} KB"
