"""The one place where the console loads its BIOS, by name, as a machine loads its ROM."""

import importlib
from typing import Protocol, cast

import numpy as np
from numpy.typing import NDArray

from ..hardware.video import Video


class Rom(Protocol):
    Crash: type
    """A cart with the text fields title, summary, place, replay and keys."""

    def caption(self, frame: NDArray[np.uint8], video: Video, text: str) -> None:
        """Lays a line or two of text over a frame that has been scanned out."""

    def legend(self, text: str, focused: bool) -> NDArray[np.uint8]:
        """A strip with two lines of text."""


def load_rom() -> Rom:
    return cast(Rom, importlib.import_module("vbios.rom"))
