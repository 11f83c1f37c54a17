"""The snapshot file."""

from typing import Annotated

import msgspec

from ...hardware.input.controller import InputState
from ...hardware.machine import MachineState
from .envelope import Envelope

SNAPSHOT = Envelope(b"SNAP", 16 << 20, (lambda body: body | {"all_files": True},))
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
