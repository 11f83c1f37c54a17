"""The board cursor: where it is, what is selected, and the move that a click or press makes."""

from vbios import Record, field

from ..rules.board import PRICES, SQUARES, Kind, Point, area_of, piece_at
from ..rules.game import Game, refusal
from ..rules.moves import GroupMove, Move, Purchase, Refusal, SingleMove, describe_group

FOR_SALE = tuple(PRICES)
Outcome = Move | Refusal | None
"""A legal move, why there is none, or None when only the selection changed."""


class BoardCursor(Record, tag="Hand"):
    at: Point = field(default=(8, 3), name="cursor")
    """The square under the cursor."""
    on_centre: bool = False
    """Whether the mouse is on the centre of the cursor's area."""
    square: Point | None = None
    area: Point | None = None
    buying: bool = False
    kind: Kind = Kind.BASIC
    """What the chooser shows."""
    confirming: Point | None = field(default=None, name="doubted")
    """An area of the player's own pieces that one more click will take."""
    examined: Point | None = None
    """An area that could not be selected, for the panel to explain."""

    @property
    def holding(self) -> bool:
        return bool(self.square or self.area or self.buying)

    def drop(self) -> None:
        self.square = self.area = self.confirming = self.examined = None
        self.buying = False

    def step(self, across: int, down: int) -> None:
        stride = 2 if self.area else 1
        x, y = self.at
        to_x, to_y = x + across * stride, y + down * stride
        self.at = (to_x if 0 <= to_x < SQUARES else x, to_y if 0 <= to_y < SQUARES else y)
        self.on_centre = False

    def buy(self, game: Game) -> Refusal | None:
        self.drop()
        self.buying = PRICES[self.kind] <= game.position.money[game.position.player]
        return None if self.buying else Refusal.TOO_EXPENSIVE

    def next_kind(self, game: Game) -> None:
        """Goes on to the next type that the player can pay for."""
        money, here = game.position.money[game.position.player], FOR_SALE.index(self.kind)
        later = FOR_SALE[here + 1 :] + FOR_SALE[:here]
        self.kind = next((kind for kind in later if PRICES[kind] <= money), self.kind)

    def click(self, game: Game, whole_group: bool) -> Outcome:
        """Acts on the square under the cursor, or on its area."""
        self.examined = None
        if self.buying:
            return _checked(game, Purchase(self.kind, self.at))
        if self.area:
            return self._move_group(game, self.area, whole_group)
        if self.square and not (whole_group and self._pieces_here(game)):
            return self._move_piece(game, self.square)
        return self._pick(game, whole_group)

    def _pieces_here(self, game: Game) -> bool:
        return bool(describe_group(game.position, area_of(self.at)).pieces)

    def _pick(self, game: Game, whole_group: bool) -> Refusal | None:
        position, area = game.position, area_of(self.at)
        self.drop()
        if not whole_group:
            piece = piece_at(position.board, self.at)
            if not piece or piece[0] != position.player:
                return Refusal.NOT_YOURS
            self.square = self.at
            return None
        report = describe_group(position, area)
        if not report.pieces:
            return Refusal.NOT_YOURS
        if not (report.selectable and report.powers):
            self.examined = area
            return Refusal.POWERLESS if report.selectable else Refusal.MINORITY
        self.area = area
        return None

    def _move_piece(self, game: Game, source: Point) -> Outcome:
        if self.at == source:
            # A small screen's centres are hard to hit, so a second click takes the whole group.
            return self._pick(game, whole_group=True)
        if self._own_piece_here(game):
            return self._pick(game, whole_group=False)
        return _checked(game, SingleMove(source, self.at))

    def _move_group(self, game: Game, source: Point, whole_group: bool) -> Outcome:
        target = area_of(self.at)
        if target == source:
            self.drop()
            return None
        outcome = _checked(game, GroupMove(source, target))
        there = describe_group(game.position, target)
        if isinstance(outcome, Refusal):
            meant_another = there.selectable if whole_group else self._own_piece_here(game)
            return self._pick(game, whole_group) if meant_another else outcome
        # The click may have been meant to select these pieces, not to take them.
        only_own = {owner for owner, _ in there.pieces} == {game.position.player}
        if only_own and self.confirming != target:
            self.confirming = target
            return None
        return outcome

    def _own_piece_here(self, game: Game) -> bool:
        piece = piece_at(game.position.board, self.at)
        return piece is not None and piece[0] == game.position.player


def _checked(game: Game, move: Move) -> Move | Refusal:
    return refusal(game, move) or move
