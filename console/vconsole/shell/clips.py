"""The last fifteen seconds, kept as VRAM and registers, which are far smaller than frames."""

import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from ..hardware.machine import Board
from ..hardware.video.chip import VideoState
from ..runtime.contract.program import TICK_RATE
from ..runtime.contract.rom import Frame, load_rom
from ..runtime.core import Core
from .monitor import tinted

SECONDS, FRAME_RATE = 15, 20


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
            video = msgspec.msgpack.encode(core.board.video.save(with_vram=True))
            self.stills += [
                Still(core.machine.name, zlib.compress(video, 1), core.notices.text)
            ] * due


def frames_of(stills: Iterable[Still], phosphor: str) -> Iterator[Frame]:

    for still in stills:
        board = Board(still.machine)
        board.video.load(msgspec.msgpack.decode(zlib.decompress(still.video), type=VideoState))
        video = board.machine.video
        frame = video.scanout()
        if still.caption:
            load_rom().caption(frame, video, still.caption)
        yield tinted(frame, phosphor if video.mode.mono else "")
