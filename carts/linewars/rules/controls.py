"""What a pilot tells a ship in one step, and no more than three protocol bytes can carry."""

from vbios.state import Record

STICK_LIMIT = 30


class Controls(Record):
    roll: int = 0  # -30 (left) to 30 (right)
    dive: int = 0  # -30 (nose up) to 30 (nose down)
    laser: bool = False
    hit: bool = False  # the laser is fired, and the shooter saw the opponent in the sights
    missile: bool = False
    faster: bool = False
    slower: bool = False
