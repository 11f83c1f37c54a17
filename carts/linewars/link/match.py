"""The rounds of a duel. All of it follows from the triples, so both ends decide alike."""

from vbios import Record

from ..rules import Kills, new_world
from ..rules.bodies import FULL_SHIELD, LOW_SHIELD
from ..rules.flight import Flight
from .handshake import Terms
from .round_trip import DELAY, MOST_DELAY
from .triple import DIED, Triple, in_flight, out_of_the_fight

CONFIRMING_TRIPLES = 2  # triples in a row: one alone may be noise
OPENING_FRAMES = 20  # triples of the round before may still arrive in these
LEFT_BEHIND_FRAMES = 8
REPAIR = 2  # of the winner's shield, each frame
ROUND_STRIDE = 1 << 32  # above both nonces


class Side(Record):
    """What one pilot's triples have said lately, and should say next."""

    wins: int = 0
    out_for: int = 0
    ready_for: int = 0
    flying_for: int = 0  # although this end has the ship dead, or the round over
    asteroid_owed: bool = False
    reports: list[Kills] = []  # the E and A bits of triples that have yet to take effect

    def note(self, kills: Kills) -> None:
        """E and A together would make an order, so A waits for a frame without E."""
        asteroid = kills.asteroid or self.asteroid_owed
        self.asteroid_owed = asteroid and kills.alien
        self.reports = [*self.reports, Kills(kills.alien, asteroid and not kills.alien)][-DELAY:]


class Match(Record):
    terms: Terms
    flight: Flight
    sides: list[Side]
    round: int = 1
    frames: int = 0  # of this round
    decided: bool = False  # a pilot is out, and the fighting is over
    judged: bool = False  # both have said whether they survived
    winner: int | None = None
    ready: bool = False  # our pilot wants the next round
    diverged: bool = False
    far: bool = False  # their triples may be older than the least delay

    @property
    def ours(self) -> Side:
        return self.sides[self.flight.local]

    @property
    def theirs(self) -> Side:
        return self.sides[1 - self.flight.local]

    @property
    def peer_ready(self) -> bool:
        return self.theirs.ready_for >= CONFIRMING_TRIPLES

    def next_triple(self) -> Triple:
        flight = self.flight
        controls, alive = flight.take_controls(), flight.ship.alive
        fighting = alive and not self.decided
        triple = in_flight(controls) if fighting else out_of_the_fight(alive, self.ready)
        return triple.reporting(self.ours.reports[-1])

    @property
    def wins(self) -> list[int]:
        return [side.wins for side in self.sides]

    def play_frame(self, ours: Triple, theirs: Triple, real: bool) -> None:
        triples = [theirs, ours] if self.flight.local else [ours, theirs]
        self._compare(theirs, real)
        kills = self.flight.advance([triple.controls for triple in triples])
        self.frames += 1
        for side, triple, kill in zip(self.sides, triples, kills, strict=True):
            side.note(kill)
            if self.frames > OPENING_FRAMES and (real or triple is ours):
                side.out_for = 0 if triple.flying else side.out_for + 1
                side.ready_for = side.ready_for + 1 if triple.ready else 0
        if not self.judged and all(side.out_for >= CONFIRMING_TRIPLES for side in self.sides):
            self._judge(triples)
        if self.decided:
            self._await_rematch(theirs)
        elif any(side.out_for >= CONFIRMING_TRIPLES for side in self.sides):
            self._cease_fire()
        elif real:
            self._revive_if_flying(theirs)

    def _compare(self, theirs: Triple, real: bool) -> None:
        if not real:
            self.diverged |= not self.decided
        elif self.frames >= DELAY and not self.far:
            self.diverged |= theirs.reporting(self.theirs.reports[0]) != theirs

    def _revive_if_flying(self, theirs: Triple) -> None:
        """After a desync, each end decides whether its own ship is alive."""
        opponent, side = self.flight.opponent, self.theirs
        side.flying_for = side.flying_for + 1 if theirs.flying and not opponent.alive else 0
        if side.flying_for > (MOST_DELAY if self.far else DELAY) + CONFIRMING_TRIPLES:
            opponent.energy, self.diverged = LOW_SHIELD, True

    def _cease_fire(self) -> None:
        self.decided, self.theirs.flying_for = True, 0
        self.flight.world.cease_fire()

    def _judge(self, triples: list[Triple]) -> None:
        """Uses each pilot's own report, so that the scores agree even if the worlds do not."""
        self.judged = True
        for ship, triple in zip(self.flight.world.ships, triples, strict=True):
            if triple.roll == DIED:
                self.flight.destroy(ship)
        survivors = [index for index, triple in enumerate(triples) if triple.roll != DIED]
        if len(survivors) == 1:
            self.winner = survivors[0]
            self.sides[self.winner].wins += 1

    def _await_rematch(self, theirs: Triple) -> None:
        for ship in self.flight.world.survivors():
            ship.energy = min(FULL_SHIELD, max(ship.energy + REPAIR, LOW_SHIELD))
        self.theirs.flying_for = self.theirs.flying_for + 1 if theirs.flying else 0
        begun_without_us = self.theirs.flying_for >= LEFT_BEHIND_FRAMES
        if self.ours.ready_for >= CONFIRMING_TRIPLES and (self.peer_ready or begun_without_us):
            self.begin_round(self.round + 1, self.wins)

    def begin_round(self, number: int, wins: list[int]) -> None:
        self.round, self.frames, self.winner = number, 0, None
        self.decided = self.judged = self.ready = self.diverged = False
        self.flight = _new_flight(self.terms, self.round, self.flight.local)
        self.sides = [Side(count, reports=[Kills()]) for count in wins]


def new_match(terms: Terms, host: bool) -> Match:
    return Match(terms, _new_flight(terms, 1, local=0 if host else 1), [Side(), Side()])


def _new_flight(terms: Terms, round_number: int, local: int) -> Flight:
    world = new_world(round_number * ROUND_STRIDE + terms.seed, 2, terms.frame_rate)
    return Flight(world, terms.pace, local)
