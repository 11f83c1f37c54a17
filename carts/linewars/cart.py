"""The cart: which page is showing, and how the player moves between pages."""

from enum import Enum

from vbios import Button, Cart, Choice, Local, Menu, Number, Screen, SettingsMenu, System, Text

from .advice import advice
from .autopilot import pilot
from .flight import TICK_RATE, Flight, new_flight
from .helm import read_helm
from .rules import check_world
from .rules.world import DEFAULT_FRAME_RATE
from .standings import Standings
from .view import briefing, front, inflight, scoreboard
from .view.inks import INKS
from .view.layout import layout_for

SETTINGS = {
    "codename": Text("COBRA", length=12),
    "control": Choice("keyboard", "mouse"),
    "key_damp": Choice("on", "off"),
    "up_key": Choice("dives", "climbs"),
    "frame_rate": Number(DEFAULT_FRAME_RATE, low=5, high=30),
}
MAIN_ITEMS = PLAY, SETUP, HELP, SCORES, QUIT = ("PLAY", "SETTINGS", "HELP", "SCORES", "QUIT")
PAUSE_ITEMS = RESUME, ABANDON = ("RESUME", "END GAME")

IDLE_TICKS = 20 * TICK_RATE
DEMO_TICKS = 60 * TICK_RATE
GAMEOVER_DELAY = 1200  # milliseconds in which to watch the Cobra break up
GAMEOVER_DEAF_TICKS = TICK_RATE  # a finger still on the trigger must not skip the score
AUTOPLAY_MENU_TICKS = TICK_RATE // 2
AUTOPLAY_GAMEOVER_TICKS = 4 * TICK_RATE
CONFIRM = Button.A | Button.START
PAUSE = Button.START | Button.SELECT
ANY_BUTTON = ~Button(0)


class Page(Enum):
    MENU = "menu"
    SETTINGS = "settings"
    CONTROLS = "controls"
    FOES = "foes"
    SCORES = "scores"
    FLYING = "flying"
    PAUSED = "paused"
    GAMEOVER = "gameover"
    DEMO = "demo"


