"""Everything on the screen that is not the world."""

from vbios import Screen

from ..rules.world import World
from .chart import draw_chart
from .legend import draw_legend
from .notices import draw_notices
from .panel import draw_panel


def draw_hud(screen: Screen, world: World, player: int) -> None:
    if world.knights[player].reading:
        draw_chart(screen, world, player)
        draw_legend(screen, world, player)
    else:
        draw_notices(screen, world, player)
        draw_panel(screen, world, player)
