"""Moving bodies: along walls, round corners, and out of each other's way."""

import numpy as np

from .geometry import UNIT, scaled, share
from .ground import Ground
from .stage import Stage
from .world import Guy

FASTEST = 5 * UNIT
_SLIPS = (3 * UNIT, -3 * UNIT, 7 * UNIT, -7 * UNIT)
"""A corner that overlaps the feet by no more than one of these is walked round."""
_FLYING_HEIGHT = 1 << 20
"""So high that those who fly jostle only each other."""
_JOSTLE = 3 * UNIT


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
    """Overlapping bodies push each other apart, and the lighter gives way."""
    crowd = [
        (guy, stage.breed(guy))
        for guy in stage.world.guys
        if guy.life and guy.act not in ("dive", "dash")
    ]
    bodies = [
        (guy.x, guy.y + _FLYING_HEIGHT * (breed.moves == "fly"), breed.radius * UNIT, breed.weight)
        for guy, breed in crowd
    ]
    for (guy, breed), (dx, dy) in zip(crowd, _pushes(bodies), strict=True):
        if (dx or dy) and breed.speed:
            slide(stage.ground, guy, dx, dy, breed.barred)


def _pushes(bodies: list[tuple[int, int, int, int]]) -> list[list[int]]:
    x, y, radius, weight = np.array(bodies, np.int64).reshape(-1, 4).T
    dx, dy = x[:, None] - x, y[:, None] - y
    wide, tall = abs(dx), abs(dy)
    apart = np.maximum(wide, tall) + np.minimum(wide, tall) * 3 // 8  # an octagon, for a circle
    overlap = radius[:, None] + radius - apart
    np.fill_diagonal(overlap, 0)
    one, other = np.nonzero(overlap > 0)
    pushes = np.zeros((len(bodies), 2), np.int64)
    if len(one):
        force = (
            np.minimum(overlap[one, other], _JOSTLE)
            * weight[other]
            // (weight[one] + weight[other])
        )
        # The tie-break parts two who stand on the very same spot.
        away = np.stack([dx[one, other] + np.sign(one - other), dy[one, other]], axis=1)
        sizes = abs(away) * force[:, None] // (apart[one, other, None] + 1)
        np.add.at(pushes, one, np.sign(away) * sizes)
    limited: list[list[int]] = np.minimum(np.maximum(pushes, -_JOSTLE), _JOSTLE).tolist()
    return limited
