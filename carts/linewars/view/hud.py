"""The head-up display: sights, laser beams, target box, pointers and banners."""

from math import hypot

from vbios import Surface

from ..rules import Alien, Happening, Missile, Ship
from ..rules.bodies import FULL_SHIELD, LOCK_TIME
from ..rules.space import METRE
from ..rules.species import RADIUS, SPECIES
from ..rules.weapons import first_in_sights
from . import inks
from .camera import FOCAL_LENGTH, NEAR
from .effects import BEAM_TIME, event_position
from .layout import MIDDLE, SIGHTS, Floats
from .lettering import Finish, draw_title
from .metalwork import Outline
from .scene import Scene

POINTER_ORBIT = (112, 60)
IN_VIEW = (135, 72)  # units from the sights within which a foe needs no pointer
GUN_OFFSET, GUN_Y = 78, 180
BANNER_TIME = 2000
BANNER_Y = 38
LABEL_REACH, LABEL_FLOOR = 100, 158
POINTS_TIME = 1100
HURT_MARK_TIME = 600
_SIGHT_ENDS = (
    (-15, 0), (-6, 0), (6, 0), (15, 0), (0, -13), (0, -6), (0, 6), (0, 10),
    (-15, 0), (-15, 3), (15, 0), (15, 3),
)  # fmt: skip


def draw_hud(surface: Surface, scene: Scene) -> None:
    _draw_beams(surface, scene)
    _draw_sights(surface, scene)
    _draw_pointers(surface, scene)
    banner_shown = _draw_banner(surface, scene)
    # Labels keep out of the banner's way, and out from under the canopy's frame.
    top = BANNER_Y + 30 if banner_shown else 26
    for index, body in enumerate(scene.bodies):
        if body.id == scene.ship.target:
            _draw_target(surface, scene, index, top)
    _draw_points(surface, scene, top)


def _draw_beams(surface: Surface, scene: Scene) -> None:
    shot = scene.latest(Happening.LASER, BEAM_TIME, own=True)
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


def _draw_sights(surface: Surface, scene: Scene) -> None:
    layout, ship = scene.layout, scene.ship
    on_target = first_in_sights(ship, scene.world.foes(ship))
    centre = layout.points(SIGHTS).round()
    lines = (layout.points(_SIGHT_ENDS).round() + centre).reshape(-1, 4)
    surface.line_many(lines, inks.RED if on_target else inks.GREEN)
    surface.pixel(centre[0], centre[1], inks.WHITE)


def _draw_target(surface: Surface, scene: Scene, index: int, top: float) -> None:
    layout, ship, body = scene.layout, scene.ship, scene.bodies[index]
    x, y, depth = scene.viewed[index]
    if depth < NEAR:
        return
    x, y = x / depth, y / depth
    size = min(48.0, max(8.0, RADIUS[body.kind] * FOCAL_LENGTH / depth + 2))
    closing = size + 14 * (1 - ship.tracked / LOCK_TIME)
    ink = inks.RED if ship.locked else inks.YELLOW
    across, down, arm_x, arm_y = (
        closing * layout.sx,
        closing * layout.sy,
        4 * layout.sx,
        4 * layout.sy,
    )
    for side in (-1, 1):
        for end in (-1, 1):
            corner_x, corner_y = x + side * across, y + end * down
            surface.line(corner_x, corner_y, corner_x - side * arm_x, corner_y, ink)
            surface.line(corner_x, corner_y, corner_x, corner_y - end * arm_y, ink)
    full = FULL_SHIELD if isinstance(body, Ship) else SPECIES[body.kind].hull
    left, bar_y, width = x - 9 * layout.sx, y + down + 2 * layout.sy, 18 * layout.sx
    surface.fill_rect(left, bar_y, width, 2, inks.MAROON)
    surface.fill_rect(left, bar_y, width * body.energy / full, 2, inks.GREEN)
    label_y = y / layout.sy + closing + 9
    if top < label_y < LABEL_FLOOR and abs(x / layout.sx - MIDDLE) < LABEL_REACH:
        label = f"{body.kind.name} {int(depth // METRE // 10 * 10)}"
        layout.tag(surface, label, x / layout.sx, label_y, ink, layout.small)


