"""The cart: which page is showing, and how the player moves between pages."""

from vbios import Button, Cart, Local, Menu, Screen, SettingsMenu, System, field

from .autopilot import campaigner, choose, duellist, pilot, rival
from .controls import pause_pressed, read_controls, terminal_keys
from .link import codes
from .link.connection import Stage
from .link.lobby import Lobby
from .rules import check_world
from .rules.flight import TICK_RATE, Flight, new_flight
from .saves import Standings
from .ui import pages
from .ui.campaign import READING_TICKS, Campaign, spare_the_winner
from .ui.duel import Duel, new_duel
from .ui.messages import advice
from .ui.pages import COCKPIT_PAGES, GAMEOVER_WAIT_TICKS, PAUSE_ITEMS, SETTINGS, Page, is_duel
from .ui.soundtrack import Soundtrack
from .view import campaign_pages, duel_pages, flight_pages, menus, terminal
from .view.inks import INKS
from .view.layout import Layout, layout_for

IDLE_TICKS = 20 * TICK_RATE
DEMO_TICKS = 60 * TICK_RATE
GAMEOVER_DELAY = 1200  # milliseconds in which to watch the Cobra break up
AUTOPLAY_MENU_TICKS = TICK_RATE // 2
AUTOPLAY_GAMEOVER_TICKS = 4 * TICK_RATE


