"""Positions written as {area: initials of its pieces}, with capitals for blue."""

from vcarts.xhess.rules.board import BLUE, GREEN, Kind, board_of, squares_of
from vcarts.xhess.rules.game import game_from
from vcarts.xhess.rules.moves import Position

KINDS = {kind[0]: kind for kind in Kind}
KINGS = {(7, 0): "KK", (7, 7): "kk"}


def pieces(groups):
    return {
        square: (BLUE if initial.isupper() else GREEN, KINDS[initial.lower()])
        for area, initials in groups.items()
        for square, initial in zip(squares_of(area), initials, strict=False)
    }


def game_with(groups, money=0):
    return game_from(Position(board_of(pieces(groups)), {BLUE: money, GREEN: money}))
