"""The side panel."""

from vbios import Screen

from ..ramps import WHITE
from ..rules.world import World
from . import text


def draw_hud(screen: Screen, world: World, player: int) -> None:
    text.plaque(screen, 240, 0, 80, 200)
    text.write(screen, f"Life {world.guys[player].life}", 248, 8, WHITE)
