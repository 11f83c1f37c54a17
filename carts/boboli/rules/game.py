"""A game from outside: start one, step it, and check it."""

from collections.abc import Sequence

from vbios.state import Random

from . import growth
from .cast import KNIGHT, Cast
from .finds import look_around
from .geometry import TILE, UNIT, centre, tile_at
from .knights import Orders, consult_map, obey
from .mapfile import read_map
from .monsters import live
from .motion import drift, jostle, slide
from .shots import fly
from .stage import Stage
from .terrain import WALK, WALL
from .waking import raise_the_slain, tend
from .world import AWAKE, NOBODY, SPARK_TICKS, Guy, Knight, Loot, Shot, Spark, World

_JOSTLE_EVERY, _TEND_EVERY = 3, 8
_RETURN_EVERY = 60 * 60


def new_world(chart: str, cast: Cast, players: int = 1) -> World:
    """Raises MapError for a broken map."""
    land = read_map(chart, cast)
    world = World(chart, [Knight(land.start) for _ in range(players)], bytes(len(land.spawns)))
    stage = Stage(world, cast, Random())
    for side, knight in enumerate(world.knights):
        knight.magic = growth.max_magic(knight)
        body = stage.enter(KNIGHT, *centre(land.start), side=side)
        for _ in range(16 * side):
            slide(stage.ground, body, UNIT, 0, WALK)
    tend(stage)
    return world


def step(world: World, cast: Cast, orders: Sequence[Orders], random: Random) -> list[Spark]:
    """One tick, with an order for each knight. Returns what happened in it."""
    stage = Stage(world, cast, random)
    players = list(zip(world.bodies, world.knights, orders, strict=True))
    for body, knight, order in players:
        consult_map(stage, body, knight, order)
    if all(knight.reading for knight in world.knights):
        return []
    _age(stage)
    for body, knight, order in players:
        obey(stage, body, knight, Orders() if knight.reading else order)
        if body.life:
            look_around(stage, body, knight)
    for guy in world.guys[len(players) :]:
        live(stage, guy)
    fly(stage)
    if world.tick % _JOSTLE_EVERY == 0:
        jostle(stage)
    if world.tick % _TEND_EVERY == 0:
        tend(stage)
    if world.won_at and (world.tick - world.won_at) % _RETURN_EVERY == _RETURN_EVERY - 1:
        raise_the_slain(stage)  # so that there is still something to do after the ending
    return stage.fresh


def _age(stage: Stage) -> None:
    world = stage.world
    world.tick += 1
    for guy in world.guys:
        if guy.flash:
            guy.flash -= 1
        if guy.frozen:
            guy.frozen -= 1
        if not guy.frozen:
            guy.timer += 1
        if guy.push_x or guy.push_y:
            drift(stage.ground, guy, stage.breed(guy).barred)
    for knight in world.knights:
        knight.region_age += 1
        knight.notice_ticks -= knight.notice_ticks > 0
    for loot in world.loot:
        loot.age += 1
    for spark in world.sparks:
        spark.age += 1
    world.sparks = [spark for spark in world.sparks if spark.age < SPARK_TICKS]


def check(world: World, cast: Cast) -> None:
    """Asserts that nothing is off the map or in a wall, and that every meter is in range."""
    stage = Stage(world, cast, Random())
    width, height = stage.land.width * TILE, stage.land.height * TILE
    things: list[Guy | Shot | Loot] = [*world.guys, *world.shots, *world.loot]
    for thing in things:
        assert 0 <= thing.x < width, f"{thing} has left the map"
        assert 0 <= thing.y < height, f"{thing} has left the map"
        assert not stage.ground.flags[tile_at(thing.x, thing.y)] & WALL, f"{thing} is in a wall"
    for guy in world.guys:
        assert stage.ground.fits(guy.x, guy.y, stage.breed(guy).barred), f"{guy} cannot be there"
        assert 0 <= guy.life <= guy.max_life, f"{guy} has its life out of range"
        assert (guy.act == "die") == (guy.life == 0), f"{guy} is neither dead nor alive"
    for knight in world.knights:
        assert 0 <= knight.magic <= growth.max_magic(knight), f"{knight}: magic"
        assert 0 <= knight.skill <= growth.skill_needed(knight), f"{knight}: Skill"
        assert 1 <= knight.level <= growth.MAX_LEVEL, f"{knight}: level"
        assert world.spells >> knight.spell & 1, f"{knight} has chosen an unknown spell"
    assert not world.opened & ~world.keys, "a gate opened without its key"
    present = [guy.spawn for guy in world.guys if guy.life] + [loot.spawn for loot in world.loot]
    awake = [number for number, fate in enumerate(world.fates) if fate == AWAKE]
    assert sorted(each for each in present if each != NOBODY) == awake, (
        "a spawn was lost or doubled"
    )
