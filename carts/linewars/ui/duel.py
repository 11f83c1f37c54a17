"""One end of a duel, from the handshake to the goodbye."""

from enum import Enum

from vbios import Channel, Link, OtherCart, Record, System, field

from ..controls import PAUSE, ChatInput, read_controls
from ..link import notes
from ..link.codes import GOODBYE
from ..link.handshake import NONCES, Handshake, Hello, agree
from ..link.lockstep import Lockstep, Pipe
from ..link.match import Match, new_match
from ..link.notes import Comparison
from ..link.text import ChatLines, seven_bit
from ..link.triple import Triple, encode, no_frame
from ..rules.flight import TICK_RATE

EXPLOSION_TICKS = 3 * TICK_RATE // 2  # in which to watch the Cobra break up
NO_INPUT_TICKS = EXPLOSION_TICKS + TICK_RATE  # a finger still on the trigger must not answer
LEAVING_TICKS = TICK_RATE // 2
CALL_TICKS = TICK_RATE // 10
MOST_FRAMES_BEHIND = 256
LOST = "The link is lost: no answer for 5 seconds."


class Stage(Enum):
    NO_CABLE = "no cable"
    WAITING = "waiting"
    FIGHTING = "fighting"
    LEAVING = "leaving"
    FAILED = "failed"
    CLOSED = "closed"


