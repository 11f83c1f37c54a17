"""Automatic link play: two consoles that run one cart agree on a world, and play on from it.

They agree in a new round whenever one of them has been started again, or their worlds differ.
"""

import struct
from typing import NamedTuple

from vconsole.hardware.input.devices import KeyboardState
from vconsole.runtime.contract.program import TICK_RATE

from .exchange import INPUTS, TRAIL, Exchange
from .greeting import Hello
from .inputs import PendingInput
from .port import FASTEST, Link
from .rollback import Parts, Rollback
from .session import Status, new_session
from .transfer import PIECE, RECEIPT, Incoming, Outgoing, TransferError

OFFER = b"o"
_OFFER = struct.Struct(">cBqq")
_NONE = -1
_MARK_BYTES = 256
_PIECES_A_TICK = 3
"""As many as the line carries."""
_LINGER_TICKS = TICK_RATE


class _Offer(NamedTuple):
    round: int
    ticks: int
    """Of the world that this end has."""
    parted: int
    """The tick of the desync that ended the round before."""


class AutomaticLink:
    def __init__(self, parts: Parts, link: Link, limit: int | None) -> None:
        """With a `limit`, the game stops after that many ticks."""
        self._parts, self._link, self._port, self._limit = parts, link, link.__port__, limit
        link.close()  # a snapshot may hold an earlier session's bytes
        link.open(FASTEST)
        self._exchange: Exchange | None = None
        self._pending, self._lingered = PendingInput(), 0
        self._peer: Hello | None = None
        self._marks: dict[int, bytes] = {}
        self._begin_round(0)
        if self._ours.ticks != _NONE:
            self._count_from_here()
        self._listen()

    @property
    def rollback(self) -> Rollback | None:
        return self._exchange.rollback if self._exchange else None

    @property
    def finished(self) -> bool:
        return self._lingered > _LINGER_TICKS

    @property
    def status(self) -> str:
        if message := self._failure or self._session.message:
            return message
        if self._transfer:
            doing = "Sending" if isinstance(self._transfer, Outgoing) else "Receiving"
            return f"{doing} the game: {int(self._transfer.progress * 10) * 10}%"
        return ""

    def tick(self, buttons: int, keyboard: KeyboardState) -> None:
        link, session = self._link, self._session
        payloads = session.poll(link)
        self._pending.note(buttons, keyboard, self._parts.game.reads_text and self._resumable)
        if session.status is Status.REFUSED:
            link.give_up(session.message)
        elif session.status is Status.LOST:
            if not self._resumable:
                self._fail(session.message)
            self._listen()
        elif session.theirs:
            if not self._met:
                self._meet(session.theirs)
            self._exchange_payloads(payloads)
        if link.paused or session.status is not Status.CONNECTED or not self._exchange:
            self._pending.drop()
        self._lingered += bool(self.rollback and self.rollback.finished)

    def stop(self) -> None:
        """Leaves the cart in the last world that both ends confirmed."""
        if self._exchange:
            self._exchange.rollback.undo_guesses()
            self._marks, self._exchange = self._exchange.marks, None

    @property
    def _resumable(self) -> bool:
        """A console of protocol 1 can only start afresh."""
        return self._peer is None or bool(self._peer.nonce)

    def _listen(self) -> None:
        settings = self._parts.settings.texts()
        settings.pop("autoplay", None)
        key = self._parts.game.state.link_key
        self._session, self._met = new_session(self._link, settings, key), False

    def _meet(self, theirs: Hello) -> None:
        if theirs.digest != self._session.ours.digest:
            self._parts.notify("The other console's copy of the cart is not quite the same")
        self._peer, self._met = theirs, True
        self._begin_round(0)
        if not self._resumable:
            self._offering = False
            self._restart()
            self._play()

    def _begin_round(self, number: int, parted: int = _NONE) -> None:
        self.stop()
        state = self._parts.game.state
        self._ours = _Offer(number % 256, _NONE if state.own_pad is None else state.ticks, parted)
        self._offering, self._agreed = True, False
        self._transfer: Incoming | Outgoing | None = None
        self._failure = self._port.report.failure = ""

    def _exchange_payloads(self, payloads: list[bytes]) -> None:
        playing = []
        for payload in payloads:
            try:
                if payload[:1] == OFFER and len(payload) >= _OFFER.size and self._resumable:
                    self._take_offer(payload)
                elif self._agreed or self._exchange:
                    # The line keeps its order, so what follows an offer belongs to its round.
                    self._offering = False
                    self._take_transfer(payload)
                    playing.append((self._exchange, payload))
            except TransferError as error:
                self._transfer = None
                self._fail(f"The game cannot be handed over: {error}")
        if exchange := self._exchange:
            current = [payload for owner, payload in playing if owner is exchange]
            exchange.tick(current, self._pending, self._session.age)
            if exchange.parted is not None and self._resumable:
                self._begin_round(self._ours.round + 1, exchange.parted)
            elif exchange.parted is not None:
                self._fail(_desync(exchange.parted))
        self._send()

    def _take_offer(self, payload: bytes) -> None:
        theirs = _Offer(*_OFFER.unpack_from(payload)[1:])
        if theirs.round == (self._ours.round + 1) % 256:
            self._link.compared(self._link.steps, same=False)
            self._begin_round(theirs.round, theirs.parted)
        if theirs.round != self._ours.round or self._agreed:
            return
        self._agreed, ours, host = True, self._ours, self._link.host
        if theirs.parted != _NONE:
            self._parts.notify(
                f"{_desync(theirs.parted)}{self._differing(theirs.parted, payload[_OFFER.size :])}."
                " Going on from the host's"
            )
        by_role = theirs.parted != _NONE or theirs.ticks == ours.ticks
        if max(ours.ticks, theirs.ticks) == _NONE:
            self._restart()
            self._play()
        elif host if by_role else ours.ticks > theirs.ticks:
            self._transfer = Outgoing(self._parts.share())
        else:
            self._transfer = Incoming()

    def _differing(self, tick: int, theirs: bytes) -> str:
        names = ["system.random", *(f"self.{name}" for name in self._parts.game.schema.world)]
        ours = self._marks.get(tick, b"")
        places = range(0, min(len(ours), len(theirs)), 2)
        differing = [names[at // 2] for at in places if ours[at : at + 2] != theirs[at : at + 2]]
        return f", in {', '.join(differing[:3])}" if differing else ""

    def _take_transfer(self, payload: bytes) -> None:
        kind, transfer = payload[:1], self._transfer
        if isinstance(transfer, Outgoing):
            if kind == RECEIPT:
                transfer.take(payload)
            if kind in (INPUTS, TRAIL) or not transfer.missing:
                self._play()
        elif transfer and kind == PIECE and (world := transfer.take(payload)) is not None:
            self._parts.adopt(world)
            self._play()

    def _restart(self) -> None:
        assert self._peer
        terms = self._session.ours if self._link.host else self._peer
        self._parts.restart(terms.seed, terms.settings)
        self._port.report.reset()

    def _play(self) -> None:
        state, self._transfer = self._parts.game.state, None
        state.own_pad, state.link_key = 0 if self._link.host else 1, self._session.game_key
        self._count_from_here()
        self._exchange = Exchange(self._parts, self._link, self._limit, self._resumable)

    def _count_from_here(self) -> None:
        game = self._parts.game
        if game.state.ticks:
            self._port.report.steps = game.state.ticks - 1
            self._port.confirm(game.world())

    def _send(self) -> None:
        link, session, transfer = self._link, self._session, self._transfer
        if link.unsent:
            return
        if self._offering or not (transfer or self._exchange):
            marks = self._marks.get(self._ours.parted, b"")[:_MARK_BYTES]
            session.send(link, _OFFER.pack(OFFER, *self._ours) + marks)
        if isinstance(transfer, Outgoing):
            for _ in range(min(len(transfer.missing), _PIECES_A_TICK)):
                session.send(link, transfer.piece())
        elif transfer:
            session.send(link, transfer.receipt())
        elif self._exchange:
            session.send(link, self._exchange.payload())

    def _fail(self, reason: str) -> None:
        self._failure = self._failure or reason
        self._link.give_up(self._failure)


def _desync(tick: int) -> str:
    return f"Desync: the two games went different ways at tick {tick}"
