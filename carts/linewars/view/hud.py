"""The head-up display: sights, laser beams, target box, pointers and banners."""

from functools import lru_cache
from math import hypot

import numpy as np

from vbios import Surface

from ..controls import SIGHTS
from ..rules import Alien, Body, EventType, Kind, Missile, Ship
from ..rules.bodies import FRIENDS, FULL_SHIELD, LOCK_TIME, RADIUS, SPECIES
from ..rules.geometry import METRE
from ..rules.ship import in_sights
from . import inks
from .camera import FOCAL_LENGTH, NEAR, Point
from .effects import BEAM_TIME, wreck_centre
from .layout import MIDDLE, Floats, Layout
from .scene import Scene
from .titles import Finish, draw_title

POINTER_ORBIT = (112, 60)
IN_VIEW = (135, 72)  # units from the sights within which a foe needs no pointer
GUN_OFFSET, GUN_Y = 78, 180
BANNER_TIME, BANNER_OPENING, BANNER_Y = 2000, 200, 38
CLEAR_DELAY = 800  # lets the wave's last explosion be seen
LABEL_REACH, LABEL_CEILING, LABEL_FLOOR = 100, 26, 158
SIGHTS_CLEARANCE = (50, 17)
POINTS_TIME = 1100
HURT_MARK_TIME, HURT_MARK_ORBIT = 600, 0.45
_SIGHT_ENDS = (
    (-15, 0), (-6, 0), (6, 0), (15, 0), (0, -13), (0, -6), (0, 6), (0, 10),
    (-15, 0), (-15, 3), (15, 0), (15, 3),
)  # fmt: skip
_CROSS_ENDS = (
    (-9, -9), (-4, -4), (9, -9), (4, -4), (-9, 9), (-4, 4), (9, 9), (4, 4),
)  # fmt: skip
# Each is the tip, one wing's end and the notch of a shape that points along +x.
Shape = tuple[int, tuple[int, int], int]
_ARROW, _CHEVRON = (7, (-5, 6), -2), (2, (-5, 13), -2)
_DIAMOND, _BARB, _DART = (8, (0, 5), -6), (4, (-4, 7), 0), (9, (-6, 3), -6)


def draw_hud(surface: Surface, scene: Scene) -> None:
    _draw_beams(surface, scene)
    draw_pointers(surface, scene)
    # Labels keep out of the banner's way, and out from under the canopy's frame.
    ceiling = BANNER_Y + 30 if _draw_banner(surface, scene) else LABEL_CEILING
    on_target, label_y = False, None
    for body, local in scene.bodies:
        if body.id == scene.ship.target and local[2] > NEAR:
            label_y = _draw_target(surface, scene, body, local, ceiling)
        ahead = abs(local[0]) + abs(local[1]) < local[2]
        if ahead and not on_target and isinstance(body, (Alien, Ship)):
            on_target = body.kind not in FRIENDS and in_sights(scene.ship, body)
    surface.line_many(_sights(scene.layout, on_target), inks.RED if on_target else inks.GREEN)
    _draw_points(surface, scene, ceiling, label_y)


@lru_cache(maxsize=4)
def _sights(layout: Layout, on_target: bool) -> Floats:
    ends = _SIGHT_ENDS + _CROSS_ENDS if on_target else _SIGHT_ENDS
    return (layout.points(ends).round() + layout.points(SIGHTS).round()).reshape(-1, 4)


def _draw_beams(surface: Surface, scene: Scene) -> None:
    shot = scene.latest(EventType.LASER, BEAM_TIME, own=True)
    if shot is None:
        return
    sx, sy = scene.layout.sx, scene.layout.sy
    x, y, base = SIGHTS[0] * sx, SIGHTS[1] * sy, GUN_Y * sy
    fade = 1 - 0.8 * shot[1] / BEAM_TIME
    for side in (-1, 1):
        gun = x + side * GUN_OFFSET * sx
        for width, ink in ((6, inks.BLUE), (3.5, inks.CYAN), (1.2, inks.WHITE)):
            half = width * fade * sx
            surface.fill_triangle(gun - half, base, gun + half, base, x + side, y + 1, ink)


def _draw_target(surface: Surface, scene: Scene, body: Body, local: Point, ceiling: float) -> float:
    """Corners that close in as the lock builds, and the hull left. Returns the label's height."""
    layout, ship = scene.layout, scene.ship
    (x, y), sx, sy = scene.camera.pixel(local), layout.sx, layout.sy
    size = min(48.0, max(8.0, RADIUS[body.kind] * FOCAL_LENGTH / local[2] + 2))
    size += 14 * (1 - ship.tracked / LOCK_TIME)
    ink = inks.RED if ship.locked else inks.YELLOW
    for side, end in ((-sx, -sy), (sx, -sy), (-sx, sy), (sx, sy)):
        corner_x, corner_y = x + side * size, y + end * size
        surface.line(corner_x, corner_y, corner_x - 4 * side, corner_y, ink)
        surface.line(corner_x, corner_y, corner_x, corner_y - 4 * end, ink)
    full = FULL_SHIELD if isinstance(body, Ship) else SPECIES[body.kind].hull
    left, bar_y, width = x - 9 * sx, y + (size + 2) * sy, 18 * sx
    surface.fill_rect(left, bar_y, width, 2, inks.MAROON)
    surface.fill_rect(left, bar_y, width * body.energy / full, 2, inks.GREEN)
    label_y = y / sy + size + 10
    if _has_room(x / sx, label_y, ceiling):
        name = "RIVAL" if isinstance(body, Ship) else body.kind.name  # COBRA may be your own name
        label = f"{name} {int(local[2] // METRE // 10 * 10)}"
        layout.tag(surface, label, x / sx, label_y, ink, layout.small)
    return label_y


