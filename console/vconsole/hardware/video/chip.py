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
from ...native import ffi, lib
from ..clock import Clock, cycles_at
from .kernels import PATTERN_SHAPE, Layout, Placement
from .modes import Mode
from .palettes import EGA_MONO, Register
from .registers import Palette, Raster, Write, plain_value, write_effects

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
    """The registers and memory that a cart sees."""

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
        rgb = np.empty((mode.height, mode.width, 3), np.uint8)
        table, out = ffi.from_buffer("uint32_t[256]", colours), ffi.from_buffer("uint8_t[]", rgb)
        lib.vc_scanout([_picture(self, self._vram)], mode.decoding, table, writes, len(writes), out)
        return rgb

    def _span(self, address: int, length: int) -> NDArray[np.uint8]:
        if address < 0 or length < 0 or address + length > len(self._vram):
            raise ValueError(
                f"{length} bytes at {address} do not fit the {len(self._vram)} bytes of VRAM"
            )
        return self._vram[address : address + length]


class VideoChip:
    """The side of the chip that the console drives."""

    def __init__(self, machine: str, modes: Sequence[Mode], vram_bytes: int, clock: Clock) -> None:
        self.registers = Video(machine, modes, vram_bytes, clock)

    def save(self, with_vram: bool) -> VideoState:
        video = self.registers
        effect = write_effects(video.mode.palette)
        return VideoState(
            video.mode.name,
            video.mode.depth,
            _addresses(video, len(video.vram)),
            list(video.palette),
            [(line, at, effect(at, plain_value(value))[0]) for line, at, value in video.raster],
            bool(video.blink),
            video.vram.tobytes().rstrip(b"\0") if with_vram else b"",
        )

    def load(self, state: VideoState) -> None:
        """Raises ValueError or IndexError if this chip could not have been in that state."""
        video = self.registers
        if (state.mode, state.depth) != (video.mode.name, video.mode.depth):
            video.set_mode(state.mode, planes=state.depth)
        video.start, video.pitch, video.plane_stride = state.addresses
        if list(video.palette) != state.palette:
            video.palette[:] = state.palette
        video.raster, video.blink = state.raster, state.blink
        video.vram.fill(0)
        video.write(0, state.vram)


def present(
    video: Video, inks: NDArray[np.uint8], placement: Placement, patterns: NDArray[np.uint16]
) -> None:
    """Writes `patterns[y % 4, x % 4, ink]` for each pixel on display, with a border of ink 0."""
    left, top, scale_x, scale_y = map(index, placement)
    inks, patterns = np.asarray(inks), np.asarray(patterns)
    if inks.ndim != 2 or inks.dtype != np.uint8:
        raise ValueError("inks must be uint8 of shape (height, width)")
    mode, (height, width) = video.mode, inks.shape
    if not (
        min(left, top, scale_x - 1, scale_y - 1) >= 0
        and left + width * scale_x <= mode.width
        and top + height * scale_y <= mode.height
    ):
        raise ValueError(f"a {width}x{height} canvas at {placement} does not fit the picture")
    if patterns.shape != PATTERN_SHAPE or patterns.dtype != np.uint16:
        raise ValueError(f"patterns must be uint16 of shape {PATTERN_SHAPE}")
    lib.vc_present(
        [_picture(video, video.vram)],
        [(ffi.from_buffer("uint8_t[]", inks), width, height, left, top, scale_x, scale_y)],
        ffi.from_buffer("uint16_t[4096]", patterns),
    )


def _addresses(video: Video, vram_bytes: int) -> tuple[int, int, int]:
    size = 8192 if video.mode.layout is Layout.TWO_BANK else vram_bytes
    return video.start % size, video.pitch % size, video.plane_stride % size


def _picture(video: Video, vram: NDArray[np.uint8]) -> tuple[object, ...]:
    """The fields of a `vc_picture`."""
    mode, memory = video.mode, (ffi.from_buffer("uint8_t[]", vram), len(vram))
    return *memory, *_addresses(video, len(vram)), mode.layout, mode.width, mode.height, mode.depth
