"""What a page keeps for each cart, laid out as the desktop's folders are, over `storage.js`."""

import hashlib
import json
import time
from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_once_callable, to_js

from ...runtime.contract.drive import TEXT_SUFFIX, Change
from ...runtime.core import Core
from ...runtime.loading.manifest import Manifest
from ...runtime.playback import recording
from ...runtime.stored.names import SAVE_SUFFIX

_KEPT_SNAPSHOTS, _KEPT_CRASHES = 8, 4


class Folder:
    def __init__(self, storage: Any, path: str) -> None:
        self._storage, self._prefix = storage, f"{path}/"

    def __truediv__(self, name: str) -> "Folder":
        return Folder(self._storage, self._prefix + name)

    def names(self) -> list[str]:
        """Newest first, with those in folders below."""
        return list(self._storage.names(self._prefix))

    def read(self, name: str) -> bytes | None:
        return _bytes(self._storage.read(self._prefix + name))

    def when(self, name: str) -> str:
        return time.strftime("%d %b %H:%M", time.localtime(self._storage.time(self._prefix + name)))

    def write(self, name: str, data: bytes | None) -> None:
        self._storage.write(self._prefix + name, to_js(data))

    def update(self, name: str, change: Change) -> None:
        """IndexedDB answers later. If another tab got in first, `change` is made again there."""
        old = self.read(name)
        new = change(old)

        def settle(found: Any) -> Any:
            stored = _bytes(found)
            try:
                return to_js(new if stored == old else change(stored))
            except OSError:  # too late to tell the cart, so keep both
                self.keep_copy(f"{name}.replaced", new or b"", _KEPT_SNAPSHOTS)
                return found

        if new != old:
            self._storage.write(self._prefix + name, to_js(new), create_once_callable(settle))

    def keep_copy(self, name: str, data: bytes, most: int) -> str:
        """Writes under a name like `name`. Only the newest `most` stay."""
        stem, _, suffix = name.rpartition(".")
        name = f"{stem}~{hashlib.blake2b(data, digest_size=3).hexdigest()}.{suffix}"
        self.write(name, data)
        copies = [each for each in self.names() if each.startswith(f"{stem}~")]
        for old in [each for each in copies if each.endswith(suffix)][most:]:
            self.write(old, None)
        return name


def folder_of(storage: Any, page_path: str, manifest: Manifest) -> Folder:
    """A cart is known by its page's address, or else by its author, name and title.

    So it keeps its saves when it is renamed, or moved, as itch.io does at each upload.
    """
    marks = [json.dumps([page_path, manifest.name])]
    if manifest.author:
        marks.append(json.dumps([manifest.author, manifest.name, manifest.title]))
    owners = Folder(storage, "owners")
    known = next(filter(None, map(owners.read, marks)), None)
    number = known or hashlib.blake2b(marks[-1].encode(), digest_size=8).hexdigest().encode()
    for mark in marks:
        if owners.read(mark) is None:
            owners.write(mark, number)
    return Folder(storage, f"carts/{number.decode()}")


class PageDrive:
    def __init__(self, folder: Folder) -> None:
        self._folder, self.writable = folder, True

    def read_all(self, warn: Callable[[str], None]) -> dict[str, bytes]:
        files = sorted(each for each in self._folder.names() if "/" not in each)
        names = (each.removesuffix(SAVE_SUFFIX) for each in files if _is_read(each))
        return {name: self._folder.read(_file_of(name)) or b"" for name in names}

    def update(self, name: str, change: Change) -> None:
        if "/" in name:  # a snapshot from elsewhere can bring any name
            raise OSError(0, "not the name of a file")
        if self.writable:
            self._folder.update(_file_of(name), change)

    def set_aside(self, name: str, data: bytes, why: str, most: int = 256) -> str:
        return self._folder.keep_copy(f"{name}.{why}", data, most) if self.writable else name


class PageStore:
    def __init__(self, folder: Folder) -> None:
        self._snapshots, self._crashes = folder / "snapshots", folder / "crashes"
        self.drive, self.autosaves = PageDrive(folder), _Autosaves(folder / "continue")

    def read_snapshot(self, slot: str) -> tuple[bytes, str] | None:
        data = self._snapshots.read(f"{slot}.vsnap")
        return None if data is None else (data, self._snapshots.when(f"{slot}.vsnap"))

    def write_snapshot(self, slot: str, data: bytes, old_is_sound: bool) -> None:
        if old := self._snapshots.read(f"{slot}.vsnap"):
            why = "replaced" if old_is_sound else "unreadable"
            self._snapshots.keep_copy(f"{slot}.{why}", old, _KEPT_SNAPSHOTS)
        self._snapshots.write(f"{slot}.vsnap", data)

    def write_crash(self, core: Core) -> str:
        return self._crashes.keep_copy("crash.vreplay", recording(core), _KEPT_CRASHES)


class _Autosaves:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def names(self) -> list[str]:
        return [name.removesuffix(".vsnap") for name in self._folder.names()]

    def read(self, name: str) -> tuple[bytes, str]:
        return self._folder.read(f"{name}.vsnap") or b"", self._folder.when(f"{name}.vsnap")

    def write(self, name: str, make: Callable[[], bytes], wait: bool) -> None:
        self._folder.write(f"{name}.vsnap", make())

    def delete(self, name: str) -> None:
        self._folder.write(f"{name}.vsnap", None)


def _bytes(array: Any) -> bytes | None:
    return None if array is None else bytes(array.to_bytes())


def _is_read(file: str) -> bool:
    return file.endswith(SAVE_SUFFIX) or file.lower().endswith(TEXT_SUFFIX)


def _file_of(name: str) -> str:
    return name if name.lower().endswith(TEXT_SUFFIX) else name + SAVE_SUFFIX
