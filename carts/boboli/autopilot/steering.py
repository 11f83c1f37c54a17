"""The pilot's state, which may lag behind the world, and steering towards a place."""

from functools import lru_cache

from vbios import Button
from vbios.state import Record, field

from ..rules.context import Context
from ..rules.geometry import STEPS, centre, facing_of, length, tile_at
from ..rules.navigation import SIDES, Ground
from ..rules.terrain import LAVA, SPIKES, SPIKES_STIR, WALK, WATER, spike_clock
from ..rules.world import NOBODY, Actor


class Pilot(Record):
    clock: int = 0
    """Its own ticks, since the world's stop under the map screen and go back in a rollback."""
    held: int = 0
    pressed_at: int = 0
    route: list[int] = []
    """The tiles to the next goal, last first."""
    replan_at: int = 0
    prayed: list[int] = []
    prey: int = NOBODY
    prey_life: int = 0
    chased_since: int = 0
    ignored: list[int] = field(default=[], name="shunned")
    """Monsters that it could not get at, by id."""
    anchor: int = 0
    anchored_at: int = 0
    """The tile near which it has been, and since when."""


STILL = Button(0)
WAYS = (
    Button.UP,
    Button.UP | Button.RIGHT,
    Button.RIGHT,
    Button.DOWN | Button.RIGHT,
    Button.DOWN,
    Button.DOWN | Button.LEFT,
    Button.LEFT,
    Button.UP | Button.LEFT,
)
"""The buttons for each facing."""
_SHORE_TILES = 6
_AROUND = sorted(
    (
        (across, down)
        for across in range(-_SHORE_TILES, _SHORE_TILES + 1)
        for down in range(-_SHORE_TILES, _SHORE_TILES + 1)
    ),
    key=lambda offset: offset[0] ** 2 + offset[1] ** 2,
)


def apart(one: Actor, other: Actor) -> int:
    return length(other.x - one.x, other.y - one.y)


def bearing(body: Actor, other: Actor) -> int:
    return facing_of(other.x - body.x, other.y - body.y)


def tiles_apart(one: int, other: int) -> int:
    return max(abs((one & 0xFF) - (other & 0xFF)), abs((one >> 8) - (other >> 8)))


@lru_cache(maxsize=8)
def reachable_tiles(ground: Ground, start: int) -> frozenset[int]:
    """Every tile to which a knight can walk. It keeps no routes, so as to fit in one tick."""
    flags, tiles = bytearray(ground.flags), [start]
    for tile in tiles:
        for side in SIDES:
            if not flags[beside := tile + side] & WALK:
                flags[beside] = WALK
                tiles.append(beside)
    return frozenset(tiles)


def footing(ctx: Context, tile: int) -> int | None:
    """The tile itself if a knight can get there, or else the nearest shore."""
    reachable = reachable_tiles(ctx.ground, ctx.land.start)
    if tile in reachable:
        return tile
    if ctx.land.terrain(tile) not in (WATER, LAVA):
        return None
    near = (tile + across + (down << 8) for across, down in _AROUND)
    return next((each for each in near if each in reachable), None)


def walk(ctx: Context, body: Actor, x: int, y: int) -> Button:
    """Heads straight for a place, but waits for spikes to sink."""
    facing = facing_of(x - body.x, y - body.y)
    step_x, step_y = STEPS[facing]
    ahead = tile_at(body.x + step_x // 2, body.y + step_y // 2)
    if (
        ctx.land.terrain(ahead) == SPIKES
        and ctx.land.terrain(tile_at(body.x, body.y)) != SPIKES
        and spike_clock(ahead, ctx.world.tick) > SPIKES_STIR * 2 // 3
    ):
        return STILL
    return WAYS[facing]


def way_to(ctx: Context, body: Actor, actor: Actor) -> tuple[int, int] | None:
    """Where to head for now, to come near somebody who is not far off."""
    tile = tile_at(actor.x, actor.y)
    shore = footing(ctx, tile)
    if shore is None:
        return None
    if shore == tile_at(body.x, body.y):
        return actor.x, actor.y
    x, y = (actor.x, actor.y) if shore == tile else centre(shore)
    return ctx.ground.waypoint(body.x, body.y, x, y, WALK)


def flee(ctx: Context, body: Actor, foe: Actor) -> Button:
    away = bearing(foe, body)
    for turn in (0, 1, -1, 2, -2):
        facing = (away + turn) % 8
        step_x, step_y = STEPS[facing]
        x, y = body.x + step_x * 3 // 4, body.y + step_y * 3 // 4
        if ctx.ground.fits(x, y, WALK):
            return WAYS[facing]
    return WAYS[bearing(body, foe)] | Button.B
