"""The .vcart file: a zip that is the same whoever packs it, and is opened with suspicion."""

import atexit
import hashlib
import io
import re
import shutil
import stat
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from ..errors import ConsoleError
from ..files import read_bytes, size_text
from .contents import HEADER, clutter_named
from .manifest import FILE_NAME, plain_name

FORMAT = 1
MAX_FILES, MAX_BYTES, MAX_NAME_BYTES, MAX_DEPTH = 4096, 64 << 20, 200, 16
_MAX_INDEX_BYTES = 2 << 20
_MAX_ZIP_BYTES = MAX_BYTES + 2 * _MAX_INDEX_BYTES
_MAX_HEADER_BYTES = 256 << 10
_CHUNK = 1 << 20
_ENCRYPTED, _UTF_8, _UNIX = 0x1, 0x800, 3
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)
_BAD_NAMES = {
    r"^/": "is an absolute path",
    r"^[a-z]:": "has a drive letter",
    r"\\": "has a backslash",
    r"(^|/)\.\.(/|$)": "leads out of the cart's folder",
    r"[\x00-\x1f\ud800-\udfff]": "has a character that is not text",
    r'[<>:"|?*]': 'has one of < > : " | ? *, which Windows forbids',
    r"[. ](/|$)|//|^$": "has a part that is empty or ends in a dot or a space",
    r"(^|/)(con|prn|aux|nul|com\d|lpt\d) *(\.|/|$)": "is the name of a device on Windows",
}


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
    """Nothing is compressed, since one build of zlib does not give the same bytes as another."""
    check_names([HEADER, *files])
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in [(HEADER, msgspec.json.encode(header)), *sorted(files.items())]:
            entry = zipfile.ZipInfo(name, (1980, 1, 1, 0, 0, 0))
            entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data)
    return buffer.getvalue()


def unpack(path: Path) -> tuple[Path, Header]:
    """The cart's file or folder, in a private folder that lasts as long as the process."""
    data = read_bytes(path, _MAX_ZIP_BYTES)
    key = hashlib.blake2b(data).digest(), path.stem
    if key not in _unpacked:
        try:
            header, files = _cart_in(_read(data), path.stem)
            _unpacked[key] = _write(header, files) / header.entry, header
        except ConsoleError as error:
            raise ConsoleError(f"{path}: {error}") from None
    return _unpacked[key]


def check_names(files: Iterable[str]) -> None:
    """Refuses what would not be a file of its own, inside the cart, on every system."""
    seen: dict[str, tuple[str, bool]] = {}
    for count, name in enumerate(files, 1):
        if count > MAX_FILES:
            raise ConsoleError(f"more than the limit of {MAX_FILES} files")
        _check_name(name)
        parts = name.split("/")
        for depth in range(1, len(parts) + 1):
            path, is_file = "/".join(parts[:depth]), depth == len(parts)
            key = unicodedata.normalize("NFC", path).casefold()
            if key in seen and seen[key][0] != path:
                raise ConsoleError(
                    f"{seen[key][0]!r} and {path!r} differ only in case or in how an accent is "
                    "stored, and are one file on Windows and macOS: rename one"
                )
            if key in seen and (is_file or seen[key][1]):
                raise ConsoleError(f"{path!r} is in it twice")
            seen[key] = path, is_file
        if len(seen) > 2 * MAX_FILES:
            raise ConsoleError(f"more than the limit of {2 * MAX_FILES} files and folders")


def _check_name(name: str) -> None:
    if len(name.encode(errors="replace")) > MAX_NAME_BYTES or name.count("/") >= MAX_DEPTH:
        raise ConsoleError(
            f"the name {name[:60]!r} is past the limit of {MAX_NAME_BYTES} bytes "
            f"or {MAX_DEPTH} levels"
        )
    for sign, fault in _BAD_NAMES.items():
        if re.search(sign, name, re.IGNORECASE):
            raise ConsoleError(f"the name {name!r} {fault}")


class _Rationed(io.BytesIO):
    """zipfile reads the whole index at once, and would spend seconds on a million entries."""

    def read(self, size: int | None = -1) -> bytes:
        data = super().read(size)
        if len(data) > _MAX_INDEX_BYTES:
            raise ConsoleError(f"its index is too long for the limit of {MAX_FILES} files")
        return data


def _read(data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(_Rationed(data)) as archive:
            entries = [(_name_of(entry), entry) for entry in archive.infolist()]
            entries = [(name, entry) for name, entry in entries if _is_file(name, entry)]
            check_names(name for name, _ in entries)
            if sum(entry.compress_size for _, entry in entries) > len(data):
                raise zipfile.BadZipFile("its files overlap or are cut short")
            files, room = {}, MAX_BYTES
            for name, entry in entries:
                files[name] = _inflate(archive, entry, room)
                room -= len(files[name])
            return files
    except ConsoleError:
        raise
    except _DAMAGE as error:
        raise ConsoleError(f"not a zip, or a damaged one: {error or 'cut short'}") from None


def _name_of(entry: zipfile.ZipInfo) -> str:
    name = entry.orig_filename
    if not entry.flag_bits & _UTF_8:
        with suppress(UnicodeError):  # macOS and Linux write UTF-8 without saying so
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name).removeprefix("./")


def _is_file(name: str, entry: zipfile.ZipInfo) -> bool:
    kind = stat.S_IFMT(entry.external_attr >> 16)
    if kind not in (0, stat.S_IFREG, stat.S_IFDIR):
        what = "a symbolic link" if kind == stat.S_IFLNK else "not a plain file"
        raise ConsoleError(f"{name[:60]!r} is {what}")
    if entry.flag_bits & _ENCRYPTED:
        raise ConsoleError("it is encrypted: zip it again with no password")
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ConsoleError(f"{name[:60]!r} is compressed by a method other than deflate")
    if name.endswith("/"):
        _check_name(name[:-1] or name)
    return not entry.orig_filename.endswith("/")


def _inflate(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, room: int) -> bytes:
    data = bytearray()
    with archive.open(entry) as file:
        while chunk := file.read(_CHUNK):
            data += chunk
            if len(data) > room:
                raise ConsoleError(f"it unpacks to more than the limit of {size_text(MAX_BYTES)}")
    if len(data) != entry.file_size:
        raise zipfile.BadZipFile(f"{entry.filename!r} is not of the size that it claims")
    return bytes(data)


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
        (folder := private / header.name).mkdir()
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except OSError as error:
        raise ConsoleError(f"cannot unpack it into a temporary folder: {error.strerror}") from None
    return folder
