"""Link play: lines of ASCII over a `Channel`. README.md lists the messages."""

import re
from hashlib import blake2b

from vbios import Channel, Link, Record

from .rules.board import BLUE, GREEN
from .rules.game import MAX_STARTING_MONEY, Game, new_game, refusal
from .rules.moves import Move
from .rules.notation import read_move, write_move

_GAME = re.compile(r"game ([0-9]{1,9}) ([0-9]{1,9})")
_MOVE = re.compile(r"move ([0-9]{1,9}) ([0-9a-f]{8}) (.*)")
_AGAIN, _ILLEGAL = "again", "illegal"
_MOST_WAITING = 16
"""A correct end has a new game, a move and a request or two on their way at most."""


class Remote(Record):
    """The other end. Nothing that it sends is played until the rules allow it."""

    side: int = BLUE
    _channel: Channel = Channel()
    _round: int = 0
    """Counts the games, so that a move that crosses a new game on the line is dropped."""
    _inbox: list[str] = []
    _to_confirm: list[str] = []
    _asked: bool = False
    _offered: bool = False
    _agreed: bool = False
    """Whether we asked at all in this game: the host's answer may cross a move that declines."""
    _broken: bool = False

    @property
    def status(self) -> str:
        if self._broken:
            return "illegal"
        if self._channel.status != "connected":
            return self._channel.status
        if not self._round:
            return "waiting"
        return "asked" if self._asked else "offered" if self._offered else "playing"

    @property
    def other_cart(self) -> str:
        return self._channel.other_cart

    @property
    def playing(self) -> bool:
        return self.status in ("playing", "asked", "offered")

    def update(self, link: Link, game: Game, starting_money: int) -> Game | Move | None:
        """Call once a tick. Returns a game to start, or a legal move to play at once."""
        self.side = BLUE if link.host else GREEN
        self._inbox += [data.decode("ascii", "replace") for data in self._channel.update(link)]
        received = None if self._broken else self._receive(game, starting_money)
        if self._broken:
            self._inbox.clear()
            link.give_up("the two consoles disagree about a move")
        elif self._channel.status in ("lost", "refused"):
            link.give_up(self._channel.message)
        else:
            for line in self._to_confirm:
                link.confirm(line)
        self._to_confirm.clear()
        return received

    def send(self, game: Game, move: Move) -> None:
        """Call before playing the move. Playing on declines a new game."""
        line = f"move {self._round} {_digest(game)} {write_move(move)}"
        self._channel.send(line.encode())
        self._moved(line)

    def ask_new_game(self) -> None:
        """It starts once both ends have asked."""
        if self.playing and not self._asked:
            self._asked = self._agreed = True
            self._channel.send(_AGAIN.encode())

    def _receive(self, game: Game, starting_money: int) -> Game | Move | None:
        wanted = not self._round or (self._asked and self._offered)
        if self.side == BLUE and wanted and self._channel.status == "connected":
            self._channel.send(f"game {self._round + 1} {starting_money}".encode())
            return self._begin(starting_money)
        if not self._inbox:
            return None
        try:
            if len(self._inbox) > _MOST_WAITING:
                raise ValueError("too many messages")
            return self._read(self._inbox.pop(0), game)
        except ValueError:
            self._broken = True
            self._channel.send(_ILLEGAL.encode())
            return None

    def _read(self, line: str, game: Game) -> Game | Move | None:
        if line == _AGAIN:
            self._offered = True
        elif line == _ILLEGAL:
            self._broken = True
        elif found := _GAME.fullmatch(line):
            number, money = map(int, found.groups())
            due = self.side == GREEN and number == self._round + 1
            if not due or money > MAX_STARTING_MONEY or (self._round and not self._agreed):
                raise ValueError("a game that was not agreed")
            return self._begin(money)
        elif not (found := _MOVE.fullmatch(line)) or not 0 < int(found[1]) <= self._round:
            raise ValueError("no message of this game")
        elif int(found[1]) == self._round:
            move = read_move(found[3])
            if game.position.player == self.side or found[2] != _digest(game):
                raise ValueError("the other end has another position")
            if refusal(game, move):
                raise ValueError("an illegal move")
            self._moved(line)
            return move
        return None

    def _begin(self, starting_money: int) -> Game:
        self._round += 1
        self._asked = self._offered = self._agreed = False
        return new_game(starting_money)

    def _moved(self, line: str) -> None:
        self._asked = self._offered = False
        self._to_confirm.append(line)


def _digest(game: Game) -> str:
    position = game.position
    facts = len(game.turns), position.money[BLUE], position.money[GREEN], *position.board
    return blake2b(" ".join(map(str, facts)).encode(), digest_size=4).hexdigest()


_ENDED = ("lost", "refused", "illegal")


class Connection(Record, tag="Line"):
    """The state of the cable: absent, in use, or ended for good."""

    remote: Remote = Remote()
    status: str = ""
    """The remote's, or "" with no cable."""
    hung_up: bool = False

    @property
    def alive(self) -> bool:
        """While it is, every game is a link game."""
        return bool(self.status) and self.status not in _ENDED

    def allows_move(self, link_side: int | None) -> bool:
        """A local game, which has no `link_side`, never waits for the link."""
        return link_side is None or (self.alive and self.remote.playing)

    def update(self, link: Link, game: Game | None, starting_money: int) -> Game | Move | None:
        """Call once a tick, with the link game if there is one."""
        if self.hung_up or not link.plugged:
            self.status = "lost" if game else ""
            return None
        received = self.remote.update(link, game or new_game(), starting_money)
        if self.status in _ENDED:
            return None  # the player may have gone on to a game of their own
        self.status = self.remote.status
        return received
