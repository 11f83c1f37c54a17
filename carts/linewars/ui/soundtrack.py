"""Chooses the music and effects to play, from what changed in the last tick."""

from collections.abc import Iterator

from vbios import Effect, Record, System, Tune

from ..link.connection import Stage
from ..link.match import Match
from ..rules.flight import Flight
from ..sound import (
    CHAT,
    GAME_OVER,
    MENU_CHOOSE,
    MENU_MOVE,
    PATROL,
    TITLE,
    WAVE_CLEAR,
    effects_since,
)
from .duel import EXPLOSION_TICKS, Duel
from .pages import Page

Selection = tuple[
    int, int, int
]  # the selected row of the main or campaign, pause and settings menus
_PAGES_WITHOUT_MUSIC = (Page.FLYING, Page.PAUSED, Page.TERMINAL, Page.QUITTING)


class Soundtrack(Record):
    page: Page = Page.MENU
    selection: Selection = (0, 0, 0)
    their_line: str = ""
    won: bool = False
    heard_until: int = 0  # in the battle's own time

    def update(
        self, system: System, page: Page, rows: Selection, flight: Flight | None, duel: Duel | None
    ) -> None:
        """Call at the end of each update."""
        music, match = _music_for(page, duel), _match_of(duel)
        flight = match.flight if match else flight
        fighting = page is Page.FLYING or (match and music is None)
        system.sound.music(
            PATROL if fighting and system.settings["flight_music"] == "on" else music
        )
        # The demo and GAMEOVER have only their music.
        battle = effects_since(flight, self.heard_until) if flight and music is None else []
        self.heard_until = flight.world.time if flight else 0
        for effect in (*self._menus(page, rows), *battle, *self._duel(duel)):
            system.sound.play(effect)

    def _menus(self, page: Page, selection: Selection) -> Iterator[Effect]:
        if page is not self.page:
            if page not in (Page.DEMO, Page.GAMEOVER):
                yield MENU_CHOOSE
        elif selection != self.selection:
            yield MENU_MOVE
        self.page, self.selection = page, selection

    def _duel(self, duel: Duel | None) -> Iterator[Effect]:
        line, won = duel.their_chat.line if duel else "", _verdict(duel) is True
        if len(line) > len(self.their_line):
            yield CHAT
        if won and not self.won:
            yield WAVE_CLEAR
        self.their_line, self.won = line, won


def _music_for(page: Page, duel: Duel | None) -> Tune | None:
    if page is Page.GAMEOVER or _verdict(duel) is False:
        return GAME_OVER
    return None if page in _PAGES_WITHOUT_MUSIC or _match_of(duel) else TITLE


def _match_of(duel: Duel | None) -> Match | None:
    return duel.match if duel and duel.stage is Stage.FIGHTING else None


def _verdict(duel: Duel | None) -> bool | None:
    """Whether we have won the round, once its explosion is over."""
    match = _match_of(duel)
    if not (duel and match) or duel.decided_ticks < EXPLOSION_TICKS:
        return None
    return match.winner == match.flight.local
