"""The serial line as the cart sees it: absent, in use, or past hope."""

from vbios import Link, Record

from .remote import Remote
from .rules import Game, Move, new_game
from .table import Table

_ENDED = ("lost", "refused", "illegal")


class Line(Record):
    remote: Remote = Remote()
    status: str = ""
    """The remote's, or "" with no cable."""
    hung_up: bool = False

    @property
    def alive(self) -> bool:
        """While it is, every game is a link game."""
        return bool(self.status) and self.status not in _ENDED

    def carries(self, table: Table) -> bool:
        """Whether a move can be made at this table now."""
        return table.link_side is None or (self.alive and self.remote.playing)

    def update(self, link: Link, table: Table | None, starting_money: int) -> Game | Move | None:
        if self.hung_up or not link.plugged:
            self.status = "lost" if table and table.link_side else ""
            return None
        game = table.game if table and table.link_side else new_game()
        news = self.remote.update(link, game, starting_money)
        if self.status in _ENDED:
            return None  # the player may have gone on to a game of their own
        self.status = self.remote.status
        return news
