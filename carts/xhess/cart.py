"""The cart: the logo or a table, under a menu bar and at most one dialog."""

from vbios import Button, Cart, Choice, Local, Number, Screen, System
from vbios.widgets import Dialog, Gui, Widget

from . import commands, dialogs, menus, music, play
from .autopilot import NOTHING, PRESS_TICKS, Autopilot
from .controls import Order, steer
from .line import Line
from .rules import BLUE, GREEN, MAX_STARTING_MONEY, Game
from .shelf import Shelf
from .strings import translator
from .table import HUMAN, SEATS, Table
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
            commands.handle(self, system, event)
        if self.table:
            self._play(system, self.table, covered)
        tune = play.closing_tune(self.table) if self.table else music.TITLE
        system.sound.music(tune if self.music else None)

    def draw(self, screen: Screen) -> None:
        if self.table:
            draw_table(screen, scene_of(self.table, self.helping, self.ticks))
            draw_panel(self.gui.look(screen), self.gui.language, self.table, self.line.status)
        else:
            draw_logo(screen, self.ticks, self.gui.language)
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
            linked = Table(news, link_side=self.line.remote.side)
            if table and table.free and table.at_risk:
                # The other player cannot wait for a question.
                if not self.shelf.save_unasked(system, table.game):
                    self.line.hung_up, self.dialog = True, "not saved"
                    return
                linked.say("Your earlier game was saved.")
            self.sit(linked)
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

    def sit(self, table: Table | None) -> None:
        self.table, self.dialog, self.pending = table, "", ""
        self.autopilot = Autopilot()
        self.gui.board = table is not None
        self.gui.focus(None)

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
