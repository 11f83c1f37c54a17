"""The cable as the cart sees it, over one meeting with the other console after another."""

from vbios import Link, Record

from .link import Remote
from .rules.board import BLUE
from .rules.game import Game, Status
from .rules.moves import Move

_ENDED = ("refused", "illegal")


class Connection(Record, tag="Line"):
    remote: Remote = Remote()
    status: str = ""
    """The remote's, or "" with no cable."""
    hung_up: bool = False
    _nonce: bytes = b""
    """Tells a new cable, as after Continue, from the one that this state is about."""

    @property
    def alive(self) -> bool:
        """While it is, every game is a link game."""
        return bool(self.status) and self.status not in _ENDED

    @property
    def may_load(self) -> bool:
        return not self.alive or self.remote.side == BLUE

    def allows_move(self, link_side: int | None) -> bool:
        """A local game, which has no `link_side`, never waits for the link."""
        return link_side is None or (self.alive and self.remote.playing)

    def forget_refused_caller(self, link: Link) -> None:
        """Once it has gone, the host waits for the next."""
        if self.status == "refused" and link.host and not link.carrier:
            self.remote, self.status = Remote(), ""

    def update(self, link: Link, game: Game | None, starting_money: int) -> Game | Move | None:
        """Call once a tick, with the link game if there is one."""
        if link.plugged and link.nonce != self._nonce:
            self.remote = self.remote.successor() if game else Remote()
            self._nonce, self.status, self.hung_up = link.nonce, "", False
        if self.hung_up or not link.plugged:
            self.status = ""
            return None
        if (
            not link.carrier
            and game
            and game.status is not Status.PLAYING
            and self.status == "quiet"
        ):
            self.remote = Remote()  # the game is over, so anyone may call
        received = self.remote.update(link, game, starting_money)
        if self.status in _ENDED:
            return None  # the player may have gone on to a game of their own
        if self.remote.status == "lost":
            self.remote = self.remote.successor()
        self.status = self.remote.status
        return received
