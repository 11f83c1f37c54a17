"""Which music and effects the game calls for. Each piece is parsed when it is first heard."""

from collections.abc import Iterable, Iterator

from vbios import Effect, Tune

from ..assets import CAST
from ..rules import World, read_map
from ..rules.geometry import UNIT, tile_at
from ..rules.world import MONSTERS, Actor, Event
from .effects import MENU_CHOOSE, MENU_MOVE, TURN_PAGE, effect_of
from .music import tune

__all__ = ["MENU_CHOOSE", "MENU_MOVE", "TURN_PAGE", "effects_for", "music_for"]

_HEARING_RANGE = 150 * UNIT
_BOSS_RANGE = 260 * UNIT
_HEARD_EVERYWHERE = ("treasure", "gate", "triumph")
_BOSSES = {
    kind: "sylabulus" if forms[0].final else "champion"
    for kind, forms in CAST.forms.items()
    if forms[0].final or forms[0].champion
}


def music_for(world: World | None, player: int, ending: bool = False) -> Tune:
    if ending:
        return tune("ending")
    if world is None:
        return tune("title")
    body = world.actors[player]
    for actor in world.actors:
        fighting = actor.alert and actor.life and actor.side == MONSTERS and actor.kind in _BOSSES
        if fighting and _within(body, actor, _BOSS_RANGE):
            return tune(_BOSSES[actor.kind])
    return tune(read_map(world.map_text, CAST).region(tile_at(body.x, body.y)).style)


def effects_for(events: Iterable[Event], listener: Actor) -> Iterator[Effect]:
    for event in events:
        if event.kind in _HEARD_EVERYWHERE or _within(listener, event, _HEARING_RANGE):
            yield effect_of(event.kind, event.about)


def _within(body: Actor, other: Actor | Event, reach: int) -> bool:
    return max(abs(other.x - body.x), abs(other.y - body.y)) <= reach
