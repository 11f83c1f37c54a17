"""All that the desktop keeps for one cart: saves, snapshots and crash replays."""

import os
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from ...errors import ConsoleError
from ...files import read_bytes
from ...runtime.core import Core
from ...runtime.loading.loader import Cartridge
from ...runtime.playback import recording
from ...runtime.stored.snapshot import SNAPSHOT
from .cart_folder import CartFolder
from .disk import FolderDrive
from .recordings import keep_cart
from .terminal import replay_command, warn
from .writing import keep_copy, unused_path, write_output

_KEPT_SNAPSHOTS = 32


class FolderStore:
    def __init__(self, cartridge: Cartridge) -> None:
        self._folder = CartFolder(cartridge)
        self.drive = FolderDrive(self._folder.path, self._folder.create)
        self.autosaves = _AutosaveFiles(self._folder)

    def read_snapshot(self, slot: str) -> tuple[bytes, str] | None:
        path = self._folder.path / "snapshots" / f"{slot}.vsnap"
        return _read_snapshot(path) if os.path.lexists(path) else None

    def write_snapshot(self, slot: str, data: bytes, old_is_sound: bool) -> None:
        path = _created(self._folder) / "snapshots" / f"{slot}.vsnap"
        try:
            if path.is_file():  # Alt+S asks no question, and lies close to Alt+L
                aside = path.with_suffix(".replaced" if old_is_sound else ".unreadable")
                keep_copy(aside, path.read_bytes(), _KEPT_SNAPSHOTS)
        except OSError as error:
            raise ConsoleError(f"cannot set {path.name} aside: {error.strerror}") from None
        write_output(path, data, make_folder=True)

    def write_crash(self, core: Core) -> str:
        path = unused_path(_created(self._folder) / "crashes" / "crash.vreplay")
        write_output(path, recording(core), make_folder=True)
        keep_cart(core.cartridge)
        warn(f"to see it again: {replay_command(path, core.cartridge)}")
        return path.name


class _AutosaveFiles:
    def __init__(self, folder: CartFolder) -> None:
        self._folder, self._worker = folder, ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None

    def names(self) -> list[str]:
        with suppress(OSError):
            paths = (self._folder.path / "continue").glob("*.vsnap")
            return [each.stem for each in sorted(paths, key=lambda each: -each.stat().st_mtime_ns)]
        return []

    def read(self, name: str) -> tuple[bytes, str]:
        return _read_snapshot(self._folder.path / "continue" / f"{name}.vsnap")

    def write(self, name: str, make: Callable[[], bytes], wait: bool) -> None:
        def write() -> None:
            path = _created(self._folder) / "continue" / f"{name}.vsnap"
            write_output(path, make(), make_folder=True)

        before = self._writing
        if not wait and before and not before.done():
            raise ConsoleError("the disk is too slow")
        self._writing = self._worker.submit(write)
        if finished := self._writing if wait else before:
            finished.result()

    def delete(self, name: str) -> None:
        with suppress(OSError):
            (self._folder.path / "continue" / f"{name}.vsnap").unlink()


def _read_snapshot(path: Path) -> tuple[bytes, str]:
    data, when = read_bytes(path, SNAPSHOT.limit), ""
    with suppress(OSError):
        when = time.strftime("%d %b %H:%M", time.localtime(path.stat().st_mtime))
    return data, when


def _created(folder: CartFolder) -> Path:
    try:
        return folder.create()
    except OSError as error:
        raise ConsoleError(f"cannot make {folder.path}: {error.strerror}") from None
