"""A picture's colours and pixels as a cart has them, where ink 0 is the transparent one."""

import numpy as np
from numpy.typing import NDArray

from ...hardware.video.palettes import nearest
from .fitting.colours import Sample, clustered, darkest_first
from .picture import Bytes, Picture, packed, unpacked


def clear_pixels(picture: Picture) -> NDArray[np.bool_]:
    if picture.alpha is None:
        return np.zeros(picture.pixels.shape[:2], bool)
    return picture.alpha < 128


def own_inks(picture: Picture) -> tuple[Bytes, Bytes | None]:
    """The colours, and each pixel's ink unless that is left to matching."""
    clear = clear_pixels(picture)
    if picture.palette is None or not picture.indexed:
        return _chosen(picture.rgb()[~clear], reserve_first=bool(clear.any())), None
    palette, pixels = picture.palette, np.where(clear, np.uint8(0), picture.pixels)
    displaced = (pixels == 0) & ~clear
    if not (clear.any() and displaced.any()):
        return palette, pixels
    # Pixels of entry 0 must still be drawn, so they move to a copy of it.
    free = np.ones(256, bool)
    free[pixels] = False
    for first, last, _ in picture.cycles:
        free[first : last + 1] = False
    if len(palette) < 256:
        spare, palette = len(palette), np.concatenate([palette, palette[:1]])
    elif free.any():
        spare, palette = int(np.flatnonzero(free)[-1]), palette.copy()
        palette[spare] = palette[0]
    else:
        spare = 1 + int(nearest(palette[:1], palette[1:])[0])
    return palette, np.where(displaced, np.uint8(spare), pixels)


def shared_inks(pictures: list[Picture]) -> Bytes:
    """The first one's own colours, and then those that the others add."""
    colours = own_inks(pictures[0])[0]
    if len(pictures) == 1:
        return colours
    solid = [each.rgb()[~clear_pixels(each)] for each in pictures]
    keys: list[int] = packed(colours).tolist()
    used: dict[int, None] = {}
    for picture, rgb in zip(pictures, solid, strict=True):
        found, places = np.unique(packed(rgb), return_index=True)
        opaque = len(rgb) == picture.size[0] * picture.size[1]
        if len(found) <= 256:
            in_order = found[places.argsort()].tolist()
            used |= dict.fromkeys(key for key in in_order if not (opaque and key == keys[0]))
        if max(len(found), len(used)) > 256:
            break
    else:
        added = [key for key in used if key not in keys[1:]]
        # Past 256, they take the place of the colours that nothing uses, from the last down.
        spare = [n for n, key in enumerate(keys) if n and (key not in used or key in keys[1:n])]
        room = [*range(len(keys), 256), *reversed(spare)]
        if len(added) <= len(room):
            table = dict(enumerate(keys)) | dict(zip(room, added, strict=False))
            return unpacked(np.array(list(table.values()), np.intp))
    return _chosen(np.concatenate(solid), reserve_first=True)


def _chosen(rgb: Bytes, reserve_first: bool) -> Bytes:
    reserved = np.zeros((int(reserve_first), 3), np.uint8)
    if not len(rgb):
        return reserved
    exact, room = Picture("", rgb[None]).with_palette(), 256 - len(reserved)
    if exact and exact.palette is not None and len(exact.palette) <= room:
        return np.concatenate([reserved, darkest_first(exact.palette)])
    return np.concatenate([reserved, clustered(Sample(rgb, 4096), room, lambda same: same)])
