"""Mixes the palette, 16 shades of 16 colours, and its darken table."""

import numpy as np

from ..assets.formats import Rgb, write_pal
from ..view import ramps

# Shadows lean to blue and highlights to yellow, as a painter's do.
_STOPS = {
    ramps.GREY: (0x000000, 0x383848, 0x747888, 0xB4BCC8, 0xFFFFFF),
    ramps.RED: (0x180008, 0x680C1C, 0xC02424, 0xF86838, 0xFFD0A0),
    ramps.GOLD: (0x201000, 0x7C4408, 0xD89010, 0xFCD840, 0xFFFFD0),
    ramps.SKIN: (0x20100C, 0x6C3C2C, 0xB87450, 0xECB488, 0xFFF0D8),
    ramps.BLUE: (0x040420, 0x142878, 0x2858D0, 0x60A0F8, 0xD0ECFF),
    ramps.PURPLE: (0x100420, 0x44146C, 0x8430B8, 0xCC70EC, 0xFCDCFF),
    ramps.SLIME: (0x041408, 0x1C5C20, 0x50A828, 0xA4E440, 0xF4FFC0),
    ramps.ICE: (0x001418, 0x0C5060, 0x20A0AC, 0x74E4E0, 0xE8FFFF),
    ramps.WOOD: (0x100804, 0x402414, 0x74482C, 0xA87848, 0xE0BC84),
    ramps.GRASS: (0x08180C, 0x20482C, 0x3C7834, 0x6CA444, 0xC0D878),
    ramps.LEAF: (0x000C0C, 0x0C2C24, 0x185030, 0x348040, 0x88BC58),
    ramps.EARTH: (0x180C08, 0x543824, 0x90683C, 0xC4A064, 0xF4E4AC),
    ramps.STONE: (0x0C0C10, 0x383C44, 0x6C7070, 0xA0A094, 0xE0DCC8),
    ramps.SLATE: (0x080410, 0x241C3C, 0x483C64, 0x786890, 0xC0B0D0),
}
_STILL = {ramps.WATER: (0x04102C, 0x144C90, 0x58A8D0), ramps.LAVA: (0x180404, 0x781008, 0xE04808)}
_MOVING = {
    ramps.WATER: (0x184C98, 0x184C98, 0x1C58A4, 0x2C70B8, 0x80C4E8, 0x2C70B8, 0x1C58A4, 0x185098),
    ramps.LAVA: (0xA81808, 0xC83008, 0xE85808, 0xF89018, 0xFCD850, 0xF89018, 0xE85808, 0xC83008),
}


def files() -> dict[str, bytes]:
    return {"boboli.pal": write_pal(colours()), "dark.mat": bytes(map(_darker, range(256)))}


def colours() -> list[Rgb]:
    shades = {ramp: _blend(stops, 16) for ramp, stops in _STOPS.items()}
    shades |= {ramp: _blend(_STILL[ramp], 8) + _blend(_MOVING[ramp], 8) for ramp in _STILL}
    return [colour for ramp in range(16) for colour in shades[ramp]]


def _blend(stops: tuple[int, ...], count: int) -> list[Rgb]:
    guns = zip(*(stop.to_bytes(3) for stop in stops), strict=True)
    places = np.linspace(0, len(stops) - 1, count)
    red, green, blue = (np.interp(places, range(len(stops)), gun).round() for gun in guns)
    return [(int(r), int(g), int(b)) for r, g, b in zip(red, green, blue, strict=True)]


def _darker(ink: int) -> int:
    ramp, shade = divmod(ink, 16)
    if ramp in _MOVING and shade in ramps.CYCLED:
        return ramps.ink(ramp, 2 if ramp == ramps.WATER else 5)
    return ramps.ink(ramp, shade * 5 // 8) if ink else 0
