"""Files in a zip that is the same whoever writes it, and is read with suspicion."""

import io
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import suppress

from ..errors import ConsoleError
from ..files import size_text
from .packed_names import MAX_FILES, check_name, check_names

MAX_BYTES = 64 << 20
_MAX_INDEX_BYTES = 2 << 20
MAX_ZIP_BYTES = MAX_BYTES + 2 * _MAX_INDEX_BYTES
_CHUNK = 1 << 20
_ENCRYPTED, _UTF_8, _UNIX = 0x1, 0x800, 3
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


class _Rationed(io.BytesIO):
    """zipfile reads the whole index at once, and would spend seconds on a million entries."""

    def read(self, size: int | None = -1) -> bytes:
        data = super().read(size)
        if len(data) > _MAX_INDEX_BYTES:
            raise ConsoleError(f"its index is too long for the limit of {MAX_FILES} files")
        return data


def read_zip(data: bytes) -> dict[str, bytes]:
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
        check_name(name[:-1] or name)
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
