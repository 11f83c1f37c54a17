"""The music, and a player for each chip that writes its registers."""

from typing import TYPE_CHECKING

from .paula import Paula
from .player import Player
from .speaker import Speaker
from .ym import Ym

if TYPE_CHECKING:
    from vconsole.hardware.sound import SoundChip

_PLAYERS: dict[str, Player] = {"YM2149": Ym(), "Paula": Paula(), "PC speaker": Speaker()}


def player_for(chip: "SoundChip") -> Player:
    return _PLAYERS[chip.title]
