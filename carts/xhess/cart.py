"""The cart: the logo or a table, under a menu bar and at most one dialog."""

from vbios import Button, Cart, Choice, Local, Number, Screen, System
from vbios.widgets import Changed, Chosen, Closed, Dialog, Event, Gui, Widget

from . import dialogs, menus, play, sounds
from .autopilot import NOTHING, PRESS_TICKS, Autopilot
from .controls import Order, steer
from .hand import FOR_SALE
from .line import Line
from .rules import BLUE, GREEN, MAX_STARTING_MONEY, Game, new_game
from .shelf import Shelf
from .strings import translator
from .table import HUMAN, SEATS, Table
from .tutorial import LESSONS
from .view.board import draw_table
from .view.inks import ART, INKS
from .view.logo import draw_logo
from .view.panel import draw_panel
from .view.staging import scene_of

SETTINGS = {
    "language": Choice("en", "fi", label="Language"),
    "music": Choice("on", "off", label="Music"),
    "help": Choice("on", "off", label="Show possible moves"),
    "money": Number(0, low=0, high=MAX_STARTING_MONEY, label="Starting money"),
}
VERDICT_TICKS = 45
"""How long the last move is left in view before a dialog covers it."""
_ADMIRING_TICKS = 120
"""How long the autoplayer looks at the logo or at a result."""
_REPLACING = ("new", "load", "tutorial", "logo", "quit")
"""The commands that give up the game on the table."""


