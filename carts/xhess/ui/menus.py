"""The menu bar, the buttons under the logo and those beside the board. They name commands."""

from functools import cache
from typing import NamedTuple

from vbios.widgets import CheckBox, Cycle, Item, Label, MenuBar, Panel, PullDown, PushButton, Widget

from ..connection import Connection
from ..rules.board import PRICES, Kind
from .cursor import FOR_SALE
from .layout import PANEL
from .messages import LINK_MESSAGES, kind_name
from .session import GameSession
from .strings import Translate

_TOP = PANEL.bottom - 50
_TITLE_BUTTONS = {
    "new": ("New", 5, 38),
    "load": ("Load", 45, 42),
    "tutorial": ("Tutorial", 89, 58),
    "puzzles": ("Puzzles", 149, 54),
    "rules": ("Rules", 205, 54),
    "language": ("Suomi", 261, 54),
}
"""The text, the left edge and the width."""


class _Allowed(NamedTuple):
    new: bool
    leave: bool
    """False during a link game."""
    load: bool
    close: bool
    save: bool
    players: bool
    undo: bool
    redo: bool
    hint: bool
    board: bool


def menu_bar(
    t: Translate,
    session: GameSession | None,
    connection: Connection,
    show_moves: bool,
    threats: bool,
    music: bool,
) -> MenuBar:
    alone = not connection.alive
    together = connection.alive and connection.remote.playing
    allowed = _Allowed(
        new=alone or together,
        leave=alone,
        load=connection.may_load,
        close=alone and session is not None,
        save=session is not None and not session.exercise,
        players=bool(session and not session.exercise and not together),
        undo=bool(session and session.can_undo),
        redo=bool(session and session.can_redo),
        hint=bool(session and session.can_hint),
        board=session is not None,
    )
    return _menu_bar(t, allowed, show_moves, threats, music)


@cache
def _menu_bar(t: Translate, may: _Allowed, show_moves: bool, threats: bool, music: bool) -> MenuBar:
    game: list[Item | None] = [
        Item("new", t("New…"), shortcut="ctrl+n", enabled=may.new),
        Item("load", t("Load…"), shortcut="ctrl+l", enabled=may.load),
        Item("save", t("Save…"), shortcut="ctrl+s", enabled=may.save),
        None,
        Item("players", t("Players…"), enabled=may.players),
        Item("logo", t("Close game"), enabled=may.close),
        Item("quit", t("Quit"), shortcut="ctrl+q"),
    ]
    moves: list[Item | None] = [
        Item("undo", t("Undo"), shortcut="ctrl+z", enabled=may.undo),
        Item("redo", t("Redo"), shortcut="ctrl+y", enabled=may.redo),
        Item("moves", t("Move list…"), shortcut="m", enabled=may.save),
        None,
        Item("hint", t("Hint"), shortcut="i", enabled=may.hint),
        Item("threats", t("Show threats"), shortcut="t", checked=threats, enabled=may.board),
        Item("flip", t("Flip board"), shortcut="f", enabled=may.board),
    ]
    options: list[Item | None] = [
        Item("help", t("Show possible moves"), shortcut="h", checked=show_moves),
        Item("music", t("Music"), checked=music),
        Item("language", t("Suomi")),
    ]
    info: list[Item | None] = [
        Item("rules", t("Rules"), shortcut="f3"),
        Item("tutorial", t("Tutorial"), enabled=may.leave),
        Item("puzzles", t("Puzzles…"), shortcut="p", enabled=may.leave),
        Item("about", t("About Xhess")),
    ]
    menus = zip(("Game", "Moves", "Options", "Info"), (game, moves, options, info), strict=True)
    return MenuBar([PullDown(t(title), items) for title, items in menus])


def title_controls(t: Translate, connection: Connection) -> list[Widget]:
    widgets: list[Widget] = []
    if connection.status in LINK_MESSAGES:
        message, *_ = t(LINK_MESSAGES[connection.status]).split(". ")  # the rest is about a game
        if connection.remote.place_taken:
            message = t("The other end has a game in progress.")
        elif connection.remote.other_cart:
            message = t("The other end runs {cart}", cart=connection.remote.other_cart[:20])
        widgets += [Panel((8, 155, 304, 16)), Label((10, 156, 300, 14), message, align="center")]
    for command, (text, x, width) in _TITLE_BUTTONS.items():
        enabled = not connection.alive or command in ("rules", "language")
        enabled |= command == "load" and connection.may_load
        widgets.append(PushButton(command, (x, 175, width, 16), t(text), enabled=enabled))
    return widgets


def panel_controls(
    t: Translate, session: GameSession, connection: Connection, show_moves: bool
) -> tuple[Widget, ...]:
    cursor, may_move = (
        session.cursor,
        session.humans_turn and connection.allows_move(session.link_side),
    )
    hint = PushButton("hint", (PANEL.right - 42, _TOP, 38, 14), t("Hint"), enabled=session.can_hint)
    controls = _panel_controls(
        t, cursor.kind, cursor.buying, show_moves, may_move, session.can_undo, session.can_redo
    )
    return (*controls, hint)


@cache
def _panel_controls(
    t: Translate, kind: Kind, buying: bool, show_moves: bool, may_buy: bool, undo: bool, redo: bool
) -> tuple[Widget, ...]:
    x, y, width = PANEL.x + 4, _TOP, PANEL.width - 8
    items = [f"{kind_name(t, each)} ${PRICES[each]}" for each in FOR_SALE]
    buy = t("Put back" if buying else "Buy new")
    return (
        PushButton("buy", (x, y, width - 40, 14), buy, enabled=may_buy),
        Cycle("kind", (x, y + 16, width, 14), items, FOR_SALE.index(kind)),
        CheckBox("help", (x, y + 32, 50, 14), t("Help"), show_moves),
        PushButton("undo", (x + width - 50, y + 32, 24, 14), "«", enabled=undo),
        PushButton("redo", (x + width - 24, y + 32, 24, 14), "»", enabled=redo),
    )
