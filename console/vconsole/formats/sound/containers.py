"""Opens WAV, LHA and gzip with their libraries. A web page reads what the export opened for it."""

import gzip
import io
import zlib
from collections.abc import Callable, Iterable
from importlib.util import find_spec

import msgspec
import numpy as np

from ...errors import ConsoleError
from ...files import size_text
from ...prepared import prepared, prepared_name
from ..truncation import require_bytes
from .song import MAX_FILE_BYTES

_KIND = "sound"
_TOO_LARGE = f"unpacked, it is over the limit of {size_text(MAX_FILE_BYTES)}"


def is_wav(data: bytes) -> bool:
    return data[:4] in (b"RIFF", b"RIFX") and data[8:12] == b"WAVE"


def is_lha(data: bytes) -> bool:
    return data[2:5] == b"-lh" and data[6:7] == b"-"


def from_gzip(data: bytes) -> bytes:
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise ConsoleError(f"its gzip is truncated or damaged: {error}") from None
    if len(content) > MAX_FILE_BYTES:
        raise ConsoleError(_TOO_LARGE)
    return content


def from_lha(data: bytes) -> bytes:
    return _opened(data, "lhafile", _open_lha)


def from_wav(data: bytes) -> bytes:
    """The rate in four bytes, and then mono frames in two each, all little-endian."""
    return _opened(data, "soundfile", _open_wav)


def open_for_page(files: Iterable[tuple[str, bytes]]) -> dict[str, bytes]:
    """What a page needs to read these files, by path in site-packages."""
    extra = {}
    for _, data in files:
        if is_wav(data) or is_lha(data):
            try:
                result: tuple[bytes, str] = (from_wav if is_wav(data) else from_lha)(data), ""
            except ConsoleError as error:
                result = b"", str(error)
            extra[prepared_name(data, _KIND)] = msgspec.msgpack.encode(result)
    return extra


def _opened(data: bytes, library: str, open_it: Callable[[bytes], bytes]) -> bytes:
    if find_spec(library):
        return open_it(data)
    if (stored := prepared(data, _KIND)) is None:
        raise ConsoleError("a web page can read only a WAV or LHA that was exported with the cart")
    content, problem = msgspec.msgpack.decode(stored, type=tuple[bytes, str])
    if problem:
        raise ConsoleError(problem)
    return content


def _open_lha(data: bytes) -> bytes:
    import lhafile

    if data[20:21] == b"\0":  # YM files are one member, often with rubbish or no end after it
        end = 2 + data[0] + int.from_bytes(data[7:11], "little")
        require_bytes(data, end, "its LHA archive")
        data = data[:end] + b"\0"
    try:
        archive = lhafile.LhaFile(io.BytesIO(data))
        member = archive.infolist()[0]
        content: bytes | None = (
            None if member.file_size > MAX_FILE_BYTES else archive.read(member.filename)
        )
    except Exception as error:  # it raises all kinds
        raise ConsoleError(f"its LHA archive is truncated or damaged: {error}") from None
    if content is None:
        raise ConsoleError(_TOO_LARGE)
    return content


def _open_wav(data: bytes) -> bytes:
    import soundfile

    # libsndfile would play what is left of a truncated file. A recorder's pipe gives no length.
    length = int.from_bytes(data[4:8], "little" if data[3:4] == b"F" else "big")
    require_bytes(data, length if length < 0x7FFF0000 else 0, "the WAV")
    try:
        with soundfile.SoundFile(io.BytesIO(data)) as file:
            rate, most = file.samplerate, MAX_FILE_BYTES // file.channels
            frames = file.read(min(file.frames, most + 1), "float32", always_2d=True)
    except soundfile.LibsndfileError as error:
        raise ConsoleError(f"not a WAV that can be read: {error.error_string}") from None
    if len(frames) > most:
        raise ConsoleError(_TOO_LARGE)
    mono = np.nan_to_num(frames).clip(-1, 1).mean(axis=1) * 32768
    return int(rate).to_bytes(4, "little") + bytes(mono.round().clip(-32768, 32767).astype("<i2"))
