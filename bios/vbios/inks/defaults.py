"""The inks of a cart that declares none.

The first 16 follow the PC's order, so that each keeps its identity on an EGA. Ink 16 * c + s is
colour c (1 to 15) at shade s, from nearly black through the colour itself to nearly white.
"""

from vconsole.hardware.video.palettes import BLACK, WHITE, Rgb, rgbi

from .inks import Inks, Mix, Pick, parse_colour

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
