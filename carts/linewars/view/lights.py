"""What the machine adds to space: a copper sky, raster bars, true-colour light or cycling."""

from vbios import Screen

from ..rules import EventType
from ..rules.bodies import RADIUS
from . import effects
from .mesh import SUNLIGHT
from .scene import Scene
from .sky import SUN_SIZE, draw_glow, visible_direction

WINDOW_BOTTOM = 166
MOST_LIGHTS = 4


def draw_lights(screen: Screen, scene: Scene) -> None:
    camera, layout = scene.camera, scene.layout
    draw_glow(screen, layout, scene.sortie.mission.sector if scene.sortie else 0, WINDOW_BOTTOM)
    if screen.display.shades <= 256 or layout.wireframe:
        return
    if sun := visible_direction(camera, SUNLIGHT, 4 * SUN_SIZE):
        screen.light(*camera.pixel(sun), 130, 0xFFB060)
    for event, age in scene.recent(EventType.EXPLOSION, effects.EXPLOSION_TIME)[-MOST_LIGHTS:]:
        centre, left = effects.wreck_centre(camera, event, age), 1 - age / effects.EXPLOSION_TIME
        if event.kind and camera.sees(centre, 0):
            reach = min(30 + 5 * camera.fx * RADIUS[event.kind] / centre[2], 170)
            screen.light(*camera.pixel(centre), reach, _faded((255, 150, 50), left**2))
    if shot := scene.latest(EventType.LASER, effects.BEAM_TIME, own=True):
        colour = _faded((50, 160, 255), 1 - shot[1] / effects.BEAM_TIME)
        for gun in (0.27, 0.73):
            screen.light(gun * layout.width, WINDOW_BOTTOM * layout.sy, 70, colour)


def _faded(colour: tuple[int, int, int], share: float) -> list[int]:
    return [round(gun * min(share, 1)) for gun in colour]
