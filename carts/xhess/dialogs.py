"""The dialogs. Each one's id is the name under which the cart keeps it open."""

import re
from functools import cache

from vbios import load_text
from vbios.widgets import (
    Cycle,
    Dialog,
    Label,
    ListBox,
    NumberField,
    PushButton,
    TextField,
    Widget,
    alert,
    help_window,
)

from .rules import BLUE, GREEN, MAX_STARTING_MONEY, PLAYERS, earnings
from .shelf import NAME_LENGTH, Shelf
from .strings import Translate, translator
from .table import SEATS, Table
from .tutorial import LESSONS
from .wording import COLOURS, ENDINGS, SEAT_NAMES, move_text, trouble_text

OPENED_FROM = {"delete": "load", "not loaded": "load", "replace": "save", "not saved": "save"}
FILING = ("load", "save", *OPENED_FROM)
_MANUALS = {"en": "manual.txt", "fi": "manual-fi.txt"}
_NOTICES = {
    "drop": ("Unsaved game", "This game has not been saved.", "Save…", "Discard", "Cancel"),
    "about": (
        "Xhess",
        "Chess with pieces that come apart.\nAfter Joona Palaste's 1998 Amiga game.",
        "OK",
    ),
}


def players(t: Translate, seats: dict[int, str], money: int | None) -> Dialog:
    """With money it starts a new game; without, it changes who plays this one."""
    names = [t(SEAT_NAMES[seat]) for seat in SEATS]
    widgets: list[Widget] = []
    for side, y in ((BLUE, 8), (GREEN, 27)):
        widgets += [
            Label((10, y, 88, 14), t(COLOURS[side])),
            Cycle(COLOURS[side].lower(), (100, y, 150, 14), names, SEATS.index(seats[side])),
        ]
    if money is None:
        widgets += _buttons(t, "OK", 260, 50)
        return Dialog("players", t("Players"), (260, 72), widgets)
    widgets += [
        Label((10, 46, 88, 14), t("Starting money")),
        NumberField("money", (100, 46, 150, 14), money, high=MAX_STARTING_MONEY, step=5),
        *_buttons(t, "Start", 260, 69),
    ]
    return Dialog("new", t("New game"), (260, 91), widgets, focus="accept")


def _buttons(t: Translate, verb: str, width: int, y: int, enabled: bool = True) -> list[Widget]:
    return [
        PushButton("accept", (width - 148, y, 66, 14), t(verb), default=True, enabled=enabled),
        PushButton("cancel", (width - 76, y, 66, 14), t("Cancel"), closes=True),
    ]


def filing(t: Translate, name: str, shelf: Shelf) -> Dialog:
    file = shelf.name.strip()
    match name:
        case "load":
            return _load(t, shelf)
        case "save":
            return _save(t, shelf)
        case "delete":
            text = t('Delete "{name}" for good?', name=file)
            return alert(name, t("Load game"), text, [t("Cancel"), t("Delete")])
        case "replace":
            text = t('There is already a game called "{name}".', name=file)
            return alert(name, t("Save game"), text, [t("Cancel"), t("Replace")])
    title = t("Cannot load" if name == "not loaded" else "Cannot save")
    return alert(name, title, f"{file}\n{trouble_text(t, shelf.trouble)}".strip())


def _files(t: Translate, shelf: Shelf, height: int) -> Widget:
    if shelf.names:
        return ListBox("file", (10, 6, 260, height), shelf.names, shelf.row)
    return Label((10, height // 2, 260, 14), t("There are no saved games yet."), align="center")


def _load(t: Translate, shelf: Shelf) -> Dialog:
    stocked = bool(shelf.names)
    widgets: list[Widget] = [
        _files(t, shelf, 94),
        *_buttons(t, "Load", 280, 106, stocked),
        PushButton("ask delete", (10, 106, 66, 14), t("Delete"), enabled=stocked),
    ]
    return Dialog("load", t("Load game"), (280, 128), widgets)


def _save(t: Translate, shelf: Shelf) -> Dialog:
    widgets: list[Widget] = [
        _files(t, shelf, 74),
        Label((10, 86, 34, 14), t("Name")),
        TextField("name", (46, 86, 224, 14), shelf.name, length=NAME_LENGTH),
        *_buttons(t, "Save", 280, 106),
    ]
    return Dialog("save", t("Save game"), (280, 128), widgets, focus="name")


def move_list(t: Translate, table: Table, row: int) -> Dialog:
    """Row n is the position after n turns. Undone moves follow in brackets."""
    game = table.game
    rows = [(t("Starting position"), "")]
    for n, turn in enumerate(game.turns):
        side = PLAYERS[n % 2]
        gain = earnings(turn.move, turn.taken, side)
        text = f"{n + 1:>3}. {t(COLOURS[side]):<8}{move_text(t, turn.move, bool(turn.taken))}"
        rows.append((text, f"{gain:+}" if gain else ""))
    for n, move in enumerate(reversed(game.undone), len(game.turns)):
        rows.append((f"{n + 1:>3}. {t(COLOURS[PLAYERS[n % 2]]):<8}({move_text(t, move)})", ""))
    widgets: list[Widget] = [
        ListBox("turn", (10, 6, 210, 124), rows, row),
        PushButton("accept", (72, 136, 76, 14), t("Go there"), default=True, enabled=table.free),
        PushButton("cancel", (154, 136, 66, 14), t("Close"), closes=True),
    ]
    return Dialog("moves", t("Move list"), (230, 157), widgets)


@cache
def _pages(language: str) -> tuple[str, ...]:
    text = load_text(_MANUALS[language])
    return tuple(page.strip() for page in re.split(r"(?m)^(?=# )", text) if page)


def rules(language: str, page: int) -> Dialog:
    return help_window("rules", _pages(language), page, title=translator(language)("Rules"))


def result(t: Translate, table: Table) -> Dialog:
    title, reason = ENDINGS[table.game.status]
    text = f"{t(reason)}\n{t('Turns played: {n}', n=len(table.game.turns))}"
    return alert("result", t(title), text, [t("New game"), t("Save…"), t("Close")])


def lesson_verdict(t: Translate, table: Table) -> Dialog:
    words: tuple[str, ...]
    if not table.solved:
        words = ("Not quite", "That is legal, but try the marked move.", "Try again", "Stop")
    elif table.lesson == len(LESSONS) - 1:
        words = ("Well done!", "That is all there is to it. Now for a real game!", "OK")
    else:
        words = ("Well done!", "Ready for the next lesson?", "Next", "Stop")
    title, text, *buttons = map(t, words)
    return alert("lesson", title, text, buttons)


def notice(t: Translate, name: str) -> Dialog:
    title, text, *buttons = map(t, _NOTICES[name])
    return alert(name, title, text, buttons)
