"""What the menus, the buttons and the dialogs do."""

from typing import Protocol

from vbios import System
from vbios.widgets import Changed, Chosen, Closed, Event, Gui

from ..connection import Connection
from ..rules.board import BLUE, GREEN
from ..rules.evaluation import threats
from ..rules.game import new_game
from ..rules.tutorial import LESSONS
from ..saves import SavedGames
from . import dialogs, play
from .cursor import FOR_SALE
from .puzzles import next_unsolved
from .session import CONTROLLERS, GameSession

_REPLACING = ("new", "load", "tutorial", "puzzles", "logo", "quit")
"""The commands that give up the current game."""


class UiState(Protocol):
    """The fields that the commands change."""

    session: GameSession | None
    dialog: str
    pending: str
    dialog_row: int
    controllers: dict[int, str]
    money: int
    show_moves: bool
    show_threats: bool
    music: bool
    solved: set[int]
    gui: Gui
    saves: SavedGames
    connection: Connection

    def set_session(self, session: GameSession | None) -> None: ...


def handle(ui: UiState, system: System, event: Event) -> None:
    match event:
        case Changed(name, value):
            _change(ui, system, name, value)
        case Chosen(command) if not ui.dialog:
            _request(ui, system, command)
        case Chosen(name, value) if ui.dialog in dialogs.FILE_DIALOGS:
            _answer_file_dialog(ui, system, name, value)
        case Chosen(_, value) if ui.dialog in ("puzzles", "puzzle"):
            _answer_puzzle_dialog(ui, system, value)
        case Chosen(name, value):
            _answer(ui, system, value)
        case Closed():
            _close(ui)


def _close(ui: UiState) -> None:
    ui.dialog = dialogs.OPENED_FROM.get(ui.dialog, "")
    if not ui.dialog:
        ui.pending = ""


def _change(ui: UiState, system: System, name: str, value: object) -> None:
    match name, value:
        case "help", bool():
            _set_option(ui, system, name)
        case "blue" | "green", int(index):
            ui.controllers[BLUE if name == "blue" else GREEN] = CONTROLLERS[index]
        case "money", int(money):
            ui.money = money
        case "kind", int(kind) if ui.session:
            play.choose_kind(system, ui.session, FOR_SALE[kind])
        case "file", int(row):
            ui.saves.select(row)
        case "name", str(text):
            ui.saves.name = text
        case _, int(row):
            ui.dialog_row = row


def _request(ui: UiState, system: System, command: str) -> None:
    if command in _REPLACING and ui.session and ui.session.at_risk:
        ui.dialog, ui.pending = "drop", command
    elif command in ("help", "music", "language"):
        _set_option(ui, system, command)
    elif command == "buy" and ui.session:
        play.toggle_purchase(system, ui.session)
        ui.gui.focus(None)
    elif command == "undo" and ui.session:
        play.undo(system, ui.session)
    elif command == "redo" and ui.session:
        play.redo(system, ui.session)
    elif command in ("hint", "threats", "flip") and ui.session:
        _advise(ui, ui.session, command)
    else:
        _command(ui, system, command)


def _advise(ui: UiState, session: GameSession, command: str) -> None:
    ui.gui.focus(None)
    if command == "hint":
        session.ask_hint()
    elif command == "flip":
        session.turned = not session.turned
    else:
        ui.show_threats, session.notice = not ui.show_threats, ""
        position = session.game.position
        if ui.show_threats and session.humans_turn:
            session.hint = None  # its marks would hide the arrows
            found = threats(position.board, position.player)
            session.say("Arrows show what can be taken." if found else "Nothing is threatened.")


def _set_option(ui: UiState, system: System, name: str) -> None:
    if name == "language":
        value = ui.gui.language = "fi" if ui.gui.language == "en" else "en"
    elif name == "music":
        ui.music = not ui.music
        value = "on" if ui.music else "off"
    else:
        ui.show_moves = not ui.show_moves
        value = "on" if ui.show_moves else "off"
    system.settings.store(name, value)


