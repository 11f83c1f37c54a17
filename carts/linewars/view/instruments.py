"""The moving parts of the dashboard: read-outs, lamps, meters and the radar."""

from functools import lru_cache
from math import ceil, hypot
from typing import NamedTuple

import numpy as np

from vbios import Surface

from ..rules import STICK_LIMIT, Alien, Kind, Missile, Ship
from ..rules.bodies import FRIENDS, FULL_HEAT, FULL_SHIELD, LOW_SHIELD, MAX_MISSILES, MAX_SPEED
from ..rules.geometry import METRE
from . import cockpit, inks
from .layout import Box, Layout
from .models import model
from .scene import Scene

RADAR_RANGE = 1400 * METRE
STALK_HEIGHT = 14  # with the scope's own height, this keeps every blip inside the recess
SEGMENT_PITCH = 3
_MISSILE_ICON = ((0, 0), (2.5, 2), (9, 2), (12, 3.5), (9, 5), (2.5, 5), (0, 7), (1, 3.5))

Bars = list[float]
"""Filled rectangles, drawn in one batch: x, y, width, height and ink for each in turn."""


class Readings(NamedTuple):
    """What changes seldom enough to be painted into a copy of the cockpit."""

    score: int
    stage: str
    codename: str
    message: str
    missiles: int
    locked: bool
    alert: bool


class Gauges(NamedTuple):
    energy: int
    speed: int
    heat: int
    overheated: bool
    flashing: bool
    roll: int
    dive: int


def draw_dashboard(surface: Surface, scene: Scene, codename: str, message: str) -> None:
    ship, world = scene.ship, scene.world
    threatened = ship.alive and (ship.energy < LOW_SHIELD or bool(world.missiles_after(ship)))
    locked, alert = ship.alive and ship.locked, threatened and scene.blink()
    stage = f"MISSION {scene.sortie.number + 1}" if scene.sortie else f"WAVE {max(1, world.wave)}"
    readings = Readings(ship.tally.score, stage, codename, message, ship.missiles, locked, alert)
    surface.blit(_lit_cockpit(scene.layout, readings), 0, 0)
    flashing = ship.overheated and scene.blink(250)
    gauges = Gauges(
        ship.energy, ship.speed, ship.heat, ship.overheated, flashing, ship.roll, ship.dive
    )
    bars = np.array(_meters(scene.layout, gauges) + _radar(scene), np.float64).reshape(-1, 5)
    surface.fill_rect_many(bars[:, :4], bars[:, 4])
    surface.blit(*_grille(scene.layout))


@lru_cache(maxsize=6)
def _lit_cockpit(layout: Layout, readings: Readings) -> Surface:
    surface = Surface.from_array(cockpit.sprite(layout).pixels)
    _read_out(surface, layout, cockpit.SCORE_BOX, f"SCORE {readings.score:07}", inks.YELLOW)
    _read_out(surface, layout, cockpit.WAVE_BOX, readings.stage, inks.WHITE)
    _read_out(surface, layout, cockpit.NAME_BOX, readings.codename, inks.CYAN)
    _read_out(surface, layout, cockpit.MESSAGE_BOX, readings.message, inks.GREEN)
    _lamp(surface, layout, "LOCK", inks.GREEN, readings.locked)
    _lamp(surface, layout, "ALERT", inks.RED, readings.alert)
    rack, icon = cockpit.meter_box(layout, 2, right_side=True), layout.points(_MISSILE_ICON).round()
    for slot in range(MAX_MISSILES):
        armed = readings.locked and slot == readings.missiles - 1
        ink = inks.UNLIT if slot >= readings.missiles else inks.RED if armed else inks.YELLOW
        corner = layout.points((rack.x + rack.w * slot / MAX_MISSILES, rack.y)).round()
        surface.fill_polygon(icon + corner, ink)
    return surface


def _read_out(surface: Surface, layout: Layout, box: Box, text: str, ink: int) -> None:
    x, y = box.x + box.w / 2 + 0.5, box.y + box.h / 2 + 0.3
    layout.write(surface, text, x, y, ink, layout.compact, "center")


def _lamp(surface: Surface, layout: Layout, name: str, ink: int, lit: bool) -> None:
    box = cockpit.LAMPS[name]
    if lit:
        left, top, width, height = layout.pixels(box)
        surface.fill_rect(left + 1, top + 1, width - 1, height - 1, ink)
    x, y = box.x + box.w / 2 + 1, box.y + box.h / 2 + 0.5
    layout.write(
        surface, name, x, y, inks.BLACK if lit else inks.UNLIT_LEGEND, layout.small, "center"
    )


