"""Sprite banks, loaded from their UMK and CTR files."""

from functools import cache
from typing import NamedTuple

from vbios import Surface, load_bytes

from ..assets.formats import read_ctr, read_umk


class Picture(NamedTuple):
    sprite: Surface
    x: int
    y: int
    """The anchor, in the sprite."""

    def draw(self, surface: Surface, x: int, y: int, remap: bytes | None = None) -> None:
        surface.blit(self.sprite, x - self.x, y - self.y, remap=remap)


Standing = tuple[int, Picture, int, int, bytes | None]
"""The ground's y to sort by, a picture, its place, and a table for its inks."""
BLANK = Picture(Surface(1, 1), 0, 0)


class Bank(dict[int, Picture]):
    """The 256 entries, each made on first use. The unused ones are `BLANK`."""

    def __init__(self, name: str) -> None:
        self._sprites = load_bytes(f"../assets/art/{name}.umk", read_umk)
        self._anchors = load_bytes(f"../assets/art/{name}.ctr", read_ctr)

    def __missing__(self, entry: int) -> Picture:
        pixels, anchor = self._sprites[entry], self._anchors[entry]
        self[entry] = Picture(Surface.from_array(pixels), *anchor) if pixels.size else BLANK
        return self[entry]


@cache
def bank(name: str) -> Bank:
    return Bank(name)
