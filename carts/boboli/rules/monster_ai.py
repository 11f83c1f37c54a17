"""Updates a monster or a knight's golem. A behaviour sets its course, or begins an act."""

from collections.abc import Callable

from .cast import Breed
from .combat import fall, swing
from .context import FASTEST, Context, slide
from .geometry import TILE, UNIT, facing_of, length, scaled, turned
from .spells import fire
from .world import MONSTERS, Actor

Behaviour = Callable[[Context, Actor, Breed, Actor], None]

HOP_TICKS = 48
SURFACING_TICKS = 28


def approach(ctx: Context, actor: Actor, breed: Breed, goal: Actor) -> None:
    way = ctx.ground.waypoint(actor.x, actor.y, goal.x, goal.y, breed.barred)
    if way:
        _head(actor, way[0] - actor.x, way[1] - actor.y, breed.speed)


def _head(actor: Actor, dx: int, dy: int, speed: int) -> None:
    actor.dx, actor.dy = scaled(dx, dy, speed)
    actor.facing = facing_of(dx, dy)


def _circle(actor: Actor, foe: Actor, notches: int, speed: int) -> None:
    """Heads so many notches off the line to the foe, each monster to its own side."""
    turn = notches if actor.id % 2 else -notches
    _head(actor, *turned(foe.x - actor.x, foe.y - actor.y, turn), speed)


def face(actor: Actor, foe: Actor) -> None:
    actor.facing = facing_of(foe.x - actor.x, foe.y - actor.y)


def sees(ctx: Context, actor: Actor, foe: Actor, distance: int) -> bool:
    near = ctx.gap(actor.x, actor.y, foe) <= distance
    return near and ctx.ground.is_clear(actor.x, actor.y, foe.x, foe.y)


def _attack(actor: Actor, breed: Breed, foe: Actor) -> None:
    face(actor, foe)
    actor.dx, actor.dy = foe.x - actor.x, foe.y - actor.y
    actor.begin("attack", breed.windup, breed.windup + breed.recover)
    actor.rest = actor.span + breed.rest