@lru_cache(maxsize=4)
def _meters(layout: Layout, ship: Gauges) -> Bars:
    shield, heat = ship.energy / FULL_SHIELD, ship.heat / FULL_HEAT
    shield_ink = (
        inks.RED if ship.energy < LOW_SHIELD else inks.YELLOW if shield < 0.5 else inks.GREEN
    )
    heat_ink = inks.RED if ship.overheated or heat > 0.75 else inks.ORANGE
    if ship.flashing:
        heat_ink = inks.WHITE
    levels = ((shield, shield_ink), (ship.speed / MAX_SPEED, inks.CYAN), (heat, heat_ink))
    bars: Bars = []
    pitch, needle = _pitch(layout), 1 + layout.fine
    for (x, y, width, height), (share, ink) in zip(_slots(layout, False), levels, strict=True):
        bars += x, y, min(width, ceil(share * width / pitch) * pitch), height, ink
    for (x, y, width, height), stick in zip(
        _slots(layout, True), (ship.roll, ship.dive), strict=False
    ):
        middle, swing = x + (width - 1) // 2, round(stick / STICK_LIMIT * (width / 2 - needle - 1))
        bars += middle + min(0, swing), y + 2, abs(swing), height - 4, inks.BLUE
        bars += middle + swing - needle + 1, y, 2 * needle - 1, height, inks.WHITE
    return bars


def _pitch(layout: Layout) -> int:
    return SEGMENT_PITCH + 2 * layout.fine


@lru_cache(maxsize=8)
def _slots(layout: Layout, right_side: bool) -> list[tuple[int, int, int, int]]:
    return [layout.pixels(cockpit.meter_box(layout, row, right_side)) for row in range(3)]


@lru_cache(maxsize=4)
def _grille(layout: Layout) -> tuple[Surface, int, int]:
    """A sprite, and its place, that cuts the three bars into segments."""
    slots, pitch = _slots(layout, False), _pitch(layout)
    left, top, width, height = slots[0]
    grille = Surface(width, slots[-1][1] + height - top)
    for _, y, _, _ in slots:
        grille.pixels[y - top : y - top + height, pitch - 1 :: pitch] = inks.BLACK
    return grille, left, top


def _radar(scene: Scene) -> Bars:
    """Each blip stands on a stalk whose foot is on the ship's own plane."""
    sx, sy = scene.layout.sx, scene.layout.sy
    centre_x, centre_y = cockpit.RADAR_CENTRE[0] * sx, cockpit.RADAR_CENTRE[1] * sy
    across, down = cockpit.RADAR_SIZE[0] * sx, cockpit.RADAR_SIZE[1] * sy
    bars: Bars = []
    for body, (right, up, ahead) in scene.bodies:
        friend = body.kind is Kind.GATE or body.kind in FRIENDS
        foe, reach = isinstance(body, (Alien, Ship)) and not friend, hypot(right, up, ahead)
        if reach < RADAR_RANGE:
            reach = RADAR_RANGE
        elif not (foe or friend):
            continue  # foes beyond range stay on the rim, so nobody is ever lost
        x = centre_x + right / reach * across
        foot = centre_y - ahead / reach * down
        stalk = up / reach * STALK_HEIGHT * sy
        ink = inks.RED if isinstance(body, Missile) else model(body.kind).ink
        if body.id == scene.ship.target and scene.blink(300):
            ink = inks.WHITE
        size = 2 if not foe else 4 if body.kind in (Kind.COBRA, Kind.BASTION) else 3
        bars += x, foot - stalk if stalk > 0 else foot, 1, abs(stalk) + 1, ink
        if friend:
            bars += _ring(round(x), round(foot - stalk), round(sx), max(1, round(sy)), ink)
        else:
            bars += x, foot - stalk - 1, size * sx, size * sy * 0.5 + 1, ink
    return bars


def _ring(x: int, y: int, across: int, down: int, ink: int) -> Bars:
    """A hollow blip, which no foe has."""
    outside = x - 2 * across, y - 2 * down, 5 * across, 4 * down, ink
    return [*outside, x - across, y - down, 3 * across, 2 * down, inks.BLACK]
