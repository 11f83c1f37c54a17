"""A cart's snapshot slots, each with a thumbnail."""

import numpy as np

from ..errors import ConsoleError
from ..runtime.contract.rom import SnapshotSlot
from ..runtime.contract.steps import Restore
from ..runtime.core import Core
from ..runtime.stored.snapshot import SNAPSHOT, THUMBNAIL_SHAPE, Snapshot
from .host import CartStore

QUICK = "quick"
NAMES = (QUICK, "1", "2", "3", "4", "5")


def describe_slot(store: CartStore, name: str) -> SnapshotSlot:
    try:
        if (stored := store.read_snapshot(name)) is None:
            return SnapshotSlot(name)
        pixels = np.frombuffer(SNAPSHOT.unpack(stored[0], Snapshot).thumbnail, np.uint8)
    except ConsoleError as error:
        return SnapshotSlot(name, "Unreadable", problem=str(error))
    whole = pixels.size == np.prod(THUMBNAIL_SHAPE)
    return SnapshotSlot(name, stored[1], pixels.reshape(THUMBNAIL_SHAPE) if whole else None)


def save_slot(store: CartStore, name: str, core: Core) -> None:
    from PIL import Image

    snapshot, picture = core.capture(), Image.fromarray(core.frame(captions=False))
    snapshot.thumbnail = picture.resize(THUMBNAIL_SHAPE[1::-1], Image.Resampling.BOX).tobytes()
    store.write_snapshot(name, SNAPSHOT.pack(snapshot), not describe_slot(store, name).problem)


def load_slot(store: CartStore, name: str, core: Core) -> None:
    if (stored := store.read_snapshot(name)) is None:
        raise ConsoleError("there is none yet")
    core.do(Restore(stored[0]))
