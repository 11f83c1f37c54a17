"""The cart: which page is showing, and how the players move between pages."""

from vbios import Button, Cart, Local, Screen, System

from . import controls, pages, rules, soundtrack
from .autopilot import Pilot, fly
from .content import CAST, bundled_chart
from .pages import Page
from .rules import World
from .saves import Shelf, ShelfError, own_chart
from .view.front import draw_page
from .view.inks import INKS

IDLE_TICKS, DEMO_TICKS = 20 * 60, 45 * 60
ENDING_DELAY = 180
_SAVED_AT = ("shrine", "treasure", "gate", "triumph")
_AUTOPLAY_WAIT, _AUTOPLAY_ENDING_WAIT = 40, 360


class Boboli(Cart, players=2, inks=INKS):
    world: World | None = None
    page: Page = Page.TITLE
    sheet: int = 0
    row: int = 0
    page_ticks: int = 0
    """Since the page or the sheet was turned; on the title, since the last touch."""
    clock: int = 0
    linked: bool = False
    own_map: bool = False
    """Whether the next new game is on the player's map."""
    trouble: Local[str] = ""
    shelf: Local[Shelf] = Shelf()
    listener: Local[int] = 0
    """Whose ears this console has. A linked `update` may not ask."""
    pilot: Local[Pilot] = Pilot()
    demo_buttons: Local[int] = 0

    @property
    def items(self) -> tuple[str, ...]:
        title = pages.LINKED_ITEMS if self.linked else self.shelf.items
        return pages.ANSWERS.get(self.page, title)

    def on_start(self, system: System) -> None:
        self.linked = system.link.plugged
        self._to_title(system)

    def on_machine(self, system: System) -> None:
        self.listener = system.player

    def update(self, system: System) -> None:
        self.clock += 1
        self.page_ticks += 1
        if self.page in pages.SHEETS:
            self._read(system)
        elif self.page is Page.PLAY and self.world:
            self._play(system, self.world)
        elif self.page is Page.DEMO and self.world:
            self._demonstrate(system, self.world)
        else:
            self._work_menu(system)
        system.sound.music(soundtrack.music_for(self.page, self.world, self.listener))

    def draw(self, screen: Screen) -> None:
        draw_page(screen, self)

    def check(self) -> None:
        assert (self.page in pages.WITH_A_WORLD) == (self.world is not None)
        assert 0 <= self.sheet < pages.SHEETS.get(self.page, 1)
        assert 0 <= self.row < len(self.items)
        if self.world:
            assert len(self.world.knights) == 1 + self.linked
            rules.check(self.world, CAST)

    def on_autoplay(self, system: System) -> Button:
        if self.page is Page.PLAY and self.world:
            return fly(self.pilot, self.world, system.player)
        wait = _AUTOPLAY_ENDING_WAIT if self.page is Page.ENDING else _AUTOPLAY_WAIT
        due = self.page_ticks % wait == wait - 1
        if not due or self.page is Page.LEAVING:  # a person who pauses is left in peace
            return Button(0)
        return Button.UP if self.row else Button.A

    def _turn_to(self, page: Page) -> None:
        self.page, self.sheet, self.row, self.page_ticks = page, 0, 0, 0

    def _to_title(self, system: System) -> None:
        self.world = None
        self._turn_to(Page.TITLE)
        if not self.linked:
            self.shelf.look(system)
            self.row = int(self.shelf.has_save)  # Continue

    def _work_menu(self, system: System) -> None:
        items, before = self.items, self.row
        box = pages.menu_box(self.page, len(items))
        self.row, chosen = controls.steer_menu(system, self.row, box)
        if self.row != before:
            system.sound.play(soundtrack.MENU_MOVE)
        if chosen:
            system.sound.play(soundtrack.MENU_CHOOSE)
            self._try(system, items[self.row])
        elif self.page is not Page.TITLE:
            if system.cancelled:
                self._try(system, items[0])
        elif system.touched or system.mouse.moved:
            self.page_ticks = 0
        elif self.page_ticks >= IDLE_TICKS and not self.linked:
            self._begin(bundled_chart(), Page.DEMO)

    def _try(self, system: System, item: str) -> None:
        try:
            self._choose(system, item)
        except ShelfError as error:
            self.trouble = str(error)
            self._turn_to(Page.TROUBLE)

    def _choose(self, system: System, item: str) -> None:
        match item:
            case pages.NEW_GAME | pages.OWN_MAP:
                self.own_map = item == pages.OWN_MAP
                self._new_game(system, ask=self.shelf.has_save)
            case pages.REPLACE:
                self._new_game(system, ask=False)
            case pages.CONTINUE:
                self.world = self.shelf.resume(system)
                self._turn_to(Page.PLAY)
            case pages.HOW_TO_PLAY:
                self._turn_to(Page.HELP)
            case pages.BEST_TIMES:
                self._turn_to(Page.TIMES)
            case pages.STAY:
                self._turn_to(Page.PLAY)
            case pages.KEEP | pages.LEAVE:
                self._to_title(system)

    def _new_game(self, system: System, ask: bool) -> None:
        chart = own_chart(system) if self.own_map else bundled_chart()
        if ask:
            self._turn_to(Page.REPLACING)
        else:
            self.shelf.begin(system)
            self._begin(chart, Page.PLAY if self.own_map else Page.STORY)

    def _begin(self, chart: str, page: Page) -> None:
        self.world = rules.new_world(chart, CAST, 1 + self.linked)
        self.pilot, self.demo_buttons = Pilot(), 0
        self._turn_to(page)

    def _read(self, system: System) -> None:
        if self.page is Page.ENDING and self.page_ticks < pages.ENDING_DEAF_TICKS:
            return
        forward = system.confirmed
        if system.cancelled or (forward and self.sheet + 1 == pages.SHEETS[self.page]):
            if self.world:
                self._turn_to(Page.PLAY)
            else:
                self._to_title(system)
        elif forward:
            self.sheet, self.page_ticks = self.sheet + 1, 0
            system.sound.play(soundtrack.TURN_PAGE)

    def _play(self, system: System, world: World) -> None:
        if system.keyboard.pressed("escape"):
            if world.knights[0].reading:
                world.knights[0].reading = False
            else:
                self.shelf.save(system, world)
                self._turn_to(Page.LEAVING)
            return
        pads, tick, won = system.pads[: len(world.knights)], world.tick, world.won_at
        orders = [controls.orders(pad.held, pad.pressed) for pad in pads]
        sparks = rules.step(world, CAST, orders, system.random)
        for effect in soundtrack.effects_for(sparks, world.guys[self.listener]):
            system.sound.play(effect)
        if any(spark.kind in _SAVED_AT for spark in sparks):
            self.shelf.save(system, world)
        if world.won_at and not won:
            self.shelf.enter_time(system, world)
        if won and tick < won + ENDING_DELAY <= world.tick:
            self._turn_to(Page.ENDING)

    def _demonstrate(self, system: System, world: World) -> None:
        if system.touched or self.page_ticks >= DEMO_TICKS:
            self._to_title(system)
            return
        before, self.demo_buttons = self.demo_buttons, int(fly(self.pilot, world, 0))
        rules.step(world, CAST, [controls.orders_from(self.demo_buttons, before)], system.random)