class Duel(Record):
    stage: Stage
    handshake: Handshake
    lockstep: Lockstep = Lockstep(Pipe())
    match: Match | None = None
    chat_input: ChatInput = field(default=ChatInput(), name="typist")
    our_chat: ChatLines = field(default=ChatLines(), name="our_speech")
    their_chat: ChatLines = field(default=ChatLines(), name="their_speech")
    paused: bool = False  # by the game's own keys
    halted: bool = False  # by those, or by the console's
    carrier: bool = False
    stage_ticks: int = 0
    decided_ticks: int = 0
    failure: str = ""
    note_reader: notes.NoteReader = notes.NoteReader()
    comparison: Comparison = Comparison()
    doubted: bool = False  # something has happened that may have parted the worlds
    flown: int = 0
    call: notes.Call | None = None  # our latest request to rejoin the worlds
    calling: bool = False  # no frames are flown until the other end's call has come

    @property
    def opponent_name(self) -> str:
        return self.handshake.theirs.codename if self.handshake.theirs else ""

    @property
    def offers_rematch(self) -> bool:
        return self.decided_ticks >= NO_INPUT_TICKS

    @property
    def rejoining(self) -> bool:
        return self.calling or (self.call is not None and not self.lockstep.connected)

    @property
    def _exchanges_notes(self) -> bool:
        return bool(self.handshake.theirs and self.handshake.theirs.notes)

    def update(self, system: System, other_cart: OtherCart) -> None:
        self.stage_ticks += 1
        link = system.link
        self.carrier = link.carrier
        if self.stage is Stage.WAITING and system.cancelled:
            self._leave(link)
        elif self.stage is Stage.WAITING:
            self._wait(link, other_cart)
        elif self.stage is Stage.FIGHTING and self.match:
            self._fight(system, self.match)
        elif self.stage is Stage.LEAVING:
            pipe = self.lockstep.pipe
            pipe.read(link)
            if not pipe.busy(link) or self.stage_ticks >= LEAVING_TICKS:
                self._enter(Stage.CLOSED)
        else:
            other_cart.hear(link, link.read())
            # The trigger and the missile key may still be busy when the line fails.
            answered = system.confirmed or system.cancelled
            too_soon = self.stage is Stage.FAILED and self.stage_ticks < TICK_RATE
            if system.keyboard.pressed("escape") or (answered and not too_soon):
                self._enter(Stage.CLOSED)

    def _enter(self, stage: Stage) -> None:
        self.stage, self.stage_ticks = stage, 0

    def _fail(self, link: Link, reason: str) -> None:
        self.failure = reason
        link.give_up(reason)
        self._enter(Stage.FAILED)

    def _leave(self, link: Link) -> None:
        self.lockstep.pipe.write(link, GOODBYE)
        self._enter(Stage.LEAVING)

    def _wait(self, link: Link, other_cart: OtherCart) -> None:
        handshake, data = self.handshake, link.read()
        other_cart.hear(link, data)
        if other_cart.name:
            self._fail(link, f"The other end runs {other_cart.name}, not {handshake.ours.cart}.")
            return
        rest = handshake.update(link, data)
        if handshake.failure:
            self._fail(link, handshake.failure)
        elif handshake.done and handshake.theirs:
            terms = agree(handshake.ours, handshake.theirs)
            self.match = new_match(terms, handshake.ours.host)
            self.lockstep = Lockstep(Pipe(Channel() if terms.corrected else None))
            if not terms.corrected:
                self.lockstep.receive(rest)
            self._enter(Stage.FIGHTING)

    def _fight(self, system: System, match: Match) -> None:
        link = system.link
        data = self._take_notes(link, match)
        lockstep = self.lockstep
        self.their_chat.feed(lockstep.receive(data))
        if trouble := self._trouble():
            self._fail(link, trouble)
            return
        if self.call and self.rejoining:
            if self.stage_ticks % CALL_TICKS == 0 and not lockstep.pipe.busy(link):
                # Once the other's call has come, a triple after ours tells it so.
                begun = b"" if self.calling else encode(no_frame(0, self.halted))
                lockstep.pipe.write(link, notes.encode(self.call) + begun)
        elif not lockstep.connected:
            self.handshake.repeat(link)
        if self._wants_to_leave(system):
            self._leave(link)
            return
        self._read_buttons(system, match)
        self._chat(system)
        self.halted = self.paused or link.paused
        if not (self.halted or self.calling):
            self._fly(system, match)
        if not self.calling:
            lockstep.keep_alive(link, self.halted)
        self.decided_ticks = self.decided_ticks + 1 if match.judged else 0

    def _take_notes(self, link: Link, match: Match) -> bytes:
        """Reads the line, and returns what is for the lockstep."""
        data = bytearray()
        for item in self.note_reader.feed(self.lockstep.pipe.read(link)):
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

    def _wants_to_leave(self, system: System) -> bool:
        lockstep = self.lockstep
        idle = self.halted or self.offers_rematch or not lockstep.connected
        return system.keyboard.pressed("escape") or (idle and system.cancelled)

    def _read_buttons(self, system: System, match: Match) -> None:
        pad, keyboard = system.pads[0], system.keyboard
        by_return = keyboard.pressed("return") or keyboard.pressed("kpenter")
        if self.offers_rematch and not self.paused:
            chatting = self.our_chat.line and (by_return or keyboard.pressed("space"))
            match.ready |= system.confirmed and not chatting
        elif pad.pressed(PAUSE) and not by_return:
            self.paused = not self.paused and not match.decided

    def _chat(self, system: System) -> None:
        typed = self.chat_input.read(system, self.our_chat)
        self.our_chat.feed(typed)
        self.lockstep.say(typed)
        self.our_chat.tick()
        self.their_chat.tick()

    def _fly(self, system: System, match: Match) -> None:
        flight, lockstep = match.flight, self.lockstep
        buttons = self.chat_input.without_shift(system, read_controls(system, flight.stick))
        flight.stick.push(buttons, self.handshake.ours.key_damp)
        if lockstep.inbox.peer_paused:
            flight.stick.latched = 0  # or a shot from minutes ago would leave when the pause ends
        if flight.frame_due() and (frame := lockstep.take_frame()):
            flight.begin_frame()
            self._play_frame(system.link, match, frame)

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
        self.lockstep.send_frame(link, match.next_triple(), note)


def new_duel(system: System, called: bool) -> Duel:
    """`called` says that the other end's 238 began it."""
    settings, link = system.settings, system.link
    hello = Hello(
        *link.identity,
        codename=seven_bit(settings["codename"]).decode(),
        host=link.host,
        key_damp=settings["key_damp"] == "on",
        correction=settings["error_correction"] == "on",
        frame_rate=settings["frame_rate"],
        baud=int(settings["baud"]),
        nonce=1 + (system.random.bits() + system.ticks) % (NONCES - 1),  # 0 is "none heard"
        notes=True,
    )
    handshake = Handshake(hello, called=True, retry_in=0) if called else Handshake(hello)
    return Duel(Stage.WAITING if link.plugged else Stage.NO_CABLE, handshake)
