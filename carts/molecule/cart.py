"""The cart: its pages, and the way from each to the next."""

from vbios import Button, Cart, Choice, Local, Screen, System

from . import soundtrack, view
from .autoplayer import Autoplayer
from .desk import Desk
from .layout import CLOSE, ERASE, EXIT, HELP, MUSIC, NEXT, NOTES, SPOTS, Page, Spot
from .manual import LESSONS
from .playing import FIRST_SPOT, play
from .rules import CATEGORIES, Game, check_game, new_game
from .standings import Standings

SETTINGS = {
    "music": Choice("on", "off", label="Music"),
    "notes": Choice("on", "off", label="Keep notes on the lasers"),
}


class Molecule(Cart, canvas=None, inks=view.INKS, settings=SETTINGS):
    page: Page = Page.TITLE
    category: int = CATEGORIES[0]
    game: Game | None = None
    lesson: int = 0
    desk: Local[Desk] = Desk()
    standings: Local[Standings] = Standings()
    autoplayer: Local[Autoplayer] = Autoplayer()

    def update(self, system: System) -> None:
        desk = self.desk
        desk.advance(system.ticks)
        if self.page is Page.HELP:
            self._read(system)
        elif self.page is Page.TITLE:
            if self._chosen(system):
                self._open(system, Page.MENU)
        elif self.game is None:
            self._browse(system)
        elif self.page is Page.PLAY:
            if (page := play(self.game, desk, system)) is not Page.PLAY:
                self._open(system, page)
        elif self.standings.sign(system, desk, self.game):
            self.game = None
            self._open(system, Page.MENU)
        desk.music, desk.notes = (system.settings[name] == "on" for name in ("music", "notes"))
        tune = soundtrack.study if self.game and self.page is not Page.SIGN else soundtrack.theme
        system.sound.music(tune() if desk.music else None)

    def _open(self, system: System, page: Page) -> None:
        if page is Page.SIGN and self.game:
            self.standings.offer(system, self.game)
        elif self.page is Page.TITLE:
            self.standings.load(system, self.category)
        self.page, self.desk.armed = page, None
        self.desk.focus = {
            Page.MENU: ("category", self.category),
            Page.PLAY: FIRST_SPOT,
            Page.HELP: NEXT,
            Page.SIGN: ("key", ord("A")),
        }[page]
        system.sound.play(soundtrack.CLICK)

    def _chosen(self, system: System) -> Spot | None:
        spot = self.desk.choose(system, self.page)
        return self.desk.focus if system.pads[0].pressed(Button.START) else spot

    def _browse(self, system: System) -> None:
        spot = HELP if system.pads[0].pressed(Button.Y) else self._chosen(system)
        if spot is None:
            return
        again, (kind, index) = self.desk.press(spot), spot
        system.sound.play(soundtrack.CLICK)
        if kind == "category" and again:
            self._begin(system)
        elif kind == "category":
            self.category = index
            self.standings.load(system, index)
        elif spot == HELP:
            self._open(system, Page.HELP)
        elif spot in (MUSIC, NOTES):
            system.settings.store(kind, "off" if system.settings[kind] == "on" else "on")
        elif spot == ERASE and again:
            self.standings.erase(system, self.category)
            self.desk.armed = None
        elif spot == EXIT and again:
            system.quit()

    def _begin(self, system: System) -> None:
        system.scores.begin()
        self.game = new_game(self.category, system.random)
        self._open(system, Page.PLAY)
        self.desk.dealt_at = self.desk.now
        system.sound.play(soundtrack.DEAL)

    def _read(self, system: System) -> None:
        spot = self._chosen(system)
        leaving = system.pads[0].pressed(Button.B | Button.Y) or system.keyboard.pressed("escape")
        if leaving or spot == CLOSE:
            self._open(system, Page.PLAY if self.game else Page.MENU)
        elif spot:
            self.desk.press(spot)
            self.lesson = (self.lesson + spot[1]) % len(LESSONS)
            system.sound.play(soundtrack.CLICK)

    def draw(self, screen: Screen) -> None:
        if self.page is Page.TITLE:
            view.draw_title(screen, self.desk.now)
        elif self.page is Page.HELP:
            view.draw_help(screen, self.desk, self.lesson)
        elif self.game is None:
            view.draw_menu(screen, self.desk, self.standings, self.category)
        elif self.page is Page.PLAY:
            view.draw_game(screen, self.desk, self.game)
        else:
            view.draw_signing(screen, self.desk, self.standings, self.game)

    def on_autoplay(self, system: System) -> Button:
        if self.game is None or self.page is not Page.PLAY:
            return self.autoplayer.browse(self.page, self.desk)
        puzzle = self.game.puzzle
        if not puzzle.open:
            return self.autoplayer.go_on(self.desk)
        return self.autoplayer.solve(self.desk, self.category, puzzle.shots, puzzle.guess)

    def check(self) -> None:
        assert self.desk.focus in SPOTS[self.page]
        if self.page is not Page.HELP:
            assert (self.game is not None) == (self.page in (Page.PLAY, Page.SIGN))
        if self.game:
            assert self.game.category == self.category
            check_game(self.game)
