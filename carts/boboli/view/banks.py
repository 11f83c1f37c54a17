"""Sprite banks, loaded from their UMK and CTR files."""

from functools import cache
from typing import NamedTuple

from vbios import Surface, load_bytes

from ..formats import read_ctr, read_umk


class Picture(NamedTuple):
    sprite: Surface
    x: int
    y: int
    """The anchor, in the sprite."""

    def draw(self, surface: Surface, x: int, y: int, remap: bytes | None = None) -> None:
        surface.blit(self.sprite, x - self.x, y - self.y, remap=remap)


BLANK = Picture(Surface(1, 1), 0, 0)


@cache
def bank(name: str) -> list[Picture]:
    """All 256 entries; the unused ones are `BLANK`."""
    sprites = load_bytes(f"../art/{name}.umk", read_umk)
    anchors = load_bytes(f"../art/{name}.ctr", read_ctr)
    return [
        Picture(Surface.from_array(pixels), *anchor) if pixels.size else BLANK
        for pixels, anchor in zip(sprites, anchors, strict=True)
    ]
