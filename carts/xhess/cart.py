"""The cart: shows the title or a game, under a menu bar and at most one dialog."""

from vbios import Button, Cart, Choice, Local, Number, Screen, System, field
from vbios.widgets import Gui, Widget

from . import sound
from .autopilot import NOTHING, PRESS_TICKS, Autopilot
from .connection import Connection
from .controls import Action
from .link import NEW, leads_to
from .rules.board import BLUE, GREEN
from .rules.game import MAX_STARTING_MONEY, Game
from .saves import SavedGames
from .ui import commands, dialogs, menus, play, puzzles
from .ui.messages import LINK_NOTICES
from .ui.session import CONTROLLERS, HUMAN, GameSession
from .ui.strings import translator
from .view.board import draw_board
from .view.inks import ART, INKS
from .view.logo import draw_logo
from .view.panel import draw_panel
from .view.scene import scene_of

SETTINGS = {
    "language": Choice("en", "fi", label="Language"),
    "music": Choice("on", "off", label="Music"),
    "help": Choice("on", "off", label="Show possible moves"),
    "money": Number(0, low=0, high=MAX_STARTING_MONEY, label="Starting money"),
}
RESULT_TICKS = 45
"""How long the last move is left in view before a dialog covers it."""
_AUTOPLAY_WAIT_TICKS = 120
"""How long the autoplayer looks at the logo or at a result."""


