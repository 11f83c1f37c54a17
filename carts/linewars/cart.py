"""The cart: which page is showing, and how the player moves between pages."""

from vbios import Button, Cart, Local, Menu, Screen, SettingsMenu, System

from .autopilot import duellist, pilot
from .duel import Duel, Stage, new_duel
from .flight import TICK_RATE, Flight, new_flight
from .gestures import pause_pressed
from .helm import read_helm
from .link import orders
from .link.switchboard import Switchboard
from .options import SETTINGS, is_duel
from .pages import (
    ABANDON,
    COCKPIT_PAGES,
    DUEL,
    DUEL_ITEMS,
    GAMEOVER_DEAF_TICKS,
    HELP,
    PAUSE_ITEMS,
    PLAY,
    QUIT,
    RESUME,
    SCORES,
    SETUP,
    SINGLE_ITEMS,
    TERMINAL,
    Page,
)
from .rules import check_world
from .soundtrack import Soundtrack
from .standings import Standings
from .typist import terminal_keys
from .view import front, inflight
from .view.inks import INKS
from .view.picture import draw_page

IDLE_TICKS = 20 * TICK_RATE
DEMO_TICKS = 60 * TICK_RATE
GAMEOVER_DELAY = 1200  # milliseconds in which to watch the Cobra break up
AUTOPLAY_MENU_TICKS = TICK_RATE // 2
AUTOPLAY_GAMEOVER_TICKS = 4 * TICK_RATE


