"""The autoplayer: finds a move as the computer does, and enters it on the pad."""

from copy import copy

from vbios import Button, Random, Record

from .hand import Hand
from .opponent import Search, Strength, start_search, think
from .rules import Game, GroupMove, Move, Point, Purchase, area_of

PRESS_TICKS = 4
NOTHING = Button(0)


class Autopilot(Record):
    search: Search | None = None
    move: Move | None = None

    def ponder(self, game: Game, seed: int) -> None:
        """One tick of thought about the present position."""
        if self.search is None or self.search.position != game.position:
            self.search, self.move = start_search(game, Strength.MEDIUM, Random(seed)), None
        elif self.move is None:
            self.move = copy(think(self.search))

    def press(self, hand: Hand) -> Button:
        move = self.move
        if move is None:
            return NOTHING
        if isinstance(move, Purchase):
            if not hand.buying or hand.kind is not move.kind:
                return Button.Y
            return _towards(hand.cursor, move.target) or Button.A
        if isinstance(move, GroupMove):
            held, here, button = hand.area, area_of(hand.cursor), Button.X
        else:
            held, here, button = hand.square, hand.cursor, Button.A
        if hand.holding and held != move.source:
            return Button.B
        return _towards(here, move.target if held else move.source) or button


def _towards(here: Point, there: Point) -> Button:
    buttons = NOTHING
    for axis, (less, more) in enumerate(((Button.LEFT, Button.RIGHT), (Button.UP, Button.DOWN))):
        if here[axis] != there[axis]:
            buttons |= less if there[axis] < here[axis] else more
    return buttons
