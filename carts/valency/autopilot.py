"""The computer player: follows the rules' hints, one press of the pad at a time."""

from vbios import Button, Record

from .rules.game import SECOND
from .rules.solver import Move, hint
from .ui.play import LevelPlay

PRESS_TICKS = 7
"""From one press to the next."""
_WAIT_TICKS = 2 * SECOND


def confirm_after(ticks_shown: int) -> Button:
    """Leaves the title page or a result after it has been shown for a while."""
    return Button.A if ticks_shown > _WAIT_TICKS else Button(0)


class Autopilot(Record):
    move: Move | None = None
    position: list[int] = []
    """The level's number and solid atoms for which `move` was found: a search is not cheap."""

    def press(self, play: LevelPlay) -> Button:
        game, picker = play.game, play.picker
        if (position := [play.number, *game.solid]) != self.position:
            self.move, self.position = hint(game), position
        move = self.move
        if move is None:
            return Button.B
        if move.rotation != game.rotation:
            return Button.DOWN
        if move.column != picker.column:
            return Button.X if move.column < picker.column else Button.Y
        count = len(game.supply)
        distance = next(
            distance
            for distance in sorted(range(-count, count), key=abs)
            if game.supply[(picker.slot + distance) % count] == move.element
        )
        if distance:
            return Button.LEFT if distance > 0 else Button.RIGHT
        return Button.UP
