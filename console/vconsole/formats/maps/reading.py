"""Reads a Tiled or LDtk map: on the desktop, or in a web page as the export read it."""

import hashlib
import posixpath
import re
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from itertools import chain, count
from pathlib import Path

import msgspec

from ...errors import ConsoleError
from ...files import decode_text, find_any_case, read_bytes
from ...prepared import prepared, prepared_name
from ..pictures.picture import Bytes
from .ldtk import open_project, read_ldtk
from .model import MAX_LAYERS, Level, Read
from .rendering import TilePictures, render
from .sources import MAX_FILE_BYTES, Sources, plain_name

_KIND = "map"
_Prepared = list[tuple[dict[str, bytes], Level]]
"""Equal maps in two folders can have different tilesets, so each comes with its files' digests."""
_MALFORMED = (
    *(ValueError, TypeError, LookupError, AttributeError, ArithmeticError, AssertionError),
    *(SyntaxError, RecursionError),  # the XML parser's is a SyntaxError
)


def is_map(data: bytes, name: str = "") -> bool:
    if name.lower().endswith((".tmx", ".tmj", ".ldtk", ".ldtkl")):
        return True
    start = data[:4096].removeprefix(b"\xef\xbb\xbf").lstrip()
    if start.startswith(b"<"):
        return bool(re.search(rb"<map\s", start))
    return start.startswith(b"{") and (
        b'"layerInstances"' in data or (b'"orientation"' in data and b'"tilesets"' in data)
    )


def read_map(data: bytes, level: str | None, read: Read) -> Level:
    """Raises ConsoleError, with the cause but not the map's name."""
    text = decode_text(data, "the map")
    try:
        found = _read(data, text, level, read)
        # This checks every value's type and range, and gives each host the very same level.
        found = msgspec.msgpack.decode(msgspec.msgpack.encode(found), type=Level)
    except ConsoleError:
        raise
    except _MALFORMED as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        raise ConsoleError(f"the map is damaged: {cause[:200]}") from None
    if len(found.layers) > MAX_LAYERS:
        raise ConsoleError(f"a map has at most {MAX_LAYERS} layers")
    names: set[str] = set()
    for layer in found.layers:  # changes are kept by a layer's name
        spellings = (f"{layer.name} {number}" for number in count(2))
        layer.name = next(it for it in chain([layer.name], spellings) if it not in names)
        names.add(layer.name)
    return found


def level_names(data: bytes) -> Sequence[str | None]:
    """What `read_map` can be asked for."""
    with suppress(*_MALFORMED):
        return [each.identifier for each in open_project(decode_text(data, ""))[1]]
    return [None]


def render_map(path: Path, level: str | None = None, layer: str | None = None) -> Bytes:
    """A loose map as (height, width, 4) RGBA. Its files may be anywhere relative to it."""
    path = find_any_case(path) or path
    data, read = read_bytes(path, MAX_FILE_BYTES), Sources(path.parent)
    try:
        found = read_map(data, level, read)
        return render(found, TilePictures(found, read), layer)
    except ConsoleError as error:
        raise ConsoleError(f"{path}: {error}") from None


def maps_for_page(files: Iterable[tuple[str, bytes]]) -> dict[str, bytes]:
    """What a page needs to read the Tiled maps among these, by path in site-packages."""
    files = list(files)
    named = {plain_name(name): data for name, data in files}
    found: dict[str, _Prepared] = {}

    def read(folder: str, digests: dict[str, bytes], name: str) -> bytes:
        data = named[plain_name(posixpath.normpath(posixpath.join(folder, name)))]
        digests[name] = hashlib.sha256(data).digest()
        return data

    for name, data in files:
        if is_map(data, name) and b'"layerInstances"' not in data:
            digests: dict[str, bytes] = {}
            with suppress(ConsoleError):  # the cart does not load it, or would have been refused
                level = read_map(data, None, partial(read, posixpath.dirname(name), digests))
                found.setdefault(prepared_name(data, _KIND), []).append((digests, level))
    return {name: zlib.compress(msgspec.msgpack.encode(each)) for name, each in found.items()}


def _read(data: bytes, text: str, level: str | None, read: Read) -> Level:
    if '"layerInstances"' in text and text.lstrip().startswith("{"):
        if '"defs"' not in text:
            raise ConsoleError("this is one level of an LDtk project: open the .ldtk file")
        return read_ldtk(text, level, read)
    if level is not None:
        raise ConsoleError(f"only an LDtk project has levels, so there is no level {level}")
    if find_spec("pytiled_parser"):
        from .tiled import read_tiled

        return read_tiled(text, read)
    if stored := prepared(data, _KIND):
        for digests, found in msgspec.msgpack.decode(zlib.decompress(stored), type=_Prepared):
            with suppress(ConsoleError):
                if all(hashlib.sha256(read(name)).digest() == it for name, it in digests.items()):
                    return found
    raise ConsoleError("a web page can read only a Tiled map that was exported with the cart")
