"""The raster list: palette writes that are made as the beam goes down the screen."""

from collections.abc import Iterable, Sequence
from operator import index
from typing import Any, Self, SupportsIndex

from .palettes import PaletteFormat
from .registers import plain_value, write_effects

MAX_WRITES = 16384
Write = tuple[int, int, int | Sequence[int]]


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
