"""The files that a cart's map may name, and the colours in them."""

import sys
from pathlib import Path

import numpy as np

from vconsole.formats.maps.reading import level_names, read_map
from vconsole.formats.maps.rendering import TilePictures, tiles_in
from vconsole.formats.maps.sources import Sources
from vconsole.formats.pictures.picture import Picture

from ..assets import calling_cart


def sources_of(path: Path) -> tuple[Sources, Path]:
    """With the cart's folder. For a script that is no cart, that is the map's own."""
    cart = calling_cart()
    source = getattr(sys.modules.get(cart), "__file__", None)
    folder = Path(source or path).parent
    # An installer may have made a bundled cart of links.
    return Sources(path.parent, folder, links=cart.startswith("vcarts.")), folder


def map_colours(path: Path, data: bytes) -> Picture:
    """The colours that every level shows, tints included, after one clear pixel for ink 0."""
    read, found = sources_of(path)[0], [np.zeros((1, 4), np.uint8)]
    for name in level_names(data):
        level = read_map(data, name, read)
        pictures = TilePictures(level, read)
        parts = [pictures.flipped(each.tile) for each in level.objects]
        for layer in (each for each in level.layers if each.visible):
            parts += [pictures.sprite(cell, layer)[0] for cell in tiles_in(level, layer)]
        pixels = np.concatenate([found[0], *(part.reshape(-1, 4) for part in parts)])
        found.append(np.unique(pixels.view("<u4")).view(np.uint8).reshape(-1, 4))
    rgba = np.concatenate(found)[None]
    return Picture("map", rgba[..., :3], alpha=rgba[..., 3])
