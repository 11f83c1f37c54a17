"""The last fifteen seconds, kept as VRAM and registers, which are far smaller than frames."""

import io
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from ..hardware.machine import Machine
from ..hardware.video.chip import VideoState
from ..runtime.contract.program import TICK_RATE
from ..runtime.contract.rom import load_rom
from ..runtime.core import Core
from .monitor import tinted

if TYPE_CHECKING:
    from PIL.Image import Image

SECONDS, FRAME_RATE = 15, 20
SIZE = (640, 480)


class Still(NamedTuple):
    machine: str
    video: bytes
    caption: str


class Clip:
    def __init__(self) -> None:
        self.stills: deque[Still] = deque(maxlen=SECONDS * FRAME_RATE)
        self._ticks = 0

    def note(self, core: Core, ticks: int) -> None:
        """Call it when `core` has just been drawn, `ticks` after the last time."""
        due, self._ticks = divmod(self._ticks + ticks, TICK_RATE // FRAME_RATE)
        if due:
            video = msgspec.msgpack.encode(core.machine.video._save(with_vram=True))
            self.stills += [
                Still(core.machine.name, zlib.compress(video, 1), core.notices.text)
            ] * due


def as_gif(stills: Iterable[Still], phosphor: str) -> bytes:
    """Every frame fills the same 4:3, whatever machine it came from."""
    pictures, data = _pictures(stills, phosphor), io.BytesIO()
    options = {"duration": 1000 // FRAME_RATE, "loop": 0, "optimize": False}
    next(pictures).save(data, "GIF", save_all=True, append_images=pictures, **options)
    return data.getvalue()


def _pictures(stills: Iterable[Still], phosphor: str) -> "Iterator[Image]":
    from PIL import Image

    for still in stills:
        video = Machine(still.machine).video
        video._load(msgspec.msgpack.decode(zlib.decompress(still.video), type=VideoState))
        frame = video.scanout()
        if still.caption:
            load_rom().caption(frame, video, still.caption)
        picture = Image.fromarray(tinted(frame, phosphor if video.mode.mono else ""))
        exact = picture.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        yield exact.resize(SIZE, Image.Resampling.NEAREST)
