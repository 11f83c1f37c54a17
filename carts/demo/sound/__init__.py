"""A score, with a player for each chip that writes its registers; and two music files."""

from vbios import SoundChip

from .paula import Paula
from .player import Player
from .speaker import Speaker
from .ym import Ym

_PLAYERS: dict[str, Player] = {"YM2149": Ym(), "Paula": Paula(), "PC speaker": Speaker()}


def player_for(chip: SoundChip) -> Player:
    return _PLAYERS[chip.title]
