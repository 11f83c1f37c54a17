"""The title picture."""

from vbios import Screen

from ...scenes import Scene
from .stagecraft import HEROIC, VILLAIN, backdrop, lightning, portrait, show, stars

_GLINT_PERIOD, _GLINT_WIDTH = 260, 12


def draw_title(screen: Screen, clock: int) -> None:
    backdrop(screen, Scene.DUSK, clock)
    stars(screen, clock)
    lightning(screen, clock, 420)
    portrait(screen, VILLAIN, 272, 192)
    portrait(screen, HEROIC, 52, 193)
    draw_logo(screen, clock)


def draw_logo(screen: Screen, clock: int) -> None:
    show(screen, Scene.LOGO)
    sweep = clock % _GLINT_PERIOD * 5
    for top in range(0, 60, 4):
        screen.clip(sweep - top // 2, top, _GLINT_WIDTH, 4)
        show(screen, Scene.GLINT)
    screen.clip()
