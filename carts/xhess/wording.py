"""The game's facts in words: refusals, groups, moves, results and the state of the link."""

import re

from .rules import (
    BLUE,
    GREEN,
    RECIPES,
    GroupMove,
    GroupReport,
    Kind,
    Move,
    Power,
    Purchase,
    Refusal,
    Status,
)
from .savefile import write_move
from .strings import Translate

COLOURS = {BLUE: "Blue", GREEN: "Green"}
SEAT_NAMES = {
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
    Refusal.TOO_DEAR: "You have too little money.",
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
_GAITS = {
    Power.PAWN: "Goes ahead, takes aslant.",
    Power.ROOK: "Slides straight.",
    Power.BISHOP: "Slides aslant.",
    Power.KNIGHT: "Leaps in an L.",
    Power.KING: "Steps any way.",
}
LINK_NEWS = {
    "waiting": "Waiting for the other player.",
    "paused": "The other player has paused.",
    "quiet": "The line has gone quiet.",
    "lost": "The link is lost. You can still save the game.",
    "refused": "The other end is not this version of Xhess.",
    "illegal": "The two ends disagree about the game. You can still save it.",
    "asked": "You asked for a new game. Waiting for an answer.",
    "offered": "The other player asks for a new game. Choose New to agree.",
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


def group_facts(t: Translate, report: GroupReport) -> list[str]:
    """How it moves, its owners if it has two, and the powers that one more piece would give it."""
    owners = [owner for owner, _ in report.pieces]
    kinds = [kind for _, kind in report.pieces]
    facts = [t(_GAITS[power]) for power in report.powers]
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


def trouble_text(t: Translate, trouble: str) -> str:
    """Translates the message of a failed load or save, keeping its numbers."""
    if found := re.fullmatch(r"line (\d+): (.*)", trouble):
        return t("Line {n}: {reason}", n=found[1], reason=trouble_text(t, found[2]))
    for refusal, words in REFUSALS.items():
        if trouble == refusal.value:
            return t(words)
    if trouble.endswith("cannot be the name of a file"):
        return t("that cannot be the name of a file")
    pattern = re.sub(r"\d+", "#", trouble)
    if t(pattern) == pattern:
        return trouble
    return t(pattern).replace("#", "{}").format(*re.findall(r"\d+", trouble))