class LineWars(Cart, canvas=None, inks=INKS, settings=SETTINGS, settings_file="LINEWARS.SET"):
    page: Page = Page.MENU
    page_ticks: int = 0
    flight: Flight | None = None
    standings: Local[Standings] = Standings()
    # Local, because where the mouse hovers depends on the machine, and only `draw` reads the rest.
    menu: Local[Menu] = Menu()
    pause_menu: Local[Menu] = Menu()
    settings_menu: Local[SettingsMenu] = SettingsMenu()
    codename: Local[str] = ""
    mouse_control: Local[bool] = False
    clock: Local[int] = 0

    def on_start(self, system: System) -> None:
        self.standings.read(system)
        # Fills in its rows, which it cannot do in the tick that opens it: Return is down then.
        self.settings_menu.update(system, front.settings_style(system.display))

    def update(self, system: System) -> None:
        self.page_ticks += 1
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
        self._note_for_drawing(system)

    def draw(self, screen: Screen) -> None:
        layout = layout_for(screen.width, screen.height)
        seconds = (self.clock + screen.subtick) / TICK_RATE
        match self.page, self.flight:
            case Page.FLYING, Flight() as flight:
                message = advice(flight, self.mouse_control)
                inflight.draw_flight(screen, layout, flight, self.codename, message)
            case Page.MENU, _:
                front.draw_main(screen, layout, seconds, self.standings.best)
                self.menu.draw(screen, MAIN_ITEMS, front.main_style(screen.display))
            case Page.SETTINGS, _:
                front.draw_settings(screen, layout, seconds, self.settings_menu)
            case Page.CONTROLS, _:
                briefing.draw_controls(screen, layout, seconds)
            case Page.FOES, _:
                briefing.draw_foes(screen, layout, seconds)
            case Page.SCORES, _:
                scoreboard.draw_scores(screen, layout, seconds, self.standings)
            case Page.DEMO, Flight() as flight:
                inflight.draw_flight(screen, layout, flight, "AUTOPILOT", "DEMO - PRESS SPACE")
            case Page.PAUSED, Flight() as flight:
                inflight.draw_paused(screen, layout, flight, self.codename)
                self.pause_menu.draw(screen, PAUSE_ITEMS, inflight.pause_style(screen.display))
            case Page.GAMEOVER, Flight() as flight:
                shown = (self.page_ticks + screen.subtick) / GAMEOVER_DEAF_TICKS
                inflight.draw_gameover(screen, layout, flight, self.codename, self.standings, shown)

    def check(self) -> None:
        in_cockpit = self.page in (Page.FLYING, Page.PAUSED, Page.GAMEOVER, Page.DEMO)
        assert in_cockpit == (self.flight is not None)
        if self.flight is not None:
            check_world(self.flight.world)

    def on_autoplay(self, system: System) -> Button:
        if self.page is Page.FLYING and self.flight is not None:
            return pilot(self.flight)
        wait = AUTOPLAY_GAMEOVER_TICKS if self.page is Page.GAMEOVER else AUTOPLAY_MENU_TICKS
        # A person who opens the settings or pauses is left in peace.
        if self.page in (Page.MENU, Page.GAMEOVER) and self.page_ticks % wait == wait - 1:
            return Button.UP if self.page is Page.MENU and self.menu.selected else Button.START
        return Button(0)

    def _turn_to(self, page: Page) -> None:
        self.page, self.page_ticks = page, 0
        if page is Page.MENU:
            self.flight = None

    def _take_off(self, system: System, page: Page) -> None:
        self.flight = new_flight(system.random.bits(), system.settings["frame_rate"])
        system.scores.begin()
        self._turn_to(page)

    def _note_for_drawing(self, system: System) -> None:
        self.clock = system.ticks
        self.codename = system.settings["codename"]
        self.mouse_control = system.settings["control"] == "mouse"

    def _update_menu(self, system: System) -> None:
        chosen = self.menu.update(system, MAIN_ITEMS, front.main_style(system.display))
        if chosen == PLAY:
            self._take_off(system, Page.FLYING)
        elif chosen == SETUP:
            self._turn_to(Page.SETTINGS)
        elif chosen == HELP:
            self._turn_to(Page.CONTROLS)
        elif chosen == SCORES:
            self.standings.read(system)
            self._turn_to(Page.SCORES)
        elif chosen == QUIT or system.keyboard.shortcut("ctrl+x"):
            system.quit()
        elif system.keyboard.pressed("escape"):
            self.menu.selected = MAIN_ITEMS.index(QUIT)
        elif system.mouse.moved or (_touched(system) and system.settings["autoplay"] == "off"):
            self.page_ticks = 0
        elif self.page_ticks >= IDLE_TICKS:
            self._take_off(system, Page.DEMO)

    def _update_help(self, system: System) -> None:
        if _cancelled(system):
            self._turn_to(Page.MENU)
        elif _confirmed(system):
            self._turn_to(Page.FOES if self.page is Page.CONTROLS else Page.MENU)
        elif system.pads[0].pressed(Button.LEFT | Button.RIGHT):
            self._turn_to(Page.FOES if self.page is Page.CONTROLS else Page.CONTROLS)

    def _update_scores(self, system: System) -> None:
        if _cancelled(system) or _confirmed(system):
            self._turn_to(Page.MENU)
        elif system.pads[0].pressed(Button.LEFT | Button.RIGHT) or system.mouse.wheel:
            self.standings.turn_sheet()

    def _update_flight(self, system: System, flight: Flight) -> None:
        if flight.ship.alive and _pause_pressed(system):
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
        elif chosen == RESUME or _pause_pressed(system):
            self._turn_to(Page.FLYING)

    def _update_gameover(self, system: System, flight: Flight) -> None:
        flight.tick(Button(0), key_damp=True)
        if self.page_ticks < GAMEOVER_DEAF_TICKS:
            return
        if _cancelled(system):
            self._turn_to(Page.MENU)
        elif _confirmed(system):
            self._take_off(system, Page.FLYING)

    def _update_demo(self, system: System, flight: Flight) -> None:
        flight.tick(pilot(flight), key_damp=True)
        if _touched(system) or self.page_ticks >= DEMO_TICKS or flight.time_dead >= GAMEOVER_DELAY:
            self._turn_to(Page.MENU)


def _confirmed(system: System) -> bool:
    return system.pads[0].pressed(CONFIRM) or system.mouse.pressed("left")


def _cancelled(system: System) -> bool:
    by_key = system.keyboard.pressed("escape") or system.pads[0].pressed(Button.B)
    return by_key or system.mouse.pressed("right")


def _pause_pressed(system: System) -> bool:
    return system.keyboard.pressed("escape") or system.pads[0].pressed(PAUSE)


def _touched(system: System) -> bool:
    typed = bool(system.keyboard.text) or system.pads[0].pressed(ANY_BUTTON)
    return typed or _confirmed(system) or _cancelled(system)
