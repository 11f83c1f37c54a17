"""The thirty puzzles, what each one teaches, and the save that lists the solved ones."""

from vbios import System, load_text

from ..rules.puzzles import read_puzzles

PUZZLES = load_text("../assets/puzzles.txt", read_puzzles)
THEMES = {
    "crown": ("Last crown", "A lone crown is no king: it only steps."),
    "hybrid": ("Hybrid", "A group has the powers of all its pieces."),
    "mixed": ("Borrowed", "Own half of a group and you may move it."),
    "own": ("Sacrifice", "You may take your own pieces."),
    "join": ("Joining", "One step can make a new group."),
    "hijack": ("Hijack", "Step into a blue group to use it."),
    "split": ("Splitting", "One group can become two."),
    "buy": ("Purchase", "You have money for a new piece."),
}
"""The title and the clue."""
_SAVE = "puzzles"


def load_solved(system: System) -> set[int]:
    return set(system.saves.load(_SAVE, list[int]) or ()) & set(range(len(PUZZLES)))


def store_solved(system: System, number: int) -> set[int]:
    """Returns all that are solved."""
    system.saves.update(_SAVE, list[int], lambda old: sorted({*(old or ()), number}))
    solved = load_solved(system)
    system.scores.set_progress(f"{len(solved)} of {len(PUZZLES)} puzzles solved")
    return solved


def next_unsolved(solved: set[int], start: int = 0) -> int | None:
    numbers = (n % len(PUZZLES) for n in range(start, start + len(PUZZLES)))
    return next((n for n in numbers if n not in solved), None)
