"""The dialogs. Each one's id is the name under which the cart keeps it open."""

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

from ..assets.manuals import pages
from ..rules.board import BLUE, GREEN, PLAYERS
from ..rules.game import MAX_STARTING_MONEY
from ..rules.moves import earnings
from ..rules.tutorial import LESSONS
from ..saves import NAME_LENGTH, SavedGames
from .messages import COLOURS, CONTROLLER_NAMES, ENDINGS, error_text, goal, move_text
from .puzzles import PUZZLES, THEMES
from .session import CONTROLLERS, GameSession
from .strings import Translate, translator

OPENED_FROM = {"delete": "load", "not loaded": "load", "replace": "save", "not saved": "save"}
FILE_DIALOGS = ("load", "save", *OPENED_FROM)
_NOTICES = {
    "drop": ("Unsaved game", "This game has not been saved.", "Save…", "Discard", "Cancel"),
    "about": (
        "Xhess",
        "Chess with pieces that come apart.\nAfter Joona Palaste's 1998 Amiga game.",
        "OK",
    ),
}


def build(
    name: str,
    language: str,
    session: GameSession | None,
    saves: SavedGames,
    controllers: dict[int, str],
    money: int,
    row: int,
    solved: set[int],
) -> Dialog:
    t = translator(language)
    match name:
        case "new" | "players":
            return players(t, controllers, money if name == "new" else None)
        case "rules":
            return help_window("rules", pages(language), row, title=t("Rules"))
        case _ if name in FILE_DIALOGS:
            return file_dialog(t, name, saves)
        case "moves" if session:
            return move_list(t, session, row)
        case "result" if session:
            return result(t, session)
        case "lesson" if session:
            return lesson_result(t, session)
        case "puzzles":
            return puzzle_list(t, solved, row)
        case "puzzle" if session:
            return puzzle_result(t, session, solved)
        case _:
            title, text, *buttons = map(t, _NOTICES[name])
            return alert(name, title, text, buttons)


def players(t: Translate, controllers: dict[int, str], money: int | None) -> Dialog:
    """With money it starts a new game; without, it changes who plays this one."""
    names = [t(CONTROLLER_NAMES[controller]) for controller in CONTROLLERS]
    widgets: list[Widget] = []
    for side, y in ((BLUE, 8), (GREEN, 27)):
        widgets += [
            Label((10, y, 88, 14), t(COLOURS[side])),
            Cycle(
                COLOURS[side].lower(),
                (100, y, 150, 14),
                names,
                CONTROLLERS.index(controllers[side]),
            ),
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


def file_dialog(t: Translate, name: str, saves: SavedGames) -> Dialog:
    file = saves.name.strip()
    match name:
        case "load":
            return _load(t, saves)
        case "save":
            return _save(t, saves)
        case "delete":
            text = t('Delete "{name}" for good?', name=file)
            return alert(name, t("Load game"), text, [t("Cancel"), t("Delete")])
        case "replace":
            text = t('There is already a game called "{name}".', name=file)
            return alert(name, t("Save game"), text, [t("Cancel"), t("Replace")])
    title = t("Cannot load" if name == "not loaded" else "Cannot save")
    return alert(name, title, f"{file}\n{error_text(t, saves.error)}".strip())


def _files(t: Translate, saves: SavedGames, height: int) -> Widget:
    if saves.names:
        return ListBox("file", (10, 6, 260, height), saves.names, saves.row)
    return Label((10, height // 2, 260, 14), t("There are no saved games yet."), align="center")


def _load(t: Translate, saves: SavedGames) -> Dialog:
    any_saved = bool(saves.names)
    widgets: list[Widget] = [
        _files(t, saves, 94),
        *_buttons(t, "Load", 280, 106, any_saved),
        PushButton("ask delete", (10, 106, 66, 14), t("Delete"), enabled=any_saved),
    ]
    return Dialog("load", t("Load game"), (280, 128), widgets)


def _save(t: Translate, saves: SavedGames) -> Dialog:
    widgets: list[Widget] = [
        _files(t, saves, 74),
        Label((10, 86, 34, 14), t("Name")),
        TextField("name", (46, 86, 224, 14), saves.name, length=NAME_LENGTH),
        *_buttons(t, "Save", 280, 106),
    ]
    return Dialog("save", t("Save game"), (280, 128), widgets, focus="name")


def move_list(t: Translate, session: GameSession, row: int) -> Dialog:
    """Row n is the position after n turns. Undone moves follow in brackets."""
    game = session.game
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
        PushButton("accept", (72, 136, 76, 14), t("Go there"), default=True, enabled=session.free),
        PushButton("cancel", (154, 136, 66, 14), t("Close"), closes=True),
    ]
    return Dialog("moves", t("Move list"), (230, 157), widgets)


def result(t: Translate, session: GameSession) -> Dialog:
    title, reason = ENDINGS[session.game.status]
    text = f"{t(reason)}\n{t('Turns played: {n}', n=len(session.game.turns))}"
    return alert("result", t(title), text, [t("New game"), t("Save…"), t("Close")])


def lesson_result(t: Translate, session: GameSession) -> Dialog:
    words: tuple[str, ...]
    if not session.solved:
        words = ("Not quite", "That is legal, but try the marked move.", "Try again", "Stop")
    elif session.lesson == len(LESSONS) - 1:
        words = ("Well done!", "That is all there is to it. Now for a real game!", "OK")
    else:
        words = ("Well done!", "Ready for the next lesson?", "Next", "Stop")
    title, text, *buttons = map(t, words)
    return alert("lesson", title, text, buttons)


def ending_of(session: GameSession) -> str:
    """The dialog for a finished session."""
    if session.puzzle is not None:
        return "puzzle"
    return "result" if session.lesson is None else "lesson"


def puzzle_list(t: Translate, solved: set[int], row: int) -> Dialog:
    rows = [
        (
            f"{n + 1:>2}. {t(THEMES[puzzle.theme][0]):<13}{goal(t, puzzle.moves)}",
            t("Solved") if n in solved else "",
        )
        for n, puzzle in enumerate(PUZZLES)
    ]
    widgets: list[Widget] = [
        ListBox("puzzle", (10, 6, 280, 124), rows, row),
        Label((10, 136, 138, 14), _progress(t, solved)),
        *_buttons(t, "Start", 300, 136),
    ]
    return Dialog("puzzles", t("Puzzles"), (300, 157), widgets)


def puzzle_result(t: Translate, session: GameSession, solved: set[int]) -> Dialog:
    if not session.solved:
        text = t("Blue still has a crown." if not session.over else ENDINGS[session.game.status][1])
        return alert("puzzle", t("Not quite"), text, [t("Try again"), t("Puzzles")])
    if len(solved) == len(PUZZLES):
        return alert("puzzle", t("Well done!"), t("You have solved every puzzle!"), [t("Puzzles")])
    return alert("puzzle", t("Well done!"), _progress(t, solved), [t("Next"), t("Puzzles")])


def _progress(t: Translate, solved: set[int]) -> str:
    return t("{n} of {all} solved", n=len(solved), all=len(PUZZLES))
