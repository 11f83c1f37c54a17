"""Composes the view of the world."""

from vbios import Screen

from ..rules import World
from . import actors, sparks


def view_origin(world: World, player: int) -> tuple[int, int]:
    body = world.guys[player]
    return body.x // 16 - 120, body.y // 16 - 108


def draw_playfield(screen: Screen, world: World, player: int) -> None:
    left, top = view_origin(world, player)
    draw_view(screen, world, left + 120, top + 100, 240)


def draw_view(screen: Screen, world: World, x: int, y: int, width: int = 240) -> None:
    left, top = x - width // 2, y - 100
    screen.clip(0, 0, width, 200)
    screen.clear(152)
    screen.camera(left, top)
    actors.draw_shadows(screen, world, left, top)
    for _, picture, at_x, at_y, remap in actors.standing(world, 0, left, top):
        picture.draw(screen, at_x, at_y, remap)
    sparks.draw_sparks(screen, world, left, top)
    screen.camera()
    screen.clip()
