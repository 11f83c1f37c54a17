"""PNG and GIF on any host: through Pillow, or in a web page as the export decoded them."""

import zlib
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from typing import Any

import msgspec
import numpy as np

from ...errors import ConsoleError
from ...files import encoding_for_page
from ...prepared import prepared, prepared_name
from .frames import Frames, sheet_of
from .picture import MAX_FILE_BYTES, Bytes, Picture

_KIND, _FRAMES_KIND = "picture", "frames"
_GIF = (b"GIF87a", b"GIF89a")


class _Array(msgspec.Struct, array_like=True):
    shape: list[int]
    steps: bool
    """Whether each row is given as its difference from the one above, which suits a photograph."""
    deflated: bytes


class _Decoded(msgspec.Struct, array_like=True):
    format: str
    pixels: _Array
    palette: _Array | None
    alpha: _Array | None
    aspect: float
    animated: bool


def recognises(data: bytes) -> bool:
    return data.startswith((b"\x89PNG", *_GIF))


def is_gif(data: bytes) -> bool:
    return data.startswith(_GIF)


def read(data: bytes) -> Picture:
    if not recognises(data):
        raise ConsoleError("not a PNG or GIF, or one with a damaged header")
    if find_spec("PIL"):
        from . import pillow

        return pillow.read(data)
    found = _stored(data, _KIND, _Decoded)
    palette, alpha = (None if it is None else _unpacked(it) for it in (found.palette, found.alpha))
    pixels = _unpacked(found.pixels)
    return Picture(found.format, pixels, palette, found.aspect, alpha, animated=found.animated)


def read_frames(data: bytes) -> Frames:
    """Of a GIF."""
    if find_spec("PIL"):
        from . import pillow

        rgba, durations = pillow.read_frames(data)
    else:
        packed, durations = _stored(data, _FRAMES_KIND, tuple[_Array, list[int]])
        rgba = _unpacked(packed)
    return Frames(sheet_of("GIF", rgba, read(data).aspect), durations)


def _stored(data: bytes, kind: str, layout: Any) -> Any:
    stored = prepared(data, kind)
    if stored is None:
        raise ConsoleError("a web page can read only a PNG or GIF that was exported with the cart")
    found = msgspec.msgpack.decode(stored, type=layout | str)
    if isinstance(found, str):
        raise ConsoleError(found)
    return found


def decode_for_page(files: Iterable[tuple[str, bytes]]) -> dict[str, bytes]:
    """What a page needs to read these pictures and texts, by path in site-packages."""
    extra = {}
    for data in dict.fromkeys(data for _, data in files):
        if recognises(data) and len(data) <= MAX_FILE_BYTES:
            extra[prepared_name(data, _KIND)] = _to_store(_decoded, data)
            if is_gif(data):
                extra[prepared_name(data, _FRAMES_KIND)] = _to_store(_decoded_frames, data)
        else:
            extra |= encoding_for_page(data)
    return extra


def _to_store(decode: Callable[[bytes], object], data: bytes) -> bytes:
    """What the file holds, or what is wrong with it."""
    try:
        return msgspec.msgpack.encode(decode(data))
    except ConsoleError as error:
        return msgspec.msgpack.encode(str(error))


def _decoded_frames(data: bytes) -> tuple[_Array, list[int]]:
    from . import pillow

    rgba, durations = pillow.read_frames(data)
    return _packed(rgba, level=6), durations


def _decoded(data: bytes) -> _Decoded:
    picture = read(data)
    palette, alpha = (
        None if it is None else _packed(it) for it in (picture.palette, picture.alpha)
    )
    pixels = _packed(picture.pixels)
    return _Decoded(picture.format, pixels, palette, alpha, picture.aspect, picture.animated)


def _packed(array: Bytes, level: int = 9) -> _Array:
    steps = np.diff(array, axis=0, prepend=np.uint8(0))
    plain, stepped = (zlib.compress(each.tobytes(), level) for each in (array, steps))
    return _Array(list(array.shape), len(stepped) < len(plain), min(plain, stepped, key=len))


def _unpacked(packed: _Array) -> Bytes:
    array = np.frombuffer(zlib.decompress(packed.deflated), np.uint8).reshape(packed.shape)
    return array.cumsum(axis=0, dtype=np.uint8) if packed.steps else array
