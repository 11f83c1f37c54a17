"""The cart: updates and draws the current page, and switches between pages."""

from vbios import Button, Cart, Choice, Local, Screen, System, field

from . import sound, view
from .assets.manual import HELP_PAGES
from .autopilot import Autopilot
from .rules import CATEGORIES, Game, check_game, new_game
from .ui.layout import CLOSE, ERASE, EXIT, HELP, MUSIC, NEXT, NOTES, SPOTS, Page, Spot
from .ui.play import FIRST_SPOT, play
from .ui.scores import ScoreTable
from .ui.state import UiState

SETTINGS = {
    "music": Choice("on", "off", label="Music"),
    "notes": Choice("on", "off", label="Keep notes on the lasers"),
}


class Molecule(Cart, canvas=None, inks=view.INKS, settings=SETTINGS):
    page: Page = Page.TITLE
    category: int = CATEGORIES[0]
    game: Game | None = None
    help_page: int = field(default=0, name="lesson")
    ui: Local[UiState] = field(default=UiState(), name="desk")
    scores: Local[ScoreTable] = field(default=ScoreTable(), name="standings")
    autopilot: Local[Autopilot] = field(default=Autopilot(), name="autoplayer")

    def update(self, system: System) -> None:
        ui = self.ui
        ui.advance(system.ticks)
        if self.page is Page.HELP:
            self._update_help(system)
        elif self.page is Page.TITLE:
            if self._chosen(system):
                self._open(system, Page.MENU)
        elif self.game is None:
            self._update_menu(system)
        elif self.page is Page.PLAY:
            if (page := play(self.game, ui, system)) is not Page.PLAY:
                self._open(system, page)
        elif self.scores.enter_name(system, ui, self.game):
            self.game = None
            self._open(system, Page.MENU)
        ui.music, ui.notes = (system.settings[name] == "on" for name in ("music", "notes"))
        tune = sound.game_tune if self.game and self.page is not Page.NAME else sound.title_tune
        system.sound.music(tune() if ui.music else None)

    def _open(self, system: System, page: Page) -> None:
        if page is Page.NAME and self.game:
            self.scores.insert_game(system, self.game)
        elif self.page is Page.TITLE:
            self.scores.load(system, self.category)
        self.page, self.ui.armed = page, None
        self.ui.focus = {
            Page.MENU: ("category", self.category),
            Page.PLAY: FIRST_SPOT,
            Page.HELP: NEXT,
            Page.NAME: ("key", ord("A")),
        }[page]
        system.sound.play(sound.CLICK)

    def _chosen(self, system: System) -> Spot | None:
        spot = self.ui.choose(system, self.page)
        return self.ui.focus if system.pads[0].pressed(Button.START) else spot

    def _update_menu(self, system: System) -> None:
        spot = HELP if system.pads[0].pressed(Button.Y) else self._chosen(system)
        if spot is None:
            return
        again, (kind, index) = self.ui.press(spot), spot
        system.sound.play(sound.CLICK)
        if kind == "category" and again:
            self._begin(system)
        elif kind == "category":
            self.category = index
            self.scores.load(system, index)
        elif spot == HELP:
            self._open(system, Page.HELP)
        elif spot in (MUSIC, NOTES):
            system.settings.store(kind, "off" if system.settings[kind] == "on" else "on")
        elif spot == ERASE and again:
            self.scores.erase(system, self.category)
            self.ui.armed = None
        elif spot == EXIT and again:
            system.quit()

    def _begin(self, system: System) -> None:
        system.scores.begin()
        self.game = new_game(self.category, system.random)
        self._open(system, Page.PLAY)
        self.ui.dealt_at = self.ui.now
        system.sound.play(sound.DEAL)

    def _update_help(self, system: System) -> None:
        spot = self._chosen(system)
        leaving = system.pads[0].pressed(Button.B | Button.Y) or system.keyboard.pressed("escape")
        if leaving or spot == CLOSE:
            self._open(system, Page.PLAY if self.game else Page.MENU)
        elif spot:
            self.ui.press(spot)
            self.help_page = (self.help_page + spot[1]) % len(HELP_PAGES)
            system.sound.play(sound.CLICK)

    def draw(self, screen: Screen) -> None:
        if self.page is Page.TITLE:
            view.draw_title(screen, self.ui.now)
        elif self.page is Page.HELP:
            view.draw_help(screen, self.ui, self.help_page)
        elif self.game is None:
            view.draw_menu(screen, self.ui, self.scores, self.category)
        elif self.page is Page.PLAY:
            view.draw_game(screen, self.ui, self.game)
        else:
            view.draw_name_entry(screen, self.ui, self.scores, self.game)

    def on_autoplay(self, system: System) -> Button:
        if self.game is None or self.page is not Page.PLAY:
            return self.autopilot.start_game(self.page, self.ui)
        puzzle = self.game.puzzle
        if not puzzle.open:
            return self.autopilot.next_puzzle(self.ui)
        return self.autopilot.solve(self.ui, self.category, puzzle.shots, puzzle.guess)

    def check(self) -> None:
        assert self.ui.focus in SPOTS[self.page]
        if self.page is not Page.HELP:
            assert (self.game is not None) == (self.page in (Page.PLAY, Page.NAME))
        if self.game:
            assert self.game.category == self.category
            check_game(self.game)
