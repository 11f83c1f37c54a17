"""The computer opponent: alpha-beta search, one turn deeper each round, that can pause.

Keep `start_search`'s result in a field, and call `think` once a tick until it returns a move.
The same game, strength and random state give the same move on the same tick, within MAX_TICKS.
Drop a search on undo or load. Single moves and purchases are tried for the present turn only.
"""

from copy import deepcopy
from enum import Enum
from typing import NamedTuple

from vbios.state import Random, Record

from .board import EMPTY, Board, other
from .evaluation import WIN, Candidate, candidates, group_gain
from .game import Game, IllegalMoveError, Status
from .groups import targets
from .moves import Move, Position, Refusal, after


class Strength(Enum):
    WEAK = "weak"
    MEDIUM = "medium"
    STRONG = "strong"


class Limits(NamedTuple):
    depth: int
    """The turns that it looks ahead, its own included."""
    exchanges: int
    """The further turns for which it follows takes."""
    noise: int
    """The largest random bonus added to a move's score, in points."""


LIMITS = {
    Strength.WEAK: Limits(depth=1, exchanges=1, noise=120),
    Strength.MEDIUM: Limits(depth=2, exchanges=1, noise=30),
    Strength.STRONG: Limits(depth=3, exchanges=4, noise=6),
}


MAX_TICKS = 280
WORK_PER_TICK = 2400
"""A unit is about the cost of finding one move, so a crowded board makes a tick no longer."""
_WORK_PER_STEP, _WORK_PER_GROUP = 4, 2
_UNBOUNDED = 2 * WIN
_DECIDED = WIN // 2


class Node(Record):
    """A position on the line being searched. Its scores are for the player to move."""

    board: Board
    player: int
    score: int
    """The gains on the way here, less the other side's."""
    depth: int
    """The turns left to search. From 0 down only takes are tried."""
    alpha: int
    beta: int
    moves: list[tuple[int, int, int]] | None = None
    """The gain, source and target of those still to try, the best last; None until listed."""


class Search(Record):
    position: Position
    strength: Strength
    candidates: list[Candidate]
    """The best so far is first. Each round starts with it, so a round cut short still counts."""
    depth: int = 1
    tried: int = 0
    """The candidates finished in this round."""
    best_score: int = -_UNBOUNDED
    line: list[Node] = []
    ticks: int = 0
    finished: bool = False


def start_search(game: Game, strength: Strength, random: Random) -> Search:
    if game.status is not Status.PLAYING:
        raise IllegalMoveError(Refusal.GAME_OVER)
    found = candidates(game, LIMITS[strength].noise, random)
    return Search(deepcopy(game.position), strength, found)


def think(search: Search) -> Move | None:
    """Does one tick's work, and returns the move once it is chosen."""
    work = 0
    while work < WORK_PER_TICK and not search.finished:
        work += _WORK_PER_STEP
        if not search.line:
            _open_candidate(search)
        elif search.line[-1].moves is None:
            work += _list_moves(search.line[-1], LIMITS[search.strength].exchanges)
        else:
            _try_next_move(search)
    search.ticks += 1
    search.finished |= search.ticks >= MAX_TICKS
    return search.candidates[0].move if search.finished else None


def _open_candidate(search: Search) -> None:
    candidate = search.candidates[search.tried]
    if abs(candidate.gain) >= WIN:
        # Losing at once is worse than any later loss, which the other side may overlook.
        _close_candidate(search, candidate.gain * 3 // 2)
        return
    position = after(search.position, candidate.move)
    score, depth, beta = -candidate.gain, search.depth - 1, -search.best_score
    search.line.append(Node(position.board, position.player, score, depth, -_UNBOUNDED, beta))


def _close_candidate(search: Search, score: int) -> None:
    if score > search.best_score:
        search.best_score = score
        search.candidates.insert(0, search.candidates.pop(search.tried))
    search.tried += 1
    if search.tried < len(search.candidates):
        return
    if search.depth == LIMITS[search.strength].depth or abs(search.best_score) > _DECIDED:
        search.finished = True
    else:
        search.depth, search.tried, search.best_score = search.depth + 1, 0, -_UNBOUNDED


def _list_moves(node: Node, exchanges: int) -> int:
    """Returns the work done."""
    board, player, takes_only = node.board, node.player, node.depth <= 0
    node.moves = moves = []
    if takes_only:
        # Nobody is forced to take.
        node.alpha = max(node.alpha, node.score)
        if node.alpha >= node.beta or node.depth <= -exchanges:
            return 0
    work = 0
    for source, group in enumerate(board):
        if not group:
            continue
        reached = targets(board, source, player)
        work += _WORK_PER_GROUP + len(reached)
        for target in reached:
            if board[target] or not takes_only:
                gain = group_gain(board, source, target, player)
                if gain > 0 or not board[target]:
                    moves.append((gain, source, target))
    if not moves:
        node.alpha = max(node.alpha, node.score)
    moves.sort()
    return work


def _try_next_move(search: Search) -> None:
    node = search.line[-1]
    if not node.moves or node.alpha >= node.beta:
        _close_node(search)
        return
    gain, source, target = node.moves.pop()
    score = node.score + gain
    if gain >= WIN:
        # The depth makes a quick win better than a slow one.
        node.alpha = max(node.alpha, WIN + node.depth)
        _close_node(search)
    elif node.depth <= 1 and score <= node.alpha:
        # The other side may stand still, so neither this move nor a lesser one can do better.
        _close_node(search)
    else:
        board = node.board.copy()
        board[source], board[target] = EMPTY, board[source]
        reply = Node(board, other(node.player), -score, node.depth - 1, -node.beta, -node.alpha)
        search.line.append(reply)


def _close_node(search: Search) -> None:
    score = -search.line.pop().alpha
    if search.line:
        search.line[-1].alpha = max(search.line[-1].alpha, score)
    else:
        _close_candidate(search, score)
