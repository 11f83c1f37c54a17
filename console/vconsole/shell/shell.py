"""What is in the window: the boot menu or a game, perhaps with the system menu over it."""

from collections.abc import Sequence
from functools import cached_property

from ..errors import CartError, ConsoleError
from ..hardware.input.events import ClickEvent, Event, KeyEvent, PadEvent, ReleaseAll
from ..hardware.profiles import PROFILES
from ..runtime.contract.cable import Cable
from ..runtime.contract.rom import DEBUGGER_KEYS, Frame, SystemMenu, load_rom
from ..runtime.debugging.session import Session
from ..runtime.debugging.values import FieldPath
from ..runtime.diagnostics.failure import describe
from ..runtime.diagnostics.source import placed
from ..runtime.link import Faults, LinkUrl, loop, parse_link
from ..runtime.loading.loader import Cartridge, load_cart
from .autosave import last_game, to_continue
from .dropped import open_dropped
from .host import Command, Connection, DroppedFile, HeadlessHost
from .input.routing import Router
from .library import MAX_RECENT
from .live_runner import Launch, LiveRunner
from .monitor import tinted
from .preferences import PreferenceStore
from .runner import MenuRunner, ReplayRunner, Runner
from .services import ShellServices
from .zoom import border_of, without_border


class Shell:
    def __init__(self, host: HeadlessHost, runners: Sequence[Runner]) -> None:
        """With no runners it starts at the boot menu, and comes back to it after each game."""
        self._host, self.preferences = host, PreferenceStore(host, self.notify)
        self.services = ShellServices(host, self)
        self.menu: MenuRunner | None = None
        self.inspecting = self.live = False
        """Whether the menu shows the hardware, and whether the game runs on under that."""
        self.debugging: Session | None = None
        self._pins: list[FieldPath] = []
        self.closed = self._machine_picked = False
        self.runners: list[Runner] = []
        self._returns_to_menu = False
        self._problems: list[str] = []
        self._connecting: tuple[Cartridge, LinkUrl, Connection, bool] | None = None
        if runners:
            self._replace_runners(runners)
        else:
            self.show_boot_menu(powering_on=True)

    @cached_property
    def _system_menu(self) -> SystemMenu:
        return load_rom().SystemMenu(self.services)

    @property
    def runner(self) -> Runner:
        """The console with the focus."""
        return self.runners[self.router.focus]

    @property
    def front(self) -> Runner:
        return self.menu or self.runner

    @property
    def stopped(self) -> bool:
        """Whether the menu keeps the game waiting."""
        return self.menu is not None and not self.live

    def tick(self) -> None:
        for runner in self.runners:
            if not self.stopped or runner.core.line:
                runner.tick()
            else:
                runner.idle()
        if self.debugging:
            self.debugging.refresh()
        if self.menu:
            self.menu.tick()
            if self.menu.quit:
                self.close_menu()
        self.services.run_pending()
        if self._connecting:
            self._await_cable(*self._connecting)
        if any(runner.quit for runner in self.runners) or all(
            runner.over for runner in self.runners
        ):
            if self._returns_to_menu:
                self.show_boot_menu()
            else:
                self.closed = True

    def frames(self, subtick: float) -> list[Frame]:
        frames = []
        for runner in self.runners:
            covered = self.menu if runner is self.runner else None
            if covered and self.debugging and not covered.crashed:
                frames.append(self._system_menu.debugger.frame())
                covered.core.lay_caption(frames[-1])
                continue
            border = 0 if covered else border_of(runner.shown)
            frame = runner.frame(0.0 if self.stopped else subtick, captions=not (covered or border))
            if border and border_of(runner.shown):  # or the cart has just crashed
                frame = without_border(frame, border)
                runner.shown.lay_caption(frame)
            elif covered and self.inspecting and not covered.crashed:
                frame = self._system_menu.hardware.frame(frame)
                covered.core.lay_caption(frame)
            elif covered:
                menu = covered.frame(captions=False)
                frame = menu if covered.crashed else self._system_menu.lay_over(menu, frame)
                covered.core.lay_caption(frame)
            mono = runner.shown.machine.video.mode.mono
            frames.append(tinted(frame, self.preferences.values.phosphor if mono else ""))
        return frames

    def point(self, across: float, down: float) -> None:
        border = border_of(self.front.shown)
        self.front.point(*(border + share * (1 - 2 * border) for share in (across, down)))

    def feed(self, event: Event) -> None:
        if isinstance(event, (KeyEvent, PadEvent, ClickEvent)) and event.down:
            self._stop_connecting()
        if self.menu is None:
            for runner, routed in self.router.route(event):
                self.runners[runner].feed(routed)
        elif not self.services.intercept(event):
            self.menu.feed(event)
            pressed = isinstance(event, KeyEvent) and event.key not in DEBUGGER_KEYS
            if self.debugging and (pressed or isinstance(event, (PadEvent, ReleaseAll))):
                self.runner.hold(event)

    def run_command(self, command: Command) -> None:
        if command is Command.QUIT:
            self.closed = True
        elif command is Command.MENU:
            self.close_menu() if self.menu else self.open_menu()
        elif command is Command.DEBUGGER:
            self.close_menu() if self.debugging else self._open_debugger()
        elif command in (Command.NEXT_MACHINE, Command.PREVIOUS_MACHINE):
            names, step = list(PROFILES), 1 if command is Command.NEXT_MACHINE else -1
            self.switch(names[(names.index(self.runner.shown.machine.name) + step) % len(names)])
        elif (
            self.menu is None
            or command is Command.STOP_REWINDING
            or (command is Command.PAUSE and self.live)  # or a paused game could not be watched
        ):
            self.runner.run_command(command)

    def notify(self, text: str) -> None:
        self.front.shown.notices.warn(text)

    def switch(self, machine: str) -> None:
        self.runner.switch(machine)
        machine = self.runner.shown.machine.name
        if self.menu:
            self.menu.switch(machine)
        if self.menu or isinstance(self.runner, MenuRunner):
            self.front.core.notices.show("")  # the menu names the machine itself
            self.preferences.change(machine=machine, last_machine=machine)
        self._machine_picked = isinstance(self.runner, MenuRunner)

    def open_menu(self) -> None:
        self._stop_connecting()
        self.feed(ReleaseAll())
        for runner in self.runners:
            runner.set_menu_open(True)
        self.services.forget()
        self.menu = MenuRunner(
            self._host, self._system_menu.program, self.runner.shown.machine.name
        )

    def close_menu(self) -> None:
        if self.debugging:
            self.debugging.play_on()
        self.menu = self.debugging = None
        self.services.forget()
        self.inspect(False)

    def inspect(self, inspecting: bool, live: bool = False) -> None:
        self.inspecting = inspecting and self.menu is not None
        self.live = live and self.inspecting
        for runner in self.runners:
            runner.set_menu_open(self.stopped)

    def show_boot_menu(self, powering_on: bool = False) -> None:
        self._close_runners()  # first, so that the menu can offer the game that has just ended
        self.services.forget()
        menu = load_rom().boot_menu(self.services, self.preferences.values.last_cart, powering_on)
        runner = MenuRunner(self._host, menu, self._machine())
        self._returns_to_menu = True
        self._replace_runners([runner])

    def play(self, cart: str, link: str | None = None, go_on: bool = False) -> None:
        """Starts a cart in place of what is running, or says why not."""
        self._stop_connecting()
        try:
            cartridge, url = load_cart(cart), parse_link(link) if link else None
            if url is None or url.scheme == "loop":
                self._start(
                    cartridge, loop() if url else [None], url.faults if url else None, go_on
                )
                return
            if go_on:
                url = to_continue(self._host.open_store(cartridge).autosaves, url)
            self._connecting = cartridge, url, self._host.connect(url), go_on
            if self._host.dials:
                self.front.core.notices.show(f"Looking for {url.shown}. Any key cancels")
        except (ConsoleError, CartError) as error:
            self._refuse(error)

    def open_file(self, file: DroppedFile) -> None:
        self.close_menu()
        try:
            if (runner := open_dropped(self._host, self.runner, file)) is not self.runner:
                self._replace_runners([runner])
        except ConsoleError as error:
            self.notify(f"Cannot open {file.name}: {error}")
        except CartError as error:
            self._refuse(error)

    def rewire(self) -> None:
        for runner in self.runners:
            if isinstance(runner, LiveRunner):
                runner.rewire(
                    self.preferences.values.keys.get(runner.core.cartridge.manifest.name, {})
                )

    def close(self) -> None:
        self._stop_connecting()
        self._remember_cart()
        for runner in self.runners:
            runner.close()

    def _open_debugger(self) -> None:
        if isinstance(runner := self.runner, (LiveRunner, ReplayRunner)):
            if not self.menu:
                self.open_menu()
            self.inspect(False)
            if isinstance(runner, LiveRunner) and not runner.core.line:
                runner.core.program.pause(False)  # a paused game may hide itself
            self.debugging = Session(runner, self._pins)
        else:
            self.notify("The debugger needs a game or a replay")

    def _stop_connecting(self) -> None:
        """Cancels a pending connection, so that it cannot replace what the player starts next."""
        if self._connecting:
            (_, url, connection, _), self._connecting = self._connecting, None
            connection.cancel()
            self.front.core.notices.show(f"No longer looking for {url.shown}")

    def _await_cable(
        self, cartridge: Cartridge, url: LinkUrl, connection: Connection, go_on: bool
    ) -> None:
        try:
            if cable := connection.poll():
                self._connecting = None
                self._start(cartridge, [cable], url.faults, go_on)
        except (ConsoleError, CartError) as error:
            self._connecting = None
            connection.cancel()
            self._refuse(error)

    def _start(
        self,
        cartridge: Cartridge,
        cables: Sequence[Cable | None],
        faults: Faults | None,
        go_on: bool,
    ) -> None:
        runners = []
        for cable in cables:
            game = last_game(self._host.open_store(cartridge).autosaves, cable) if go_on else None
            wanted = "" if game or self._machine_picked else cartridge.manifest.machine
            launch = Launch(cartridge, wanted or self._machine(), None, {}, game=game)
            runners.append(LiveRunner(self._host, launch, cable, faults))
        self._replace_runners(runners)
        self.runner.core.notices.show("F1 or Select+Start: menu")

    def _refuse(self, error: Exception) -> None:
        if isinstance(error, CartError):
            failure = describe(error)
            self._host.warn(failure.report)
            self.notify(f"{error}: {placed(failure.summary, failure.place)}. {failure.hint}")
        else:
            self.notify(str(error))

    def _replace_runners(self, runners: Sequence[Runner]) -> None:
        self._stop_connecting()
        self._close_runners()
        self.runners, self.menu = list(runners), None
        self.router = Router(len(runners), runners[0].core.cartridge.manifest.action_names())
        self.inspecting = self.live = self._machine_picked = False
        self.debugging, self._pins = None, []
        self.rewire()
        self._remember_cart()
        while self._problems:
            self.notify(self._problems.pop())

    def _close_runners(self) -> None:
        self._remember_cart()
        for runner in self.runners:
            try:
                runner.close()
            except ConsoleError as error:
                self._problems.append(str(error))

    def _remember_cart(self) -> None:
        runner = self.runners[0] if self.runners else None
        if isinstance(runner, LiveRunner) and runner.keeps_game:
            cart, machine = runner.core.cartridge.source, runner.shown.machine.name
            cart, values = cart.encode(errors="replace").decode(), self.preferences.values
            run = dict.fromkeys([cart, values.last_cart, *values.recent_carts])
            listed = self._host.carts()
            recent = [each for each in run if each and each not in listed][:MAX_RECENT]
            self.preferences.change(last_cart=cart, last_machine=machine, recent_carts=recent)

    def _machine(self) -> str:
        if self.runners:
            return self.runner.shown.machine.name
        values = self.preferences.values
        return values.last_machine if values.last_machine in PROFILES else values.machine
