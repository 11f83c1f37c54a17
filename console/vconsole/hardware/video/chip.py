"""The video chip: VRAM in the machine's own byte layout, scanned out through its palette.

Omitted: borders and overscan, interlace, text modes, hardware sprites, dual playfields, scrolling
by less than a byte, and the CPU's side of planar cards (latches, write modes, odd/even chaining).
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from operator import index, itemgetter
from types import MappingProxyType

import msgspec
import numpy as np
from numpy.typing import NDArray

from ...errors import unknown
from ..clock import Clock, cycles_at
from . import kernels
from .kernels import Layout, Picture, Placement
from .modes import Mode
from .palettes import EGA_MONO, Register
from .raster import Raster, Write
from .registers import Palette, write_effects

_BLINK_FRAMES = 16
_BLINKING_PIXEL = 2


class VideoState(msgspec.Struct):
    mode: str
    depth: int
    addresses: tuple[int, int, int]
    palette: list[Register]
    raster: list[tuple[int, int, Register]]
    blink: bool
    vram: bytes
    """Without the zeros at its end."""


class _Address:
    """A register that takes any whole number."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, video: "Video", owner: type) -> int:
        return vars(video)[self._name] if video else self  # type: ignore[return-value]

    def __set__(self, video: "Video", value: int) -> None:
        try:
            vars(video)[self._name] = index(value)
        except TypeError:
            raise TypeError(f"{self._name} is a whole number of bytes, not {value!r}") from None


class Video:
    start = _Address()
    """The address of the picture's first byte. Addresses wrap at the end of VRAM."""
    pitch = _Address()
    """Bytes from one row to the next, within a plane."""
    plane_stride = _Address()
    """Bytes from one plane to the next. At first the planes lie end to end."""
    blink: bool
    """In mode 0Fh, whether pixel value 2 blinks."""
    _raster: Raster

    def __init__(self, machine: str, modes: Sequence[Mode], vram_bytes: int, clock: Clock) -> None:
        self._modes = {mode.name: mode for mode in modes}
        self._machine = machine
        self._clock = clock
        self._memory = bytearray(vram_bytes)  # cannot be resized while `_vram` shows it
        self._vram = np.frombuffer(self._memory, np.uint8)
        self.set_mode(modes[0].name)

    @property
    def vram(self) -> NDArray[np.uint8]:
        """All of video memory, to read and write in place."""
        return np.frombuffer(self._memory, np.uint8)

    @property
    def modes(self) -> Mapping[str, Mode]:
        return MappingProxyType(self._modes)

    @property
    def raster(self) -> list[Write]:
        """Palette writes as (scanline, register, value). Each holds until the end of the frame."""
        return self._raster

    @raster.setter
    def raster(self, writes: Iterable[Write]) -> None:
        if writes is not self._raster:  # as after +=
            self._raster = Raster(self._mode.palette, writes)

    @property
    def palette(self) -> Palette:
        return self._palette

    def set_mode(self, name: str, *, planes: int | None = None) -> None:
        """Clears VRAM and resets every register. An Amiga can also be asked for fewer `planes`."""
        mode = self.modes.get(name.lower())
        if mode is None:
            raise unknown(f"{self._machine} mode", name, self.modes)
        if planes is not None and (planes := index(planes)) != mode.depth:
            if not (mode.name in ("lores", "hires") and 1 <= planes < mode.depth):
                raise ValueError(f"mode {mode.name} cannot have {planes} planes")
            mode = replace(mode, depth=planes)
        self._mode, self._colours = mode, np.zeros(256, np.uint32)
        self._palette = Palette(mode.palette, mode.pixel_values, self._colours)
        self._effect = write_effects(mode.palette)
        self._vram.fill(0)
        self.start = 0
        self.pitch = mode.row_bytes
        self.plane_stride = mode.row_bytes * mode.height
        self._raster = Raster(self._mode.palette)
        self.blink = False

    @property
    def mode(self) -> Mode:
        return self._mode

    def write(self, address: int, data: bytes | bytearray | memoryview | NDArray[np.uint8]) -> None:
        source = np.frombuffer(data.tobytes() if isinstance(data, np.ndarray) else data, np.uint8)
        self._span(address, len(source))[:] = source

    def read(self, address: int, length: int) -> bytes:
        return self._span(address, length).tobytes()

    def scanout(self) -> NDArray[np.uint8]:
        """The frame that the monitor shows, as (height, width, 3)."""
        mode, colours = self._mode, self._colours
        writes = [
            (line if line > 0 else 0, pixel, colour)
            for line, register, value in sorted(self._raster, key=itemgetter(0))
            if line < mode.height
            for pixel, colour in self._effect(register, value)[1]
        ]
        frame = cycles_at(self._clock.now, mode.refresh)
        if self.blink and mode.palette is EGA_MONO and frame // _BLINK_FRAMES % 2:
            writes.insert(0, (0, _BLINKING_PIXEL, int(colours[0])))
        return kernels.scanout(self._vram, self._picture(), mode.decoding, colours, writes)

    def present(
        self, inks: NDArray[np.uint8], placement: Placement, patterns: NDArray[np.uint16]
    ) -> None:
        """The BIOS's way into VRAM: packs a surface of inks into the picture on display."""
        kernels.present(self._vram, self._picture(), inks, placement, patterns)

    def _save(self, with_vram: bool) -> VideoState:
        picture, effect = self._picture(), self._effect
        return VideoState(
            self._mode.name,
            self._mode.depth,
            (picture.start, picture.pitch, picture.plane_stride),
            list(self._palette),
            [(line, at, effect(at, value)[0]) for line, at, value in self._raster],
            bool(self.blink),
            self._vram.tobytes().rstrip(b"\0") if with_vram else b"",
        )

    def _load(self, state: VideoState) -> None:
        """Raises ValueError or IndexError if this chip could not have been in that state."""
        if (state.mode, state.depth) != (self._mode.name, self._mode.depth):
            self.set_mode(state.mode, planes=state.depth)
        self.start, self.pitch, self.plane_stride = state.addresses
        self._palette[:] = state.palette
        self.raster, self.blink = state.raster, state.blink
        self._vram.fill(0)
        self.write(0, state.vram)

    def _picture(self) -> Picture:
        mode = self._mode
        size = 8192 if mode.layout is Layout.TWO_BANK else len(self._vram)
        start, pitch, stride = self.start % size, self.pitch % size, self.plane_stride % size
        return Picture(start, pitch, stride, mode.layout, mode.width, mode.height, mode.depth)

    def _span(self, address: int, length: int) -> NDArray[np.uint8]:
        if address < 0 or length < 0 or address + length > len(self._vram):
            raise ValueError(
                f"{length} bytes at {address} do not fit the {len(self._vram)} bytes of VRAM"
            )
        return self._vram[address : address + length]
