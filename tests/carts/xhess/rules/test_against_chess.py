"""Plain chess groups move as python-chess says that chess pieces do."""

import chess
import pytest

from vbios.state import Random
from vcarts.xhess.rules import group_moves
from vcarts.xhess.rules.board import BLUE, GREEN, squares_of

GROUPS = {
    "p": "basic basic",
    "r": "ortho",
    "b": "diago",
    "n": "jumpr jumpr",
    "q": "ortho diago",
    "k": "king king",
}
PLAYERS = {chess.WHITE: GREEN, chess.BLACK: BLUE}


def area(square):
    return chess.square_file(square), 7 - chess.square_rank(square)


@pytest.mark.parametrize("crowd", [4, 16, 40])
def test_group_moves_are_the_pseudo_legal_moves(crowd):
    random = Random(crowd)
    for _ in range(50):
        board, pieces = chess.Board(None), {}
        for _ in range(crowd):
            square, symbol = random.randrange(64), random.choice("ppprbnqkPPPRBNQK")
            # Chess has no pawn on a back rank, and python-chess moves only one king a side.
            if symbol in "pP" and chess.square_rank(square) in (0, 7):
                continue
            if symbol not in "kK" or board.king(symbol == "K") is None:
                board.set_piece_at(square, chess.Piece.from_symbol(symbol))
        for square, piece in board.piece_map().items():
            corners = squares_of(area(square))
            random.shuffle(corners)
            for corner, kind in zip(corners, GROUPS[piece.symbol().lower()].split(), strict=False):
                pieces[corner] = (PLAYERS[piece.color], kind)
        for board.turn, player in PLAYERS.items():
            own = {area(square) for square in chess.SquareSet(board.occupied_co[board.turn])}
            ours = [move for move in group_moves(pieces, player) if move[1] not in own]
            theirs = {(area(m.from_square), area(m.to_square)) for m in board.pseudo_legal_moves}
            assert sorted(ours) == sorted(theirs), board.fen()