class LineWars(
    Cart,
    canvas=None,
    inks=INKS,
    settings=SETTINGS,
    settings_file="LINEWARS.SET",
    players=2,
    automatic_link=False,
):
    page: Page = Page.MENU
    page_ticks: int = 0
    flight: Flight | None = None
    standings: Local[Standings] = Standings()
    duel: Local[Duel | None] = None
    switchboard: Local[Switchboard] = Switchboard()
    soundtrack: Local[Soundtrack] = Soundtrack()
    # Local, because where the mouse hovers depends on the machine, and only `draw` reads the rest.
    menu: Local[Menu] = Menu()
    pause_menu: Local[Menu] = Menu()
    settings_menu: Local[SettingsMenu] = SettingsMenu()
    codename: Local[str] = ""
    mouse_control: Local[bool] = False
    duel_mode: Local[bool] = False
    clock: Local[int] = 0

    @property
    def main_items(self) -> tuple[str, ...]:
        return DUEL_ITEMS if self.duel_mode else SINGLE_ITEMS

    def on_start(self, system: System) -> None:
        self.standings.read(system)
        # Fills in its rows, which it cannot do in the tick that opens it: Return is down then.
        self.settings_menu.update(system, front.settings_style(system.display))

    def update(self, system: System) -> None:
        self._note_for_drawing(system)
        self.switchboard.tend(system, busy=self.duel is not None)
        if system.link.paused and self.duel is None:
            return  # a linked console ticks on through its pause, to keep a duel's line alive
        self.page_ticks += 1
        if not self._update_line(system):
            self._update_page(system)
        self.soundtrack.follow(system, self)

    def draw(self, screen: Screen) -> None:
        draw_page(screen, self)

    def check(self) -> None:
        assert (self.page in COCKPIT_PAGES) == (self.flight is not None)
        if self.flight is not None:
            check_world(self.flight.world)
        assert (self.page is Page.DUEL) == (self.duel is not None)
        if self.duel and self.duel.match:
            check_world(self.duel.match.flight.world)

    def on_autoplay(self, system: System) -> Button:
        if self.duel:
            return duellist(self.duel)
        if self.page is Page.FLYING and self.flight is not None:
            return pilot(self.flight)
        wait = AUTOPLAY_GAMEOVER_TICKS if self.page is Page.GAMEOVER else AUTOPLAY_MENU_TICKS
        # A person who opens the settings or pauses is left in peace.
        if self.page in (Page.MENU, Page.GAMEOVER) and self.page_ticks % wait == wait - 1:
            return Button.UP if self.page is Page.MENU and self.menu.selected else Button.START
        return Button(0)

    def _turn_to(self, page: Page) -> None:
        self.page, self.page_ticks = page, 0
        if page not in COCKPIT_PAGES:
            self.flight = None

    def _take_off(self, system: System, page: Page) -> None:
        self.flight = new_flight(system.random.bits(), system.settings["frame_rate"])
        system.scores.begin()
        self._turn_to(page)

    def _note_for_drawing(self, system: System) -> None:
        self.clock, self.duel_mode = system.ticks, is_duel(system)
        self.codename = system.settings["codename"]
        self.mouse_control = system.settings["control"] == "mouse"

    def _update_page(self, system: System) -> None:
        match self.page, self.flight:
            case Page.FLYING, Flight() as flight:
                self._update_flight(system, flight)
            case Page.MENU, _:
                self._update_menu(system)
            case Page.SETTINGS, _:
                if self.settings_menu.update(system, front.settings_style(system.display)):
                    self._turn_to(Page.MENU)
            case Page.CONTROLS | Page.FOES, _:
                self._update_help(system)
            case Page.SCORES, _:
                self._update_scores(system)
            case Page.PAUSED, Flight() as flight:
                self._update_pause(system, flight)
            case Page.GAMEOVER, Flight() as flight:
                self._update_gameover(system, flight)
            case Page.DEMO, Flight() as flight:
                self._update_demo(system, flight)

    def _update_menu(self, system: System) -> None:
        items = self.main_items
        chosen = self.menu.update(system, items, front.main_style(system.display, len(items)))
        if chosen == PLAY:
            self._take_off(system, Page.FLYING)
        elif chosen == DUEL:
            self._call(system, called=False)
        elif chosen == TERMINAL:
            self.switchboard.call_terminal(system)
            self._turn_to(Page.TERMINAL)
        elif chosen == SETUP:
            self._turn_to(Page.SETTINGS)
        elif chosen == HELP:
            self._turn_to(Page.CONTROLS)
        elif chosen == SCORES:
            self.standings.read(system)
            self._turn_to(Page.SCORES)
        elif chosen == QUIT or system.keyboard.shortcut("ctrl+x"):
            self._quit(system)
        elif system.keyboard.pressed("escape"):
            self.menu.selected = items.index(QUIT)
        elif system.mouse.moved or (system.touched and system.settings["autoplay"] == "off"):
            self.page_ticks = 0
        elif self.page_ticks >= IDLE_TICKS:
            self._take_off(system, Page.DEMO)

    def _update_line(self, system: System) -> bool:
        """Returns whether the line, or a page that lives on it, has taken this tick."""
        if self.page in (Page.MENU, Page.DEMO):
            return self._obey(system, self.switchboard.listen(system))
        if self.duel:
            self._update_duel(system, self.duel)
        elif self.page is Page.TERMINAL:
            self._update_terminal(system)
        elif self.page is not Page.QUITTING:
            self.switchboard.ignore(system)
            return False
        elif self.switchboard.signed_off(system):
            system.quit()
        return True

    def _obey(self, system: System, order: int | None) -> bool:
        if order == orders.PLAY:
            self._call(system, called=True)
        elif order == orders.TERMINAL:
            self._turn_to(Page.TERMINAL)
        elif order == orders.CTRL_X:
            self._quit(system)
        return order is not None

    def _call(self, system: System, called: bool) -> None:
        self.duel = new_duel(system, called)
        self._turn_to(Page.DUEL)

    def _quit(self, system: System) -> None:
        if self.switchboard.baud:
            self.switchboard.sign_off(system)
            self._turn_to(Page.QUITTING)
        else:
            system.quit()

    def _update_duel(self, system: System, duel: Duel) -> None:
        duel.update(system, self.switchboard.other_cart)
        if duel.stage is Stage.CLOSED:
            self.duel = None
            self.switchboard.settle()
            self._turn_to(Page.MENU)

    def _update_terminal(self, system: System) -> None:
        if self.switchboard.converse(system, terminal_keys(system)):
            self._quit(system)
        elif self.switchboard.other_cart.name:
            self._call(system, called=False)
        elif system.cancelled:
            self._turn_to(Page.MENU)

    def _update_help(self, system: System) -> None:
        if system.cancelled:
            self._turn_to(Page.MENU)
        elif system.confirmed:
            self._turn_to(Page.FOES if self.page is Page.CONTROLS else Page.MENU)
        elif system.pads[0].pressed(Button.LEFT | Button.RIGHT):
            self._turn_to(Page.FOES if self.page is Page.CONTROLS else Page.CONTROLS)

    def _update_scores(self, system: System) -> None:
        if system.cancelled or system.confirmed:
            self._turn_to(Page.MENU)
        elif system.pads[0].pressed(Button.LEFT | Button.RIGHT) or system.mouse.wheel:
            self.standings.turn_sheet()

    def _update_flight(self, system: System, flight: Flight) -> None:
        if flight.ship.alive and pause_pressed(system):
            self.pause_menu = Menu()
            self._turn_to(Page.PAUSED)
            return
        flight.tick(read_helm(system, flight.stick), system.settings["key_damp"] == "on")
        if flight.time_dead >= GAMEOVER_DELAY:
            self.standings.enter(system, flight)
            self._turn_to(Page.GAMEOVER)

    def _update_pause(self, system: System, flight: Flight) -> None:
        chosen = self.pause_menu.update(system, PAUSE_ITEMS, inflight.pause_style(system.display))
        if chosen == ABANDON:
            self.standings.enter(system, flight)
            self._turn_to(Page.MENU)
        elif chosen == RESUME or pause_pressed(system):
            self._turn_to(Page.FLYING)

    def _update_gameover(self, system: System, flight: Flight) -> None:
        flight.tick(Button(0), key_damp=True)
        if self.page_ticks < GAMEOVER_DEAF_TICKS:
            return
        if system.cancelled:
            self._turn_to(Page.MENU)
        elif system.confirmed:
            self._take_off(system, Page.FLYING)

    def _update_demo(self, system: System, flight: Flight) -> None:
        flight.tick(pilot(flight), key_damp=True)
        if system.touched or self.page_ticks >= DEMO_TICKS or flight.time_dead >= GAMEOVER_DELAY:
            self._turn_to(Page.MENU)
