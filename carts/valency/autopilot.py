"""The computer player: follows the rules' hints, one press of the pad at a time."""

from vbios import Button, Record

from .bench import Bench
from .rules import SECOND, Move, hint

PRESS_TICKS = 7
"""From one press to the next."""
_ADMIRING_TICKS = 2 * SECOND


def go_on_after(ticks_shown: int) -> Button:
    """Leaves the title page or a result, once there has been time to look at it."""
    return Button.A if ticks_shown > _ADMIRING_TICKS else Button(0)


class Autopilot(Record):
    move: Move | None = None
    position: list[int] = []
    """The level's number and solid atoms for which `move` was found: a search is not cheap."""

    def press(self, bench: Bench) -> Button:
        game, tray = bench.game, bench.tray
        if (position := [bench.number, *game.solid]) != self.position:
            self.move, self.position = hint(game), position
        move = self.move
        if move is None:
            return Button.B
        if move.rotation != game.rotation:
            return Button.DOWN
        if move.column != tray.column:
            return Button.X if move.column < tray.column else Button.Y
        count = len(game.supply)
        distance = next(
            distance
            for distance in sorted(range(-count, count), key=abs)
            if game.supply[(tray.slot + distance) % count] == move.element
        )
        if distance:
            return Button.LEFT if distance > 0 else Button.RIGHT
        return Button.UP
