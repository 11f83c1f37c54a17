"""The menu bar, the buttons under the logo and those beside the board. They name commands."""

from functools import cache
from typing import NamedTuple

from vbios.widgets import (
    CheckBox,
    Cycle,
    Item,
    Label,
    MenuBar,
    Panel,
    PullDown,
    PushButton,
    Widget,
)

from .hand import FOR_SALE
from .line import Line
from .rules import PRICES, Kind
from .strings import Translate
from .table import Table
from .view.layout import PANEL
from .wording import LINK_NEWS, kind_name

_TITLE_BUTTONS = {
    "new": "New",
    "load": "Load",
    "tutorial": "Tutorial",
    "rules": "Rules",
    "language": "Suomi",
}


class _Allowed(NamedTuple):
    new: bool
    leave: bool
    """No link game holds the player at this table."""
    close: bool
    save: bool
    players: bool
    undo: bool
    redo: bool


def menu_bar(t: Translate, table: Table | None, line: Line, helping: bool, music: bool) -> MenuBar:
    alone = not line.alive
    allowed = _Allowed(
        new=alone or line.remote.playing,
        leave=alone,
        close=alone and table is not None,
        save=table is not None and table.lesson is None,
        players=bool(table and table.free),
        undo=bool(table and table.can_undo),
        redo=bool(table and table.can_redo),
    )
    return _menu_bar(t, allowed, helping, music)


@cache
def _menu_bar(t: Translate, may: _Allowed, helping: bool, music: bool) -> MenuBar:
    game: list[Item | None] = [
        Item("new", t("New…"), shortcut="ctrl+n", enabled=may.new),
        Item("load", t("Load…"), shortcut="ctrl+l", enabled=may.leave),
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
    ]
    options: list[Item | None] = [
        Item("help", t("Show possible moves"), shortcut="h", checked=helping),
        Item("music", t("Music"), checked=music),
        Item("language", t("Suomi")),
    ]
    info: list[Item | None] = [
        Item("rules", t("Rules"), shortcut="f3"),
        Item("tutorial", t("Tutorial"), enabled=may.leave),
        Item("about", t("About Xhess")),
    ]
    menus = zip(("Game", "Moves", "Options", "Info"), (game, moves, options, info), strict=True)
    return MenuBar([PullDown(t(title), items) for title, items in menus])


def title_controls(t: Translate, line: Line) -> list[Widget]:
    widgets: list[Widget] = []
    if line.status in LINK_NEWS:
        news, *_ = t(LINK_NEWS[line.status]).split(". ")  # the rest is about a game
        if line.remote.other_cart:
            news = t("The other end runs {cart}", cart=line.remote.other_cart[:20])
        widgets += [Panel((8, 155, 304, 16)), Label((10, 156, 300, 14), news, align="center")]
    for n, (command, text) in enumerate(_TITLE_BUTTONS.items()):
        enabled = not line.alive or command in ("rules", "language")
        widgets.append(PushButton(command, (6 + 62 * n, 175, 60, 16), t(text), enabled=enabled))
    return widgets


def panel_controls(t: Translate, table: Table, line: Line, helping: bool) -> tuple[Widget, ...]:
    hand, may_move = table.hand, table.humans_turn and line.carries(table)
    return _panel_controls(
        t, hand.kind, hand.buying, helping, may_move, table.can_undo, table.can_redo
    )


@cache
def _panel_controls(
    t: Translate, kind: Kind, buying: bool, helping: bool, may_buy: bool, undo: bool, redo: bool
) -> tuple[Widget, ...]:
    x, y, width = PANEL.x + 4, PANEL.y + PANEL.height - 50, PANEL.width - 8
    wares = [f"{kind_name(t, each)} ${PRICES[each]}" for each in FOR_SALE]
    buy = t("Put back" if buying else "Buy new")
    return (
        PushButton("buy", (x, y, width, 14), buy, enabled=may_buy),
        Cycle("kind", (x, y + 16, width, 14), wares, FOR_SALE.index(kind)),
        CheckBox("help", (x, y + 32, 50, 14), t("Help"), helping),
        PushButton("undo", (x + width - 50, y + 32, 24, 14), "«", enabled=undo),
        PushButton("redo", (x + width - 24, y + 32, 24, 14), "»", enabled=redo),
    )
