"""Draws pickups, shots, effects and the side panel."""

from ..banks import bank_files
from . import effects, panel, pickups


def files() -> dict[str, bytes]:
    return (
        bank_files("pickups", pickups.entries())
        | bank_files("shots", effects.shot_entries())
        | bank_files("effects", effects.effect_entries())
        | bank_files("panel", panel.entries())
    )
