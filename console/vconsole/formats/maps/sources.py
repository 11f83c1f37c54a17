"""The files that a map names."""

import os
import posixpath
import re
import unicodedata
from pathlib import Path

from ...errors import ConsoleError
from ...files import in_any_case, read_bytes, size_text

MAX_FILE_BYTES, MAX_BYTES = 16 << 20, 64 << 20


def beside(file: str, name: str) -> str:
    """The path of what `file` calls `name`."""
    name = name.replace("\\", "/")
    if re.match(r"/|\w+:|:/", name) or "\0" in name:
        raise ConsoleError(f"it names {name!r}, which is not a path relative to the map")
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), name))


def plain_name(name: str) -> str:
    """The same however a system spells it."""
    return unicodedata.normalize("NFC", name).casefold()


class Sources:
    def __init__(self, folder: Path, cart: Path | None = None, links: bool = False) -> None:
        """With a `cart`, nothing outside that folder is read, except through `links` if allowed."""
        self._folder, self._cart, self._room = folder, cart, MAX_BYTES
        self._resolve = os.path.abspath if links else os.path.realpath
        self._read: dict[str, bytes] = {}

    def __call__(self, name: str) -> bytes:
        if name not in self._read:
            self._read[name] = read_bytes(self._found(name), MAX_FILE_BYTES)
            self._room -= len(self._read[name])
            if self._room < 0:
                raise ConsoleError(f"a map's files are limited to {size_text(MAX_BYTES)} in all")
        return self._read[name]

    def _found(self, name: str) -> Path:
        for spelling in (name, *(unicodedata.normalize(form, name) for form in ("NFC", "NFD"))):
            self._check(self._folder / spelling, name)
            path = in_any_case(self._folder, spelling)
            self._check(path, name)
            if os.path.lexists(path):
                return path
        raise ConsoleError(f"it needs {name}, which is missing")

    def _check(self, path: Path, name: str) -> None:
        for resolve in (os.path.abspath, self._resolve) if self._cart else ():
            if not Path(resolve(path)).is_relative_to(resolve(self._cart or "")):
                raise ConsoleError(
                    f"it names {name}, which is outside the cart: copy that file into the cart's "
                    "folder, and point the map at the copy"
                )
