"""The cart: the title page or a level, under a menu bar and at most one dialog."""

from collections.abc import Iterable

from vbios import Button, Cart, Choice, Local, Number, Score, Screen, System, field
from vbios.widgets import Changed, Chosen, Closed, Dialog, Event, Gui, Widget

from . import controls, sound
from .assets.levels import LEVELS
from .assets.manual import Topic
from .autopilot import PRESS_TICKS, Autopilot, confirm_after
from .controls import Action, Command
from .rules.game import SECOND, TIME_LEVELS, Mode, Status, Variant, new_game
from .saves import Records
from .ui import dialogs
from .ui.chapters import CHAPTER_SIZE, chapters
from .ui.layout import layout_for
from .ui.menus import TitleMenu, menu_bar, next_mode, title_labels
from .ui.play import LevelPlay
from .ui.strings import level_name, translator
from .view import figures
from .view.inks import FIRST_WIDGET_INK, GLOWING, INKS, TINTS
from .view.level import draw_level
from .view.medals import draw_medal
from .view.title import draw_title

SETTINGS = {
    "language": Choice("en", "de", label="Language"),
    "music": Choice("on", "off", label="Music"),
    "variant": Choice(*(variant.value for variant in Variant), label="Variant"),
    "time_level": Number(0, low=0, high=TIME_LEVELS[-1], label="Time level"),
    "level": Number(0, low=0, high=len(LEVELS) - 1, label="Level"),
}
CELEBRATION_TICKS = 2 * SECOND


