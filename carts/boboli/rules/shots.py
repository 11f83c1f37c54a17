"""Projectiles. They end at a wall, and the map's edge is one."""

from .combat import Force, strike
from .geometry import TILE, UNIT, scaled, tile_at
from .stage import Stage
from .terrain import WALL
from .world import MONSTERS, Guy, Shot

MAX_SHOTS = 120
_RADIUS = 3 * UNIT
_NEAR = 3 * TILE
_HOMES_FOR = 90


def fire(stage: Stage, guy: Guy, kind: str, dx: int, dy: int, damage: int) -> None:
    if len(stage.world.shots) < MAX_SHOTS:
        velocity = scaled(dx, dy if dx or dy else 1, stage.cast.shots[kind].speed)
        stage.world.shots.append(Shot(kind, guy.x, guy.y, *velocity, guy.side, damage))


def fly(stage: Stage) -> None:
    world = stage.world
    if not world.shots:
        return
    foes = {side: stage.foes(side) for side in {shot.side for shot in world.shots}}
    # A champion's death, in the middle of this, takes the monsters' shots out of the list.
    spent = {id(shot) for shot in list(world.shots) if not _advance(stage, shot, foes[shot.side])}
    world.shots = [shot for shot in world.shots if id(shot) not in spent]


def _advance(stage: Stage, shot: Shot, foes: list[Guy]) -> bool:
    """False once the shot is spent."""
    kind, flags = stage.cast.shots[shot.kind], stage.ground.flags
    shot.age += 1
    if kind.homing and foes and shot.age < _HOMES_FOR and shot.age % 4 == 0:
        prey = min(foes, key=lambda foe: stage.gap(shot.x, shot.y, foe))
        pull_x, pull_y = scaled(prey.x - shot.x, prey.y - shot.y, kind.speed)
        shot.dx, shot.dy = scaled(4 * shot.dx + pull_x, 4 * shot.dy + pull_y, kind.speed)
    x, y = shot.x + shot.dx, shot.y + shot.dy
    between_corners = flags[tile_at(x, shot.y)] & flags[tile_at(shot.x, y)]
    if (flags[tile_at(x, y)] | between_corners) & WALL or shot.age > kind.lasts:
        _burst(stage, shot, None)
        return False
    shot.x, shot.y = x, y
    for foe in foes:
        near = abs(foe.x - x) < _NEAR and abs(foe.y - y) < _NEAR
        if near and foe.life and stage.gap(x, y, foe) <= _RADIUS:
            return _meet(stage, shot, foe)
    return True


def _meet(stage: Stage, shot: Shot, foe: Guy) -> bool:
    behind = foe.x - 4 * shot.dx, foe.y - 4 * shot.dy
    force: Force = "blow" if shot.side == MONSTERS or stage.knight(foe) else "magic"
    outcome = strike(stage, foe, shot.side, *behind, shot.damage, force)
    if outcome == "parried":
        shot.dx, shot.dy, shot.side, shot.age = -shot.dx, -shot.dy, foe.side, 0
        shot.damage *= 2
    if outcome in ("parried", "missed"):
        return True
    _burst(stage, shot, foe)
    return False


def _burst(stage: Stage, shot: Shot, struck: Guy | None) -> None:
    blast = stage.cast.shots[shot.kind].blast
    stage.spark("blast" if blast else "fizzle", shot.x, shot.y, blast, shot.kind)
    for foe in stage.within(shot.side, shot.x, shot.y, blast * UNIT) if blast else ():
        if foe is not struck:
            strike(stage, foe, shot.side, shot.x, shot.y, shot.damage // 2, "magic")
