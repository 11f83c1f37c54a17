"""A tick in the life of a monster, or of a knight's golem."""

from .cast import Breed
from .combat import fall, swing
from .geometry import TILE, UNIT, length, scaled, turned
from .minds import MINDS, SHOOTERS, approach, face, sees
from .motion import FASTEST, slide
from .shots import fire
from .stage import Stage
from .world import MONSTERS, Guy

THINK_EVERY = 8
DASH_TICKS = 18
_FORGETS_AT = 11 * TILE
_AT_HEEL = 2 * TILE


def live(stage: Stage, guy: Guy) -> None:
    breed = stage.breed(guy)
    if guy.lasts and guy.life:
        guy.lasts -= 1
        if not guy.lasts:
            fall(stage, guy)
    if guy.frozen or not guy.life or breed.mind == "still":
        return
    if guy.rest:
        guy.rest -= 1
    if guy.recharge:
        guy.recharge -= 1
    if guy.phase < len(breed.phases) and _enter_next_phase(stage, guy):
        return
    if guy.span:
        _carry_on(stage, guy, breed)
    else:
        _roam(stage, guy, breed)


def _roam(stage: Stage, guy: Guy, breed: Breed) -> None:
    if (stage.world.tick + guy.id) % THINK_EVERY == 0:
        _think(stage, guy, breed)
    if not guy.span:
        moved = (guy.dx or guy.dy) and slide(stage.ground, guy, guy.dx, guy.dy, breed.barred)
        guy.stride += breed.speed if moved else 0
        if guy.act in ("stand", "walk"):
            guy.act = "walk" if moved else "stand"


def _think(stage: Stage, guy: Guy, breed: Breed) -> None:
    guy.dx = guy.dy = 0
    foes = [foe for foe in stage.foes(guy.side) if stage.breed(foe).speed]
    foe = min(foes, key=lambda foe: length(foe.x - guy.x, foe.y - guy.y), default=None)
    if foe and not guy.alert and sees(stage, guy, foe, breed.sight * UNIT):
        guy.alert, guy.recharge = True, breed.casts_every // 2
        guy.rest = max(guy.rest, stage.random.randrange(40))
        if breed.cry:
            _roar(stage, guy, breed)
    attention = _FORGETS_AT if guy.side == MONSTERS else breed.sight * UNIT
    if not (foe and guy.alert and stage.gap(guy.x, guy.y, foe) < attention):
        _idle(stage, guy, breed)
    elif (
        breed.casts_every
        and not guy.recharge
        and guy.act != "dive"
        and sees(stage, guy, foe, 7 * TILE)
    ):
        _begin_casting(guy, breed, foe)
    else:
        MINDS[breed.mind](stage, guy, breed, foe)


def _idle(stage: Stage, guy: Guy, breed: Breed) -> None:
    if guy.act == "guard":
        guy.act = "stand"
    if guy.side != MONSTERS:
        master = stage.world.guys[guy.side]
        if stage.gap(guy.x, guy.y, master) > _AT_HEEL:
            approach(stage, guy, breed, master)
    elif not breed.champion and stage.random.randrange(20) == 0:
        guy.facing = (guy.facing + stage.random.choice((-1, 1))) % 8


def _begin_casting(guy: Guy, breed: Breed, foe: Guy) -> None:
    face(guy, foe)
    guy.dx, guy.dy = foe.x - guy.x, foe.y - guy.y
    guy.begin("cast", 36, 60)
    guy.recharge = breed.casts_every


def _carry_on(stage: Stage, guy: Guy, breed: Breed) -> None:
    damage = breed.damage * guy.might // 100
    if guy.timer >= guy.span:
        guy.begin("stand")
        guy.dx = guy.dy = 0
    elif guy.act == "dash":
        moved = slide(stage.ground, guy, guy.dx, guy.dy, breed.barred)
        landed = swing(stage, guy, breed.reach * UNIT, damage)
        if guy.act == "dash" and (landed or not moved or guy.timer == DASH_TICKS):
            guy.begin("attack", breed.windup, breed.windup + breed.recover)
            guy.timer = guy.blow  # only the recovery is left
    elif guy.timer != guy.blow:
        return
    elif guy.act == "cast":
        _work_magic(stage, guy, breed)
    elif guy.act == "attack":
        _land_blow(stage, guy, breed, damage)


def _land_blow(stage: Stage, guy: Guy, breed: Breed, damage: int) -> None:
    if breed.mind in SHOOTERS:
        _volley(stage, guy, breed)
    elif breed.mind == "lunge":
        guy.dx, guy.dy = scaled(guy.dx, guy.dy, min(breed.speed * 5 // 2, FASTEST))
        guy.begin("dash", span=DASH_TICKS + 1)
        stage.spark("swing", guy.x, guy.y, about=guy.kind)
    else:
        stage.spark("pound" if breed.crushes else "swing", guy.x, guy.y, breed.reach, guy.kind)
        swing(stage, guy, breed.reach * UNIT, damage, "crush" if breed.crushes else "blow")


def _volley(stage: Stage, guy: Guy, breed: Breed) -> None:
    _shoot(stage, guy, breed, [2 * each - breed.volley + 1 for each in range(breed.volley)])


def _shoot(stage: Stage, guy: Guy, breed: Breed, notches: list[int]) -> None:
    """Fires at these angles from where the foe was when the wind-up began."""
    if breed.shot and notches:
        damage = stage.cast.shots[breed.shot].damage * guy.might // 100
        aim = scaled(guy.dx, guy.dy if guy.dx or guy.dy else 1, 16 * TILE)
        for notch in notches:
            fire(stage, guy, breed.shot, *turned(*aim, notch), damage)
        stage.spark("shoot", guy.x, guy.y, about=breed.shot)


def _work_magic(stage: Stage, guy: Guy, breed: Breed) -> None:
    if breed.ring:
        _shoot(stage, guy, breed, [24 * each // breed.ring for each in range(breed.ring)])
    elif breed.mind not in SHOOTERS:
        _volley(stage, guy, breed)
    if not breed.warded:  # a ward's keepers come once, or it could never be broken
        _summon(stage, guy, breed, 2)


def _summon(stage: Stage, guy: Guy, breed: Breed, most: int) -> None:
    living = sum(other.master == guy.id and other.life > 0 for other in stage.world.guys)
    for _ in range(min(breed.brood - living, most) if breed.summons else 0):
        if minion := stage.conjure(breed.summons, guy, guy.might * 2 // 3 + 1, guy.id):
            stage.spark("summon", minion.x, minion.y, about=minion.kind)


def _enter_next_phase(stage: Stage, guy: Guy) -> bool:
    coming = stage.cast.forms[guy.kind][guy.phase + 1]
    if guy.life > max(guy.max_life * coming.below // 100, 1):
        return False
    guy.phase += 1
    guy.begin("cast", -1, 50)
    guy.dx = guy.dy = 0
    _roar(stage, guy, coming)
    _summon(stage, guy, coming, coming.brood)
    return True


def _roar(stage: Stage, guy: Guy, breed: Breed) -> None:
    stage.spark("roar", guy.x, guy.y, about=guy.kind)
    for knight, body in zip(stage.world.knights, stage.world.bodies, strict=True):
        if breed.cry and stage.gap(body.x, body.y, guy) < _FORGETS_AT:
            knight.tell(breed.cry)
