"""Writes reproducible zips, and validates zips on reading."""

import io
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import suppress

from ...errors import ConsoleError
from ...files import size_text
from .names import MAX_FILES, check_name, check_names

MAX_BYTES = 64 << 20
_MAX_INDEX_BYTES = 2 << 20
MAX_ZIP_BYTES = MAX_BYTES + 2 * _MAX_INDEX_BYTES
_CHUNK = 1 << 20
_ENCRYPTED, _UTF_8, _UNIX = 0x1, 0x800, 3
_UNICODE_PATH = re.compile(rb"up(..)\x01(....)", re.DOTALL)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)


def write_zip(files: Sequence[tuple[str, bytes]]) -> bytes:
    """Nothing is compressed, since one build of zlib does not give the same bytes as another."""
    check_names(name for name, _ in files)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files:
            entry = zipfile.ZipInfo(name, (1980, 1, 1, 0, 0, 0))
            entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data)
    return buffer.getvalue()


class _LimitedReader(io.BytesIO):
    """zipfile reads the whole index at once, and would spend seconds on a million entries."""

    def read(self, size: int | None = -1) -> bytes:
        data = super().read(size)
        if len(data) > _MAX_INDEX_BYTES:
            raise ConsoleError(f"its index is too long for the limit of {MAX_FILES} files")
        return data


def read_zip(data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(_LimitedReader(data)) as archive:
            _check_index(data, archive.infolist())
            entries = []
            for entry in archive.infolist():
                name = _name_of(entry, data)
                if _is_file(name, entry):
                    entries.append((name, entry))
                else:  # opening compares it with its second header, so no file passes for a folder
                    archive.open(entry).close()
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


def _check_index(data: bytes, entries: list[zipfile.ZipInfo]) -> None:
    """zipfile does not notice that an index has lost entries, or is that of a zip inside."""
    stated = _number(data, data.rfind(b"PK\5\6") + 10, 2)
    if stated == 0xFFFF:
        stated = _number(data, data.rfind(b"PK\6\6") + 32, 8)
    first_is_lost = data.startswith(b"PK\3\4") and all(entry.header_offset for entry in entries)
    if stated != len(entries) or first_is_lost:
        raise zipfile.BadZipFile("its index does not list all its files")
    if len({entry.header_offset for entry in entries}) < stated:  # a newer zipfile only warns
        raise zipfile.BadZipFile("its files overlap")


def _number(data: bytes, at: int, size: int) -> int:
    return int.from_bytes(data[at : at + size], "little")


def _name_of(entry: zipfile.ZipInfo, data: bytes) -> str:
    name = entry.orig_filename
    if not entry.flag_bits & _UTF_8:
        with suppress(UnicodeError):  # macOS and Linux write UTF-8 without saying so
            name = name.encode("cp437").decode()
        name = _unicode_path(entry, data) or name
    # Windows PowerShell puts backslashes between folders.
    return unicodedata.normalize("NFC", name).replace("\\", "/").removeprefix("./")


def _unicode_path(entry: zipfile.ZipInfo, data: bytes) -> str | None:
    """Info-ZIP's extra field 7075h, which gives in UTF-8 a name that is in some DOS code page."""
    at, checksum = entry.header_offset, zlib.crc32(entry.orig_filename.encode("cp437"))
    local = at + 30 + _number(data, at + 26, 2)
    names = {
        extra[field.end() : field.start() + 4 + _number(field[1], 0, 2)]
        for extra in (entry.extra, data[local : local + _number(data, at + 28, 2)])
        if (field := _UNICODE_PATH.search(extra)) and _number(field[2], 0, 4) == checksum
    }
    if len(names) > 1:
        raise zipfile.BadZipFile(f"{entry.filename[:60]!r} has two names")
    return names.pop().decode() if names else None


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
        check_name(name[:-1] or name)
        return False
    return entry.orig_filename not in ("./", ".\\")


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
