"""Paints the land: the banks `tiles` and `props`."""

from ..banks import bank_files
from . import fittings, props, sheets


def files() -> dict[str, bytes]:
    tiles = (
        sheets.floor_entries()
        | sheets.masonry_entries()
        | props.litter_entries()
        | fittings.tiles()
    )
    tall = props.tree_entries() | props.stone_entries()
    tall |= fittings.light_entries() | fittings.props()
    return bank_files("tiles", tiles) | bank_files("props", tall)
