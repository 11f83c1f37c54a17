"""The autoplayer: finds a move as the computer does, and enters it on the pad."""

from copy import copy

from vbios import Button, Random, Record

from .rules.board import Point, area_of
from .rules.game import Game
from .rules.moves import GroupMove, Move, Purchase
from .rules.opponent import Search, Strength, start_search, think
from .ui.cursor import BoardCursor

PRESS_TICKS = 4
NOTHING = Button(0)


class Autopilot(Record):
    search: Search | None = None
    move: Move | None = None

    def plan(self, game: Game, seed: int) -> None:
        """Searches the present position for one tick."""
        if self.search is None or self.search.position != game.position:
            self.search, self.move = start_search(game, Strength.MEDIUM, Random(seed)), None
        elif self.move is None:
            self.move = copy(think(self.search))

    def press(self, cursor: BoardCursor, flipped: bool) -> Button:
        move = self.move
        if move is None:
            return NOTHING
        if isinstance(move, Purchase):
            if not cursor.buying or cursor.kind is not move.kind:
                return Button.Y
            return _towards(cursor.at, move.target, flipped) or Button.A
        if isinstance(move, GroupMove):
            held, here, button = cursor.area, area_of(cursor.at), Button.X
        else:
            held, here, button = cursor.square, cursor.at, Button.A
        if cursor.holding and held != move.source:
            return Button.B
        return _towards(here, move.target if held else move.source, flipped) or button


def _towards(here: Point, there: Point, flipped: bool) -> Button:
    buttons = NOTHING
    for axis, (less, more) in enumerate(((Button.LEFT, Button.RIGHT), (Button.UP, Button.DOWN))):
        if here[axis] != there[axis]:
            buttons |= less if (there[axis] < here[axis]) != flipped else more
    return buttons
