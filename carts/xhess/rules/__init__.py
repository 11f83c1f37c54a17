"""The rules of Xhess: everything but input, drawing and sound.

    game = new_game(starting_money=0)
    play(game, GroupMove((4, 1), (4, 3)))       # between 8x8 areas
    play(game, SingleMove((0, 13), (0, 12)))    # between 16x16 squares
    refusal(game, Purchase(Kind.ORTHO, (5, 5)))     # Refusal.TOO_DEAR; `play` would raise
    undo(game), redo(game)

Squares and areas are (x, y) from the top left. Player 1, blue, starts at the top.

To draw:    `pieces_of(game.position.board)`, `game.position.money[player]`, `game.position.player`
Highlights: `single_targets`, `purchase_targets` and `describe_group`, which take `game.position`
            and so do not know whether the game is over; `legal_moves(game)` does
Move list:  `game.turns`, with `members(turn.taken)` and `earnings(turn.move, turn.taken, player)`
The end:    `game.status`, `game.winner()`
"""

from .board import (
    AREAS,
    SQUARES,
    Point,
    area_of,
    board_of,
    members,
    piece_at,
    pieces_of,
    squares_of,
)
from .game import (
    MAX_STARTING_MONEY,
    Game,
    IllegalMoveError,
    Status,
    Turn,
    game_from,
    legal_moves,
    new_game,
    play,
    redo,
    refusal,
    undo,
)
from .groups import RECIPES, Power, group_moves
from .moves import (
    GroupMove,
    Move,
    Position,
    Purchase,
    Refusal,
    SingleMove,
    earnings,
    purchase_targets,
    single_targets,
)
from .pieces import BLUE, FINES, GREEN, PLAYERS, PRICES, REWARDS, Kind, Piece, other
from .selection import GroupReport, describe_group

__all__ = [
    "AREAS",
    "BLUE",
    "FINES",
    "GREEN",
    "MAX_STARTING_MONEY",
    "PLAYERS",
    "PRICES",
    "RECIPES",
    "REWARDS",
    "SQUARES",
    "Game",
    "GroupMove",
    "GroupReport",
    "IllegalMoveError",
    "Kind",
    "Move",
    "Piece",
    "Point",
    "Position",
    "Power",
    "Purchase",
    "Refusal",
    "SingleMove",
    "Status",
    "Turn",
    "area_of",
    "board_of",
    "describe_group",
    "earnings",
    "game_from",
    "group_moves",
    "legal_moves",
    "members",
    "new_game",
    "other",
    "piece_at",
    "pieces_of",
    "play",
    "purchase_targets",
    "redo",
    "refusal",
    "single_targets",
    "squares_of",
    "undo",
]
