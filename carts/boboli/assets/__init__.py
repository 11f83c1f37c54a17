"""Loads the cast and the map that come with the game."""

from functools import cache

from vbios import load_text

from ..rules import read_cast, read_map

CAST = load_text("cast.toml", read_cast)


@cache
def bundled_map() -> str:
    """It is read when a game begins, since the title has no need of it."""
    return load_text("map.txt", _checked)


def _checked(map_text: str) -> str:
    read_map(map_text, CAST)
    return map_text
