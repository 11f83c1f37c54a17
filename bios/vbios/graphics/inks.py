"""A cart's set of inks, and its hand-picked mappings for machines with few colours."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from vconsole.hardware.video.palettes import BLACK, WHITE, Rgb, rgbi

Colour: TypeAlias = int | str | Sequence[int]
"""0xRRGGBB, "#rrggbb" or (r, g, b)."""
Mix: TypeAlias = int | tuple[int, int] | tuple[int, int, float]

MAX_RASTER_INKS = 4


class Pick:
    """How to show inks in modes of 2, 3, 4 or 16 colours; `colours` has that many.

    `inks` maps an ink to an index into `colours`, to two of them for an even dither, or to two
    and the share of the second. Inks that it leaves out are matched automatically.
    """

    def __init__(self, colours: Sequence[Colour], inks: Mapping[int, Mix] | None = None) -> None:
        self._colours = [parse_colour(colour) for colour in colours]
        if not 2 <= len(self._colours) <= 16:
            raise ValueError(f"a Pick has 2 to 16 colours, not {len(self._colours)}")
        self._shades = len(self._colours) if len(self._colours) <= 4 else 16
        self._mixes: dict[int, tuple[int, int, float]] = {}
        for ink, mix in (inks or {}).items():
            first, second, *rest = mix if isinstance(mix, Sequence) else (mix, mix)
            share = rest[0] if rest else 0.5
            if not (
                0 <= min(first, second) <= max(first, second) < len(colours) and 0 <= share <= 1
            ):
                raise ValueError(f"ink {ink} cannot be {mix} of a Pick with {len(colours)} colours")
            self._mixes[ink] = (int(first), int(second), share)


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
        self._colours = [parse_colour(colour) for colour in colours]
        if not 1 <= len(self._colours) <= 256:
            raise ValueError(f"there can be 1 to 256 inks, not {len(self._colours)}")
        self._solid = sorted({0, *map(int, solid)})
        self._picks = {pick._shades: pick for pick in picks}
        self._raster = list(dict.fromkeys(map(int, raster)))
        if len(self._raster) > MAX_RASTER_INKS:
            raise ValueError(f"there can be {MAX_RASTER_INKS} raster inks, not {len(self._raster)}")
        picked = (ink for pick in self._picks.values() for ink in pick._mixes)
        for ink in (*self._solid, *self._raster, *picked):
            if not 0 <= ink < len(self._colours):
                raise ValueError(f"there is no ink {ink}: they go up to {len(self._colours) - 1}")

    def _solid_with(self, shades: int) -> list[int]:
        """An ink that is exact in 16 colours must not turn grainy on a machine with more."""
        exact = self._picks[16]._colours if shades > 16 and 16 in self._picks else []
        return sorted(
            {*self._solid, *(self._colours.index(c) for c in exact if c in self._colours)}
        )

    def __len__(self) -> int:
        return len(self._colours)

    def __getitem__(self, ink: int) -> Rgb:
        return self._colours[ink]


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


_ON_CGA: dict[int, Mix] = {
    1: (0, 1, 0.25),
    2: (0, 1, 0.5),
    3: (0, 1, 0.75),
    8: (0, 3, 0.25),
    4: (0, 2, 0.5),
    5: (0, 2, 0.75),
    6: (0, 2, 0.25),
    7: 3,
    9: 1,
    10: 1,
    11: 1,
    12: 2,
    13: 2,
    14: 3,
}

# The bright eight stay undithered on every machine, so that text in them can be read.
DEFAULT_INKS = Inks(
    [*_SIXTEEN, *(_shade(colour, step) for colour in _SIXTEEN[1:] for step in range(16))],
    solid=[15],
    picks=[
        Pick(_SIXTEEN, {ink: ink for ink in range(16)}),
        Pick(
            [BLACK, rgbi(11), rgbi(13), WHITE],
            _ON_CGA,
        ),
        Pick([BLACK, rgbi(7), WHITE], {7: 1, 9: 1, 10: 1, 11: 2, 12: 1, 13: 1, 14: 2}),
        Pick([BLACK, WHITE], dict.fromkeys((7, *range(9, 15)), 1)),
    ],
)
