"""Link play: lines of ASCII over a `Channel`. README.md lists the messages."""

import re
from copy import deepcopy
from hashlib import blake2b

from vbios import Channel, Link, Record

from .rules.board import BLUE, GREEN
from .rules.game import Game, new_game, refusal, undo
from .rules.moves import Move
from .rules.notation import MAX_BYTES, read_game, read_move, write_game, write_move

NEW, RESUMED, LOADED, DIFFERS = "new", "resumed", "loaded", "differs"
_GAME = re.compile(r"game ([0-9]{1,9}) (new|resumed|loaded|differs) ([0-9]{1,5})")
_HAVE = re.compile(r"have ([0-9]{1,5})")
_MOVE = re.compile(r"move ([0-9]{1,9}) ([0-9a-f]{8}) (.*)")
_TEXT, _AGAIN, _ILLEGAL = "text ", "again", "illegal"
_PIECE = 2000
_MOST_STEPS = 99_999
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
    reason: str = NEW
    """Why the host sent the latest game."""
    _outbox: list[str] = []
    _text: str = ""
    """As much as has come of a game that is being sent."""
    _introduced: bool = False
    """Whether the guest has said which game it has."""
    _loaded: bool = False
    _doubting: bool = False
    """The guest has seen another position, and waits for the host's game."""

    @property
    def status(self) -> str:
        if self._broken:
            return "illegal"
        if self._channel.status != "connected":
            return self._channel.status
        if not self._round or self._doubting:
            return "waiting"
        return "asked" if self._asked else "offered" if self._offered else "playing"

    @property
    def other_cart(self) -> str:
        return self._channel.other_cart

    @property
    def place_taken(self) -> bool:
        return self._channel.busy

    @property
    def playing(self) -> bool:
        return self.status in ("playing", "asked", "offered")

    def successor(self) -> "Remote":
        """To meet the same player again, after either console has started again."""
        return Remote(self.side, self._channel.successor(), _loaded=self._loaded)

    def update(self, link: Link, game: Game | None, starting_money: int) -> Game | Move | None:
        """Call once a tick. Returns the game to go on with, or a legal move to play at once."""
        self.side = BLUE if link.host else GREEN
        self._inbox += [data.decode("ascii", "replace") for data in self._channel.update(link)]
        self._confirm(link)
        try:
            received = None if self._broken else self._receive(link, game, starting_money)
        except ValueError:
            received, self._broken, self._outbox = None, True, [_ILLEGAL]
        while self._outbox and self._channel.backlog < _PIECE:
            self._channel.send(self._outbox.pop(0).encode())
        self._channel.flush(link)
        self._confirm(link)
        if self._broken:
            self._inbox.clear()
            link.give_up("the two consoles disagree about a move")
        elif self._channel.status == "refused":
            link.give_up(self._channel.message)
        return received

    def send(self, game: Game, move: Move) -> None:
        """Call before playing the move. Playing on declines a new game."""
        self._outbox.append(f"move {self._round} {_step(game, move)}")
        self._moved(game, move)

    def ask_new_game(self) -> None:
        """It starts once both ends have asked."""
        if self.playing and not self._asked:
            self._asked = self._agreed = True
            self._outbox.append(_AGAIN)

    def share_loaded_game(self) -> None:
        """The host's game has been replaced, and the guest is to have it too."""
        self._loaded = True

    def _receive(self, link: Link, game: Game | None, starting_money: int) -> Game | Move | None:
        if self.side == GREEN and not self._introduced:
            self._introduced = True
            self._send_game(game, f"have {min(link.steps, _MOST_STEPS)}")
        if self.side == BLUE and self._round:
            if self._loaded and game:
                return self._share(link, game, LOADED)
            if self._asked and self._offered:
                return self._share(link, new_game(starting_money), NEW)
        if len(self._inbox) > _MOST_WAITING:
            raise ValueError("too many messages")
        return self._read(link, self._inbox.pop(0), game, starting_money) if self._inbox else None

    def _read(self, link: Link, line: str, game: Game | None, money: int) -> Game | Move | None:
        if line == _AGAIN:
            self._offered = True
        elif line == _ILLEGAL:
            self._broken = True
        elif line.startswith(_TEXT) and len(self._text) <= MAX_BYTES:
            self._text += line.removeprefix(_TEXT)
        elif (found := _HAVE.fullmatch(line)) and self.side == BLUE and not self._round:
            game, reason = self._choose(game, self._sent_game() if self._text else None, money)
            _catch_up(link, game, int(found[1]))
            return self._share(link, game, reason)
        elif (found := _GAME.fullmatch(line)) and self.side == GREEN:
            unasked = found[2] == NEW and self._round and not self._agreed
            if unasked or int(found[1]) != self._round + 1:
                raise ValueError("a game that was not agreed")
            game = self._sent_game()
            _catch_up(link, game, int(found[3]))
            return self._begin(game, found[2])
        elif line == f"{DIFFERS} {self._round}" and self.side == BLUE and game:
            return self._share(link, game, DIFFERS)
        elif found := _MOVE.fullmatch(line):
            return self._read_move(link, found, game)
        elif not line.startswith(DIFFERS):  # else the answer is on its way
            raise ValueError("no message of this game")
        return None

    def _read_move(self, link: Link, found: re.Match[str], game: Game | None) -> Game | Move | None:
        if not game or not 0 < int(found[1]) <= self._round:
            raise ValueError("no move of this game")
        if int(found[1]) < self._round or self._doubting:
            return None
        move = read_move(found[3])
        if found[2] != _digest(game):
            if self.side == BLUE:
                return self._share(link, game, DIFFERS)
            self._doubting = True
            self._outbox.append(f"{DIFFERS} {self._round}")
            return None
        if game.position.player == self.side or refusal(game, move):
            raise ValueError("an illegal move")
        self._moved(game, move)
        return move

    def _choose(self, ours: Game | None, theirs: Game | None, money: int) -> tuple[Game, str]:
        """The host's game, unless the guest has more of the same one."""
        if not ours:
            return (theirs, RESUMED) if theirs else (new_game(money), NEW)
        if self._loaded:
            return ours, LOADED
        if not theirs or leads_to(theirs, ours):
            return ours, RESUMED
        return (theirs, RESUMED) if leads_to(ours, theirs) else (ours, DIFFERS)

    def _share(self, link: Link, game: Game, reason: str) -> Game:
        self._send_game(game, f"game {self._round + 1} {reason} {min(link.steps, _MOST_STEPS)}")
        return self._begin(game, reason)

    def _send_game(self, game: Game | None, last_line: str) -> None:
        text = write_game(game) if game else ""
        self._outbox += [_TEXT + text[at : at + _PIECE] for at in range(0, len(text), _PIECE)]
        self._outbox.append(last_line)

    def _sent_game(self) -> Game:
        text, self._text = self._text, ""
        return read_game(text)

    def _begin(self, game: Game, reason: str) -> Game:
        self._round, self.reason = self._round + 1, reason
        self._asked = self._offered = self._agreed = self._loaded = self._doubting = False
        return game

    def _moved(self, game: Game, move: Move) -> None:
        self._asked = self._offered = False
        self._to_confirm.append(_step(game, move))

    def _confirm(self, link: Link) -> None:
        for step in self._to_confirm:
            link.confirm(step)
        self._to_confirm.clear()


def leads_to(earlier: Game, later: Game) -> bool:
    """Whether `later` is the same game, with at least as many moves."""
    same_start = earlier.starting_money == later.starting_money
    return same_start and later.turns[: len(earlier.turns)] == earlier.turns


def _catch_up(link: Link, game: Game, steps: int) -> None:
    """Counts the link steps that a restarted console has missed, so that both count alike."""
    past, missed = deepcopy(game), []
    for _ in range(steps - link.steps):
        move = undo(past)
        missed.append(_step(past, move) if move else "")
    for step in reversed(missed):
        link.confirm(step)


def _step(game: Game, move: Move) -> str:
    return f"{_digest(game)} {write_move(move)}"


def _digest(game: Game) -> str:
    position = game.position
    facts = len(game.turns), position.money[BLUE], position.money[GREEN], *position.board
    return blake2b(" ".join(map(str, facts)).encode(), digest_size=4).hexdigest()
