"""The moving parts of the dashboard: meters, lamps, read-outs and the radar."""

from functools import lru_cache
from math import hypot

import numpy as np

from vbios import Surface

from ..rules import STICK_LIMIT, Alien, Body, Kind, Missile, Ship
from ..rules.bodies import FULL_HEAT, FULL_SHIELD, LOW_SHIELD, MAX_MISSILES, MAX_SPEED
from ..rules.space import METRE
from . import inks
from .cockpit import (
    LAMPS,
    MESSAGE_WELL,
    NAME_WELL,
    RADAR_CENTRE,
    RADAR_SIZE,
    RADAR_WELL,
    SCORE_WELL,
    WAVE_WELL,
    cockpit,
    meter_box,
)
from .layout import Box, Floats, Layout
from .models import model
from .scene import Scene

RADAR_RANGE = 1400 * METRE
STALK_HEIGHT = 20
SEGMENT_PITCH = 3
_MISSILE_ICON = ((0, 0), (2.5, 2), (9, 2), (12, 3.5), (9, 5), (2.5, 5), (0, 7), (1, 3.5))


def draw_dashboard(surface: Surface, scene: Scene, codename: str, message: str) -> None:
    layout, ship = scene.layout, scene.ship
    surface.blit(cockpit(layout), 0, 0)
    _read_out(surface, layout, SCORE_WELL, f"SCORE {ship.tally.score:07}", inks.YELLOW)
    _read_out(surface, layout, WAVE_WELL, f"WAVE {max(1, scene.world.wave)}", inks.WHITE)
    _read_out(surface, layout, NAME_WELL, codename, inks.CYAN)
    _read_out(surface, layout, MESSAGE_WELL, message, inks.GREEN)
    _draw_meters(surface, scene)
    threatened = ship.energy < LOW_SHIELD or bool(scene.world.missiles_after(ship))
    _lamp(surface, layout, "LOCK", inks.GREEN, ship.alive and ship.locked)
    _lamp(surface, layout, "ALERT", inks.RED, ship.alive and threatened and scene.blink())
    _draw_radar(surface, scene)


def _blip_ink(body: Body) -> int:
    if isinstance(body, Missile):
        return inks.RED
    return model(body.kind).ink


def _read_out(surface: Surface, layout: Layout, box: Box, text: str, ink: int) -> None:
    face = layout.body if layout.sy >= 2 else layout.small
    layout.write(
        surface, text, box.x + box.w / 2 + 0.5, box.y + box.h / 2 + 0.3, ink, face, "center"
    )


def _lamp(surface: Surface, layout: Layout, name: str, ink: int, lit: bool) -> None:
    box = LAMPS[name]
    if lit:
        x, y, width, height = layout.pixels(box)
        surface.fill_rect(x + 1, y + 1, width - 1, height - 1, ink)
    x, y = box.x + box.w / 2 + 1, box.y + box.h / 2 + 0.5
    layout.write(surface, name, x, y, inks.BLACK if lit else inks.STEEL, layout.small, "center")


def _draw_meters(surface: Surface, scene: Scene) -> None:
    layout, ship = scene.layout, scene.ship
    shield, heat = ship.energy / FULL_SHIELD, ship.heat / FULL_HEAT
    shield_ink = (
        inks.RED if ship.energy < LOW_SHIELD else inks.YELLOW if shield < 0.5 else inks.GREEN
    )
    heat_ink = inks.RED if ship.overheated or heat > 0.75 else inks.ORANGE
    if ship.overheated and scene.blink(250):
        heat_ink = inks.WHITE
    bars = ((shield, shield_ink), (ship.speed / MAX_SPEED, inks.CYAN), (heat, heat_ink))
    for row, (share, ink) in enumerate(bars):
        segments = _segments(layout, row)
        surface.fill_rect_many(segments[: -int(-share * len(segments) // 1)], ink)
    for row, position in enumerate((ship.roll, ship.dive)):
        x, y, width, height = layout.pixels(meter_box(layout, row, right_side=True))
        middle, needle = x + (width - 1) // 2, round(layout.sx)
        swing = round(position / STICK_LIMIT * (width / 2 - needle - 1))
        surface.fill_rect(middle + min(0, swing), y + 2, abs(swing), height - 4, inks.BLUE)
        surface.fill_rect(middle + swing - needle + 1, y, 2 * needle - 1, height, inks.WHITE)
    for slot, icon in enumerate(_missile_icons(layout)):
        if slot >= ship.missiles:
            surface.fill_polygon(icon, inks.UNLIT)
        else:
            armed = ship.locked and slot == ship.missiles - 1
            surface.fill_polygon(icon, inks.RED if armed else inks.YELLOW)


@lru_cache(maxsize=12)
def _segments(layout: Layout, row: int) -> Floats:
    x, y, width, height = layout.pixels(meter_box(layout, row, right_side=False))
    pitch = SEGMENT_PITCH + 2 * layout.fine
    lefts = range(x, x + width - pitch + 2, pitch)
    return np.array([(left, y, pitch - 1, height) for left in lefts], np.float64)


@lru_cache(maxsize=4)
def _missile_icons(layout: Layout) -> list[Floats]:
    box = meter_box(layout, 2, right_side=True)
    icon = layout.points(_MISSILE_ICON).round()
    lefts = (box.x + box.w * slot / MAX_MISSILES for slot in range(MAX_MISSILES))
    return [icon + layout.points((left, box.y)).round() for left in lefts]


def _draw_radar(surface: Surface, scene: Scene) -> None:
    """Each blip stands on a stalk whose foot is on the ship's own plane."""
    layout = scene.layout
    sx, sy = layout.sx, layout.sy
    x, y, width, height = layout.pixels(RADAR_WELL)
    surface.clip(x + 2, y + 2, width - 3, height - 3)
    for body, (right, up, ahead) in zip(scene.bodies, scene.local, strict=True):
        foe, reach = isinstance(body, Alien | Ship), hypot(right, up, ahead)
        if reach > RADAR_RANGE and not foe:
            continue
        # Foes beyond range stay on the rim, so nobody is ever lost.
        reach = max(reach, RADAR_RANGE)
        x = round((RADAR_CENTRE[0] + right / reach * RADAR_SIZE[0]) * sx)
        foot = round((RADAR_CENTRE[1] - ahead / reach * RADAR_SIZE[1]) * sy)
        head = foot - round(up / reach * STALK_HEIGHT * sy)
        ink = _blip_ink(body)
        size = 4 if body.kind in (Kind.COBRA, Kind.BASTION) else 3 if foe else 2
        if body.id == scene.ship.target and scene.blink(300):
            ink = inks.WHITE
        surface.line(x, foot, x, head, inks.STEEL if ink == inks.SILVER else ink)
        surface.fill_rect(x, head - 1, size * sx, max(2, size * sy * 0.7), ink)
    surface.clip()