def _draw_pointers(surface: Surface, scene: Scene) -> None:
    """Arrows to the nearest foe and to missiles, and a mark on the side of the last blow."""
    foes = []
    for body, local in zip(scene.bodies, scene.local, strict=True):
        if isinstance(body, Ship):
            _point_at(surface, scene, local, inks.WHITE)
        elif isinstance(body, Alien):
            foes.append(local)
        elif isinstance(body, Missile) and body.target == scene.ship.id and scene.blink(250):
            _point_at(surface, scene, local, inks.RED)
    if foes:
        _point_at(surface, scene, min(foes, key=lambda local: hypot(*local)), inks.YELLOW)
    if blow := scene.latest(Happening.HURT, HURT_MARK_TIME, own=True):
        right, up, _ = scene.camera.axes @ (blow[0].position - scene.camera.position)
        for out in (0.42, 0.47):
            chevron = _arrow(scene, right, up, out, ((-5, -12), (0, 0), (-5, 12), (-2, 0)))
            surface.fill_polygon(chevron, inks.RED)


def _point_at(surface: Surface, scene: Scene, local: list[float], ink: int) -> None:
    right, up, ahead = local
    if (
        abs(right) * FOCAL_LENGTH < IN_VIEW[0] * ahead
        and abs(up) * FOCAL_LENGTH < IN_VIEW[1] * ahead
    ):
        return
    arrow = _arrow(scene, right, up, 1, ((7, 0), (-5, 6), (-2, 0), (-5, -6)))
    surface.fill_polygon(arrow, ink)
    surface.polygon(arrow, inks.WHITE if ahead > 0 else inks.ORANGE)


def _arrow(scene: Scene, right: float, up: float, out: float, shape: Outline) -> Floats:
    """A shape that points along +x, turned to a bearing and set `out` of the way to the orbit."""
    size = hypot(right, up)
    dx, dy = (right / size, -up / size) if size else (0.0, -1.0)
    reach = out / hypot(dx / POINTER_ORBIT[0], dy / POINTER_ORBIT[1])
    x, y = SIGHTS[0] + dx * reach, SIGHTS[1] + dy * reach
    return scene.layout.points([(x + a * dx - b * dy, y + a * dy + b * dx) for a, b in shape])


def _draw_points(surface: Surface, scene: Scene, top: float) -> None:
    layout = scene.layout
    # Only the newest: two kills close together would print over each other.
    if (kill := scene.latest(Happening.EXPLOSION, POINTS_TIME, own=True)) is None:
        return
    event, age = kill
    x, y, depth = scene.camera.view(event_position(event, age)).tolist()
    if depth > NEAR:
        x, y = x / depth / layout.sx, y / depth / layout.sy - 22 - 14 * age / POINTS_TIME
        if top < y < LABEL_FLOOR and abs(x - MIDDLE) < LABEL_REACH:
            layout.tag(surface, f"+{event.value}", x, y, inks.WHITE, layout.body)


def _draw_banner(surface: Surface, scene: Scene) -> bool:
    layout = scene.layout
    if start := scene.latest(Happening.WAVE_START, BANNER_TIME):
        title, age, caption = f"WAVE {start[0].value}", start[1], ""
    elif clear := scene.latest(Happening.WAVE_CLEAR, BANNER_TIME):
        title, age, caption = "WAVE CLEAR", clear[1], f"BONUS {clear[0].value}"
    else:
        return False
    opening = min(age, BANNER_TIME - age) / 250
    draw_title(surface, layout, title, BANNER_Y, 14, Finish.CHROME, opening)
    if caption and opening >= 1:
        layout.tag(surface, caption, MIDDLE, BANNER_Y + 19, inks.YELLOW, layout.body)
    return True
