"""The palette registers, and the raster list that writes to them on the way down the screen."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from operator import index
from typing import Any, Protocol, Self, SupportsIndex, overload

import numpy as np
from numpy.typing import NDArray

from .cells import Cells
from .modes import Mode
from .palettes import BLACK, WHITE, PaletteFormat, Register, Rgb, as_cell, rgbi

MAX_WRITES = 16384
Write = tuple[int, int, int | Sequence[int]]
Effect = tuple[Register, list[tuple[int, int]]]
"""What a write would store, and which cells would get what: mostly a pixel value its 0xBBGGRR."""


class Holder(Protocol):
    """What a palette needs of its chip."""

    cells: Cells

    def palette_cell(self, register: int) -> int: ...

    def palette_effect(self, register: int, value: Register) -> Effect: ...

    def palette_changed(self) -> None: ...

    def colours(self) -> NDArray[np.uint8]: ...


class Palette:
    """Indexed like a list. Values are raw: a word, or (r, g, b) for a DAC."""

    def __init__(self, mode: Mode, chip: Holder) -> None:
        self._format, self._pixel_values, self._chip = mode.palette, mode.pixel_values, chip

    def __len__(self) -> int:
        return self._format.size if self._format else 0

    def __iter__(self) -> Iterator[Register]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, register: int) -> Register:
        chip, kind = self._chip, self._format
        cell = chip.palette_cell(_checked(register, kind.size if kind else 0))
        assert kind
        return kind.from_cell(chip.cells.values[cell])

    def reset(self) -> None:
        if self._format:
            self[:] = _power_on(self._format, self._pixel_values)

    @overload
    def __setitem__(self, register: int, value: int | Sequence[int]) -> None: ...
    @overload
    def __setitem__(self, register: slice, value: Iterable[int | Sequence[int]]) -> None: ...
    def __setitem__(self, register: int | slice, value: object) -> None:
        """A slice takes as many values as are given, from its start on."""
        if isinstance(register, slice):
            assert isinstance(value, Iterable), "a slice of registers takes a list of values"
            for number, each in enumerate(value, register.start or 0):
                self[number] = each
            return
        chip, register = self._chip, index(register)
        stored, changes = chip.palette_effect(register, plain_value(value))
        for cell, shown in changes:
            chip.cells[cell] = shown
        chip.cells[chip.palette_cell(register)] = as_cell(stored)
        chip.palette_changed()

    def colours(self) -> NDArray[np.uint8]:
        """The 8-bit (r, g, b) that each pixel value shows."""
        return self._chip.colours()

    def encode(self, colour: Rgb) -> Register:
        """The register value that is nearest to an 8-bit (r, g, b)."""
        if self._format is None or self._format.settings:
            raise ValueError("this mode's colours cannot be set one by one")
        return self._format.encode(colour)


def plain_value(value: Any) -> Register:
    """A register's value as an int, or a tuple of them."""
    if type(value) is int:
        return value
    try:
        several = type(value) is tuple or isinstance(value, Iterable)
        return tuple(map(index, value)) if several else index(value)  # type: ignore[return-value]
    except TypeError:
        raise ValueError(f"a palette register takes whole numbers, not {value!r}") from None


def _checked(register: int, count: int) -> int:
    if not 0 <= register < count:
        raise IndexError(f"no palette register {register}: this mode has {count}")
    return register


@cache
def write_effects(kind: PaletteFormat | None) -> Callable[[int, Register], Effect]:
    @lru_cache(maxsize=8192)
    def effect(register: int, value: Register) -> Effect:
        _checked(register, kind.size if kind else 0)
        assert kind
        stored = kind.store(value)
        return stored, [
            (pixel, b << 16 | g << 8 | r) for pixel, (r, g, b) in kind.shown(register, stored)
        ]

    return effect


@lru_cache
def _power_on(kind: PaletteFormat, pixel_values: int) -> list[Register]:
    """The 16 PC colours, or in smaller modes black to white, so that any pixel value shows."""
    if kind.settings:
        return [kind.settings[0]]
    few = {2: [BLACK, WHITE], 4: [BLACK, rgbi(7), rgbi(12), WHITE]}
    wanted = few.get(pixel_values) or [rgbi(pixel) for pixel in range(16)]
    values = [kind.encode(BLACK)] * 16
    for register in range(16):
        for pixel, _ in kind.shown(register, values[register]):
            if pixel < len(wanted):
                values[register] = kind.encode(wanted[pixel])
    return values


class Raster(list[Any]):
    """A list that checks whatever is put in it. A refused change leaves it as it was."""

    def __init__(self, kind: PaletteFormat | None, writes: Iterable[Write] = ()) -> None:
        self._effect = write_effects(kind)
        self.extend(writes)

    def append(self, write: Write) -> None:
        self.extend([write])

    def insert(self, place: SupportsIndex, write: Write) -> None:
        super().insert(place, *self._checked([write], len(self)))

    def extend(self, writes: Iterable[Write]) -> None:
        super().extend(self._checked(writes, len(self)))

    def __iadd__(self, writes: Iterable[Write]) -> Self:  # type: ignore[misc, override]
        self.extend(writes)
        return self

    def __imul__(self, times: SupportsIndex) -> Self:
        self[:] = self * min(index(times), MAX_WRITES // (len(self) or 1) + 1)
        return self

    def __setitem__(self, place: SupportsIndex | slice, value: Any) -> None:
        if isinstance(place, slice):
            super().__setitem__(place, self._checked(value, len(self) - len(self[place])))
        else:
            super().__setitem__(place, *self._checked([value], 0))

    def _checked(self, writes: Iterable[Any], others: int) -> list[Write]:
        """Copies as plain ints, which nothing can change afterwards."""
        if not isinstance(writes, Iterable):
            raise TypeError(f"raster is a list of (scanline, register, value), not {writes!r}")
        checked: list[Write] = []
        effect, room = self._effect, MAX_WRITES - others
        for count, write in enumerate(writes):
            if count == room:
                raise ValueError(f"a raster list has at most {MAX_WRITES} writes")
            try:
                line, register, value = write
                line, register, value = index(line), index(register), plain_value(value)
                effect(register, value)
                if line.bit_length() > 63:
                    raise ValueError("the scanline does not fit 64 bits")
            except (TypeError, ValueError, IndexError) as error:
                raise ValueError(
                    f"a raster write is (scanline, register, value), not {write!r:.60}: {error}"
                ) from None
            checked.append((line, register, value))
        return checked
