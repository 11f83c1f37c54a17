"""A cart's snapshot slots, each with a thumbnail."""

import numpy as np

from ..errors import ConsoleError
from ..runtime.contract.rom import Frame, SnapshotSlot
from ..runtime.core import Core
from ..runtime.stored.snapshot import SNAPSHOT, THUMBNAIL_SHAPE, Snapshot
from .host import CartStore

QUICK = "quick"
NAMES = (QUICK, "1", "2", "3", "4", "5")


def describe_slot(store: CartStore, name: str) -> SnapshotSlot:
    try:
        if (stored := store.read_snapshot(name)) is None:
            return SnapshotSlot(name)
        return SnapshotSlot(name, stored[1], thumbnail_of(SNAPSHOT.unpack(stored[0], Snapshot)))
    except ConsoleError as error:
        return SnapshotSlot(name, "Unreadable", problem=str(error))


def save_slot(store: CartStore, name: str, core: Core) -> None:
    store.write_snapshot(name, snapshot_of(core), not describe_slot(store, name).problem)


def snapshot_of(core: Core) -> bytes:
    snapshot = core.capture()
    snapshot.thumbnail = as_thumbnail(core.frame(captions=False))
    return SNAPSHOT.pack(snapshot)


def as_thumbnail(frame: Frame) -> bytes:
    """Each pixel is the mean of four, which evens out dither."""
    (height, width, _), (rows, columns, _) = frame.shape, THUMBNAIL_SHAPE
    down = np.arange(2 * rows) * height // (2 * rows)
    across = np.arange(2 * columns) * width // (2 * columns)
    lines = frame.take(down[::2], 0).astype(np.uint16) + frame.take(down[1::2], 0)
    total = lines.take(across[::2], 1) + lines.take(across[1::2], 1)
    return bytes((total >> 2).astype(np.uint8))


def thumbnail_of(snapshot: Snapshot) -> Frame | None:
    pixels = np.frombuffer(snapshot.thumbnail, np.uint8)
    return pixels.reshape(THUMBNAIL_SHAPE) if pixels.size == np.prod(THUMBNAIL_SHAPE) else None