def _close_in(ctx: Context, actor: Actor, breed: Breed, foe: Actor) -> None:
    """Strikes only at a foe in reach, and otherwise finds a way to one."""
    if not sees(ctx, actor, foe, breed.reach * UNIT * 7 // 8):
        approach(ctx, actor, breed, foe)
    elif actor.rest:
        face(actor, foe)
    else:
        _attack(actor, breed, foe)


def _hop(ctx: Context, actor: Actor, breed: Breed, foe: Actor) -> None:
    _close_in(ctx, actor, breed, foe)
    if actor.act != "attack" and (ctx.world.tick + 11 * actor.id) % HOP_TICKS >= HOP_TICKS * 2 // 3:
        actor.dx = actor.dy = 0


def _lunge(ctx: Context, actor: Actor, breed: Breed, foe: Actor) -> None:
    near = ctx.gap(actor.x, actor.y, foe) < 7 * TILE // 2
    if not (near and ctx.ground.is_open(actor.x, actor.y, foe.x, foe.y, breed.barred)):
        approach(ctx, actor, breed, foe)
    elif actor.rest:
        _circle(actor, foe, 7, breed.speed * 2 // 3)
    else:
        _attack(actor, breed, foe)


def _snipe(ctx: Context, actor: Actor, breed: Breed, foe: Actor) -> None:
    if not sees(ctx, actor, foe, 11 * TILE // 2):
        approach(ctx, actor, breed, foe)
    elif not actor.rest:
        _attack(actor, breed, foe)
    elif ctx.gap(actor.x, actor.y, foe) < 3 * TILE:
        _circle(actor, foe, 10, breed.speed)
    else:
        face(actor, foe)


def _swoop(ctx: Context, actor: Actor, breed: Breed, foe: Actor) -> None:
    if actor.rest and sees(ctx, actor, foe, 3 * TILE):
        _circle(actor, foe, 9, breed.speed)
        return
    _close_in(ctx, actor, breed, foe)
    if actor.act != "attack" and (actor.dx or actor.dy):
        _head(actor, *turned(16 * actor.dx, 16 * actor.dy, ctx.random.randint(-3, 3)), breed.speed)


def _lurk(ctx: Context, actor: Actor, breed: Breed, foe: Actor) -> None:
    in_range = sees(ctx, actor, foe, 6 * TILE)
    if actor.act == "dive" and in_range and not actor.rest:
        face(actor, foe)
        actor.begin("rise", span=SURFACING_TICKS)
        actor.dx = actor.dy = 0
        ctx.event("splash", actor.x, actor.y, about=actor.kind)
    elif actor.act == "dive":
        _head(actor, foe.x - actor.x, foe.y - actor.y, breed.speed)
    elif in_range and not actor.rest:
        _attack(actor, breed, foe)
    elif actor.rest < breed.rest // 2:
        actor.begin("dive")
        actor.rest = breed.rest // 2
        ctx.event("splash", actor.x, actor.y, about=actor.kind)


def _fence(ctx: Context, actor: Actor, breed: Breed, foe: Actor) -> None:
    """Keeps its shield up when near, and is open only around its own blow."""
    _close_in(ctx, actor, breed, foe)
    if actor.act != "attack":
        actor.act = "guard" if ctx.gap(actor.x, actor.y, foe) < 2 * TILE else "stand"


def _blink(ctx: Context, actor: Actor, breed: Breed, foe: Actor) -> None:
    crowded = ctx.gap(actor.x, actor.y, foe) < 2 * TILE
    if crowded and 0 < actor.rest < breed.rest // 3:
        places = (ctx.free_place(actor.x, actor.y, 5 * TILE, breed.barred) for _ in range(3))
        away = {length(at[0] - foe.x, at[1] - foe.y): at for at in places if at}
        ctx.event("blink", actor.x, actor.y, about=actor.kind)
        actor.x, actor.y = away[max(away)]
        ctx.event("blink", actor.x, actor.y, about=actor.kind)
        actor.rest = 0
    elif not sees(ctx, actor, foe, 6 * TILE):
        approach(ctx, actor, breed, foe)
    elif actor.rest:
        face(actor, foe)
    else:
        _attack(actor, breed, foe)


BEHAVIOURS: dict[str, Behaviour] = {
    "hop": _hop,
    "lunge": _lunge,
    "snipe": _snipe,
    "swoop": _swoop,
    "lurk": _lurk,
    "fence": _fence,
    "blink": _blink,
    "pound": _close_in,
}
SHOOTERS = ("snipe", "lurk", "blink")


THINK_EVERY = 8
DASH_TICKS = 18
_FORGETS_AT = 11 * TILE
_FOLLOW_DISTANCE = 2 * TILE


def update_monster(ctx: Context, actor: Actor) -> None:
    breed = ctx.breed(actor)
    if actor.lasts and actor.life:
        actor.lasts -= 1
        if not actor.lasts:
            fall(ctx, actor)
    if actor.frozen or not actor.life or breed.mind == "still":
        return
    if actor.rest:
        actor.rest -= 1
    if actor.recharge:
        actor.recharge -= 1
    if actor.phase < len(breed.phases) and _enter_next_phase(ctx, actor):
        return
    if actor.span:
        _continue_act(ctx, actor, breed)
    else:
        _roam(ctx, actor, breed)


def _roam(ctx: Context, actor: Actor, breed: Breed) -> None:
    if (ctx.world.tick + actor.id) % THINK_EVERY == 0:
        _think(ctx, actor, breed)
    if not actor.span:
        dx, dy = actor.dx, actor.dy
        moved = (dx or dy) and slide(ctx.ground, actor, dx, dy, breed.barred)
        actor.stride += breed.speed if moved else 0
        if actor.act in ("stand", "walk"):
            actor.act = "walk" if moved else "stand"


def _think(ctx: Context, actor: Actor, breed: Breed) -> None:
    actor.dx = actor.dy = 0
    foes = [foe for foe in ctx.foes(actor.side) if ctx.breed(foe).speed]
    foe = min(foes, key=lambda foe: length(foe.x - actor.x, foe.y - actor.y), default=None)
    if foe and not actor.alert and sees(ctx, actor, foe, breed.sight * UNIT):
        actor.alert, actor.recharge = True, breed.casts_every // 2
        actor.rest = max(actor.rest, ctx.random.randrange(40))
        if breed.cry:
            _roar(ctx, actor, breed)
    attention = _FORGETS_AT if actor.side == MONSTERS else breed.sight * UNIT
    if not (foe and actor.alert and ctx.gap(actor.x, actor.y, foe) < attention):
        _idle(ctx, actor, breed)
    elif (
        breed.casts_every
        and not actor.recharge
        and actor.act != "dive"
        and sees(ctx, actor, foe, 7 * TILE)
    ):
        _begin_casting(actor, breed, foe)
    else:
        BEHAVIOURS[breed.mind](ctx, actor, breed, foe)


def _idle(ctx: Context, actor: Actor, breed: Breed) -> None:
    if actor.act == "guard":
        actor.act = "stand"
    if actor.side != MONSTERS:
        master = ctx.world.actors[actor.side]
        if ctx.gap(actor.x, actor.y, master) > _FOLLOW_DISTANCE:
            approach(ctx, actor, breed, master)
    elif not breed.champion and ctx.random.randrange(20) == 0:
        actor.facing = (actor.facing + ctx.random.choice((-1, 1))) % 8


def _begin_casting(actor: Actor, breed: Breed, foe: Actor) -> None:
    face(actor, foe)
    actor.dx, actor.dy = foe.x - actor.x, foe.y - actor.y
    actor.begin("cast", 36, 60)
    actor.recharge = breed.casts_every


def _continue_act(ctx: Context, actor: Actor, breed: Breed) -> None:
    damage = breed.damage * actor.might // 100
    if actor.timer >= actor.span:
        actor.begin("stand")
        actor.dx = actor.dy = 0
    elif actor.act == "dash":
        moved = slide(ctx.ground, actor, actor.dx, actor.dy, breed.barred)
        landed = swing(ctx, actor, breed.reach * UNIT, damage)
        if actor.act == "dash" and (landed or not moved or actor.timer == DASH_TICKS):
            actor.begin("attack", breed.windup, breed.windup + breed.recover)
            actor.timer = actor.blow  # only the recovery is left
    elif actor.timer != actor.blow:
        return
    elif actor.act == "cast":
        _cast(ctx, actor, breed)
    elif actor.act == "attack":
        _land_blow(ctx, actor, breed, damage)


def _land_blow(ctx: Context, actor: Actor, breed: Breed, damage: int) -> None:
    if breed.mind in SHOOTERS:
        _volley(ctx, actor, breed)
    elif breed.mind == "lunge":
        actor.dx, actor.dy = scaled(actor.dx, actor.dy, min(breed.speed * 5 // 2, FASTEST))
        actor.begin("dash", span=DASH_TICKS + 1)
        ctx.event("swing", actor.x, actor.y, about=actor.kind)
    else:
        ctx.event("pound" if breed.crushes else "swing", actor.x, actor.y, breed.reach, actor.kind)
        swing(ctx, actor, breed.reach * UNIT, damage, "crush" if breed.crushes else "blow")


def _volley(ctx: Context, actor: Actor, breed: Breed) -> None:
    _shoot(ctx, actor, breed, [2 * each - breed.volley + 1 for each in range(breed.volley)])


def _shoot(ctx: Context, actor: Actor, breed: Breed, notches: list[int]) -> None:
    """Fires at these angles from where the foe was when the wind-up began."""
    if breed.shot and notches:
        damage = ctx.cast.shots[breed.shot].damage * actor.might // 100
        aim = scaled(actor.dx, actor.dy if actor.dx or actor.dy else 1, 16 * TILE)
        for notch in notches:
            fire(ctx, actor, breed.shot, *turned(*aim, notch), damage)
        ctx.event("shoot", actor.x, actor.y, about=breed.shot)


def _cast(ctx: Context, actor: Actor, breed: Breed) -> None:
    if breed.ring:
        _shoot(ctx, actor, breed, [24 * each // breed.ring for each in range(breed.ring)])
    elif breed.mind not in SHOOTERS:
        _volley(ctx, actor, breed)
    if not breed.warded:  # a ward's keepers come once, or it could never be broken
        _summon(ctx, actor, breed, 2)


def _summon(ctx: Context, actor: Actor, breed: Breed, most: int) -> None:
    living = sum(other.master == actor.id and other.life > 0 for other in ctx.world.actors)
    for _ in range(min(breed.brood - living, most) if breed.summons else 0):
        if minion := ctx.add_near(breed.summons, actor, actor.might * 2 // 3 + 1, actor.id):
            ctx.event("summon", minion.x, minion.y, about=minion.kind)


def _enter_next_phase(ctx: Context, actor: Actor) -> bool:
    coming = ctx.cast.forms[actor.kind][actor.phase + 1]
    if actor.life > max(actor.max_life * coming.below // 100, 1):
        return False
    actor.phase += 1
    actor.begin("cast", -1, 50)
    actor.dx = actor.dy = 0
    _roar(ctx, actor, coming)
    _summon(ctx, actor, coming, coming.brood)
    return True


def _roar(ctx: Context, actor: Actor, breed: Breed) -> None:
    ctx.event("roar", actor.x, actor.y, about=actor.kind)
    for knight, body in zip(ctx.world.knights, ctx.world.bodies, strict=True):
        if breed.cry and ctx.gap(body.x, body.y, actor) < _FORGETS_AT:
            knight.tell(breed.cry)
