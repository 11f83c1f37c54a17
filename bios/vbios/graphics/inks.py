"""A cart's inks, their hand-picked mappings for machines with few colours, and the defaults."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from vconsole.hardware.video.palettes import BLACK, WHITE, Rgb, rgbi

Colour: TypeAlias = int | str | Sequence[int]
"""0xRRGGBB, "#rrggbb" or (r, g, b)."""
Mix: TypeAlias = int | tuple[int, int] | tuple[int, int, float]
Shade: TypeAlias = int | tuple[int, int, float]
"""An index into a mode's colours, or two of them and the share of the second."""

_THREE_SHADES, _TWO_SHADES = (0x000000, 0xAAAAAA, 0xFFFFFF), (0x000000, 0xFFFFFF)
MAX_RASTER_INKS = 4


class PickTable(NamedTuple):
    colours: list[Rgb]
    mixes: dict[int, tuple[int, int, float]]


@dataclass(frozen=True, eq=False)
class InkTable:
    """What an `Inks` holds, for the BIOS to read."""

    colours: list[Rgb]
    solid: list[int]
    picks: dict[int, PickTable]
    """By the number of shades that each is for."""
    raster: list[int]

    def solid_with(self, shades: int) -> list[int]:
        """An ink that is exact in 16 colours must not be dithered on a machine with more."""
        exact = self.picks[16].colours if shades > 16 and 16 in self.picks else []
        return sorted({*self.solid, *(self.colours.index(c) for c in exact if c in self.colours)})


class Pick:
    """How to show inks in modes of 2, 3, 4 or 16 colours; `colours` has that many.

    `inks` maps an ink to an index into `colours`, to two of them for an even dither, or to two
    and the share of the second. Inks that it leaves out are matched automatically.
    """

    def __init__(self, colours: Sequence[Colour], inks: Mapping[int, Mix] | None = None) -> None:
        self.__table__ = table = PickTable([*map(parse_colour, colours)], {})
        if not 2 <= len(colours) <= 16:
            raise ValueError(f"a Pick has 2 to 16 colours, not {len(colours)}")
        for ink, mix in (inks or {}).items():
            first, second, *rest = mix if isinstance(mix, Sequence) else (mix, mix)
            share = rest[0] if rest else 0.5
            if not (
                0 <= min(first, second) <= max(first, second) < len(colours) and 0 <= share <= 1
            ):
                raise ValueError(f"ink {ink} cannot be {mix} of a Pick with {len(colours)} colours")
            table.mixes[ink] = (int(first), int(second), share)


class Inks:
    """Up to 256 colours. Where a machine runs short they are dithered, except the `solid` ones.

    Ink 0 is also the border, and is always solid. Inks past the last colour show as ink 0.
    `raster` inks keep a palette register to themselves, for `Screen.gradient`.
    """

    def __init__(
        self,
        colours: Iterable[Colour],
        *,
        solid: Iterable[int] = (),
        picks: Iterable[Pick] = (),
        raster: Iterable[int] = (),
    ) -> None:
        tables = [pick.__table__ for pick in picks]
        self.__table__ = table = InkTable(
            [*map(parse_colour, colours)],
            sorted({0, *map(int, solid)}),
            {len(pick.colours) if len(pick.colours) <= 4 else 16: pick for pick in tables},
            list(dict.fromkeys(map(int, raster))),
        )
        if not 1 <= len(self) <= 256:
            raise ValueError(f"there can be 1 to 256 inks, not {len(self)}")
        if len(table.raster) > MAX_RASTER_INKS:
            raise ValueError(f"there can be {MAX_RASTER_INKS} raster inks, not {len(table.raster)}")
        picked = (ink for pick in table.picks.values() for ink in pick.mixes)
        for ink in (*table.solid, *table.raster, *picked):
            if not 0 <= ink < len(self):
                raise ValueError(f"there is no ink {ink}: they go up to {len(self) - 1}")

    def __len__(self) -> int:
        return len(self.__table__.colours)

    def __getitem__(self, ink: int) -> Rgb:
        return self.__table__.colours[ink]


def parse_colour(colour: Colour) -> Rgb:
    value = colour
    if isinstance(value, str) and re.fullmatch(r"#[0-9a-fA-F]{6}", value):
        value = int(value[1:], 16)
    if isinstance(value, int) and 0 <= value <= 0xFFFFFF:
        return value >> 16, value >> 8 & 255, value & 255
    if (
        not isinstance(value, (int, str))
        and len(value) == 3
        and 0 <= min(value) <= max(value) < 256
    ):
        return int(value[0]), int(value[1]), int(value[2])
    raise ValueError(f'a colour is 0xRRGGBB, "#rrggbb" or (r, g, b), not {colour!r}')


# The first 16 default inks follow the PC's order, so that each keeps its identity on an EGA. Ink
# 16 * c + s is colour c (1 to 15) at shade s, from nearly black through the colour to nearly white.
_SIXTEEN = [
    parse_colour(colour)
    for colour in (
        *(0x000000, 0x1F2C94, 0x1E8E34, 0x14969E, 0xAE2028, 0x8E2C96, 0xA05C24, 0xAEB0B8),
        *(0x50525E, 0x527CF4, 0x6CE058, 0x6CE4F0, 0xF85C50, 0xF478DC, 0xFCE050, 0xFFFFFF),
    )
]


def _shade(colour: Rgb, step: int) -> Rgb:
    if colour == WHITE:
        return (17 * step,) * 3
    toward, share = (BLACK, (9 - step) / 10) if step < 9 else (WHITE, (step - 9) / 7)
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, toward, strict=True))
    return red, green, blue


_ON_CGA: dict[int, Mix] = {7: 3, 9: 1, 10: 1, 11: 1, 12: 2, 13: 2, 14: 3, 8: (0, 3, 0.25)}
_ON_CGA |= {1: (0, 1, 0.25), 2: (0, 1, 0.5), 3: (0, 1, 0.75)}  # dithers of cyan
_ON_CGA |= {6: (0, 2, 0.25), 4: (0, 2, 0.5), 5: (0, 2, 0.75)}  # and of magenta

# The bright eight stay undithered on every machine, so that text in them can be read.
DEFAULT_INKS = Inks(
    [*_SIXTEEN, *(_shade(colour, step) for colour in _SIXTEEN[1:] for step in range(16))],
    solid=[15],
    picks=[
        Pick(_SIXTEEN, {ink: ink for ink in range(16)}),
        Pick([BLACK, rgbi(11), rgbi(13), WHITE], _ON_CGA),
        Pick([BLACK, rgbi(7), WHITE], {7: 1, 9: 1, 10: 1, 11: 2, 12: 1, 13: 1, 14: 2}),
        Pick([BLACK, WHITE], dict.fromkeys((7, *range(9, 15)), 1)),
    ],
)


class InkMixer:
    """Builds inks one by one, each with its own choice for 16, 4 and 3 colours.

    The first inks are the `sixteen` colours; `in_four` and `in_three` say how those show.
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
