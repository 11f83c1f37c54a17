"""What the menus, the buttons and the dialogs do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vbios import System
from vbios.widgets import Changed, Chosen, Closed, Event

from . import dialogs, play
from .hand import FOR_SALE
from .rules import BLUE, GREEN, new_game
from .table import SEATS, Table
from .tutorial import LESSONS

if TYPE_CHECKING:
    from .cart import Xhess

_REPLACING = ("new", "load", "tutorial", "logo", "quit")
"""The commands that give up the game on the table."""


def handle(cart: Xhess, system: System, event: Event) -> None:
    match event:
        case Changed(name, value):
            _change(cart, system, name, value)
        case Chosen(command) if not cart.dialog:
            _request(cart, system, command)
        case Chosen(name, value) if cart.dialog in dialogs.FILING:
            _file(cart, system, name, value)
        case Chosen(name, value):
            _answer(cart, system, value)
        case Closed():
            _close(cart)


def _close(cart: Xhess) -> None:
    cart.dialog = dialogs.OPENED_FROM.get(cart.dialog, "")
    if not cart.dialog:
        cart.pending = ""


def _change(cart: Xhess, system: System, name: str, value: object) -> None:
    match name, value:
        case "help", bool():
            _set_option(cart, system, name)
        case "blue" | "green", int(seat):
            cart.seats[BLUE if name == "blue" else GREEN] = SEATS[seat]
        case "money", int(money):
            cart.money = money
        case "kind", int(kind) if cart.table:
            play.choose_kind(system, cart.table, FOR_SALE[kind])
        case "file", int(row):
            cart.shelf.point_at(row)
        case "name", str(text):
            cart.shelf.name = text
        case _, int(row):
            cart.browsing = row


def _request(cart: Xhess, system: System, command: str) -> None:
    if command in _REPLACING and cart.table and cart.table.at_risk:
        cart.dialog, cart.pending = "drop", command
    elif command in ("help", "music", "language"):
        _set_option(cart, system, command)
    elif command == "buy" and cart.table:
        play.toggle_offer(system, cart.table)
        cart.gui.focus(None)
    elif command == "undo" and cart.table:
        play.undo(system, cart.table)
    elif command == "redo" and cart.table:
        play.redo(system, cart.table)
    else:
        _command(cart, system, command)


def _set_option(cart: Xhess, system: System, name: str) -> None:
    if name == "language":
        value = cart.gui.language = "fi" if cart.gui.language == "en" else "en"
    elif name == "music":
        cart.music = not cart.music
        value = "on" if cart.music else "off"
    else:
        cart.helping = not cart.helping
        value = "on" if cart.helping else "off"
    system.settings.store(name, value)


def _command(cart: Xhess, system: System, command: str) -> None:
    cart.dialog, table = "", cart.table
    match command:
        case "new" if cart.line.alive:
            cart.line.remote.ask_new_game()
        case "tutorial":
            _teach(cart, 0)
        case "logo":
            cart.sit(None)
        case "quit":
            system.quit()
        case "load" | "save":
            cart.shelf.look(system, table.name if table else "")
            if command == "load":
                cart.shelf.point_at(cart.shelf.row)
            cart.dialog = command
        case _:
            cart.dialog = command
            cart.browsing = len(table.game.turns) if table and command == "moves" else 0
            if table and command == "players":
                cart.seats = dict(table.seats)


def _answer(cart: Xhess, system: System, value: object) -> None:
    table = cart.table
    match cart.dialog, value:
        case "new", _:
            system.settings.store("money", cart.money)
            cart.sit(Table(new_game(cart.money), dict(cart.seats)))
        case "players", _ if table:
            table.seat(cart.seats)
            _close(cart)
        case "moves", _ if table and table.free:
            play.go_to(system, table, cart.browsing)
            _close(cart)
        case ("drop", 0) | ("result", 1):
            _command(cart, system, "save")
        case "drop", 1:
            _go_on(cart, system)
        case "result", 0:
            _command(cart, system, "new")
        case "lesson", 0 if table and table.lesson is not None:
            _teach(cart, table.lesson + table.solved)
        case "lesson", 1:
            cart.sit(None)
        case _:
            _close(cart)


def _file(cart: Xhess, system: System, name: str, value: object) -> None:
    shelf, table = cart.shelf, cart.table
    match cart.dialog, name, value:
        case "load", "ask delete", _:
            cart.dialog = "delete"
        case "load", _, _ if shelf.names:
            if game := shelf.load(system):
                cart.sit(Table(game, dict(cart.seats), name=shelf.name))
                cart.dialog = "players"  # a file does not say who played
            else:
                cart.dialog = "not loaded"
        case "delete", _, 1:
            shelf.delete(system)
            if table and table.name and not shelf.holds(table.name):
                table.unsaved = True
            _command(cart, system, "load")
        case "save", "file", int(row):
            shelf.point_at(row)
        case ("save", _, _) | ("replace", _, 1) if table:
            _save(cart, system, table)
        case _:
            _close(cart)


def _save(cart: Xhess, system: System, table: Table) -> None:
    try:
        saved = cart.shelf.save(system, table.game, replace=cart.dialog == "replace")
    except FileExistsError:
        cart.dialog = "replace"
        return
    if saved:
        table.saved_as(cart.shelf.name)
        _go_on(cart, system)
    else:
        cart.dialog = "not saved"


def _go_on(cart: Xhess, system: System) -> None:
    command, cart.pending, cart.dialog = cart.pending, "", ""
    if command:
        _command(cart, system, command)


def _teach(cart: Xhess, lesson: int) -> None:
    cart.sit(Table.for_lesson(lesson) if lesson < len(LESSONS) else None)
