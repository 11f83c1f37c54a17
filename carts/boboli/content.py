"""The cast and the map that come with the game."""

from functools import cache

from vbios import load_text

from .rules import read_cast, read_map

CAST = load_text("cast.toml", read_cast)


@cache
def bundled_chart() -> str:
    """It is read when a game begins, since the title has no need of it."""
    return load_text("map.txt", _checked)


def _checked(chart: str) -> str:
    read_map(chart, CAST)
    return chart
