"""Keeps two ends in one match: greets, resumes a duel after a cut, and repairs a desync."""

from copy import deepcopy
from enum import Enum
from hashlib import blake2b
from zlib import crc32

from vbios import Channel, Link, OtherCart, Record, System, field

from . import notes, resuming
from .codes import GOODBYE
from .handshake import NONCES, Handshake, Hello, Terms, agree
from .lockstep import Lockstep
from .match import Match, new_match
from .notes import Comparison
from .pipe import Corrector, Pipe
from .resuming import Position
from .round_trip import SLOWEST_BAUD, RoundTrip
from .text import ChatLines, seven_bit
from .triple import Triple

MOST_FRAMES_BEHIND = 256
MOST_STEPS_BEHIND = 1 << 19  # seven hours
LOST = "The link is lost: no answer for 5 seconds."


class Stage(Enum):
    NO_CABLE = "no cable"
    WAITING = "waiting"
    FIGHTING = "fighting"
    LEAVING = "leaving"
    FAILED = "failed"
    CLOSED = "closed"
    ALONE = "alone"  # closed, and the pilot flies on


class Connection(Record):
    stage: Stage
    handshake: Handshake
    lockstep: Lockstep = Lockstep(Pipe())
    match: Match | None = None
    their_chat: ChatLines = field(default=ChatLines(), name="their_speech")
    carrier: bool = False
    stage_ticks: int = 0
    failure: str = ""
    note_reader: notes.NoteReader = notes.NoteReader()
    comparison: Comparison = Comparison()
    doubted: bool = False  # something has happened that may have caused a desync
    flown: int = 0
    call: notes.Call | None = None  # our latest request to rejoin the worlds
    calling: bool = False  # no frames are flown until the other end's call has come
    round_trip: RoundTrip = RoundTrip()
    opponent: Hello | None = None  # of the match: while we wait, anybody may greet us
    key: bytes = b""  # none if the other end cannot reconnect
    plugged: bool = False
    restored: bool = False

    @property
    def opponent_name(self) -> str:
        hello = self.opponent or self.handshake.theirs
        return _name_of(hello, self.handshake.ours) if hello else ""

    @property
    def own_name(self) -> str:
        return _name_of(self.handshake.ours, self.opponent or self.handshake.theirs)

    @property
    def interrupted(self) -> bool:
        """Whether there is a match that waits for the line."""
        greeting = self.stage is Stage.FIGHTING and not (self.lockstep.connected or self.calling)
        return self.handshake.ours.in_a_duel and (self.stage is Stage.WAITING or greeting)

    @property
    def rejoining(self) -> bool:
        return self.calling or (self.call is not None and not self.lockstep.connected)

    @property
    def _exchanges_notes(self) -> bool:
        return bool(self.handshake.theirs and self.handshake.theirs.notes)

    def _enter(self, stage: Stage) -> None:
        self.stage, self.stage_ticks = stage, 0

    def _fail(self, link: Link, reason: str) -> None:
        self.failure = reason
        link.give_up(reason)
        self._enter(Stage.FAILED)

    def _leave(self, link: Link) -> None:
        self.lockstep.pipe.write(link, GOODBYE)
        self._enter(Stage.LEAVING)

    def _hear_goodbye_or_greet(self, system: System) -> None:
        """A pilot who leaves and quits drops the carrier right behind the goodbye."""
        if self.stage is Stage.FIGHTING and self.plugged and not self.carrier:
            self.lockstep.peer_left |= self.lockstep.goodbye.feed(
                self.lockstep.pipe.read(system.link)[1]
            )
        if not self.lockstep.peer_left:
            self._greet_again(system)

    def _greet_again(self, system: System) -> None:
        hello = new_hello(system)
        self.handshake = Handshake(hello, called=True, retry_in=0, key=self.key)
        if self.match:
            hello.in_a_duel, hello.far = True, self.round_trip.far
            self.handshake.position = self._position(self.match, hello.host)
        self.lockstep.pipe = Pipe()
        if self.stage is not Stage.WAITING:
            self._enter(Stage.WAITING)

    def _position(self, match: Match, host: bool) -> Position:
        same_ship = host == (match.flight.local == 0)
        start = crc32(repr((match.terms.seed, self.call and self.call.number)).encode())
        return Position(
            match.round + match.judged, match.ours.wins, match.theirs.wins, self.flown,
            start if same_ship and not self.calling else 0,
            self.lockstep.sent % resuming.COUNTS, self.lockstep.inbox.expected % resuming.COUNTS,
        )  # fmt: skip

    def _wait(self, link: Link, other_cart: OtherCart) -> None:
        handshake, data = self.handshake, link.read()
        other_cart.hear(link, data)
        if other_cart.name and not self.match:
            self._fail(link, f"The other end runs {other_cart.name}, not {handshake.ours.cart}.")
            return
        rest = handshake.update(link, data)
        if handshake.failure:
            self._fail(link, handshake.failure)
        elif handshake.done and handshake.theirs:
            self._begin(link, handshake.ours, handshake.theirs)
            if self.lockstep.pipe.raw:
                self.lockstep.receive(rest)

    def _begin(self, link: Link, ours: Hello, theirs: Hello) -> None:
        """Both ends have both hellos, so they go on from the same frame or the same round."""
        terms, pipe = agree(ours, theirs), Pipe()
        if terms.corrected:
            pipe = Pipe(corrector=Corrector()) if theirs.salt else Pipe(Channel())
        host, guest = (ours, theirs) if ours.host else (theirs, ours)
        if theirs.salt:
            taken_up = ours.in_a_duel or theirs.in_a_duel
            self.key = self.handshake.key if taken_up else host.salt + guest.salt
            link.keep_key(self.key)
        here, there = ours.position, theirs.position
        if here and there and here.continues(there) and self._keeps_terms(terms):
            self.lockstep, afresh = self.lockstep.resumed(pipe, here.owes(there)), False
            steps = here.flown + max(0, ours.steps - here.flown, theirs.steps - there.flown)
        else:
            self.match, self.lockstep = new_match(terms, ours.host), Lockstep(pipe)
            self.comparison, self.call = Comparison(), None
            self.doubted = self.calling = False
            self.flown = max(each.flown if each else 0 for each in (here, there))
            steps, afresh = max(ours.steps, theirs.steps, self.flown), True
            if here or there:
                self.match.begin_round(*resuming.latest_score(host.position, guest.position))
        for _ in range(min(steps - link.steps, MOST_STEPS_BEHIND)):
            link.confirm(None, sure=False)  # so that the ends count steps alike
        if afresh:  # later checks do not cover the steps of an earlier world
            link.compared(link.steps, same=False)
        # With correction, a triple may have to wait for the packet before its own.
        self.round_trip = RoundTrip(far=ours.far, peer_far=theirs.far, spare=2 * terms.corrected)
        self.opponent, self.note_reader = deepcopy(theirs), notes.NoteReader()
        self._enter(Stage.FIGHTING)

    def _keeps_terms(self, terms: Terms) -> bool:
        old = self.match.terms if self.match else None
        return old is not None and old == Terms(
            old.seed, terms.frame_rate, terms.baud, terms.corrected
        )

    def _listen(self, link: Link, match: Match) -> bool:
        """Reads the line. Returns False if the ends have to greet again."""
        line, data = self.lockstep.pipe.read(link)
        if not self.key:
            data = self._take_notes(link, match, data)
            self.their_chat.feed(self.lockstep.receive(data))
            return True
        hellos = filter(None, map(self.handshake.reader.feed, line))
        if self.opponent and any(hello.salt != self.opponent.salt for hello in hellos):
            return False
        measuring = self.lockstep.connected and match.terms.baud >= SLOWEST_BAUD
        measuring &= not self.lockstep.unsent_chat  # a slow line has no room for both
        data, reply = self.round_trip.update(data, match.terms.pace, measuring)
        if reply:
            self.lockstep.pipe.write(link, reply)
        match.far = self.round_trip.peer_far
        data = self._take_notes(link, match, data)
        chat = self.lockstep.receive_unless_cut(data)
        self.their_chat.feed(chat or b"")
        return chat is not None and not self.lockstep.lost

    def _take_notes(self, link: Link, match: Match, stream: bytes) -> bytes:
        """Returns what is for the lockstep."""
        data = bytearray()
        for item in self.note_reader.feed(stream):
            if isinstance(item, bytes):
                data += item
            elif isinstance(item, notes.Check):
                self.comparison.hear(link, item)
            else:
                if not self.calling and item.number == self._next_call(match).number:
                    self.call, self.calling = self._next_call(match), True
                if self.call and self.calling and item.number == self.call.number:
                    self._rejoin(link, match, self.call, item)
                    data.clear()
        return bytes(data)

    def _next_call(self, match: Match) -> notes.Call:
        number = (self.call.number + 1) % 256 if self.call else 0
        counts = (min(count, 0xFFFF) for count in (match.round + match.decided, *match.wins))
        return notes.Call(number, next(counts), next(counts), next(counts), self.flown)

    def _rejoin(self, link: Link, match: Match, ours: notes.Call, theirs: notes.Call) -> None:
        """Both ends have both calls, so they begin the same round with the same score."""
        calls = (ours, theirs) if link.host else (theirs, ours)
        latest = max(calls, key=lambda call: (call.round, call.host_wins + call.guest_wins))
        match.begin_round(latest.round, [latest.host_wins, latest.guest_wins])
        for _ in range(min(theirs.flown - ours.flown, MOST_FRAMES_BEHIND)):
            link.confirm(match.flight.world, sure=False)  # so that the ends count steps alike
            self.flown += 1
        link.compared(link.steps, same=False)
        self.lockstep = Lockstep(self.lockstep.pipe, unsent_chat=self.lockstep.unsent_chat)
        self.lockstep.idle = 0
        self.comparison, self.doubted, self.calling = Comparison(), False, False
        self.lockstep.pipe.write(link, notes.encode(ours))

    def _trouble(self) -> str:
        if self.lockstep.peer_left:
            return f"{self.opponent_name} has left the duel."
        return LOST if self.lockstep.lost else self.lockstep.pipe.failure

    def _play_frame(self, link: Link, match: Match, frame: tuple[Triple, Triple, bool]) -> None:
        self.doubted |= match.diverged or self.comparison.parted or not frame[2]
        self.doubted |= self.lockstep.inbox.faults > 0
        before, self.flown = match.round, self.flown + 1
        match.play_frame(*frame)
        digest, note = link.confirm(match.flight.world, sure=False), b""
        if not self._exchanges_notes:  # all that can be known is what this end has seen
            link.compared(link.steps, same=not (self.doubted or match.diverged))
        elif self.doubted and match.round != before:
            self.call, self.calling = self._next_call(match), True
            return
        else:
            state, chatting = digest + str(match.wins).encode(), bool(self.lockstep.unsent_chat)
            note = self.comparison.add(link, match.terms, state, chatting)
        wanted = self.lockstep.frames_wanted(self.round_trip.delay(match.terms.pace))
        for _ in range(max(wanted, bool(note))):
            self.lockstep.send_frame(link, match.next_triple(), note)
            note = b""


def _name_of(pilot: Hello, other: Hello | None) -> str:
    """Of two pilots with one codename, the guest is shown under another."""
    if pilot.host or other is None or pilot.codename != other.codename:
        return pilot.codename
    return "VIPER" if pilot.codename == "COBRA" else f"{pilot.codename[:10]} 2"


def new_hello(system: System) -> Hello:
    settings, link = system.settings, system.link
    salt = blake2b(link.nonce + str(system.ticks).encode(), digest_size=resuming.SALT_BYTES)
    return Hello(
        *link.identity,
        codename=seven_bit(settings["codename"]).decode(),
        host=link.host,
        key_damp=settings["key_damp"] == "on",
        correction=settings["error_correction"] == "on",
        frame_rate=settings["frame_rate"],
        baud=int(settings["baud"]),
        nonce=1 + (system.random.bits() + system.ticks) % (NONCES - 1),  # 0 is "none heard"
        notes=True,
        salt=salt.digest(),
        steps=link.steps,
    )
