"""Saved games: text that a person can read and write, replayed move by move on loading.

    Xhess saved game, version 1
    money 25
    1. group e7 e5
    2. piece a3 a4
    3. buy ortho f11
    end

Areas run from a1 to h8 and squares from a1 to p16, both from the bottom left. Case, spacing and
blank lines do not matter. A file holds at most MAX_BYTES (256 KiB, over 10,000 moves).
Moves that were undone are not saved.
"""

import re
from string import ascii_lowercase

from .board import AREAS, SQUARES, Kind, Point
from .game import Game, new_game, play
from .moves import GroupMove, Move, Purchase, SingleMove, before

VERSION = 1
MAX_BYTES = 256 * 1024
_TITLE, _END = "Xhess saved game, version", "end"
_NUMBER = "([0-9]{1,9})"
_TOO_LARGE = f"a saved game is at most {MAX_BYTES // 1024} KiB"


class SaveError(ValueError):
    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason if line is None else f"line {line}: {reason}")
        self.line = line


def write_move(move: Move) -> str:
    if isinstance(move, Purchase):
        return f"buy {move.kind} {_write_point(move.target, SQUARES)}"
    verb, size = ("group", AREAS) if isinstance(move, GroupMove) else ("piece", SQUARES)
    return f"{verb} {_write_point(move.source, size)} {_write_point(move.target, size)}"


def read_move(text: str) -> Move:
    """The reverse of `write_move`; raises ValueError. It does not say that the move is legal."""
    match text.lower().split():
        case ["group", source, target]:
            return GroupMove(read_point(source, AREAS), read_point(target, AREAS))
        case ["piece", source, target]:
            return SingleMove(read_point(source, SQUARES), read_point(target, SQUARES))
        case ["buy", kind, target]:
            if kind not in list(Kind):
                raise ValueError("expected basic, ortho, diago or jumpr")
            return Purchase(Kind(kind), read_point(target, SQUARES))
    raise ValueError("expected a move such as 'group e7 e5', 'piece a3 a4' or 'buy ortho f11'")


def write_game(game: Game) -> str:
    """Raises SaveError rather than write what `read_game` would not bring back."""
    start = game.position
    for turn in reversed(game.turns):
        start = before(start, turn.move, turn.taken)
    if start != new_game(game.starting_money).position:
        raise SaveError("only a game played from the starting array can be saved")
    moves = (f"{number}. {write_move(turn.move)}" for number, turn in enumerate(game.turns, 1))
    lines = (f"{_TITLE} {VERSION}", f"money {game.starting_money}", *moves, _END)
    text = "".join(f"{line}\n" for line in lines)
    if len(text) > MAX_BYTES:
        raise SaveError(_TOO_LARGE)
    return text


def read_game(text: str) -> Game:
    """A new game with every move checked and played, or SaveError."""
    if len(text) > MAX_BYTES:
        raise SaveError(_TOO_LARGE)
    game: Game | None = None
    titled = ended = False
    number = 1
    for number, raw in enumerate(text.removesuffix("\n").split("\n"), 1):
        line = " ".join(raw.lower().split())
        if not line:
            continue
        try:
            if not titled:
                _check_title(line)
                titled = True
            elif game is None:
                game = new_game(int(_expect(f"money {_NUMBER}", line, "'money' and a number")[1]))
            elif ended:
                raise ValueError(f"there is text after '{_END}'")
            elif line == _END:
                ended = True
            else:
                _play_line(game, line)
        except ValueError as error:
            raise SaveError(str(error), number) from None
    if game is None or not ended:
        raise SaveError(
            f"the file stops before '{_END}'" if titled else "the file is empty", number
        )
    return game


def _expect(pattern: str, text: str, wanted: str) -> re.Match[str]:
    if found := re.fullmatch(pattern, text):
        return found
    raise ValueError(f"expected {wanted}")


def _check_title(line: str) -> None:
    version = int(_expect(f"{_TITLE.lower()} {_NUMBER}", line, f"'{_TITLE} {VERSION}'")[1])
    if version != VERSION:
        raise ValueError(f"this is version {version}, and only version {VERSION} can be read")


def _play_line(game: Game, line: str) -> None:
    due = len(game.turns) + 1
    move = read_move(_expect(rf"{due}\.(.*)", line, f"move {due} or '{_END}'")[1])
    play(game, move)


def _write_point(point: Point, size: int) -> str:
    return f"{ascii_lowercase[point[0]]}{size - point[1]}"


def read_point(text: str, size: int) -> Point:
    last = ascii_lowercase[size - 1]
    found = re.fullmatch(f"([a-{last}])([1-9][0-9]?)", text)
    if not found or int(found[2]) > size:
        raise ValueError(f"expected a place from a1 to {last}{size}")
    return ascii_lowercase.index(found[1]), size - int(found[2])
