"""The texts about a game: refusals, groups, moves, results, the link and the side panel."""

import re

from ..link import DIFFERS, LOADED, NEW, RESUMED
from ..rules.board import BLUE, GREEN, PRICES, Kind, area_of, members, piece_at
from ..rules.game import Status
from ..rules.groups import RECIPES, Power
from ..rules.moves import (
    GroupMove,
    GroupReport,
    Move,
    Purchase,
    Refusal,
    SingleMove,
    describe_group,
    earnings,
    single_targets,
    taken_by,
)
from ..rules.notation import write_move
from ..rules.tutorial import LESSONS
from .puzzles import PUZZLES, THEMES
from .session import GameSession
from .strings import Translate, translator

COLOURS = {BLUE: "Blue", GREEN: "Green"}
CONTROLLER_NAMES = {
    "human": "Human",
    "weak": "Computer: easy",
    "medium": "Computer: medium",
    "strong": "Computer: hard",
}
REFUSALS = {
    Refusal.GAME_OVER: "The game is over.",
    Refusal.OFF_BOARD: "That is off the board.",
    Refusal.NOT_YOURS: "You have no piece there.",
    Refusal.NOT_ADJACENT: "A single piece moves only one square.",
    Refusal.OCCUPIED: "That square is occupied. Only groups take.",
    Refusal.MINORITY: "You must own at least half of a group.",
    Refusal.POWERLESS: "These pieces make no chess piece.",
    Refusal.OUT_OF_REACH: "The group cannot move there.",
    Refusal.NOT_FOR_SALE: "A King cannot be bought.",
    Refusal.TOO_EXPENSIVE: "You have too little money.",
    Refusal.WRONG_HALF: "A new piece goes in your own half.",
}
ENDINGS = {
    Status.BLUE_WON: ("Blue wins!", "Green has no King left."),
    Status.GREEN_WON: ("Green wins!", "Blue has no King left."),
    Status.NO_KINGS: ("A draw", "Neither side has a King left."),
    Status.NO_MOVE: ("A draw", "There is no legal move."),
    Status.REPETITION: ("A draw", "The same position came up three times."),
    Status.NOTHING_TAKEN: ("A draw", "Nothing was taken in 100 turns each."),
}
_MOVEMENTS = {
    Power.PAWN: "Goes ahead, takes aslant.",
    Power.ROOK: "Slides straight.",
    Power.BISHOP: "Slides aslant.",
    Power.KNIGHT: "Leaps in an L.",
    Power.KING: "Steps any way.",
}
_HINT_STEPS = {
    SingleMove: "Move the framed piece to the pointer.",
    GroupMove: "Move the framed group to the pointer.",
    Purchase: "Buy it, and put it at the pointer.",
}
LINK_MESSAGES = {
    "waiting": "Waiting for the other player. To go on alone, choose Players.",
    "paused": "The other player has paused.",
    "quiet": "The line has gone quiet. Wait, or choose Players to go on alone.",
    "refused": "The other end is not this version of Xhess.",
    "illegal": "The two ends disagree about the game. You can still save it.",
    "asked": "You asked for a new game. Waiting for an answer.",
    "offered": "The other player asks for a new game. Choose New to agree.",
}
LINK_NOTICES = {
    NEW: "",
    RESUMED: "The game goes on.",
    LOADED: "The host has loaded a game.",
    DIFFERS: "The two games differed. This is the host's.",
    "saved": "Your earlier game was saved.",
    "alone": "You now play both sides. Players can change that.",
}


def kind_name(t: Translate, kind: Kind) -> str:
    return t(kind.value.capitalize())


def group_name(t: Translate, powers: tuple[Power, ...]) -> str:
    names = [power.value.capitalize() for power in powers]
    if Power.ROOK in powers and Power.BISHOP in powers:
        names = ["Queen", *(name for name in names if name not in ("Rook", "Bishop"))]
    return " + ".join(map(t, names)) or t("No group")


def move_count(t: Translate, count: int) -> str:
    return t("No moves" if not count else "1 move" if count == 1 else "{n} moves", n=count)


def goal(t: Translate, moves: int) -> str:
    return t("Win in 1 move") if moves == 1 else t("Win in {n} moves", n=moves)


def group_facts(t: Translate, report: GroupReport) -> list[str]:
    """How it moves, its owners if it has two, and the powers that one more piece would give it."""
    owners = [owner for owner, _ in report.pieces]
    kinds = [kind for _, kind in report.pieces]
    facts = [t(_MOVEMENTS[power]) for power in report.powers]
    if report.selectable and report.powers:
        facts.append(move_count(t, len(report.targets)))
    if len(set(owners)) > 1:
        facts.append(t("Blue {b}, Green {g}", b=owners.count(BLUE), g=owners.count(GREEN)))
    for power, (kind, least) in RECIPES.items():
        if 0 < kinds.count(kind) < least:
            name, lacking = t(power.value.capitalize()), kind_name(t, kind)
            facts.append(t("{power} needs one more {kind}.", power=name, kind=lacking))
    return facts


