"""A knight obeys the player."""

from typing import NamedTuple

from . import growth
from .combat import swing
from .geometry import STEPS, UNIT, centre, facing_of, share
from .motion import FASTEST, slide
from .spells import EFFECTS
from .stage import Stage
from .terrain import WALK
from .waking import raise_the_slain
from .world import INTELLECT, SPEED, Guy, Knight

RESPAWN_TICKS = 170
_SAFE_TICKS = 120
_SWING_BLOW = 5


class Orders(NamedTuple):
    """One tick of a player's controls. The last three count only on the tick of the press."""

    dx: int = 0
    dy: int = 0
    sword: bool = False
    shield: bool = False
    cast: bool = False
    next_spell: bool = False
    map: bool = False


def consult_map(stage: Stage, body: Guy, knight: Knight, orders: Orders) -> None:
    """With the map up, Cast declares a feud or offers a truce."""
    if orders.map and body.life:
        knight.reading = not knight.reading
    elif knight.reading and orders.cast and len(stage.world.knights) > 1:
        knight.hostile = not knight.hostile
        name, feud = ("Blue", "Red")[body.side], stage.world.feud
        deed = (
            "declares a feud!" if knight.hostile else "offers a truce." if feud else "makes peace."
        )
        stage.announce(f"The {name} Knight {deed}")


def obey(stage: Stage, body: Guy, knight: Knight, orders: Orders) -> None:
    if orders.next_spell:
        _choose_next_spell(stage, body, knight)
    _note_presses(body, knight, orders)
    if not body.life:
        if body.timer >= RESPAWN_TICKS:
            _respawn(stage, body, knight)
        return
    growth.recover(knight, body)
    if body.frozen:
        return
    if body.span and body.timer >= body.span:
        body.begin("stand")
    if body.act in ("stand", "walk", "guard"):
        _start(stage, body, knight, orders)
    elif body.act == "attack" and body.timer == body.blow:
        swing(stage, body, stage.breed(body).reach * UNIT, growth.sword_damage(knight))
    elif body.act == "cast" and body.timer == body.blow:
        _release(stage, body, knight)
    if (orders.dx or orders.dy) and body.act != "hurt":
        _walk(stage, body, knight, orders)


def _note_presses(body: Guy, knight: Knight, orders: Orders) -> None:
    if orders.cast:
        knight.next_cast = knight.spell
    knight.next_swing |= orders.sword and not knight.sword_held
    knight.sword_held = orders.sword
    if not body.life:
        knight.next_cast, knight.next_swing = None, False


def _start(stage: Stage, body: Guy, knight: Knight, orders: Orders) -> None:
    moving = bool(orders.dx or orders.dy)
    if moving and body.act != "guard":
        body.facing = facing_of(orders.dx, orders.dy)
    spell, knight.next_cast = knight.next_cast, None
    if spell is not None and knight.magic < stage.cast.spells[spell].cost:
        stage.spark("no_magic", body.x, body.y)
    elif spell is not None:
        knight.casting = spell
        body.begin("cast", 7, 18)
    elif knight.next_swing or (orders.sword and not orders.shield):
        knight.next_swing = False
        body.begin("attack", _SWING_BLOW, growth.swing_ticks(knight))
        stage.spark("swing", body.x, body.y, about=body.kind)
    elif not orders.shield:
        body.act = "walk" if moving else "stand"
    elif body.act != "guard":
        body.begin("guard")


def _release(stage: Stage, body: Guy, knight: Knight) -> None:
    spell = stage.cast.spells[knight.spell if knight.casting is None else knight.casting]
    if knight.magic >= spell.cost:
        knight.magic -= spell.cost
        knight.practice[INTELLECT] += spell.cost
        EFFECTS[spell.effect](stage, body, knight, spell)


def _walk(stage: Stage, body: Guy, knight: Knight, orders: Orders) -> None:
    pace = min(growth.pace(knight, stage.breed(body).speed), FASTEST)
    pace = pace if body.act == "walk" else pace // 2
    step_x, step_y = STEPS[facing_of(orders.dx, orders.dy)]
    if slide(stage.ground, body, share(step_x, pace, 256), share(step_y, pace, 256), WALK):
        body.stride += pace
        knight.practice[SPEED] += stage.world.tick % 30 == 0


def _choose_next_spell(stage: Stage, body: Guy, knight: Knight) -> None:
    count = len(stage.cast.spells)
    later = ((knight.spell + step) % count for step in range(1, count + 1))
    knight.spell = next(spell for spell in later if stage.world.spells >> spell & 1)
    stage.spark("choose", body.x, body.y)


def _respawn(stage: Stage, body: Guy, knight: Knight) -> None:
    """Death costs half the Skill meter, and the lesser monsters come back."""
    body.x, body.y = centre(knight.shrine)
    body.life, body.flash, body.push_x, body.push_y = body.max_life, _SAFE_TICKS, 0, 0
    body.begin("stand")
    knight.magic, knight.skill = growth.max_magic(knight), knight.skill // 2
    stage.spark("summon", body.x, body.y, about=body.kind)
    raise_the_slain(stage)
