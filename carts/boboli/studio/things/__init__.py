"""Draws pickups, shots, effects and the side panel."""

from ..banking import bank_files
from . import effects, panel, pickups, shots


def files() -> dict[str, bytes]:
    return (
        bank_files("pickups", pickups.entries())
        | bank_files("shots", shots.entries())
        | bank_files("effects", effects.entries())
        | bank_files("panel", panel.entries())
    )