def move_text(t: Translate, move: Move, takes: bool = False) -> str:
    """Areas are in capitals, to tell them from squares; "x" is a take."""
    *_, source, target = write_move(move).split()
    if isinstance(move, Purchase):
        return f"+{kind_name(t, move.kind)} {target}"
    if isinstance(move, GroupMove):
        return f"{source.upper()}{'x' if takes else '-'}{target.upper()}"
    return f"{source}-{target}"


def error_text(t: Translate, error: str) -> str:
    """Translates the message of a failed load or save, keeping its numbers."""
    if found := re.fullmatch(r"line (\d+): (.*)", error):
        return t("Line {n}: {reason}", n=found[1], reason=error_text(t, found[2]))
    for refusal, words in REFUSALS.items():
        if error == refusal.value:
            return t(words)
    if error.endswith("cannot be the name of a file"):
        return t("that cannot be the name of a file")
    pattern = re.sub(r"\d+", "#", error)
    if t(pattern) == pattern:
        return error
    return t(pattern).replace("#", "{}").format(*re.findall(r"\d+", error))


def panel_text(language: str, session: GameSession, link_status: str) -> list[str]:
    """A headline, then paragraphs."""
    t = translator(language)
    playing_on = session.cursor.holding and link_status in ("asked", "offered")
    if session.link_side and link_status in LINK_MESSAGES and not playing_on:
        return [t("Link game"), t(LINK_MESSAGES[link_status])]
    if session.lesson is not None:
        lesson = LESSONS[session.lesson]
        title = f"{session.lesson + 1}/{len(LESSONS)} {lesson.title[language]}"
        return [title, t(session.notice) or lesson.text[language]]
    if session.over:
        return [*map(t, ENDINGS[session.game.status])]
    selection, advice = _selection(t, session), _advice(t, session)
    headline, *facts = selection or advice or _turn(t, session)
    if session.notice:
        still_useful = session.cursor.examined or (advice and not selection)
        return [
            headline,
            *map(t, session.notice.splitlines()),
            *(facts if still_useful else _group_hint(t, session)),
        ]
    return [headline, *facts]


def _selection(t: Translate, session: GameSession) -> list[str]:
    cursor, position = session.cursor, session.game.position
    if cursor.buying:
        item = f"{kind_name(t, cursor.kind)} ${PRICES[cursor.kind]}"
        return [item, t("Place it on an empty square in your own half.")]
    if area := cursor.area or cursor.examined:
        report = describe_group(position, area)
        return [group_name(t, report.powers), *_take(t, session, report), *group_facts(t, report)]
    if cursor.square and (piece := piece_at(position.board, cursor.square)):
        moves = move_count(t, len(single_targets(position, cursor.square)))
        return [kind_name(t, piece[1]), t("Steps one square."), moves, *_group_hint(t, session)]
    return []


def _take(t: Translate, session: GameSession, report: GroupReport) -> list[str]:
    """What the selected group would earn by taking the area under the cursor."""
    cursor, position = session.cursor, session.game.position
    if not cursor.area or area_of(cursor.at) not in report.targets:
        return []
    move = GroupMove(cursor.area, area_of(cursor.at))
    taken = taken_by(position, move)
    gain = f"{earnings(move, taken, position.player):+}"
    if any(owner == position.player for owner, _ in members(taken)):
        return [t("Takes yours: {gain}", gain=gain)]
    return [t("Takes: {gain}", gain=gain)] if taken else []


def _advice(t: Translate, session: GameSession) -> list[str]:
    """The hint, or else a puzzle's task."""
    if hint := session.hint:
        move = move_text(t, hint, bool(taken_by(session.game.position, hint)))
        task = [goal(t, session.moves_left)] if session.moves_left else []
        return [t("Hint"), t("Try {move}", move=move), t(_HINT_STEPS[type(hint)]), *task]
    if session.humans_turn and session.search:
        return [t("Hint"), t("Thinking…")]
    if session.puzzle is None or session.computers_turn:
        return []
    title, clue = THEMES[PUZZLES[session.puzzle].theme]
    headline = f"{session.puzzle + 1}. {t(title)}"
    if not session.moves_left:
        return [headline, t("Blue still has a crown.")]
    task = [headline, goal(t, session.moves_left)]
    return (
        task
        if session.game.turns
        else [*task, t("You are green. Take all of blue's crowns."), t(clue)]
    )


def _group_hint(t: Translate, session: GameSession) -> list[str]:
    """For whoever aimed at a group and hit one of its pieces."""
    square = session.cursor.square
    report = describe_group(session.game.position, area_of(square)) if square else None
    able = report and report.selectable and report.powers
    return [t("Pick it again for the group.")] if able else []


def _turn(t: Translate, session: GameSession) -> list[str]:
    colour = t(COLOURS[session.game.position.player])
    if session.paused:
        return [t("Paused"), t("Redo the moves to let the computers go on.")]
    if session.computers_turn:
        return [t("{colour} thinks", colour=colour)]
    if not session.humans_turn:
        return [t("{colour} to move", colour=colour), t("Waiting for the other player.")]
    headline = t("Your move") if session.link_side else t("{colour} to move", colour=colour)
    return [headline, t("Pick a piece, or a group by its area's centre.")]