class LineWars(
    Cart,
    canvas=None,
    true_colour=True,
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
    lobby: Local[Lobby] = field(default=Lobby(), name="switchboard")
    soundtrack: Local[Soundtrack] = Soundtrack()
    # Local, because where the mouse hovers depends on the machine, and only `draw` reads the rest.
    menu: Local[Menu] = Menu(1)
    pause_menu: Local[Menu] = Menu()
    settings_menu: Local[SettingsMenu] = SettingsMenu()
    codename: Local[str] = ""
    mouse_control: Local[bool] = False
    duel_mode: Local[bool] = False
    clock: Local[int] = 0
    campaign: Local[Campaign] = Campaign()
    wireframe: Local[bool] = False

    @property
    def main_items(self) -> tuple[str, ...]:
        return pages.DUEL_ITEMS if self.duel_mode else pages.SINGLE_ITEMS

    def on_start(self, system: System) -> None:
        self.standings.read(system)
        # Fills in its rows, which it cannot do in the tick that opens it: Return is down then.
        self._update_settings(system)

    def on_machine(self, system: System) -> None:
        if self.duel and not system.link.plugged:  # a cable may follow, with anybody at its end
            self.duel.restored = True

    def update(self, system: System) -> None:
        self._copy_for_drawing(system)
        duelling = self.duel is not None and self.duel.stage is not Stage.NO_CABLE
        self.lobby.update(system, self.duel_mode, duelling)
        if system.link.paused and self.duel is None:
            return  # a linked console ticks on through its pause, to keep a duel's line alive
        self.page_ticks += 1
        if not self._update_line(system):
            self._update_page(system)
        row = (self.campaign.menu if self.page in pages.BASE_PAGES else self.menu).selected
        rows = row, self.pause_menu.selected, self.settings_menu.menu.selected
        self.soundtrack.update(system, self.page, rows, self.flight, self.duel)

    def draw(self, screen: Screen) -> None:
        layout = layout_for(screen.width, screen.height, self.wireframe)
        seconds = (self.clock + screen.subtick) / TICK_RATE
        if self.flight:
            self._draw_cockpit(screen, layout, self.flight)
        match self.page, self.flight:
            case Page.MENU, _:
                items, line = self.main_items, terminal.line_summary(self.lobby)
                menus.draw_main(screen, layout, seconds, self.standings.best, line)
                self.menu.draw(screen, items, menus.main_style(screen.display, len(items)))
            case Page.DUEL, _ if self.duel:
                duel_pages.draw_duel(screen, layout, self.duel, self.duel.own_name, seconds)
            case Page.TERMINAL | Page.QUITTING, _:
                closing = self.page is Page.QUITTING
                terminal.draw_terminal(screen, layout, self.lobby, seconds, closing)
            case Page.SETTINGS, _:
                menus.draw_settings(screen, layout, seconds, self.settings_menu)
            case Page.CONTROLS, _:
                menus.draw_controls(screen, layout, seconds, self.duel_mode, self.mouse_control)
            case Page.FOES, _:
                menus.draw_foes(screen, layout, seconds)
            case Page.SCORES, _:
                menus.draw_scores(screen, layout, seconds, self.standings)
            case page, _ if page in pages.BASE_PAGES:
                campaign_pages.draw_base(screen, layout, self.campaign, page, seconds)

    def _draw_cockpit(self, screen: Screen, layout: Layout, flight: Flight) -> None:
        match self.page:
            case Page.FLYING:
                message = advice(flight, self.mouse_control)
                flight_pages.draw_flight(screen, layout, flight, self.codename, message)
            case Page.DEBRIEF:
                campaign_pages.draw_result(screen, layout, self.campaign, flight, self.codename)
            case Page.DEMO:
                flight_pages.draw_flight(screen, layout, flight, "AUTOPILOT", "DEMO - PRESS {@A}")
            case Page.PAUSED:
                flight_pages.draw_paused(screen, layout, flight, self.codename)
                self.pause_menu.draw(screen, PAUSE_ITEMS, flight_pages.pause_style(screen.display))
            case Page.GAMEOVER:
                shown = (self.page_ticks + screen.subtick) / GAMEOVER_WAIT_TICKS
                flight_pages.draw_gameover(
                    screen, layout, flight, self.codename, self.standings, shown
                )

    def check(self) -> None:
        assert (self.page in COCKPIT_PAGES) == (self.flight is not None)
        if self.flight is not None:
            check_world(self.flight.world)
        assert (self.page is Page.DUEL) == (self.duel is not None)
        if self.duel and self.duel.match:
            check_world(self.duel.match.flight.world)

    def fuzz_progress(self) -> object:
        """Each row of a menu is a step to a mode, and a mission's every stage a step to its end."""
        flight, campaign = self.flight, self.campaign
        if self.page in pages.BASE_PAGES:
            return self.page.value, campaign.sparring, campaign.menu.selected
        if flight:
            return self.page.value, flight.rival is not None, flight.sortie and flight.sortie.step
        return self.page.value, self.page is Page.MENU and self.menu.selected

    def on_autoplay(self, system: System) -> Button:
        if self.duel:
            return duellist(self.duel)
        if self.page is Page.FLYING and self.flight is not None:
            return pilot(self.flight)
        if self.page in (*pages.BASE_PAGES, Page.DEBRIEF):
            return campaigner(self.campaign, self.page, self.page_ticks)
        wait = AUTOPLAY_GAMEOVER_TICKS if self.page is Page.GAMEOVER else AUTOPLAY_MENU_TICKS
        # A person who opens the settings or pauses is not interrupted.
        if self.page in (Page.MENU, Page.GAMEOVER) and self.page_ticks % wait == wait - 1:
            row = int(system.settings["autopilot"] == "endless")
            return choose(self.menu.selected, row) if self.page is Page.MENU else Button.START
        return Button(0)

    def _show(self, page: Page) -> None:
        self.page, self.page_ticks = page, 0
        if page not in COCKPIT_PAGES:
            self.flight = None

    def _start_flight(self, system: System, page: Page) -> None:
        self.flight = new_flight(system.random.bits(), system.settings["frame_rate"])
        system.scores.begin()
        self._show(page)

    def _copy_for_drawing(self, system: System) -> None:
        self.clock, self.duel_mode = system.ticks, is_duel(system)
        self.codename = system.settings["codename"]
        self.mouse_control = system.settings["control"] == "mouse"
        self.wireframe = system.settings["graphics"] == "wireframe"

    def _update_settings(self, system: System) -> bool:
        style = menus.settings_style(system.display)
        return self.settings_menu.update(system, style, pages.SETTINGS_SHOWN)

    def _update_campaign(self, system: System) -> None:
        page, campaign = self.page, self.campaign
        if self.flight is None:
            page = campaign.update(
                system, page, self.page_ticks, campaign_pages.style(system.display)
            )
        elif self.page_ticks > READING_TICKS and (system.confirmed or system.cancelled):
            page = campaign.after(self.flight)
        if page is Page.FLYING:
            self.flight = campaign.new_flight(system)
        if page is not self.page:
            self._show(page)

    def _update_page(self, system: System) -> None:
        match self.page, self.flight:
            case Page.FLYING, Flight() as flight:
                self._update_flight(system, flight)
            case Page.MENU, _:
                self._update_menu(system)
            case Page.SETTINGS, _:
                if self._update_settings(system):
                    self._show(Page.MENU)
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
            case _:
                self._update_campaign(system)

    def _update_menu(self, system: System) -> None:
        items = self.main_items
        chosen = self.menu.update(system, items, menus.main_style(system.display, len(items)))
        if chosen == pages.PLAY:
            self._start_flight(system, Page.FLYING)
        elif chosen in (pages.CAMPAIGN, pages.SPAR):
            self.campaign.open(system, sparring=chosen == pages.SPAR)
            self._show(Page.BRIEFING)
        elif chosen == pages.DUEL:
            self._start_duel(system, called=False)
        elif chosen == pages.TERMINAL:
            self.lobby.call_terminal(system)
            self._show(Page.TERMINAL)
        elif chosen == pages.SETUP:
            self._show(Page.SETTINGS)
        elif chosen == pages.HELP:
            self._show(Page.CONTROLS)
        elif chosen == pages.SCORES:
            self.standings.read(system)
            self._show(Page.SCORES)
        elif chosen == pages.QUIT or system.keyboard.shortcut("ctrl+x"):
            self._quit(system)
        elif system.keyboard.pressed("escape"):
            self.menu.selected = items.index(pages.QUIT)
        elif system.mouse.moved or (system.touched and system.settings["autoplay"] == "off"):
            self.page_ticks = 0
        elif self.page_ticks >= IDLE_TICKS:
            self._start_flight(system, Page.DEMO)

    def _update_line(self, system: System) -> bool:
        """Returns whether the line, or a page that uses it, has handled this tick."""
        if self.page in (Page.MENU, Page.DEMO):
            return self._follow_order(system, self.lobby.listen(system))
        if self.duel:
            self._update_duel(system, self.duel)
        elif self.page is Page.TERMINAL:
            self._update_terminal(system)
        elif self.page is not Page.QUITTING:
            self.lobby.ignore(system)
            return False
        elif self.lobby.signed_off(system):
            system.quit()
        return True

    def _follow_order(self, system: System, order: int | None) -> bool:
        if order == codes.PLAY:
            self._start_duel(system, called=True)
        elif order == codes.TERMINAL:
            self._show(Page.TERMINAL)
        elif order == codes.CTRL_X:
            self._quit(system)
        return order is not None

    def _start_duel(self, system: System, called: bool) -> None:
        self.duel = new_duel(system, called)
        self._show(Page.DUEL)

    def _quit(self, system: System) -> None:
        if self.lobby.baud:
            self.lobby.sign_off(system)
            self._show(Page.QUITTING)
        else:
            system.quit()

    def _update_duel(self, system: System, duel: Duel) -> None:
        duel.update(system, self.lobby.other_cart)
        if duel.stage not in (Stage.CLOSED, Stage.ALONE):
            return
        self.duel = None
        self.lobby.settle()
        if duel.stage is Stage.ALONE:
            self._start_flight(system, Page.FLYING)
            self.flight = duel.solo_flight() or self.flight
        else:
            self._show(Page.MENU)

    def _update_terminal(self, system: System) -> None:
        if self.lobby.update_terminal(system, terminal_keys(system)):
            self._quit(system)
        elif self.lobby.other_cart.name:
            self._start_duel(system, called=False)
        elif system.cancelled:
            self._show(Page.MENU)

    def _update_help(self, system: System) -> None:
        if system.cancelled:
            self._show(Page.MENU)
        elif system.confirmed:
            self._show(Page.FOES if self.page is Page.CONTROLS else Page.MENU)
        elif system.pads[0].pressed(Button.LEFT | Button.RIGHT):
            self._show(Page.FOES if self.page is Page.CONTROLS else Page.CONTROLS)

    def _update_scores(self, system: System) -> None:
        if system.cancelled or system.confirmed:
            self._show(Page.MENU)
        elif system.pads[0].pressed(Button.LEFT | Button.RIGHT) or system.mouse.wheel:
            self.standings.turn_page()

    def _update_flight(self, system: System, flight: Flight) -> None:
        if flight.ship.alive and pause_pressed(system):
            self.pause_menu = Menu()
            self._show(Page.PAUSED)
            return
        if flight.rival:
            spare_the_winner(flight)
            flight.rival.push(rival(flight, self.campaign.skill), key_damp=True)
        flight.tick(read_controls(system, flight.stick), system.settings["key_damp"] == "on")
        if flight.sortie or flight.rival:
            if flight.time_decided >= 2 * GAMEOVER_DELAY:
                self.campaign.finish(system, flight)
                self._show(Page.DEBRIEF)
        elif flight.time_dead >= GAMEOVER_DELAY:
            self.standings.enter(system, flight)
            self._show(Page.GAMEOVER)

    def _update_pause(self, system: System, flight: Flight) -> None:
        chosen = self.pause_menu.update(
            system, PAUSE_ITEMS, flight_pages.pause_style(system.display)
        )
        if chosen == pages.ABANDON and (flight.sortie or flight.rival):
            if flight.time_decided:
                self.campaign.finish(system, flight)
            self._show(Page.BRIEFING)
        elif chosen == pages.ABANDON:
            self.standings.enter(system, flight)
            self._show(Page.MENU)
        elif chosen == pages.RESUME or pause_pressed(system):
            self._show(Page.FLYING)

    def _update_gameover(self, system: System, flight: Flight) -> None:
        flight.tick(Button(0), key_damp=True)
        if self.page_ticks < GAMEOVER_WAIT_TICKS:
            return
        if system.cancelled:
            self._show(Page.MENU)
        elif system.confirmed:
            self._start_flight(system, Page.FLYING)

    def _update_demo(self, system: System, flight: Flight) -> None:
        flight.tick(pilot(flight), key_damp=True)
        if system.touched or self.page_ticks >= DEMO_TICKS or flight.time_dead >= GAMEOVER_DELAY:
            self._show(Page.MENU)
