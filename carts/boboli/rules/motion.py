"""Moving bodies: along walls, round corners, and out of each other's way."""

from operator import attrgetter

from .geometry import UNIT, length, scaled, share
from .ground import Ground
from .stage import Stage
from .world import Guy

FASTEST = 5 * UNIT
_SLIPS = (3 * UNIT, -3 * UNIT, 7 * UNIT, -7 * UNIT)
"""A corner that overlaps the feet by no more than one of these is walked round."""
_WIDEST_PAIR = 40 * UNIT
_JOSTLE = 12


def slide(ground: Ground, guy: Guy, dx: int, dy: int, barred: int) -> bool:
    """Moves as far as the ground allows. False if it could not move at all."""
    x, y = guy.x, guy.y
    if ground.fits(x + dx, y + dy, barred):
        guy.x, guy.y = x + dx, y + dy
    elif dx and ground.fits(x + dx, y, barred):
        guy.x += dx
    elif dy and ground.fits(x, y + dy, barred):
        guy.y += dy
    elif not (dx and dy):
        _slip(ground, guy, dx, dy, barred)
    return (x, y) != (guy.x, guy.y)


def _slip(ground: Ground, guy: Guy, dx: int, dy: int, barred: int) -> None:
    for slip in _SLIPS:
        aside_x, aside_y = (0, slip) if dx else (slip, 0)
        x, y = guy.x + aside_x * UNIT // abs(slip), guy.y + aside_y * UNIT // abs(slip)
        beyond = guy.x + dx + aside_x, guy.y + dy + aside_y
        if ground.fits(*beyond, barred) and ground.fits(x, y, barred):
            guy.x, guy.y = x, y
            return


def shove(guy: Guy, dx: int, dy: int, force: int) -> None:
    guy.push_x, guy.push_y = scaled(dx, dy, min(force, FASTEST))


def drift(ground: Ground, guy: Guy, barred: int) -> None:
    slide(ground, guy, guy.push_x, guy.push_y, barred)
    guy.push_x, guy.push_y = share(guy.push_x, 4, 5), share(guy.push_y, 4, 5)


def jostle(stage: Stage) -> None:
    solid = (guy for guy in stage.world.guys if guy.life and guy.act not in ("dive", "dash"))
    crowd = [(guy, stage.breed(guy)) for guy in sorted(solid, key=attrgetter("x"))]
    for number, (one, ones) in enumerate(crowd, 1):
        for other, others in crowd[number:]:
            dx, dy, room = other.x - one.x, other.y - one.y, (ones.radius + others.radius) * UNIT
            if dx > _WIDEST_PAIR:
                break
            if dx >= room or abs(dy) >= room or (ones.moves == "fly") != (others.moves == "fly"):
                continue
            force = min(room - length(dx, dy), 4 * _JOSTLE)
            for guy, breed, against, sign in ((one, ones, others, -1), (other, others, ones, 1)):
                if force > 0 and breed.speed:
                    part = force * against.weight // (ones.weight + others.weight)
                    slide(stage.ground, guy, *scaled(dx or 1, dy, sign * part), breed.barred)
