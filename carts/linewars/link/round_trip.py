"""Measures the round trip, and from it chooses how many frames ahead to send the controls."""

from vbios import Record

from ..rules.flight import TICK_RATE
from .codes import FAR, PING, PONG

DELAY, MOST_DELAY = 2, 16  # frames between the sending of controls and their effect
SLOWEST_BAUD = 1200  # below it the triples fill the line
REST_TICKS, TIMEOUT_TICKS = TICK_RATE // 2, 3 * TICK_RATE
MOST_SAMPLES = 8


class RoundTrip(Record):
    samples: list[int] = []  # in ticks
    ticks: int = REST_TICKS  # since the last ping or pong
    awaited: bool = False
    far: bool = False  # our delay has been more than the least
    peer_far: bool = False
    spare: int = 0  # frames to add on a long line

    def delay(self, pace: int) -> int:
        """Each end covers half of the trip. The slowest quarter are left out as outliers."""
        ticks = sorted(self.samples)[(len(self.samples) - 1) * 3 // 4] if self.samples else 0
        frames = -(-ticks * pace // (2 * TICK_RATE))
        return DELAY if frames <= DELAY else min(MOST_DELAY, frames + self.spare)

    def update(self, data: bytes, pace: int, measuring: bool) -> tuple[bytes, bytes]:
        """Call once a tick. Returns the rest of what has come, and what to send."""
        self.ticks += 1
        self.peer_far |= FAR in data
        if self.awaited and PONG in data:
            self.samples = [*self.samples, self.ticks][-MOST_SAMPLES:]
            self.ticks, self.awaited = 0, False
        reply = [PONG] * (PING in data)
        if not self.far and self.delay(pace) > DELAY:
            self.far = True
            reply.append(FAR)
        if measuring and self.ticks >= (TIMEOUT_TICKS if self.awaited else REST_TICKS):
            self.ticks, self.awaited = 0, True
            reply += [PING] + [FAR] * self.far
        return data.translate(None, bytes([PING, PONG, FAR])), bytes(reply)
