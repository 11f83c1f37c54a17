"""What is in the window: the boot menu or a game, perhaps with the system menu over it."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property

from ..errors import CartError, ConsoleError
from ..hardware.input.events import ClickEvent, Event, KeyEvent, PadEvent, ReleaseAll
from ..hardware.profiles import PROFILES
from ..runtime.cables import Cable, loop
from ..runtime.failure import describe
from ..runtime.line import Faults
from ..runtime.places import placed
from ..runtime.rom import Frame, SystemMenu, load_rom
from ..runtime.slot import Cartridge, load_cart
from .cables import LinkUrl, open_cable, parse_link
from .commands import Command
from .live_seat import Launch, LiveSeat
from .menu_seat import MenuSeat
from .picture import glowing
from .preferences import PreferenceStore
from .routing import Router
from .seat import Seat
from .services import ShellServices
from .terminal import warn


class Shell:
    def __init__(self, seats: Sequence[Seat]) -> None:
        """With no seats it starts at the boot menu, and comes back to it after each game."""
        self.preferences = PreferenceStore(self.notify)
        self.services = ShellServices(self)
        self.menu: MenuSeat | None = None
        self.closed = False
        self.seats: list[Seat] = []
        self._returns_to_menu = False
        self._dialling: tuple[Cartridge, LinkUrl, Future[Cable]] | None = None
        if seats:
            self._seat(seats)
        else:
            self.show_boot_menu(powering_on=True)

    @cached_property
    def _system_menu(self) -> SystemMenu:
        return load_rom().SystemMenu(self.services)

    @cached_property
    def _boot_menu(self) -> type:
        return load_rom().boot_menu(self.services)

    @property
    def seat(self) -> Seat:
        """The console with the focus."""
        return self.seats[self.router.focus]

    @property
    def front(self) -> Seat:
        return self.menu or self.seat

    def tick(self) -> None:
        for seat in self.seats:
            if not self.menu or seat.core.line:
                seat.tick()
            else:
                seat.attend()
        if self.menu:
            self.menu.tick()
            if self.menu.left:
                self.close_menu()
        self.services.carry_out()
        if self._dialling and self._dialling[2].done():
            self._answer(*self._dialling)
        if any(seat.left for seat in self.seats) or all(seat.over for seat in self.seats):
            if self._returns_to_menu:
                self.show_boot_menu()
            else:
                self.closed = True

    def frames(self, subtick: float) -> list[Frame]:
        frames = []
        for seat in self.seats:
            covered = self.menu if seat is self.seat else None
            frame = seat.frame(0.0 if self.menu else subtick, captions=not covered)
            if covered:
                menu = covered.frame(captions=False)
                frame = menu if covered.crashed else self._system_menu.lay_over(menu, frame)
                covered.core.lay_caption(frame)
            mono = seat.shown.machine.video.mode.mono
            frames.append(glowing(frame, self.preferences.values.phosphor if mono else ""))
        return frames

    def feed(self, event: Event) -> None:
        if isinstance(event, (KeyEvent, PadEvent, ClickEvent)) and event.down:
            self._stop_dialling()
        if self.menu is None:
            for seat, routed in self.router.route(event):
                self.seats[seat].feed(routed)
        elif not self.services.intercept(event):
            self.menu.feed(event)

    def obey(self, command: Command) -> None:
        if command is Command.QUIT:
            self.closed = True
        elif command is Command.MENU:
            self.close_menu() if self.menu else self.open_menu()
        elif command in (Command.NEXT_MACHINE, Command.PREVIOUS_MACHINE):
            names, step = list(PROFILES), 1 if command is Command.NEXT_MACHINE else -1
            self.switch(names[(names.index(self.seat.shown.machine.name) + step) % len(names)])
        elif self.menu is None or command is Command.STOP_REWINDING:
            self.seat.obey(command)

    def notify(self, text: str) -> None:
        self.front.shown.notices.warn(text)

    def switch(self, machine: str) -> None:
        self.seat.switch(machine)
        machine = self.seat.shown.machine.name
        if self.menu:
            self.menu.switch(machine)
        if self.menu or isinstance(self.seat, MenuSeat):
            self.front.core.notices.show("")  # the menu names the machine itself
            self.preferences.change(machine=machine)

    def open_menu(self) -> None:
        self._stop_dialling()
        self.feed(ReleaseAll())
        for seat in self.seats:
            seat.hold(True)
        self.services.forget()
        self.menu = MenuSeat(self._system_menu.program, self.seat.shown.machine.name)

    def close_menu(self) -> None:
        self.menu = None
        self.services.forget()
        for seat in self.seats:
            seat.hold(False)

    def show_boot_menu(self, powering_on: bool = False) -> None:
        last = self.seat.core.cartridge.manifest.name if self.seats else ""
        seat = MenuSeat(self._boot_menu, self._machine())
        for field, value in (("selected", last), ("powering_on", powering_on)):
            setattr(seat.core.program.cart, field, value)
        self._returns_to_menu = True
        self._seat([seat])

    def play(self, cart: str, link: str | None = None) -> None:
        """Starts a cart in place of what is running, or says why not."""
        self._stop_dialling()
        try:
            cartridge, url = load_cart(cart), parse_link(link) if link else None
            if url is None or url.scheme == "loop":
                self._start(cartridge, loop() if url else [None], url.faults if url else None)
                return
            # Looking a name up can take seconds.
            worker = ThreadPoolExecutor(1)
            self._dialling = cartridge, url, worker.submit(open_cable, url)
            worker.shutdown(wait=False)
            self.front.core.notices.show(f"Looking for {url.place}. Any key cancels")
        except (ConsoleError, CartError) as error:
            self._refuse(error)

    def rewire(self) -> None:
        for seat in self.seats:
            if isinstance(seat, LiveSeat):
                seat.rewire(self.preferences.values.keys.get(seat.core.cartridge.manifest.name, {}))

    def close(self) -> None:
        self._stop_dialling()
        for seat in self.seats:
            seat.close()

    def _stop_dialling(self) -> None:
        """The player has gone on to something else, which a late answer must not replace."""
        if self._dialling:
            (_, url, cable), self._dialling = self._dialling, None
            cable.add_done_callback(_hang_up)
            self.front.core.notices.show(f"No longer looking for {url.place}")

    def _answer(self, cartridge: Cartridge, url: LinkUrl, cable: Future[Cable]) -> None:
        self._dialling = None
        try:
            self._start(cartridge, [cable.result()], url.faults)
        except (ConsoleError, CartError) as error:
            _hang_up(cable)
            self._refuse(error)

    def _start(
        self, cartridge: Cartridge, cables: Sequence[Cable | None], faults: Faults | None
    ) -> None:
        launch = Launch(cartridge, self._machine(), None, {})
        self._seat([LiveSeat(launch, cable, faults) for cable in cables])
        self.seat.core.notices.show("F1 or Select+Start: menu")

    def _refuse(self, error: Exception) -> None:
        if isinstance(error, CartError):
            failure = describe(error)
            warn(failure.report)
            self.notify(f"{error}: {placed(failure.summary, failure.place)}. {failure.hint}")
        else:
            self.notify(str(error))

    def _seat(self, seats: Sequence[Seat]) -> None:
        self._stop_dialling()
        old, self.seats = self.seats, list(seats)
        self.menu, self.router = None, Router(len(seats))
        self.rewire()
        for seat in old:
            try:
                seat.close()
            except ConsoleError as error:
                self.notify(str(error))

    def _machine(self) -> str:
        if self.seats:
            return self.seat.shown.machine.name
        return self.preferences.values.machine


def _hang_up(cable: Future[Cable]) -> None:
    if not cable.exception():
        cable.result().close()
