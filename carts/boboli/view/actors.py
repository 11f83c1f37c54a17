"""Characters, pickups and shots."""

from vbios import Surface

from ..rules.world import World
from .banks import Picture
from .poses import breed_of, picture_of

Standing = tuple[int, Picture, int, int, bytes | None]


def draw_shadows(surface: Surface, world: World, left: int, top: int) -> None:
    """What lies on the ground."""


def standing(world: World, player: int, left: int, top: int) -> list[Standing]:
    return [
        (guy.y >> 4, picture_of(guy, breed_of(guy), world.tick), guy.x >> 4, guy.y >> 4, None)
        for guy in world.guys
    ]
