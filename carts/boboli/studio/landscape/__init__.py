"""Paints the land: the banks `tiles` and `props`."""

from ..banking import bank_files
from . import fittings, floors, lights, litter, masonry, stones, trees


def files() -> dict[str, bytes]:
    tiles = floors.entries() | masonry.entries() | litter.entries() | fittings.tiles()
    props = trees.entries() | stones.entries() | lights.entries() | fittings.props()
    return bank_files("tiles", tiles) | bank_files("props", props)
