"""Which music and effects the game calls for. Each piece is parsed when it is first heard."""

from collections.abc import Iterable, Iterator

from vbios import Effect, Tune

from ..content import CAST
from ..pages import Page
from ..rules import World, read_map
from ..rules.geometry import UNIT, tile_at
from ..rules.world import MONSTERS, Guy, Spark
from .effects import MENU_CHOOSE, MENU_MOVE, TURN_PAGE, effect_of
from .tunes import tune

__all__ = ["MENU_CHOOSE", "MENU_MOVE", "TURN_PAGE", "effects_for", "music_for"]

_EARSHOT = 150 * UNIT
_DUEL_RANGE = 260 * UNIT
_HEARD_EVERYWHERE = ("treasure", "gate", "triumph")
_GREAT_FOES = {
    kind: "sylabulus" if forms[0].final else "champion"
    for kind, forms in CAST.forms.items()
    if forms[0].final or forms[0].champion
}


def music_for(page: Page, world: World | None, player: int) -> Tune:
    if page is Page.ENDING:
        return tune("ending")
    if world is None or page in (Page.STORY, Page.DEMO):
        return tune("title")
    body = world.guys[player]
    for guy in world.guys:
        fighting = guy.kind in _GREAT_FOES and guy.alert and guy.life and guy.side == MONSTERS
        if fighting and _within(body, guy, _DUEL_RANGE):
            return tune(_GREAT_FOES[guy.kind])
    return tune(read_map(world.chart, CAST).region(tile_at(body.x, body.y)).style)


def effects_for(sparks: Iterable[Spark], listener: Guy) -> Iterator[Effect]:
    for spark in sparks:
        if spark.kind in _HEARD_EVERYWHERE or _within(listener, spark, _EARSHOT):
            yield effect_of(spark.kind, spark.about)


def _within(body: Guy, other: Guy | Spark, reach: int) -> bool:
    return max(abs(other.x - body.x), abs(other.y - body.y)) <= reach