class Valency(Cart, canvas=None, true_colour=True, inks=INKS, settings=SETTINGS):
    level: int = 0
    mode: Mode = Mode()
    play: LevelPlay | None = field(default=None, name="bench")
    """None on the title page."""
    title_menu: TitleMenu = TitleMenu()
    dialog: str = ""
    browsing: int = 0
    """The level or help page that the dialog shows."""
    music: bool = True
    ticks: int = 0
    gui: Local[Gui] = Gui(first_ink=FIRST_WIDGET_INK)
    records: Local[Records] = Records()
    top_ten: Local[list[Score]] = []
    pressed: Local[Action | None] = None
    autopilot: Local[Autopilot] = Autopilot()

    def on_start(self, system: System) -> None:
        settings = system.settings
        self.music = settings["music"] == "on"
        self.mode = Mode(Variant(settings["variant"]), settings["time_level"])
        self.gui.language = settings["language"]
        self.records.load(system)
        self.level = settings["level"] or self.records.next_unsolved(0)
        if self.records.bests:
            self._report_progress(system)

    def update(self, system: System) -> None:
        self.ticks += 1
        self.pressed = None
        for event in self.gui.update(system, self._widgets()):
            self._handle(system, event)
        if self.play:
            self._update_level(system, self.play)
        elif not self.gui.busy and (command := self.title_menu.update(system)):
            system.sound.play(sound.FRAME)
            self._command(system, command)
        tune = sound.game_tune if self.play else sound.title_tune
        silent = not self.music or (self.play and not self.play.playing)
        system.sound.music(None if silent else tune())

    def draw(self, screen: Screen) -> None:
        look, language = self.gui.look(screen), self.gui.language
        screen.glow(GLOWING, TINTS)
        screen.pointer()
        if self.play:
            play, paused = self.play, self.gui.busy or screen.paused
            draw_level(look, language, play, self.records, self.pressed, self.ticks, paused)
        else:
            labels = title_labels(language, self.level, self.mode)
            credited = self.dialog not in ("help", "scores", "chapters")  # they would cut the line
            draw_title(look, language, labels, self.title_menu.row, self.ticks, credited)
        self.gui.draw(screen, self._widgets())

    def check(self) -> None:
        assert 0 <= self.level < len(LEVELS)
        assert self.dialog != "result" or (self.play and not self.play.playing)
        if self.play:
            self.play.check()

    def on_autoplay(self, system: System) -> Button:
        if system.ticks % PRESS_TICKS:
            return Button(0)
        if self.dialog == "result" and self.play:
            return confirm_after(self.play.ticks_over - CELEBRATION_TICKS)
        if self.gui.busy:
            return Button.B
        if not self.play:
            return Button.UP if self.title_menu.row else confirm_after(system.ticks)
        return self.autopilot.press(self.play) if self.play.playing else Button(0)

    def _update_level(self, system: System, play: LevelPlay) -> None:
        if play.playing and self.gui.busy:
            return  # the clocks wait for menus and dialogs
        if play.playing:
            self._apply(system, controls.by_keys_and_pad(system))
            target = layout_for(system.display).target_at(system.mouse.x, system.mouse.y)
            self._apply(system, controls.by_mouse(system, target, play.picker.column))
            if system.mouse.held("left") and isinstance(target, Action):
                self.pressed = target
            if play.game.status is Status.SOLVED:
                self._record(system, play)
        for effect in play.tick():
            system.sound.play(effect)
        if play.ticks_over >= CELEBRATION_TICKS and not (self.dialog or self.gui.busy):
            self.dialog = "result"

    def _record(self, system: System, play: LevelPlay) -> None:
        name = level_name(play.game.level, self.gui.language)
        self.records.enter(system, play.game, play.number, name, play.hinted)
        self._report_progress(system)

    def _report_progress(self, system: System) -> None:
        t, solved = translator(self.gui.language), len(self.records.bests)
        system.scores.set_progress(t("Levels solved: {n} of {all}", n=solved, all=len(LEVELS)))

    def _apply(self, system: System, commands: Iterable[Command]) -> None:
        for command in commands:
            for effect in self.play.apply(command) if self.play else ():
                system.sound.play(effect)

    def _start(self, system: System, level: int) -> None:
        self.level, self.dialog = level, ""
        self.play = LevelPlay(level, new_game(LEVELS[level], self.mode, system.random))
        self.play.set_up_lesson()
        system.scores.begin()

    def _leave(self) -> None:
        if self.play and self.play.game.status is Status.SOLVED:
            self.level = self.records.next_unsolved(self.level + 1)
        self.play, self.dialog, self.title_menu = None, "", TitleMenu()

    def _set_mode(self, system: System, mode: Mode) -> None:
        """A level is played in one mode from start to end, so another mode starts it afresh."""
        changed, self.mode, self.dialog = mode != self.mode, mode, ""
        if self.play and changed:
            self._start(system, self.level)

    def _handle(self, system: System, event: Event) -> None:
        if self.dialog == "chapters":
            self._handle_chapters(system, event)
        else:
            self._handle_others(system, event)

    def _handle_chapters(self, system: System, event: Event) -> None:
        match event:
            case Changed(_, int(chapter)):
                self.browsing = chapter * CHAPTER_SIZE
            case Chosen("chapter", int(chapter)):
                first = chapter * CHAPTER_SIZE
                level = self.records.next_unsolved(first)
                self._start(system, level if level // CHAPTER_SIZE == chapter else first)
            case Chosen(_, int(level)):
                self._start(system, level)
            case _:
                self.dialog = ""

    def _handle_others(self, system: System, event: Event) -> None:
        match event:
            case Changed(_, int(value)):
                self.browsing = value
            case Chosen(command, value) if not self.dialog:
                self._command(system, command, value if isinstance(value, int) else 0)
            case Chosen("start" | "number"):
                if self.browsing < len(LEVELS):
                    self._start(system, self.browsing)
            case Chosen("next"):
                self._start(system, (self.level + 1) % len(LEVELS))
            case Chosen("result", 0):
                self._start(system, self.level)
            case Chosen("result") | Closed("result"):
                self._leave()
            case Chosen(_, int(value)) if self.dialog in ("tournament", "fallout"):
                self._set_mode(system, Mode(Variant(self.dialog), value))
            case Chosen("ask quit", 0):
                system.quit()
            case Chosen("ask erase", 1):
                self.records.erase(system)
                self.dialog = ""
            case _:
                self.dialog = ""

    def _command(self, system: System, command: str, page: int = Topic.OVERVIEW.value) -> None:
        match command:
            case "play":
                self._start(system, self.level)
            case "abort":
                self._leave()
            case "hint" | "take back":
                self._apply(system, [Action(command)])
            case "solitaire":
                self._set_mode(system, Mode())
            case "next mode":
                self._set_mode(system, next_mode(self.mode))
            case "music":
                self.music = not self.music
                system.settings.store("music", "on" if self.music else "off")
            case "language":
                self.gui.language = "de" if self.gui.language == "en" else "en"
                system.settings.store("language", self.gui.language)
            case _:
                self._open(system, command, page)

    def _open(self, system: System, dialog: str, page: int) -> None:
        self.dialog, self.browsing = dialog, page if dialog == "help" else self.level
        if dialog == "top ten":
            self.top_ten = system.scores.table()
        elif dialog == "save":
            variant, time_level = self.mode.variant.value, self.mode.time_level
            kept = {"variant": variant, "time_level": time_level, "level": self.level}
            stored = [system.settings.store(*each) for each in kept.items()]
            self.dialog = dialog if all(stored) else "not saved"

    def _widgets(self) -> list[Widget]:
        play = self.play
        hint, undo = (bool(play and play.allows(a)) for a in (Action.HINT, Action.TAKE_BACK))
        bar = menu_bar(self.gui.language, self.mode.variant, self.music, bool(play), hint, undo)
        return [bar, self._dialog()] if self.dialog else [bar]

    def _dialog(self) -> Dialog:
        language = self.gui.language
        match self.dialog:
            case "load":
                return dialogs.load_level(
                    language, self.browsing, figures.preview, figures.formula_box
                )
            case "chapters":
                return chapters(language, self.records, self.browsing, draw_medal)
            case "tournament" | "fallout":
                return dialogs.time_level(language, Variant(self.dialog), self.mode)
            case "help":
                return dialogs.help_pages(language, self.browsing, figures.FOR_HELP)
            case "scores":
                return dialogs.levelscores(language, self.records, self.browsing)
            case "top ten":
                return dialogs.top_ten(language, self.top_ten)
            case "iq":
                return dialogs.valency_iq(language, self.records)
            case "result" if self.play:
                return dialogs.result(
                    language, self.play, self.records, figures.solved_model, draw_medal
                )
            case _:
                return dialogs.notice(language, self.dialog)