class Xhess(
    Cart,
    canvas=None,
    true_colour=True,
    inks=INKS,
    players=2,
    automatic_link=False,
    settings=SETTINGS,
):
    session: GameSession | None = field(default=None, name="table")
    """None while the logo shows."""
    dialog: str = ""
    pending: str = ""
    """The command that waits for the game to be saved or dropped."""
    dialog_row: int = field(default=0, name="browsing")
    """The dialog's page or row."""
    controllers: dict[int, str] = field(default={BLUE: HUMAN, GREEN: CONTROLLERS[1]}, name="seats")
    money: int = 0
    show_moves: bool = field(default=True, name="helping")
    music: bool = True
    show_threats: bool = False
    ticks: int = 0
    solved: Local[set[int]] = set()
    """The puzzles, counted from 0."""
    gui: Local[Gui] = Gui(first_ink=len(ART), board=False)
    saves: Local[SavedGames] = field(default=SavedGames(), name="shelf")
    connection: Local[Connection] = field(default=Connection(), name="line")
    autopilot: Local[Autopilot] = Autopilot()

    def on_start(self, system: System) -> None:
        settings = system.settings
        self.gui.language, self.money = settings["language"], settings["money"]
        self.show_moves, self.music = settings["help"] == "on", settings["music"] == "on"
        self.solved = puzzles.load_solved(system)

    def update(self, system: System) -> None:
        self.ticks += 1
        self._update_link(system)
        covered = bool(self.dialog)
        for event in self.gui.update(system, self._widgets()):
            commands.handle(self, system, event)
        if self.session:
            self._play(system, self.session, covered)
        tune = play.closing_tune(self.session) if self.session else sound.TITLE
        system.sound.music(tune if self.music else None)

    def draw(self, screen: Screen) -> None:
        screen.pointer()
        if self.session:
            draw_board(
                screen, scene_of(self.session, self.show_moves, self.ticks, self.show_threats)
            )
            look = self.gui.look(screen)
            draw_panel(look, self.gui.language, self.session, self.connection.status)
        else:
            draw_logo(screen, self.ticks, self.gui.language)
        self.gui.draw(screen, self._widgets())

    def check(self) -> None:
        assert 0 <= self.money <= MAX_STARTING_MONEY
        assert self.dialog != "result" or (self.session and self.session.over)
        assert self.session or self.dialog not in ("save", "drop", "moves", "players", "lesson")
        assert self.dialog != "puzzle" or (self.session and self.session.finished)
        if self.session:
            self.session.check()

    def fuzz_progress(self) -> object:
        session = self.session
        return self.dialog, session and (session.moves_left, session.finished, bool(session.hint))

    def on_autoplay(self, system: System) -> Button:
        session = self.session
        if session and session.humans_turn:
            self.autopilot.plan(session.game, system.ticks)
        if system.ticks % PRESS_TICKS:
            return NOTHING
        if self.dialog == "new":
            return Button.START
        if self.dialog not in ("", "result") or (session and self.gui.busy and not self.dialog):
            return Button.B
        if session and not session.over:
            pressed = self.autopilot.press(session.cursor, session.flipped)
            return pressed if session.humans_turn else NOTHING
        waited = (session.idle_ticks if session else system.ticks) > _AUTOPLAY_WAIT_TICKS
        link_busy = self.connection.status in ("waiting", "asked")
        return Button.A if waited and not link_busy else NOTHING

    def _update_link(self, system: System) -> None:
        session = self.session
        if not session:
            self.connection.forget_refused_caller(system.link)
        link_game = session.game if session and session.link_side else None
        received = self.connection.update(system.link, link_game, self.money)
        if isinstance(received, Game):
            self._take_link_game(system, received)
        elif received and session:
            play.make(system, session, received)
        elif session and link_game and not self.connection.status:
            session.link_side = None
            session.say(LINK_NOTICES["alone"])

    def _take_link_game(self, system: System, game: Game) -> None:
        session, remote = self.session, self.connection.remote
        notices = [LINK_NOTICES[remote.reason]]
        if session and session.link_side and remote.reason != NEW and session.game == game:
            session.link_side = remote.side
        else:
            # The other player cannot wait for a question.
            if session and session.at_risk and _would_be_lost(session, game, remote.reason):
                if not self.saves.autosave(system, session.game):
                    self.connection.hung_up, self.dialog = True, "not saved"
                    return
                notices.append(LINK_NOTICES["saved"])
            session = GameSession(game, link_side=remote.side, unsaved=bool(game.turns))
            self.set_session(session)
        if notice := "\n".join(filter(None, notices)):
            session.say(notice)

    def _play(self, system: System, session: GameSession, covered: bool) -> None:
        play.animate(system, session)
        if covered or self.dialog:
            return
        action = None if self.gui.busy else play.read_input(system, session)
        if session.finished:
            asked = action in (Action.PIECE, Action.GROUP) and session.announced
            if asked or (session.idle_ticks >= RESULT_TICKS and not session.announced):
                self.dialog = dialogs.ending_of(session)
                session.announced = True
            return
        session.seek_hint()
        link_ready = self.connection.allows_move(session.link_side)
        move = play.apply_action(system, session, action, link_ready) if action else None
        if move := move or session.computers_move(system.random):
            if session.link_side:
                self.connection.remote.send(session.game, move)
            play.make(system, session, move)
            if session.puzzle is not None and session.solved:
                self.solved = puzzles.store_solved(system, session.puzzle)

    def set_session(self, session: GameSession | None) -> None:
        self.session, self.dialog, self.pending = session, "", ""
        self.autopilot = Autopilot()
        self.gui.board = session is not None
        self.gui.focus(None)

    def _widgets(self) -> list[Widget]:
        language, session, connection = self.gui.language, self.session, self.connection
        t = translator(language)
        widgets: list[Widget] = [
            menus.menu_bar(t, session, connection, self.show_moves, self.show_threats, self.music)
        ]
        if session:
            widgets += menus.panel_controls(t, session, connection, self.show_moves)
        elif not self.dialog:
            widgets += menus.title_controls(t, connection)
        if self.dialog:
            choices = self.controllers, self.money, self.dialog_row, self.solved
            widgets.append(dialogs.build(self.dialog, language, session, self.saves, *choices))
        return widgets


def _would_be_lost(session: GameSession, game: Game, reason: str) -> bool:
    """A player who agreed to a new link game has been asked about the last one."""
    return session.free or not (reason == NEW or leads_to(session.game, game))
