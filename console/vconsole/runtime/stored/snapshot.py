"""The snapshot file."""

from typing import Annotated, Any

import msgspec

from ...hardware.input.controller import InputState
from ...hardware.machine import MachineState
from .envelope import Envelope


def _from_format_1(body: dict[str, Any]) -> dict[str, Any]:
    machine = dict(body["machine"])
    machine["sound"] = [] if machine.get("sound") is None else [machine["sound"]]
    return body | {"machine": machine, "all_files": True}


SNAPSHOT = Envelope(b"SNAP", 16 << 20, (_from_format_1,))
THUMBNAIL_SHAPE = (192, 256, 3)


class Progress(msgspec.Struct, frozen=True):
    """What an automatic snapshot says of its game."""

    game: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{8}$")]
    seed: int
    number: int = 0
    """Counts the game's snapshots."""
    clean: bool = False
    """Whether the game stopped here, and nobody has gone on from it yet."""
    touched: bool = False
    role: str = ""
    """"host" or "guest", for a game that has been linked."""


class Snapshot(msgspec.Struct):
    cart: str
    digest: str
    ticks: Annotated[int, msgspec.Meta(ge=0, le=1 << 48)]
    machine: MachineState
    inputs: InputState
    program: bytes
    thumbnail: bytes = b""
    all_files: bool = False
    """Whether it has every stored file of the cart, and not only those that were opened."""
    progress: Progress | None = None
