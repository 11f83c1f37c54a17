"""A cart's snapshot files, each with a thumbnail."""

import os
import time
from pathlib import Path

import numpy as np

from ..errors import ConsoleError
from ..files import read_bytes
from ..host.desktop.cart_folder import CartFolder
from ..host.desktop.writing import keep_copy, write_output
from ..runtime.contract.rom import SnapshotSlot
from ..runtime.contract.steps import Restore
from ..runtime.core import Core
from ..runtime.stored.snapshot import SNAPSHOT, THUMBNAIL_SHAPE, Snapshot

QUICK = "quick"
NAMES = (QUICK, "1", "2", "3", "4", "5")
_FOLDER, _KEPT = "snapshots", 32


class SnapshotSlots:
    def __init__(self, folder: CartFolder) -> None:
        self._folder = folder

    def describe(self, name: str) -> SnapshotSlot:
        path = self._path(name)
        if not os.path.lexists(path):
            return SnapshotSlot(name)
        try:
            snapshot = SNAPSHOT.unpack(read_bytes(path, SNAPSHOT.limit), Snapshot)
        except ConsoleError as error:
            return SnapshotSlot(name, "Unreadable", problem=str(error))
        pixels = np.frombuffer(snapshot.thumbnail, np.uint8)
        thumbnail = (
            pixels.reshape(THUMBNAIL_SHAPE) if pixels.size == np.prod(THUMBNAIL_SHAPE) else None
        )
        return SnapshotSlot(
            name, time.strftime("%d %b %H:%M", time.localtime(path.stat().st_mtime)), thumbnail
        )

    def save(self, name: str, core: Core) -> None:
        from PIL import Image

        self._folder.inside(_FOLDER)
        snapshot, path = core.capture(), self._path(name)
        picture = Image.fromarray(core.frame(captions=False))
        snapshot.thumbnail = picture.resize(THUMBNAIL_SHAPE[1::-1], Image.Resampling.BOX).tobytes()
        try:
            if path.is_file():  # Alt+S asks no question, and lies close to Alt+L
                why = "unreadable" if self.describe(name).problem else "replaced"
                keep_copy(path.with_suffix(f".{why}"), path.read_bytes(), _KEPT)
        except OSError as error:
            raise ConsoleError(f"cannot set {path.name} aside: {error.strerror}") from None
        write_output(path, SNAPSHOT.pack(snapshot), make_folder=True)

    def load(self, name: str, core: Core) -> None:
        if not os.path.lexists(self._path(name)):
            raise ConsoleError("there is none yet")
        core.do(Restore(read_bytes(self._path(name), SNAPSHOT.limit)))

    def _path(self, name: str) -> Path:
        return self._folder.path / _FOLDER / f"{name}.vsnap"
