"""Starts, steps and checks a game."""

from collections.abc import Sequence

from vbios.state import Random

from . import growth
from .cast import KNIGHT, Cast
from .context import Context, drift, separate_actors, slide
from .gear import GEAR
from .geometry import TILE, UNIT, centre, tile_at
from .knights import Orders, interact, update_knight, use_map_screen
from .mapfile import read_map
from .monster_ai import update_monster
from .puzzles import feel_spells
from .spawning import respawn_monsters, update_spawns
from .spells import move_shots
from .terrain import WALK, WALL
from .world import (
    AWAKE,
    DIFFICULTIES,
    EVENT_TICKS,
    NOBODY,
    NORMAL,
    Actor,
    Event,
    Knight,
    Loot,
    Shot,
    World,
)

_SEPARATE_EVERY, _SPAWN_EVERY = 3, 8
_RETURN_EVERY = 60 * 60


def new_world(map_text: str, cast: Cast, players: int = 1, difficulty: int = NORMAL) -> World:
    """Raises MapError for a broken map."""
    land = read_map(map_text, cast)
    world = World(map_text, [Knight(land.start) for _ in range(players)], bytes(len(land.spawns)))
    world.difficulty = difficulty
    world.blocks = {tile: tile for tile, site in land.sites.items() if site.kind == "block"}
    ctx = Context(world, cast, Random())
    for side, knight in enumerate(world.knights):
        knight.magic = growth.max_magic(knight)
        body = ctx.add_actor(KNIGHT, *centre(land.start), side=side)
        for _ in range(16 * side):
            slide(ctx.ground, body, UNIT, 0, WALK)
    update_spawns(ctx)
    return world


def step(
    world: World, cast: Cast, orders: Sequence[Orders], random: Random, away: int = NOBODY
) -> list[Event]:
    """One tick, with an order for each knight. Returns what happened in it."""
    ctx = Context(world, cast, random, away)
    players = list(zip(world.bodies, world.knights, orders, strict=True))
    for body, knight, order in players:
        use_map_screen(ctx, body, knight, order)
        if body.id == away:
            knight.reading = knight.hostile = False
    if all(knight.reading or side == away for side, knight in enumerate(world.knights)):
        return []
    _age(ctx)
    for body, knight, order in players:
        update_knight(ctx, body, knight, Orders() if knight.reading or body.id == away else order)
        if body.life and body.id != away:
            interact(ctx, body, knight)
    for actor in world.actors[len(players) :]:
        update_monster(ctx, actor)
    move_shots(ctx)
    feel_spells(ctx)
    if world.tick % _SEPARATE_EVERY == 0:
        separate_actors(ctx)
    if world.tick % _SPAWN_EVERY == 0:
        update_spawns(ctx)
    if world.won_at and (world.tick - world.won_at) % _RETURN_EVERY == _RETURN_EVERY - 1:
        respawn_monsters(ctx)  # so that there is still something to do after the ending
    return ctx.new_events


def _age(ctx: Context) -> None:
    world = ctx.world
    world.tick += 1
    for actor in world.actors:
        if actor.flash:
            actor.flash -= 1
        if actor.frozen:
            actor.frozen -= 1
        if not actor.frozen:
            actor.timer += 1
        if actor.push_x or actor.push_y:
            drift(ctx.ground, actor, ctx.breed(actor).barred)
    for knight in world.knights:
        knight.region_age += 1
        knight.notice_ticks -= knight.notice_ticks > 0
    for loot in world.loot:
        loot.age += 1
    for event in world.events:
        event.age += 1
    world.events = [event for event in world.events if event.age < EVENT_TICKS]


def check(world: World, cast: Cast) -> None:
    """Asserts that nothing is off the map or in a wall, and that every meter is in range."""
    ctx = Context(world, cast, Random())
    width, height = ctx.land.width * TILE, ctx.land.height * TILE
    things: list[Actor | Shot | Loot] = [*world.actors, *world.shots, *world.loot]
    for thing in things:
        assert 0 <= thing.x < width, f"{thing} has left the map"
        assert 0 <= thing.y < height, f"{thing} has left the map"
        assert not ctx.ground.flags[tile_at(thing.x, thing.y)] & WALL, f"{thing} is in a wall"
    for actor in world.actors:
        assert ctx.ground.fits(actor.x, actor.y, ctx.breed(actor).barred), f"{actor} is stuck"
        assert 0 <= actor.life <= actor.max_life, f"{actor} has its life out of range"
        assert (actor.act == "die") == (actor.life == 0), f"{actor} is neither dead nor alive"
    for knight in world.knights:
        assert 0 <= knight.magic <= growth.max_magic(knight), f"{knight}: magic"
        assert 0 <= knight.skill <= growth.skill_needed(knight), f"{knight}: Skill"
        assert {knight.weapon, knight.charm} <= {"", *world.gear}, f"{knight}: gear"
        assert 1 <= knight.level <= growth.MAX_LEVEL, f"{knight}: level"
        assert world.spells >> knight.spell & 1, f"{knight} has chosen an unknown spell"
    assert 0 <= world.difficulty < len(DIFFICULTIES), "no such difficulty"
    assert world.gold >= 0, "gold is owed"
    assert set(world.gear) <= GEAR.keys(), "no such gear"
    assert {*world.errands, *world.done, *world.blocks} <= ctx.land.sites.keys(), "no such site"
    assert len(set(world.blocks.values())) == len(world.blocks), "two blocks share a tile"
    assert not world.opened & ~world.keys, "a gate opened without its key"
    present = [each.spawn for each in world.actors if each.life]
    present += [loot.spawn for loot in world.loot]
    awake = [number for number, state in enumerate(world.spawn_states) if state == AWAKE]
    assert sorted(at for at in present if at != NOBODY) == awake, "a spawn was lost or doubled"
