"""The envelope of every stored file: what it is, its version, and a checked, compressed body."""

import struct
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import msgspec

from ...errors import ConsoleError
from ...files import size_text
from ..contract.drive import MAX_FILE_BYTES

T = TypeVar("T")

_HEADER = struct.Struct(">8s4sHII")
_SIGNATURE = b"vconsole"
_KINDS = {b"SAVE": "saved data", b"SNAP": "a snapshot", b"PLAY": "a replay", b"FUZZ": "a corpus"}
_DAMAGE = (msgspec.DecodeError, RecursionError, ValueError, OverflowError, TypeError, LookupError)


class NewerVersionError(ConsoleError):
    """A later release wrote the file, and can still use it."""


@dataclass(frozen=True)
class Envelope:
    tag: bytes
    limit: int
    """Bytes, both of the file and of its body unpacked."""
    upgrades: tuple[Callable[[Any], object], ...] = ()
    """One for each earlier version, from 1 on: turns its body, as plain data, into the next's."""

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    @property
    def magic(self) -> bytes:
        return _SIGNATURE + self.tag

    def pack(self, content: object) -> bytes:
        body = msgspec.msgpack.encode(content)
        packed = zlib.compress(body)
        if max(len(body), len(packed) + _HEADER.size) > self.limit:
            raise ConsoleError(f"{_KINDS[self.tag]} is limited to {size_text(self.limit)}")
        return _HEADER.pack(_SIGNATURE, self.tag, self.version, len(packed), len(body)) + packed

    def unpack(self, data: bytes, kind: type[T]) -> T:
        """The content, or a ConsoleError that says what is wrong with `data`."""
        version, body = self._open(bytes(data))
        try:
            for upgrade in self.upgrades[version - 1 :]:
                body = msgspec.msgpack.encode(upgrade(msgspec.msgpack.decode(body)))
            return msgspec.msgpack.decode(body, type=kind)
        except _DAMAGE as error:
            raise ConsoleError(f"damaged: {error}") from None

    def _open(self, data: bytes) -> tuple[int, bytes]:
        if not data:
            raise ConsoleError("the file is empty")
        if data[: len(_SIGNATURE)] != _SIGNATURE[: len(data)]:
            raise ConsoleError(f"not {_KINDS[self.tag]} of vconsole's")
        if len(data) < _HEADER.size:
            raise ConsoleError("truncated within its header")
        _, tag, version, packed_size, size = _HEADER.unpack_from(data)
        if tag != self.tag:
            raise ConsoleError(f"{_KINDS.get(tag, 'something else')}, not {_KINDS[self.tag]}")
        if version > self.version:
            raise NewerVersionError(
                f"format {version} is from a newer vconsole; this one reads up to {self.version}"
            )
        if max(size, len(data)) > self.limit:
            raise ConsoleError(f"larger than the limit of {size_text(self.limit)}")
        if len(data) < _HEADER.size + packed_size:
            raise ConsoleError(f"truncated: {len(data)} of {_HEADER.size + packed_size} bytes")
        inflater = zlib.decompressobj()
        try:
            body = inflater.decompress(data[_HEADER.size :], size + 1)
        except zlib.error:
            body = b""
        whole = inflater.eof and len(body) == size and len(data) == _HEADER.size + packed_size
        if not whole or inflater.unused_data or not version:
            raise ConsoleError("damaged: its checksum or length does not match")
        return version, body


class Save(NamedTuple):
    value: bytes
    state_version: int = 1
    """Of the cart that wrote it."""


SAVE = Envelope(b"SAVE", MAX_FILE_BYTES, (lambda value: [value, 1],))
