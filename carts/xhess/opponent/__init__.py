"""The computer opponent.

    search = start_search(game, Strength.STRONG, random)    # one tick's work; keep it in a field
    move = think(search)                                    # once a tick, until it is not None

The same game, strength and random state give the same move on the same tick, at most MAX_TICKS
after the start. A search knows only the position that it began with: drop it on undo or load.
"""

from .search import MAX_TICKS, Search, start_search, think
from .strengths import Strength

__all__ = ["MAX_TICKS", "Search", "Strength", "start_search", "think"]
