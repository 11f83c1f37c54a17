"""The cast and the map that come with the game."""

from vbios import load_text

from .rules import read_cast, read_map

CAST = load_text("cast.toml", read_cast)


def _checked(chart: str) -> str:
    read_map(chart, CAST)
    return chart


CHART = load_text("map.txt", _checked)
