"""Builds a cart's inks one by one, each with its own choice for 16, 4 and 3 colours."""

from collections.abc import Sequence
from typing import TypeAlias

from .inks import Inks, Pick

Shade: TypeAlias = int | tuple[int, int, float]
"""An index into a mode's colours, or two of them and the share of the second."""

_THREE_SHADES, _TWO_SHADES = (0x000000, 0xAAAAAA, 0xFFFFFF), (0x000000, 0xFFFFFF)


class InkMixer:
    """The first inks are the `sixteen` colours; `in_four` and `in_three` say how those show.

    The three shades are black, grey and white. In two, all but black is white.
    """

    def __init__(
        self,
        sixteen: Sequence[int],
        four: Sequence[int],
        in_four: Sequence[Shade],
        in_three: Sequence[Shade],
        *,
        dither_steps: int = 8,
    ) -> None:
        self._sixteen, self._four, self._dither_steps = sixteen, four, dither_steps
        self._inks: list[tuple[int, Shade, Shade, Shade]] = list(
            zip(sixteen, range(len(sixteen)), in_four, in_three, strict=True)
        )

    def ink(self, colour: int, sixteen: Shade, four: Shade, three: Shade) -> int:
        """Adds an ink of 0xRRGGBB, and returns its number."""
        self._inks.append((colour, sixteen, four, three))
        return len(self._inks) - 1

    def ramp(
        self,
        count: int,
        sixteen: Sequence[int],
        four: Sequence[int],
        three: Sequence[int],
        *,
        colours: Sequence[int] | None = None,
        tint: Shade | None = None,
    ) -> range:
        """Adds `count` inks that run evenly through the stops listed for each kind of mode.

        Where there are more colours it runs through `colours`, by default those of `sixteen`.
        A `tint` replaces the whole gradient in four and three colours.
        """
        first, stops = len(self._inks), colours or [self._sixteen[stop] for stop in sixteen]
        for index in range(count):
            place = index / (count - 1)
            low, high, share = _between(stops, place)
            guns = zip(low.to_bytes(3), high.to_bytes(3), strict=True)
            colour = int.from_bytes(bytes(round(a + (b - a) * share) for a, b in guns))
            few = [self._dither(each, place) if tint is None else tint for each in (four, three)]
            self.ink(colour, self._dither(sixteen, place), *few)
        return range(first, first + count)

    def inks(self, *, raster: Sequence[int] = ()) -> Inks:
        colours, in_sixteen, in_four, in_three = zip(*self._inks, strict=True)
        choices = (
            (self._sixteen, in_sixteen),
            (self._four, in_four),
            (_THREE_SHADES, in_three),
            (_TWO_SHADES, map(_in_two, in_three)),
        )
        picks = [Pick(shown, dict(enumerate(how))) for shown, how in choices]
        return Inks(colours, picks=picks, raster=raster)

    def _dither(self, stops: Sequence[int], place: float) -> Shade:
        low, high, share = _between(stops, place)
        share = round(share * self._dither_steps) / self._dither_steps
        return low if share == 0 or low == high else high if share == 1 else (low, high, share)


def _between(stops: Sequence[int], place: float) -> tuple[int, int, float]:
    reach = place * (len(stops) - 1)
    index = min(int(reach), len(stops) - 2)
    return stops[index], stops[index + 1], reach - index


def _in_two(choice: Shade) -> Shade:
    if isinstance(choice, int):
        return min(choice, 1)
    return (0, 1, choice[2]) if choice[0] == 0 else 1
