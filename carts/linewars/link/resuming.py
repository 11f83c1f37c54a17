"""Resuming an interrupted duel: who may, and from where."""

import hmac
import struct

from vbios import Record

SALT_BYTES = PROOF_BYTES = 6
KEPT_TRIPLES = 64
COUNTS = 1 << 16
POSITION = struct.Struct(">HHHIIHH")


class Position(Record):
    """How far one end has got."""

    round: int  # the one to begin, if the present one cannot go on
    won: int
    lost: int
    flown: int
    start: int  # names the world from which its frames are counted; 0 if they cannot go on
    sent: int
    received: int

    def pack(self) -> bytes:
        counts = (min(count, COUNTS - 1) for count in (self.round, self.won, self.lost))
        flown = min(self.flown, COUNTS * COUNTS - 1)
        return POSITION.pack(*counts, flown, self.start, self.sent, self.received)

    def owes(self, other: "Position") -> int:
        """The triples that it has sent and the other end has not had."""
        return (self.sent - other.received) % COUNTS

    def continues(self, other: "Position") -> bool:
        """Whether sending those again is all that it takes."""
        behind = max(self.owes(other), other.owes(self))
        return self.start == other.start != 0 and behind <= KEPT_TRIPLES


def latest_score(host: Position | None, guest: Position | None) -> tuple[int, list[int]]:
    """The round to begin, and the wins of the host and the guest."""
    scores = [(host.round, [host.won, host.lost])] if host else []
    scores += [(guest.round, [guest.lost, guest.won])] if guest else []
    return max(scores, key=lambda score: (score[0], sum(score[1])), default=(1, [0, 0]))


def proof(key: bytes, senders_salt: bytes, receivers_salt: bytes, host: bool) -> bytes:
    """Shows that the sender has the duel's key, and is of no use in another greeting."""
    message = senders_salt + receivers_salt + bytes([host])
    return hmac.digest(key, message, "sha256")[:PROOF_BYTES]
