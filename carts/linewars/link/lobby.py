"""The line outside a duel: the main menu's orders, the Terminal, and the BBS door."""

from vbios import OtherCart, Record, System

from ..rules.flight import TICK_RATE
from .codes import CTRL_X, PLAY, TERMINAL
from .text import Terminal

# What a caller reads when LineWars is a BBS door. It fits 50 columns, in plain ASCII.
_LOGO = r"""
 #     ###  #   #  ####  #   #   ##   ###    ###
 #      #   ##  #  #     #   #  #  #  #  #  #
 #      #   # # #  ###   # # #  ####  ###    ##
 #      #   #  ##  #     ## ##  #  #  # #      #
 ####  ###  #   #  ####  #   #  #  #  #  #  ###
 ===============================================
 .    *      ___/\___       .          +
     .   <==[__/  \__]==>  - - - - -  >o<   .
 ===============================================
 COBRA IV SPACE COMBAT         The door is open.

 To fight, leave your terminal and choose DUEL.
 To go back to the board, press Ctrl-X.
"""
_FAREWELL = """
 +------------------------------------------+
 |  LineWars is quitting.                   |
 |  Hangar shut, lasers cold.               |
 |  Call again, pilot. Back to the board... |
 +------------------------------------------+
"""

DOOR_LOGO, DOOR_FAREWELL = (
    text.replace("\n", "\r\n").encode("ascii") for text in (_LOGO, _FAREWELL)
)


SETTLING_TICKS = TICK_RATE // 3  # longer than a duel is ever silent, shorter than between 238s
CHALLENGE_TICKS = TICK_RATE
DRAINED_TICKS = TICK_RATE // 4  # the last byte has to cross the cable as well


class Lobby(Record, tag="Switchboard"):
    terminal: Terminal = Terminal()
    baud: int = 0  # 0 while the line is not in use
    door: bool = False
    carrier: bool = False
    logo_sent: bool = False
    settling: int = 0  # the last bytes of a duel may look like orders
    challenged: int = 0
    drained: int = 0
    other_cart: OtherCart = OtherCart()

    def update(self, system: System, duel_mode: bool, duelling: bool) -> None:
        """Call once a tick. Opens or closes the port, and greets a door's caller."""
        link = system.link
        # A duel may be restored on a console with no cable. Its line is then silent, not closed.
        in_use = duelling or (link.plugged and duel_mode)
        self.baud = int(system.settings["baud"]) if in_use else 0
        self.door = system.settings["connect_mode"] == "door"
        if self.baud:
            link.open(self.baud)
        elif link.baud:
            link.close()
        self.carrier = bool(self.baud) and link.carrier
        welcoming = self.door and self.carrier
        self.logo_sent &= welcoming
        if welcoming and not self.logo_sent and not duelling:
            self._show_and_send(system, DOOR_LOGO)
            self.logo_sent = True
        self.challenged = max(0, self.challenged - 1)

    def listen(self, system: System) -> int | None:
        """The first order to have come, if any. Text is kept for the Terminal."""
        known = self.other_cart.name
        data = self._read(system)
        if self.other_cart.name:  # its bytes are no orders, and the duel's page will name it
            return None if known else PLAY
        orders = (PLAY, TERMINAL, CTRL_X) if self.door else (PLAY, TERMINAL)
        self.terminal.receive(data)
        return next((byte for byte in data if byte in orders), None)

    def ignore(self, system: System) -> None:
        self._read(system)

    def settle(self) -> None:
        self.settling = SETTLING_TICKS

    def call_terminal(self, system: System) -> None:
        self._send(system, bytes([TERMINAL]))

    def update_terminal(self, system: System, typed: bytes) -> bool:
        """One tick of the Terminal. Returns whether a door's caller has asked it to quit."""
        order = self.listen(system)
        if order == PLAY:
            self.challenged = CHALLENGE_TICKS
        self._show_and_send(system, typed)
        return order == CTRL_X

    def sign_off(self, system: System) -> None:
        if self.door:
            self.call_terminal(system)
            self._show_and_send(system, DOOR_FAREWELL)
        else:
            self._send(system, bytes([CTRL_X]))

    def signed_off(self, system: System) -> bool:
        self.ignore(system)
        self.drained = 0 if system.link.unsent else self.drained + 1
        return self.drained > DRAINED_TICKS

    def _read(self, system: System) -> bytes:
        data = system.link.read() if self.baud else b""
        self.other_cart.hear(system.link, data)
        if self.settling:
            self.settling = SETTLING_TICKS if data else self.settling - 1
            return b""
        return data

    def _show_and_send(self, system: System, data: bytes) -> None:
        self.terminal.echo(data)
        self._send(system, data)

    def _send(self, system: System, data: bytes) -> None:
        if self.baud and data:
            system.link.write(data)