class Xhess(Cart, canvas=None, inks=INKS, players=2, automatic_link=False, settings=SETTINGS):
    table: Table | None = None
    """None while the logo shows."""
    dialog: str = ""
    pending: str = ""
    """The command that waits for the game to be saved or dropped."""
    browsing: int = 0
    """The dialog's page or row."""
    seats: dict[int, str] = {BLUE: HUMAN, GREEN: SEATS[1]}
    money: int = 0
    helping: bool = True
    music: bool = True
    ticks: int = 0
    gui: Local[Gui] = Gui(first_ink=len(ART), board=False)
    shelf: Local[Shelf] = Shelf()
    line: Local[Line] = Line()
    autopilot: Local[Autopilot] = Autopilot()

    def on_start(self, system: System) -> None:
        settings = system.settings
        self.gui.language, self.money = settings["language"], settings["money"]
        self.helping, self.music = settings["help"] == "on", settings["music"] == "on"

    def update(self, system: System) -> None:
        self.ticks += 1
        self._listen(system)
        covered = bool(self.dialog)
        for event in self.gui.update(system, self._widgets()):
            self._handle(system, event)
        if self.table:
            self._play(system, self.table, covered)
        tune = play.closing_tune(self.table) if self.table else sounds.TITLE
        system.sound.music(tune if self.music else None)

    def draw(self, screen: Screen) -> None:
        if self.table:
            draw_table(screen, scene_of(self.table, self.helping, self.ticks))
            draw_panel(self.gui.look(screen), self.gui.language, self.table, self.line.status)
        else:
            draw_logo(screen, self.ticks)
        self.gui.draw(screen, self._widgets())

    def check(self) -> None:
        assert 0 <= self.money <= MAX_STARTING_MONEY
        assert self.dialog != "result" or (self.table and self.table.over)
        assert self.table or self.dialog not in ("save", "drop", "moves", "players", "lesson")
        if self.table:
            self.table.check()

    def on_autoplay(self, system: System) -> Button:
        table = self.table
        if table and table.humans_turn:
            self.autopilot.ponder(table.game, system.ticks)
        if system.ticks % PRESS_TICKS:
            return NOTHING
        if self.dialog == "new":
            return Button.START
        if self.dialog not in ("", "result") or (table and self.gui.busy and not self.dialog):
            return Button.B
        if table and not table.over:
            return self.autopilot.press(table.hand) if table.humans_turn else NOTHING
        rested = (table.still if table else system.ticks) > _ADMIRING_TICKS
        return Button.A if rested and self.line.status not in ("waiting", "asked") else NOTHING

    def _listen(self, system: System) -> None:
        table = self.table
        news = self.line.update(system.link, table, self.money)
        if isinstance(news, Game):
            if table and table.free and table.at_risk:
                self.shelf.look(system)  # the other player cannot wait for a question
                self.shelf.save(system, table.game)
            self._sit(Table(news, link_side=self.line.remote.side))
        elif news and table:
            play.make(system, table, news)

    def _play(self, system: System, table: Table, covered: bool) -> None:
        play.animate(system, table)
        if covered or self.dialog:
            return
        order = None if self.gui.busy else steer(system, table.hand)
        if table.finished:
            asked = order in (Order.PIECE, Order.GROUP) and table.announced
            if asked or (table.still >= VERDICT_TICKS and not table.announced):
                self.dialog, table.announced = "result" if table.lesson is None else "lesson", True
            return
        move = play.obey(system, table, order, self.line.carries(table)) if order else None
        if move := move or table.computers_move(system.random):
            if table.link_side:
                self.line.remote.send(table.game, move)
            play.make(system, table, move)

    def _sit(self, table: Table | None) -> None:
        self.table, self.dialog, self.pending = table, "", ""
        self.autopilot = Autopilot()
        self.gui.board = table is not None
        self.gui.focus(None)

    def _teach(self, lesson: int) -> None:
        self._sit(Table.for_lesson(lesson) if lesson < len(LESSONS) else None)

    def _handle(self, system: System, event: Event) -> None:
        match event:
            case Changed(name, value):
                self._change(system, name, value)
            case Chosen(command) if not self.dialog:
                self._request(system, command)
            case Chosen(name, value) if self.dialog in dialogs.FILING:
                self._file(system, name, value)
            case Chosen(name, value):
                self._answer(system, value)
            case Closed():
                self._close()

    def _close(self) -> None:
        self.dialog = dialogs.OPENED_FROM.get(self.dialog, "")
        if not self.dialog:
            self.pending = ""

    def _change(self, system: System, name: str, value: object) -> None:
        match name, value:
            case "help", bool():
                self._set_option(system, name)
            case "blue" | "green", int(seat):
                self.seats[BLUE if name == "blue" else GREEN] = SEATS[seat]
            case "money", int(money):
                self.money = money
            case "kind", int(kind) if self.table:
                play.choose_kind(system, self.table, FOR_SALE[kind])
            case "file", int(row):
                self.shelf.point_at(row)
            case "name", str(text):
                self.shelf.name = text
            case _, int(row):
                self.browsing = row

    def _request(self, system: System, command: str) -> None:
        if command in _REPLACING and self.table and self.table.at_risk:
            self.dialog, self.pending = "drop", command
        elif command in ("help", "music", "language"):
            self._set_option(system, command)
        elif command in ("buy", "undo", "redo") and self.table:
            {"buy": play.toggle_offer, "undo": play.undo, "redo": play.redo}[command](
                system, self.table
            )
            if command == "buy":
                self.gui.focus(None)
        else:
            self._command(system, command)

    def _set_option(self, system: System, name: str) -> None:
        if name == "language":
            value = self.gui.language = "fi" if self.gui.language == "en" else "en"
        elif name == "music":
            self.music = not self.music
            value = "on" if self.music else "off"
        else:
            self.helping = not self.helping
            value = "on" if self.helping else "off"
        system.settings.store(name, value)

    def _command(self, system: System, command: str) -> None:
        self.dialog, table = "", self.table
        match command:
            case "new" if self.line.alive:
                self.line.remote.ask_new_game()
            case "tutorial":
                self._teach(0)
            case "logo":
                self._sit(None)
            case "quit":
                system.quit()
            case "load" | "save":
                self.shelf.look(system, table.name if table else "")
                if command == "load":
                    self.shelf.point_at(self.shelf.row)
                self.dialog = command
            case _:
                self.dialog = command
                self.browsing = len(table.game.turns) if table and command == "moves" else 0
                if table and command == "players":
                    self.seats = dict(table.seats)

    def _answer(self, system: System, value: object) -> None:
        table = self.table
        match self.dialog, value:
            case "new", _:
                system.settings.store("money", self.money)
                self._sit(Table(new_game(self.money), dict(self.seats)))
            case "players", _ if table:
                table.seat(self.seats)
                self._close()
            case "moves", _ if table and table.free:
                play.go_to(system, table, self.browsing)
                self._close()
            case ("drop", 0) | ("result", 1):
                self._command(system, "save")
            case "drop", 1:
                self._go_on(system)
            case "result", 0:
                self._command(system, "new")
            case "lesson", 0 if table and table.lesson is not None:
                self._teach(table.lesson + table.solved)
            case "lesson", 1:
                self._sit(None)
            case _:
                self._close()

    def _file(self, system: System, name: str, value: object) -> None:
        shelf, table = self.shelf, self.table
        match self.dialog, name, value:
            case "load", "ask delete", _:
                self.dialog = "delete"
            case "load", _, _ if shelf.names:
                if game := shelf.load(system):
                    self._sit(Table(game, dict(self.seats), name=shelf.name))
                else:
                    self.dialog = "not loaded"
            case "delete", _, 1:
                shelf.delete(system)
                if table and table.name and not shelf.holds(table.name):
                    table.unsaved = True
                self._command(system, "load")
            case "save", "file", int(row):
                shelf.point_at(row)
            case "save", _, _ if shelf.holds(shelf.name):
                self.dialog = "replace"
            case ("save", _, _) | ("replace", _, 1) if table:
                if shelf.save(system, table.game):
                    table.saved_as(shelf.name)
                    self._go_on(system)
                else:
                    self.dialog = "not saved"
            case _:
                self._close()

    def _go_on(self, system: System) -> None:
        command, self.pending, self.dialog = self.pending, "", ""
        if command:
            self._command(system, command)

    def _widgets(self) -> list[Widget]:
        t, table, line = translator(self.gui.language), self.table, self.line
        widgets: list[Widget] = [menus.menu_bar(t, table, line, self.helping, self.music)]
        if table:
            widgets += menus.panel_controls(t, table, line, self.helping)
        elif not self.dialog:
            widgets += menus.title_controls(t, line)
        return [*widgets, self._dialog()] if self.dialog else widgets

    def _dialog(self) -> Dialog:
        language, table = self.gui.language, self.table
        t = translator(language)
        match self.dialog:
            case "new" | "players":
                return dialogs.players(t, self.seats, self.money if self.dialog == "new" else None)
            case "rules":
                return dialogs.rules(language, self.browsing)
            case name if name in dialogs.FILING:
                return dialogs.filing(t, name, self.shelf)
            case "moves" if table:
                return dialogs.move_list(t, table, self.browsing)
            case "result" if table:
                return dialogs.result(t, table)
            case "lesson" if table:
                return dialogs.lesson_verdict(t, table)
            case name:
                return dialogs.notice(t, name)
