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


class Snapshot(msgspec.Struct):
    cart: str
    digest: str
    """Of the cart's code."""
    ticks: Annotated[int, msgspec.Meta(ge=0, le=1 << 48)]
    machine: MachineState
    inputs: InputState
    program: bytes
    thumbnail: bytes = b""
    all_files: bool = False
    """Whether it has every stored file of the cart, and not only those that were opened."""
