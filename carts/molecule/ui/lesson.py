"""The guided first puzzle: what each step says, and the one press that it waits for."""

from typing import NamedTuple

from ..rules.game import Game, Mode
from ..rules.rays import CELLS
from .layout import CHECK, Spot


class Step(NamedTuple):
    text: str
    goal: Spot | None
    """None in the last step, where the player is free."""


def _tile(x: int, y: int) -> Spot:
    return "tile", CELLS.index((x, y))


STEPS = (
    Step(
        "Four atoms hide under these tiles. You find them by firing lasers in from the edge.",
        ("laser", 31),
    ),
    Step(
        "In at the arrow, out at the ring. Straight across: no atom is on or beside that row.",
        ("laser", 2),
    ),
    Step(
        "Nothing came out! The ray hit an atom in that column. But how far down is it?",
        ("laser", 1),
    ),
    Step(
        "An atom diagonally ahead turns a ray away from it. So this bend shows where it is.",
        _tile(2, 3),
    ),
    Step(
        "One found. The lasers keep notes: a letter for both ends of a ray, a dot for a hit.",
        ("laser", 19),
    ),
    Step(
        "It came right back: an atom is on the edge, next to its way in. Left or right?",
        ("laser", 18),
    ),
    Step("A hit, so it is the one on the right.", _tile(5, 7)),
    Step(
        "Two found. In a real game rays are unseen, so from now on only their ends show.",
        ("laser", 7),
    ),
    Step(
        "Down, then out to the right. So an atom is below the bend and one tile to the left.",
        _tile(6, 3),
    ),
    Step("Three found. The last one will be yours to find. First, a clue.", ("laser", 22)),
    Step("Not sure of your atoms? Check puts a cross on each ray that they do not explain.", CHECK),
    Step(
        "What turned that ray? Place the last atom so that the crosses go. Then press Solution.",
        None,
    ),
)
SEEN_RAY_STEPS = 7
PRAISE = "You have it! Now try Untimed to practise, or Classic to race the clock."


def goal_of(game: Game) -> Spot | None:
    return STEPS[game.step].goal if game.mode is Mode.LESSON else None
