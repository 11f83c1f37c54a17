"""Moving bodies: along walls, round corners, and out of each other's way."""

from collections import defaultdict

from .context import Context
from .geometry import UNIT, scaled, share
from .navigation import Ground
from .world import Actor

FASTEST = 5 * UNIT
_SLIPS = (3 * UNIT, -3 * UNIT, 7 * UNIT, -7 * UNIT)
"""A corner that overlaps the feet by no more than one of these is walked round."""
_MOST_PUSH = 3 * UNIT

_Body = tuple[int, int, int, int, int, int]
"""Its left edge, x, y, radius, weight and number."""


def slide(ground: Ground, actor: Actor, dx: int, dy: int, barred: int) -> bool:
    """Moves as far as the ground allows. False if it could not move at all."""
    x, y = actor.x, actor.y
    if ground.fits(x + dx, y + dy, barred):
        actor.x, actor.y = x + dx, y + dy
    elif dx and ground.fits(x + dx, y, barred):
        actor.x += dx
    elif dy and ground.fits(x, y + dy, barred):
        actor.y += dy
    elif not (dx and dy):
        _slip(ground, actor, dx, dy, barred)
    return (x, y) != (actor.x, actor.y)


def _slip(ground: Ground, actor: Actor, dx: int, dy: int, barred: int) -> None:
    for slip in _SLIPS:
        aside_x, aside_y = (0, slip) if dx else (slip, 0)
        x, y = actor.x + aside_x * UNIT // abs(slip), actor.y + aside_y * UNIT // abs(slip)
        beyond = actor.x + dx + aside_x, actor.y + dy + aside_y
        if ground.fits(*beyond, barred) and ground.fits(x, y, barred):
            actor.x, actor.y = x, y
            return


def shove(actor: Actor, dx: int, dy: int, force: int) -> None:
    actor.push_x, actor.push_y = scaled(dx, dy, min(force, FASTEST))


def drift(ground: Ground, actor: Actor, barred: int) -> None:
    slide(ground, actor, actor.push_x, actor.push_y, barred)
    actor.push_x, actor.push_y = share(actor.push_x, 4, 5), share(actor.push_y, 4, 5)


def separate_actors(ctx: Context) -> None:
    """Overlapping bodies push each other apart, and the lighter gives way."""
    crowd = [
        (actor, ctx.breed(actor))
        for actor in ctx.world.actors
        if actor.life and actor.act not in ("dive", "dash")
    ]
    pushes: defaultdict[int, list[int]] = defaultdict(lambda: [0, 0])
    for flying in (False, True):  # those who fly push only each other
        bodies = [
            (
                actor.x - breed.radius * UNIT,
                actor.x,
                actor.y,
                breed.radius * UNIT,
                breed.weight,
                number,
            )
            for number, (actor, breed) in enumerate(crowd)
            if (breed.moves == "fly") == flying
        ]
        _push_apart(sorted(bodies), pushes)
    for number, (dx, dy) in pushes.items():
        actor, breed = crowd[number]
        if (dx or dy) and breed.speed:
            dx, dy = min(max(dx, -_MOST_PUSH), _MOST_PUSH), min(max(dy, -_MOST_PUSH), _MOST_PUSH)
            slide(ctx.ground, actor, dx, dy, breed.barred)


def _push_apart(bodies: list[_Body], pushes: defaultdict[int, list[int]]) -> None:
    """They come sorted by their left edges, so each need only be tried against the next few."""
    for after, (_, x, y, radius, weight, one) in enumerate(bodies, 1):
        right = x + radius
        for left, other_x, other_y, other_radius, other_weight, other in bodies[after:]:
            if left >= right:
                break
            if (tall := abs(y - other_y)) >= radius + other_radius:
                continue
            wide = abs(x - other_x)
            apart = wide + tall * 3 // 8 if wide > tall else tall + wide * 3 // 8  # an octagon
            if (overlap := min(radius + other_radius - apart, _MOST_PUSH)) <= 0:
                continue
            # The tie-break parts two who stand on the very same spot.
            dx, dy = x - other_x + (1 if one > other else -1), y - other_y
            for number, way, against in ((one, 1, other_weight), (other, -1, weight)):
                force, push = way * (overlap * against // (weight + other_weight)), pushes[number]
                push[0] += share(dx, force, apart + 1)
                push[1] += share(dy, force, apart + 1)
