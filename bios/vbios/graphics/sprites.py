"""Sprites from text art or picture files. Make them once, as module constants."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from vconsole.blitter import Surface
from vconsole.errors import ConsoleError
from vconsole.hardware.video.palettes import nearest

from ..assets import AssetPath, parsed, read_asset
from .inks import DEFAULT_INKS, Inks, Pick

if TYPE_CHECKING:
    from vconsole.formats.pictures.picture import Picture

_DIGITS = {".": 0} | {digit: int(digit, 16) for digit in "0123456789abcdefABCDEF"}
_LAST_INK = 255
_NEAR, _FAR = 48, 128
"""How much worse than ink 0 a match may be: before ink 255 is used, and before it is refused."""


def sprite(art: str, inks: Mapping[str, int] | None = None) -> Surface:
    """A sprite from rows of text: "." is clear, a hex digit is that ink, and `inks` adds more."""
    legend = _DIGITS | dict(inks or {})
    rows = art.split()
    if not rows:
        raise ConsoleError("the sprite's art is empty")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ConsoleError(
                f"sprite row {number} is {len(row)} wide, but row 1 is {len(rows[0])}"
            )
        if strange := [character for character in row if character not in legend]:
            raise ConsoleError(f"sprite row {number} has {strange[0]!r}, which names no ink")
    return Surface.from_array(np.array([[legend[character] for character in row] for row in rows]))


def load_sprite(path: AssetPath, inks: Inks = DEFAULT_INKS) -> Surface:
    """A sprite from a picture file, whose path is relative to the file that calls this.

    Each pixel takes the nearest ink, or its own if `inks` begin with those of `load_inks(path)`.
    Transparent pixels take ink 0; if there are any, no other pixel does, so that a black outline
    is still drawn: where only ink 0 is near its colour, it takes ink 255, which shows as ink 0.
    """
    found, data = read_asset(path)
    picture = _picture(found, data)
    height = len(picture.pixels)
    if picture.format == "Aseprite":  # whether ink 0 is clear depends on all its frames
        picture = _with_all_colours(found, data)[0]
    return Surface.from_array(parsed(found, picture, partial(matched_inks, inks=inks))[:height])


def load_inks(
    path: AssetPath,
    *more: AssetPath,
    solid: Iterable[int] = (),
    picks: Iterable[Pick] = (),
    raster: Iterable[int] = (),
) -> Inks:
    """A palette or picture file's own palette, or up to 256 colours chosen for it if it has none.

    The colours that `more` files use are added, so that all can be drawn with the same inks.
    """
    from vconsole.formats.pictures.sprite_inks import shared_inks

    pictures = []
    for each in (path, *more):  # not a comprehension, whose frame `read_asset` would count
        pictures += _with_all_colours(*read_asset(each))
    return Inks(shared_inks(pictures).tolist(), solid=solid, picks=picks, raster=raster)


def _with_all_colours(path: Path, data: bytes) -> list["Picture"]:
    from vconsole.formats.maps.reading import is_map
    from vconsole.formats.palettes import decode_palette, is_palette
    from vconsole.formats.pictures.picture import Picture
    from vconsole.formats.pictures.reading import decode_frames

    if is_map(data, path.name):
        from .map_files import map_colours

        return [parsed(path, data, partial(map_colours, path))]
    if is_palette(data, path.name):
        colours = parsed(path, data, partial(decode_palette, name=path.name))
        return [Picture("palette", np.arange(len(colours)).astype(np.uint8)[None], colours)]
    first = _picture(path, data)
    if first.animated:
        with suppress(ConsoleError):  # `load_sprite` needs only the first frame to be whole
            sheet = decode_frames(data).sheet
            return [first, sheet] if first.format == "GIF" else [sheet]
    return [first]


def matched_inks(picture: "Picture", inks: Inks) -> NDArray[np.uint8]:
    from vconsole.formats.pictures.sprite_inks import clear_pixels, own_inks

    if picture.indexed:
        colours, pixels = own_inks(picture)
        if pixels is not None and np.array_equal(colours, inks.__table__.colours[: len(colours)]):
            return pixels
    rgb, solid = picture.rgb(), ~clear_pixels(picture)
    if solid.all():
        return nearest_inks(rgb, inks, range(len(inks)))
    pixels = np.zeros(solid.shape, np.uint8)
    pixels[solid] = drawn_inks(rgb[solid], inks)
    return pixels


def _picture(path: Path, data: bytes) -> "Picture":
    from vconsole.formats.pictures.reading import decode, rasters_beside

    beside = rasters_beside(path)
    rasters = read_asset(beside.absolute())[1] if beside else None
    return parsed(path, data, partial(decode, name=path.name, rasters=rasters))


def nearest_inks(rgb: NDArray[np.uint8], inks: Inks, allowed: Sequence[int]) -> NDArray[np.uint8]:
    packed, places = np.unique(rgb.astype(np.uint32) @ (1 << 16, 1 << 8, 1), return_inverse=True)
    found = nearest(packed[:, None] >> (16, 8, 0) & 255, [inks[ink] for ink in allowed])
    result: NDArray[np.uint8] = np.array(allowed, np.uint8)[found][places]
    return result.reshape(rgb.shape[:-1])


def drawn_inks(colours: NDArray[np.uint8], inks: Inks) -> NDArray[np.uint8]:
    """The nearest inks except 0, which `blit` skips. An unused ink shows ink 0's colour."""
    if len(inks) == 1:
        return np.full(len(colours), _LAST_INK, np.uint8)
    matched = nearest_inks(colours, inks, range(1, len(inks)))
    table = np.array(inks.__table__.colours, np.float32)
    worse = np.linalg.norm(colours - table[matched], axis=1)
    worse -= np.linalg.norm(colours - table[0], axis=1)
    if len(inks) <= _LAST_INK and 0 not in inks.__table__.raster:
        matched[worse > _NEAR] = _LAST_INK
    elif (worse > _FAR).any():
        colour = f"#{colours[worse.argmax()].tobytes().hex()}"
        raise ConsoleError(
            f"only ink 0, which is not drawn, is near its solid colour {colour}: "
            f"give another ink that colour"
        )
    return matched
