"""Writes each game's assets/sounds: `python -m tools.samples`."""

from . import boboli, linewars, molecule, valency, xhess

for game in (boboli, linewars, molecule, valency, xhess):
    game.make()
