"""The .vcart file: a cart's files and a header, in a zip."""

import atexit
import hashlib
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

import msgspec

from ...errors import ConsoleError
from ...files import read_bytes, size_text
from .archive import MAX_ZIP_BYTES, read_zip, write_zip
from .names import FILE_NAME, HEADER, clutter_named, folder_name, plain_name

FORMAT = 1
_MAX_HEADER_BYTES = 256 << 10


class Header(msgspec.Struct, frozen=True):
    format: int = FORMAT
    name: str = ""
    """With `title`, what the cart had from the name of its file or folder."""
    title: str = ""
    entry: str = ""
    """The source of a one-file cart."""


class _Version(msgspec.Struct):
    format: int


_unpacked: dict[tuple[bytes, str], tuple[Path, Header]] = {}


def pack(header: Header, files: Mapping[str, bytes]) -> bytes:
    return write_zip([(HEADER, msgspec.json.encode(header)), *sorted(files.items())])


def unpack(path: Path) -> tuple[Path, Header]:
    """The cart's file or folder, in a private folder that lasts as long as the process."""
    data = read_bytes(path, MAX_ZIP_BYTES)
    key = hashlib.blake2b(data).digest(), path.stem
    if key not in _unpacked:
        try:
            header, files = _cart_in(read_zip(data), path.stem)
            _unpacked[key] = _write(header, files) / header.entry, header
        except ConsoleError as error:
            raise ConsoleError(f"{path}: {error}") from None
    return _unpacked[key]


def _cart_in(files: dict[str, bytes], title: str) -> tuple[Header, dict[str, bytes]]:
    """A zip made by hand has no header, and often has clutter and one folder around the cart."""
    files = {
        name: data
        for name, data in files.items()
        if not any(part != HEADER and clutter_named(part) for part in name.split("/"))
    }
    tops = {name.partition("/")[0] for name in files}
    if len(tops) == 1 and tops.isdisjoint(files):
        title, files = tops.pop(), {name.partition("/")[2]: data for name, data in files.items()}
    if HEADER in files:
        header = _parse_header(files.pop(HEADER))
        if header.entry and not (header.entry in files and header.entry.lower().endswith(".py")):
            raise ConsoleError(f"damaged: it has no source file {header.entry[:60]!r}")
        return msgspec.structs.replace(header, name=plain_name(header.name or title)), files
    if FILE_NAME in map(str.lower, files):
        return Header(name=plain_name(title), title=title), files
    sources = [name for name in files if "/" not in name and name.lower().endswith(".py")]
    if len(sources) != 1:
        raise ConsoleError(f"there is no cart in it: that needs {FILE_NAME}, or just one .py file")
    return Header(FORMAT, plain_name(sources[0][:-3]), sources[0][:-3], sources[0]), files


def _parse_header(data: bytes) -> Header:
    try:
        if len(data) > _MAX_HEADER_BYTES:
            raise ValueError(f"larger than {size_text(_MAX_HEADER_BYTES)}")
        version = msgspec.json.decode(data, type=_Version).format
        if version <= FORMAT:
            return msgspec.json.decode(data, type=Header)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise ConsoleError(f"{HEADER} is damaged: {error}") from None
    raise ConsoleError(f"format {version} needs a newer vconsole; this one reads {FORMAT}")


def _write(header: Header, files: dict[str, bytes]) -> Path:
    try:
        private = Path(tempfile.mkdtemp(prefix="vcart-")).resolve()
        atexit.register(shutil.rmtree, private, ignore_errors=True)
        (folder := private / folder_name(header.name)).mkdir()
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except OSError as error:
        raise ConsoleError(f"cannot unpack it into a temporary folder: {error.strerror}") from None
    return folder
