"""The video chip as a cart sees it: the same state as the bus's registers, in plainer terms."""

from collections.abc import Iterable, Mapping
from operator import index
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray

from ...native import ffi, lib
from .beam import SCANLINE
from .chip import VideoChip
from .kernels import BLINK, PATTERN_SHAPE, Layout, Placement
from .modes import Mode
from .palette_registers import Palette, Raster, Write

_FARTHEST = 1 << 40


class _Address:
    """A register that takes any whole number."""

    def __init__(self, which: int) -> None:
        self._which = which

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, video: "Video", owner: type) -> int:
        return video.__chip__.addresses()[self._which] if video else self  # type: ignore[return-value]

    def __set__(self, video: "Video", value: int) -> None:
        try:
            value = index(value)
        except TypeError:
            raise TypeError(f"{self._name} is a whole number of bytes, not {value!r}") from None
        video.__chip__.set_address(
            self._which, value % _FARTHEST if abs(value) > _FARTHEST else value
        )


class Video:
    start = _Address(0)
    """The address of the picture's first byte. Addresses wrap at the end of VRAM."""
    pitch = _Address(1)
    """Bytes from one row to the next, within a plane."""
    plane_stride = _Address(2)
    """Bytes from one plane to the next. At first the planes lie end to end."""

    def __init__(self, chip: VideoChip) -> None:
        self.__chip__ = chip

    @property
    def vram(self) -> NDArray[np.uint8]:
        """All of video memory, to read and write in place."""
        return np.frombuffer(self.__chip__.memory, np.uint8)

    @property
    def mode(self) -> Mode:
        return self.__chip__.mode

    @property
    def modes(self) -> Mapping[str, Mode]:
        return MappingProxyType(self.__chip__.modes)

    @property
    def palette(self) -> Palette:
        return self.__chip__.palette

    @property
    def raster(self) -> list[Write]:
        """Palette writes as (scanline, register, value). Each holds until the end of the frame."""
        return self.__chip__.raster

    @raster.setter
    def raster(self, writes: Iterable[Write]) -> None:
        if writes is not self.raster:  # as after +=
            self.__chip__.raster = Raster(self.mode.palette, writes)

    @property
    def blink(self) -> bool:
        """Whether pixel value 2 blinks in mode 0Fh, and attribute bit 7 in text."""
        return bool(self.__chip__.cells[BLINK])

    @blink.setter
    def blink(self, on: bool) -> None:
        self.__chip__.cells[BLINK] = bool(on)

    @property
    def row(self) -> int:
        """The row under the beam: below 0 above the picture, and from the height up under it."""
        return self.__chip__.beam.read()[1]

    @property
    def interrupt_rows(self) -> tuple[int, ...]:
        """Those before which the cart gets a "scanline" interrupt, in every frame."""
        return tuple(self.__chip__.beam.rows[SCANLINE])

    @interrupt_rows.setter
    def interrupt_rows(self, rows: Iterable[int]) -> None:
        chip, wanted = self.__chip__, set[int]()
        for row in map(index, rows):
            if not 0 <= row < chip.mode.height:
                raise ValueError(f"this mode's rows are 0 to {chip.mode.height - 1}, not {row}")
            wanted.add(row)
        chip.beam.rows[SCANLINE], chip.programmed = sorted(wanted), True
        chip.beam.plan()

    def set_mode(self, name: str, *, planes: int | None = None) -> None:
        """Clears VRAM and resets every register. An Amiga can also be asked for fewer `planes`."""
        self.__chip__.set_mode(name, planes)

    def write(self, address: int, data: bytes | bytearray | memoryview | NDArray[np.uint8]) -> None:
        source = np.frombuffer(data.tobytes() if isinstance(data, np.ndarray) else data, np.uint8)
        self._span(address, len(source))[:] = source

    def read(self, address: int, length: int) -> bytes:
        return self._span(address, length).tobytes()

    def scanout(self) -> NDArray[np.uint8]:
        """The frame that the monitor shows, as (height, width, 3). It changes nothing."""
        return self.__chip__.scanout()

    def _span(self, address: int, length: int) -> NDArray[np.uint8]:
        vram = self.__chip__.vram
        if address < 0 or length < 0 or address + length > len(vram):
            raise ValueError(
                f"{length} bytes at {address} do not fit the {len(vram)} bytes of VRAM"
            )
        return vram[address : address + length]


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
    if mode.layout is Layout.TEXT:
        raise ValueError("a text mode has no pixels to draw on: the cart needs present=False")
    lib.vc_present(
        [video.__chip__.picture()],
        [(ffi.from_buffer("uint8_t[]", inks), width, height, left, top, scale_x, scale_y)],
        ffi.from_buffer("uint16_t[4096]", patterns),
    )


def light(
    video: Video, inks: NDArray[np.uint8], placement: Placement, lamp: list[float], only: bytes
) -> None:
    """Lights a canvas that has been presented in true colour. `lamp` is a `vc_lamp`."""
    canvas = ffi.from_buffer("uint8_t[]", inks), *inks.shape[::-1], *placement
    lib.vc_light([video.__chip__.picture()], [canvas], [lamp], only)