def _command(ui: UiState, system: System, command: str) -> None:
    ui.dialog, session = "", ui.session
    match command:
        case "new" if ui.connection.alive:
            ui.connection.remote.ask_new_game()
        case "tutorial":
            _start_lesson(ui, 0)
        case "puzzles":
            ui.dialog, ui.dialog_row = command, next_unsolved(ui.solved) or 0
        case "logo":
            ui.set_session(None)
        case "quit":
            system.quit()
        case "load" | "save":
            ui.saves.refresh(system, session.name if session else "")
            if command == "load":
                ui.saves.select(ui.saves.row)
            ui.dialog = command
        case _:
            ui.dialog = command
            ui.dialog_row = len(session.game.turns) if session and command == "moves" else 0
            if session and command == "players":
                ui.controllers = dict(session.controllers)


def _answer(ui: UiState, system: System, value: object) -> None:
    session = ui.session
    match ui.dialog, value:
        case "new", _:
            system.settings.store("money", ui.money)
            ui.set_session(GameSession(new_game(ui.money), dict(ui.controllers)))
        case "players", _ if session:
            if session.link_side:
                session.link_side, ui.connection.hung_up = None, True
            session.set_controllers(ui.controllers)
            _close(ui)
        case "moves", _ if session and session.free:
            play.go_to(system, session, ui.dialog_row)
            _close(ui)
        case ("drop", 0) | ("result", 1):
            _command(ui, system, "save")
        case "drop", 1:
            _run_pending(ui, system)
        case "result", 0:
            _command(ui, system, "new")
        case "lesson", 0 if session and session.lesson is not None:
            _start_lesson(ui, session.lesson + session.solved)
        case "lesson", 1:
            ui.set_session(None)
        case _:
            _close(ui)


def _answer_puzzle_dialog(ui: UiState, system: System, value: object) -> None:
    session, number = ui.session, None
    if ui.dialog == "puzzles":
        number = ui.dialog_row
    elif value == 0 and session and session.puzzle is not None:
        number = next_unsolved(ui.solved, session.puzzle) if session.solved else session.puzzle
    if number is None:
        _command(ui, system, "puzzles")
    else:
        ui.set_session(GameSession.for_puzzle(number))


def _answer_file_dialog(ui: UiState, system: System, name: str, value: object) -> None:
    saves, session = ui.saves, ui.session
    match ui.dialog, name, value:
        case "load", "ask delete", _:
            ui.dialog = "delete"
        case "load", _, _ if saves.names:
            if not (game := saves.load(system)):
                ui.dialog = "not loaded"
            elif ui.connection.alive:
                ui.set_session(GameSession(game, link_side=BLUE, name=saves.name))
                ui.connection.remote.share_loaded_game()
            else:
                ui.set_session(GameSession(game, dict(ui.controllers), name=saves.name))
                ui.dialog = "players"  # a file does not say who played
        case "delete", _, 1:
            saves.delete(system)
            if session and session.name and not saves.holds(session.name):
                session.unsaved = True
            _command(ui, system, "load")
        case "save", "file", int(row):
            saves.select(row)
        case ("save", _, _) | ("replace", _, 1) if session:
            _save(ui, system, session)
        case _:
            _close(ui)


def _save(ui: UiState, system: System, session: GameSession) -> None:
    try:
        saved = ui.saves.save(system, session.game, replace=ui.dialog == "replace")
    except FileExistsError:
        ui.dialog = "replace"
        return
    if saved:
        session.saved_as(ui.saves.name)
        _run_pending(ui, system)
    else:
        ui.dialog = "not saved"


def _run_pending(ui: UiState, system: System) -> None:
    command, ui.pending, ui.dialog = ui.pending, "", ""
    if command:
        _command(ui, system, command)


def _start_lesson(ui: UiState, lesson: int) -> None:
    ui.set_session(GameSession.for_lesson(lesson) if lesson < len(LESSONS) else None)
