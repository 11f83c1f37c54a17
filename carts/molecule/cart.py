"""The cart: updates and draws the current page, and switches between pages."""

from vbios import Button, Cart, Choice, Local, Screen, System, field

from . import sound, view
from .assets.manual import HELP_PAGES
from .autopilot import Autopilot
from .rules.game import CATEGORIES, Game, Mode, check_game, new_game
from .ui.diary import Diary, day_number, keep_result
from .ui.layout import CLOSE, ERASE, EXIT, HELP, MODES, MUSIC, NEXT, NOTES, QUIT, SPOTS, Page, Spot
from .ui.lesson import STEPS, goal_of
from .ui.play import FIRST_SPOT, play
from .ui.scores import ScoreTable
from .ui.state import UiState

SETTINGS = {
    "music": Choice("on", "off", label="Music"),
    "notes": Choice("on", "off", label="Keep notes on the lasers"),
}


class Molecule(Cart, canvas=None, true_colour=True, inks=view.INKS, settings=SETTINGS):
    page: Page = Page.TITLE
    category: int = CATEGORIES[0]
    mode: Mode = Mode.CLASSIC
    game: Game | None = None
    help_page: int = field(default=0, name="lesson")
    ui: Local[UiState] = field(default=UiState(), name="desk")
    scores: Local[ScoreTable] = field(default=ScoreTable(), name="standings")
    diary: Local[Diary] = Diary()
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
        if page is Page.NAME and self.game and self.game.mode in (Mode.LESSON, Mode.DAILY):
            keep_result(system, self.game)
            self.game, page = None, Page.MENU
            self._load_records(system)
        elif page is Page.NAME and self.game:
            self.scores.insert_game(system, self.game)
            system.scores.set_progress(f"Last game: {self.category} atoms, level {self.game.level}")
        elif self.page is Page.TITLE:
            self._load_records(system)
        self.page, self.ui.armed = page, None
        self.ui.focus = {
            Page.MENU: ("category", self.category),
            Page.PLAY: FIRST_SPOT,
            Page.HELP: NEXT,
            Page.NAME: ("key", ord("A")),
        }[page]
        system.sound.play(sound.CLICK)

    def _load_records(self, system: System) -> None:
        self.scores.load(system, self.mode, self.category)
        self.diary.load(system, self.category)

    def _chosen(self, system: System) -> Spot | None:
        spot = self.ui.choose(system, self.page)
        return self.ui.focus if system.pads[0].pressed(Button.START) else spot

    def _update_menu(self, system: System) -> None:
        if self.mode is Mode.DAILY and self.diary.today != day_number(*system.today):
            self._load_records(system)  # a snapshot from another day
        spot = HELP if system.pads[0].pressed(Button.Y) else self._chosen(system)
        if spot:
            self._press(system, spot)

    def _press(self, system: System, spot: Spot) -> None:
        again, (kind, index) = self.ui.press(spot), spot
        system.sound.play(sound.CLICK)
        if kind == "category" and again:
            self._begin(system, self.mode)
        elif kind == "category":
            self.category = index
            self._load_records(system)
        elif MODES.get(spot) is Mode.LESSON:
            self.category, self.ui.checking = CATEGORIES[0], False
            self._begin(system, Mode.LESSON)
        elif spot in MODES:
            self.mode = MODES[spot]
            self._load_records(system)
        elif spot == HELP:
            self._open(system, Page.HELP)
        elif spot in (MUSIC, NOTES):
            system.settings.store(kind, "off" if system.settings[kind] == "on" else "on")
        elif spot == ERASE and again:
            if self.mode is Mode.DAILY:
                self.diary.erase(system, self.category)
            else:
                self.scores.erase(system, self.mode, self.category)
            self.ui.armed = None
        elif spot == EXIT and again:
            system.quit()

    def _begin(self, system: System, mode: Mode) -> None:
        system.scores.begin()
        day = day_number(*system.today) if mode is Mode.DAILY else 0
        self.game = new_game(self.category, system.random, mode, day)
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
        screen.glow(view.GLOWING, view.TINTS)
        screen.pointer()
        if self.page is Page.TITLE:
            view.draw_title(screen, self.ui.now)
        elif self.page is Page.HELP:
            view.draw_help(screen, self.ui, self.help_page)
        elif self.game is None:
            view.draw_menu(screen, self.ui, self.scores, self.diary, self.mode, self.category)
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
        if goal := goal_of(self.game):
            return self.autopilot.follow_lesson(self.ui, goal)
        return self.autopilot.solve(self.ui, self.category, puzzle.shots, puzzle.guess)

    def fuzz_progress(self) -> object:
        game, ui = self.game, self.ui
        if game is None:  # each tab, and the first of the two presses, is a step towards a mode
            near = ui.focus in MODES and ui.focus, ui.armed == ("category", self.category)
            return self.page.value, self.mode.value, self.page is Page.MENU and near
        return self.page.value, game.mode.value, game.step, ui.checking, ui.armed == QUIT

    def check(self) -> None:
        assert self.ui.focus in SPOTS[self.page]
        if self.page is not Page.HELP:
            assert (self.game is not None) == (self.page in (Page.PLAY, Page.NAME))
        if self.game:
            assert self.game.category == self.category
            assert 0 <= self.game.step < len(STEPS)
            check_game(self.game)
