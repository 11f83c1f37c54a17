"""The files that a cart is made of, as they were when it was loaded, and their digest."""

import hashlib
import os
import unicodedata
from contextlib import suppress
from pathlib import Path

from ...errors import ConsoleError
from ...files import read_bytes, size_text
from ..diagnostics.source import MAX_CART_SOURCE_BYTES, MAX_SOURCE_BYTES
from ..stored.names import MAX_FILES
from .manifest import Manifest
from .selection import Selection

MAX_CART_BYTES = 64 << 20
"""As much as a pack holds."""


class CartFiles:
    def __init__(self, cart: Path, manifest: Manifest, installed: bool = False) -> None:
        """An `installed` cart's links are the installer's, and are followed."""
        selection = Selection(cart, manifest, installed)
        self._cart, self._root, self._room = cart, selection.root, MAX_CART_BYTES
        self._data: dict[Path, bytes | None] = {}
        """None for a file that is missing, unreadable or beyond the limits."""
        self._opened: list[Path] = []
        self.entry = self._name(cart)
        """The source of a one-file cart, or ""."""
        self.incomplete = ""
        """Why a copy of them would not be the whole cart."""
        for path in sorted(selection.needed(), key=lambda each: each.suffix != ".py"):
            self._read(path)
        if sum(map(len, self.sources())) > MAX_CART_SOURCE_BYTES:
            limit = size_text(MAX_CART_SOURCE_BYTES)
            raise ConsoleError(f"{cart}: a cart's source files are limited to {limit} in all")

    def add(self, path: Path) -> None:
        """Takes a file that the cart is about to open."""
        if path not in self._data:
            self._opened.append(path)
            self._read(path)
            if self._data[path] is not None and not path.is_relative_to(self._root):
                self.incomplete = f"it loads {path}, which is outside it"

    def unchanged(self) -> bool:
        """Whether the files that were added are still the same."""
        return all(self._data[path] == _content(path, MAX_CART_BYTES) for path in self._opened)

    def sources(self) -> list[bytes]:
        sources = (self._data[path] or b"" for path in self._modules())
        return [source for source in sources if len(source) <= MAX_SOURCE_BYTES]

    def named(self) -> dict[str, bytes]:
        """Some systems let a cart open one file by names that differ in case."""
        names: dict[tuple[str, bytes], str] = {}
        for path, data in self._data.items():
            if data is not None:
                name = self._name(path)
                names.setdefault((name.casefold(), data), name)
        return {name: data for (_, data), name in names.items()}

    def digest(self) -> str:
        """16 digits for the code alone, and 16 for every file and its name."""
        code, whole = hashlib.blake2b(digest_size=8), hashlib.blake2b(digest_size=8)
        for path in self._modules():
            code.update(_unix_lines(self._data[path] or b""))
        for name, data in sorted((name.casefold(), data) for name, data in self.named().items()):
            whole.update(os.fsencode(name) + b"\0" + hashlib.sha256(_unix_lines(data)).digest())
        return code.hexdigest() + whole.hexdigest()

    def _read(self, path: Path) -> None:
        self._data[path] = None
        if len(self._data) < MAX_FILES and (data := _content(path, self._room)) is not None:
            self._data[path], self._room = data, self._room - len(data)
        elif os.path.isfile(path) and os.access(path, os.R_OK):  # noqa: PTH113
            self.incomplete = f"it has more than {MAX_FILES} files or {size_text(MAX_CART_BYTES)}"

    def _modules(self) -> list[Path]:
        """Those that it can import, a folder's own before those further down."""
        if self.entry:
            return [self._cart]
        names = {path: self._name(path).split("/") for path in self._data if path.suffix == ".py"}
        order = sorted((parts[:-1], parts[-1], path) for path, parts in names.items())
        return [path for folders, _, path in order if all(map(str.isidentifier, folders))]

    def _name(self, path: Path) -> str:
        inside = path.parts[: len(self._root.parts)] == self._root.parts
        parts = path.parts[len(self._root.parts) :] if inside else ("..", path.name)
        return stored_name("/".join(parts))


def stored_name(name: str) -> str:
    """Normalises accents, which macOS gives decomposed and other systems composed."""
    return unicodedata.normalize("NFC", name)


def _content(path: Path, limit: int) -> bytes | None:
    with suppress(ConsoleError, OSError, ValueError):
        return read_bytes(path, min(limit, path.stat().st_size))
    return None


def _unix_lines(data: bytes) -> bytes:
    return data if b"\0" in data else data.replace(b"\r\n", b"\n")
