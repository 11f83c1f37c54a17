"""Tables that light and shade the ground, and leave characters as they are."""

from ... import ramps


def _ground(by: int) -> bytes:
    def tinted(ink: int) -> int:
        ramp, shade = divmod(ink, 16)
        if ramp < ramps.GRASS or ramp == ramps.LAVA:
            return ink
        if ramp != ramps.WATER:
            return ramps.ink(ramp, min(shade + by, max(shade, 12 + by)))
        if shade in ramps.CYCLED:
            return ink
        return ramps.ink(ramp, min(shade + int(by / 2), ramps.CYCLED[0] - 1))

    return bytes(map(tinted, range(256)))


def _only(table: bytes, *chosen: int) -> bytes:
    return bytes(table[ink] if ink // 16 in chosen else ink for ink in range(256))


DIM, DIMMER, BRIGHT, BRIGHTER = _ground(-1), _ground(-2), _ground(1), _ground(3)
GLOOM = _ground(-6)
CLOUD = _only(DIM, ramps.GRASS, ramps.LEAF, ramps.EARTH)
EMBERS = bytes(
    ramps.ink(ramps.LAVA, min(ink % 16 // 2, 5)) if ink // 16 in (ramps.STONE, ramps.SLATE) else ink
    for ink in range(256)
)
UNGILDED = bytes(
    ramps.ink(ramps.EARTH, ink % 16 + 4) if ink // 16 == ramps.GOLD else ink for ink in range(256)
)
"""Keeps golden scenery from outshining the characters in four colours."""
FIRELIGHT = bytes(
    ramps.ink(ramps.EARTH, ink % 16) if ink // 16 in (ramps.STONE, ramps.SLATE) else BRIGHT[ink]
    for ink in range(256)
)
