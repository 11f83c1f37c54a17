"""What has just happened, drawn over everything."""

from vbios import Surface

from ..ramps import WHITE
from ..rules.world import World


def draw_sparks(surface: Surface, world: World, left: int, top: int) -> None:
    for spark in world.sparks:
        if spark.age < 8:
            surface.circle(spark.x >> 4, (spark.y >> 4) - 9, spark.age, WHITE)
