"""A computer player that uses only the pad: it defends, else attacks, else travels."""

from vbios import Button
from vbios.state import Random

from ..assets import CAST
from ..rules.context import Context
from ..rules.geometry import tile_at
from ..rules.world import Actor, Knight, World
from .fighting import attack, choose_spell, defend, foes_in_sight
from .steering import STILL, WAYS, Pilot, tiles_apart, travel

__all__ = ["Pilot", "choose_buttons"]

_THINKS_EVERY = 3
_BETWEEN_PRESSES = 8
"""Long enough to see what a press did, even over a link."""
_RESTLESS_AFTER, _WANDERS_FOR = 12 * 60, 45


def choose_buttons(pilot: Pilot, world: World, player: int) -> Button:
    """The buttons for a player to hold this tick."""
    pilot.clock += 1
    body, knight = world.actors[player], world.knights[player]
    if knight.reading:
        return _press(pilot, Button.START)
    if not body.life:
        return STILL
    if pilot.clock % _THINKS_EVERY:
        return Button(pilot.held)
    ctx = Context(world, CAST, Random())
    foes = foes_in_sight(ctx, body)
    held, pressed = defend(ctx, body, knight, foes), STILL
    if held is None:
        held = _advance(pilot, ctx, body, knight, foes)
        spell = choose_spell(ctx, body, knight, foes)
        if spell == knight.spell:
            held &= ~Button.A  # a cast cannot begin during a swing
            pressed = STILL if body.span else _press(pilot, Button.X)
        elif spell is not None:
            pressed = _press(pilot, Button.Y)
    pilot.held = int(held)
    return held | pressed


def _press(pilot: Pilot, button: Button) -> Button:
    if pilot.clock - pilot.pressed_at < _BETWEEN_PRESSES:
        return STILL
    pilot.pressed_at = pilot.clock
    return button


def _advance(pilot: Pilot, ctx: Context, body: Actor, knight: Knight, foes: list[Actor]) -> Button:
    here = tile_at(body.x, body.y)
    if tiles_apart(here, pilot.anchor) > 2 or body.act == "attack":
        pilot.anchor, pilot.anchored_at = here, pilot.clock
    idle = pilot.clock - pilot.anchored_at
    if idle > _RESTLESS_AFTER:  # whatever holds it up, a few steps and a fresh start may help
        pilot.ignored, pilot.replan_at = [], 0
        if idle > _RESTLESS_AFTER + _WANDERS_FOR:
            pilot.anchored_at = pilot.clock
        return WAYS[Random(pilot.anchored_at).randrange(8)]
    buttons = attack(pilot, ctx, body, foes)
    if buttons is None:
        return travel(pilot, ctx, body, knight)
    pilot.replan_at = min(pilot.replan_at, pilot.clock + 30)
    return buttons
