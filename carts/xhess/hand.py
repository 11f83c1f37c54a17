"""The player's hand: the cursor, what it holds, and the move that a click or a press makes."""

from vbios import Record

from .rules import (
    PRICES,
    SQUARES,
    Game,
    GroupMove,
    Kind,
    Move,
    Point,
    Purchase,
    Refusal,
    SingleMove,
    area_of,
    describe_group,
    piece_at,
    refusal,
)

FOR_SALE = tuple(PRICES)
Outcome = Move | Refusal | None
"""A legal move, why there is none, or None when only the selection changed."""


class Hand(Record):
    cursor: Point = (8, 3)
    on_centre: bool = False
    """Whether the mouse is on the centre of the cursor's area."""
    square: Point | None = None
    area: Point | None = None
    buying: bool = False
    kind: Kind = Kind.BASIC
    """What the chooser shows."""
    doubted: Point | None = None
    """An area of the player's own pieces that one more click will take."""
    examined: Point | None = None
    """An area that could not be selected, for the panel to explain."""

    @property
    def holding(self) -> bool:
        return bool(self.square or self.area or self.buying)

    def drop(self) -> None:
        self.square = self.area = self.doubted = self.examined = None
        self.buying = False

    def step(self, across: int, down: int) -> None:
        stride = 2 if self.area else 1
        x, y = self.cursor
        to_x, to_y = x + across * stride, y + down * stride
        self.cursor = (to_x if 0 <= to_x < SQUARES else x, to_y if 0 <= to_y < SQUARES else y)
        self.on_centre = False

    def buy(self, game: Game) -> Refusal | None:
        self.drop()
        self.buying = PRICES[self.kind] <= game.position.money[game.position.player]
        return None if self.buying else Refusal.TOO_DEAR

    def next_kind(self, game: Game) -> None:
        """Goes on to the next type that the player can pay for."""
        money, here = game.position.money[game.position.player], FOR_SALE.index(self.kind)
        later = FOR_SALE[here + 1 :] + FOR_SALE[:here]
        self.kind = next((kind for kind in later if PRICES[kind] <= money), self.kind)

    def touch(self, game: Game, whole_group: bool) -> Outcome:
        """Acts on the square under the cursor, or on its area."""
        self.examined = None
        if self.buying:
            return _checked(game, Purchase(self.kind, self.cursor))
        if self.area:
            return self._send_group(game, self.area, whole_group)
        if self.square and not (whole_group and self._pieces_here(game)):
            return self._send_piece(game, self.square)
        return self._pick(game, whole_group)

    def _pieces_here(self, game: Game) -> bool:
        return bool(describe_group(game.position, area_of(self.cursor)).pieces)

    def _pick(self, game: Game, whole_group: bool) -> Refusal | None:
        position, area = game.position, area_of(self.cursor)
        self.drop()
        if not whole_group:
            piece = piece_at(position.board, self.cursor)
            if not piece or piece[0] != position.player:
                return Refusal.NOT_YOURS
            self.square = self.cursor
            return None
        report = describe_group(position, area)
        if not report.pieces:
            return Refusal.NOT_YOURS
        if not (report.selectable and report.powers):
            self.examined = area
            return Refusal.POWERLESS if report.selectable else Refusal.MINORITY
        self.area = area
        return None

    def _send_piece(self, game: Game, source: Point) -> Outcome:
        if self.cursor == source:
            # A small screen's centres are hard to hit, so a second click takes the whole group.
            return self._pick(game, whole_group=True)
        if self._own_piece_here(game):
            return self._pick(game, whole_group=False)
        return _checked(game, SingleMove(source, self.cursor))

    def _send_group(self, game: Game, source: Point, whole_group: bool) -> Outcome:
        target = area_of(self.cursor)
        if target == source:
            self.drop()
            return None
        outcome = _checked(game, GroupMove(source, target))
        there = describe_group(game.position, target)
        if isinstance(outcome, Refusal):
            meant_another = there.selectable if whole_group else self._own_piece_here(game)
            return self._pick(game, whole_group) if meant_another else outcome
        # The click may have been meant to select these pieces, not to take them.
        if {owner for owner, _ in there.pieces} == {
            game.position.player
        } and self.doubted != target:
            self.doubted = target
            return None
        return outcome

    def _own_piece_here(self, game: Game) -> bool:
        piece = piece_at(game.position.board, self.cursor)
        return piece is not None and piece[0] == game.position.player


def _checked(game: Game, move: Move) -> Move | Refusal:
    return refusal(game, move) or move
