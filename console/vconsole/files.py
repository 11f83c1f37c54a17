"""Reading files as people save them."""

import codecs
import stat
from pathlib import Path

from .errors import ConsoleError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOS_END_OF_FILE = "\x1a"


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
    """UTF-8, marked UTF-16 or UTF-32, or else Windows-1252; any line ends become "\\n"."""
    marked = [encoding for mark, encoding in _MARKS if data.startswith(mark)]
    for encoding in marked[:1] or ("utf-8-sig", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").partition(_DOS_END_OF_FILE)[0]
    raise ConsoleError(f"{name}: not a text file; save it as UTF-8")


def find_any_case(path: Path) -> Path | None:
    """`path` if it exists, else a neighbour whose name differs only in case."""
    try:
        if path.exists():
            return path
        name = path.name.casefold()
        return min((p for p in path.parent.iterdir() if p.name.casefold() == name), default=None)
    except (OSError, ValueError):
        return None


def size_text(size: int) -> str:
    return f"{size >> 20} MB" if size >= 1 << 20 else f"{size >> 10} KB"