def _has_room(x: float, y: float, ceiling: float) -> bool:
    on_sights = (
        abs(x - SIGHTS[0]) < SIGHTS_CLEARANCE[0] and abs(y - SIGHTS[1]) < SIGHTS_CLEARANCE[1]
    )
    return ceiling < y < LABEL_FLOOR and abs(x - MIDDLE) < LABEL_REACH and not on_sights


def draw_pointers(surface: Surface, scene: Scene) -> None:
    """Arrows to the nearest foe and to missiles, and a mark on the side of the last blow."""
    foes, quarry = [], scene.sortie.quarry(scene.world) if scene.sortie else []
    for body, local in scene.bodies:
        if isinstance(body, Alien):
            foes.append((all(body is not each for each in quarry), hypot(*local), local))
        elif body.kind is Kind.GATE or body.kind in FRIENDS:
            _point_at(surface, scene.layout, local, inks.CYAN, _DIAMOND, 0.8)
        elif isinstance(body, Ship):
            for out in (0.88, 0.76):
                _point_at(surface, scene.layout, local, inks.WHITE, _BARB, out)
        elif isinstance(body, Missile) and body.target == scene.ship.id and scene.blink(250):
            _point_at(surface, scene.layout, local, inks.RED, _DART)
    if foes:
        _point_at(surface, scene.layout, min(foes)[2], inks.YELLOW)
    if blow := scene.latest(EventType.HURT, HURT_MARK_TIME, own=True):
        source = scene.camera.local(blow[0].position)
        surface.fill_polygon(_aimed(scene.layout, _CHEVRON, source, HURT_MARK_ORBIT), inks.RED)


def _point_at(
    surface: Surface, layout: Layout, local: Point, ink: int, shape: Shape = _ARROW, out: float = 1
) -> None:
    right, up, ahead = local
    if max(abs(right) / IN_VIEW[0], abs(up) / IN_VIEW[1]) * FOCAL_LENGTH >= ahead:
        surface.fill_polygon(_aimed(layout, shape, local, out), ink)


def _aimed(layout: Layout, shape: Shape, local: Point, out: float) -> Floats:
    """A shape turned towards a point, and set `out` of the way from the sights to the orbit."""
    size = hypot(local[0], local[1])
    dx, dy = (local[0] / size, -local[1] / size) if size else (0.0, -1.0)
    reach = out / hypot(dx / POINTER_ORBIT[0], dy / POINTER_ORBIT[1])
    x, y = SIGHTS[0] + dx * reach, SIGHTS[1] + dy * reach
    tip, (back, wide), notch = shape
    outline = ((tip, 0), (back, wide), (notch, 0), (back, -wide))
    sx, sy = layout.sx, layout.sy
    return np.array([((x + a * dx - b * dy) * sx, (y + a * dy + b * dx) * sy) for a, b in outline])


def _draw_points(surface: Surface, scene: Scene, ceiling: float, label_y: float | None) -> None:
    # Only the newest: two kills close together would print over each other.
    if (kill := scene.latest(EventType.EXPLOSION, POINTS_TIME, own=True)) is None:
        return
    layout, (event, age) = scene.layout, kill
    centre = wreck_centre(scene.camera, event, age)
    if centre[2] > NEAR:
        x, y = scene.camera.pixel(centre)
        x, y = x / layout.sx, y / layout.sy - 22 - 14 * age / POINTS_TIME
        if _has_room(x, y, ceiling) and (label_y is None or abs(y - label_y) > 10):
            layout.tag(surface, f"+{event.value}", x, y, inks.WHITE, layout.body)


def _draw_banner(surface: Surface, scene: Scene) -> bool:
    layout = scene.layout
    clear = scene.latest(EventType.WAVE_CLEAR, CLEAR_DELAY + BANNER_TIME)
    if scene.sortie and 0 < scene.world.time < BANNER_TIME:
        title, age = f"MISSION {scene.sortie.number + 1}", max(0, scene.time)
        caption = scene.sortie.mission.name
    elif start := scene.latest(EventType.WAVE_START, BANNER_TIME):
        title, age, caption = f"WAVE {start[0].value}", start[1], ""
    elif clear and clear[1] > CLEAR_DELAY:
        title, age, caption = "WAVE CLEAR", clear[1] - CLEAR_DELAY, f"BONUS {clear[0].value}"
    else:
        return False
    opening = min(age, BANNER_TIME - age) / BANNER_OPENING
    draw_title(surface, layout, title, BANNER_Y, 18, Finish.CHROME, opening)
    if caption and opening >= 1:
        layout.tag(surface, caption, MIDDLE, BANNER_Y + 19, inks.YELLOW, layout.body)
    return True
