"""The pilot's side of a linked duel: flying, chat, pausing, rematches and leaving."""

from vbios import Button, OtherCart, System, field

from ..controls import PAUSE, ChatInput, read_controls
from ..link import notes
from ..link.connection import Connection, Stage, new_hello
from ..link.handshake import Handshake
from ..link.match import Match
from ..link.text import ChatLines
from ..link.triple import encode, no_frame
from ..rules.flight import TICK_RATE, Flight

EXPLOSION_TICKS = 3 * TICK_RATE // 2  # in which to watch the Cobra break up
NO_INPUT_TICKS = EXPLOSION_TICKS + TICK_RATE  # a finger still on the trigger must not answer
LEAVING_TICKS = TICK_RATE // 2
CALL_TICKS = TICK_RATE // 10


class Duel(Connection):
    chat_input: ChatInput = field(default=ChatInput(), name="typist")
    our_chat: ChatLines = field(default=ChatLines(), name="our_speech")
    paused: bool = False  # by the game's own keys
    halted: bool = False  # by those, or by the console's
    decided_ticks: int = 0

    @property
    def offers_solo(self) -> bool:
        """The keys of the fight may still be busy when the line fails."""
        stopped = self.interrupted or (self.stage is Stage.FAILED and self.flown > 0)
        return stopped and self.stage_ticks >= TICK_RATE

    @property
    def offers_rematch(self) -> bool:
        return self.decided_ticks >= NO_INPUT_TICKS

    def solo_flight(self) -> Flight | None:
        """The battle without the other pilot, if there is one to go on with."""
        match = self.match
        if match is None or match.decided or not match.flight.ship.alive:
            return None
        match.flight.frame_rate = match.terms.frame_rate
        match.flight.destroy(match.flight.opponent)
        return match.flight

    def update(self, system: System, other_cart: OtherCart) -> None:
        self.stage_ticks += 1
        link = system.link
        cut = self.restored or (self.carrier and not link.carrier)
        unplugged = self.plugged and not (link.plugged or self.restored)
        self.carrier, self.plugged, self.restored = link.carrier, link.plugged, False
        if cut and (self.stage is Stage.WAITING or (self.stage is Stage.FIGHTING and self.key)):
            self._hear_goodbye_or_greet(system)
        if unplugged or (self.offers_solo and system.pads[0].pressed(Button.START)):
            self._enter(Stage.ALONE)
        elif self.stage is Stage.WAITING and self._wants_to_leave(system):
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
        if self.stage in (Stage.FIGHTING, Stage.LEAVING):
            self.lockstep.pipe.flush(link)

    def _fight(self, system: System, match: Match) -> None:
        link = system.link
        if not self._listen(link, match) and not self.lockstep.peer_left:
            self._greet_again(system)
            return
        lockstep = self.lockstep
        if trouble := self._trouble():
            self._fail(link, trouble)
            return
        lockstep.resend(link)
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

    def _wants_to_leave(self, system: System) -> bool:
        lockstep = self.lockstep
        idle = self.halted or self.offers_rematch or not lockstep.connected
        idle = self.offers_solo if self.interrupted else idle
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


def new_duel(system: System, called: bool) -> Duel:
    """`called` says that the other end's 238 began it."""
    link, handshake = system.link, Handshake(new_hello(system), called)
    if called:
        handshake.retry_in = 0
    return Duel(Stage.WAITING if link.plugged else Stage.NO_CABLE, handshake)
