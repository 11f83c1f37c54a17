"""The cart: which page is showing, and how the players move between pages."""

from vbios import Button, Cart, Local, Screen, System, field

from . import controls, rules, sound, ui
from .assets import CAST, bundled_map
from .autopilot import Pilot, choose_buttons
from .rules import World
from .rules.world import NOBODY, NORMAL
from .saves import LoadError, SavedGames, best_times, own_map_text
from .ui import Page
from .view.pages import draw_page
from .view.palette import INKS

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
    """Whether it is a game for two, which it stays when one of them goes on alone."""
    own_map: bool = False
    """Whether the next new game is on the player's map."""
    difficulty: int = NORMAL
    """Of the next new game, and of the best times that are shown."""
    error_text: Local[str] = field(default="", name="trouble")
    saved_games: Local[SavedGames] = field(default=SavedGames(), name="shelf")
    listener: Local[int] = 0
    """The player for whom this console plays sound. A linked `update` may not ask."""
    pilot: Local[Pilot] = Pilot()
    demo_buttons: Local[int] = 0

    @property
    def items(self) -> tuple[str, ...]:
        title = ui.LINKED_ITEMS if self.linked else ui.title_items(self.saved_games)
        return ui.ANSWERS.get(self.page, (*title, ui.FOES[self.difficulty]))

    def on_start(self, system: System) -> None:
        self.linked = system.link.plugged
        self._to_title(system)

    def on_machine(self, system: System) -> None:
        self.listener = system.player

    def update(self, system: System) -> None:
        self.clock += 1
        self.page_ticks += 1
        if self.page in ui.SHEETS:
            self._read(system)
        elif self.page is Page.PLAY and self.world:
            self._play(system, self.world)
        elif self.page is Page.DEMO and self.world:
            self._update_demo(system, self.world)
        else:
            self._update_menu(system)
        playing = self.world if self.page in (Page.PLAY, Page.LEAVING) else None
        system.sound.music(sound.music_for(playing, self.listener, self.page is Page.ENDING))

    def draw(self, screen: Screen) -> None:
        state = ui.UiState(
            self.page, self.sheet, self.items, self.row, self.page_ticks, self.clock,
            self.linked, self.error_text, self.saved_games, self.difficulty,
        )  # fmt: skip
        draw_page(screen, state, self.world)

    def check(self) -> None:
        assert (self.page in ui.WITH_A_WORLD) == (self.world is not None)
        assert 0 <= self.sheet < ui.SHEETS.get(self.page, 1)
        assert 0 <= self.row < len(self.items)
        if self.world:
            assert len(self.world.knights) == 1 + self.linked
            rules.check(self.world, CAST)

    def fuzz_progress(self) -> object:
        if not (world := self.world):
            return self.page.value
        deeds = len(world.errands), len(world.done), len(world.gear)
        return self.page.value, world.knights[0].region, deeds

    def on_autoplay(self, system: System) -> Button:
        if self.page is Page.PLAY and self.world:
            return choose_buttons(self.pilot, self.world, system.player)
        wait = _AUTOPLAY_ENDING_WAIT if self.page is Page.ENDING else _AUTOPLAY_WAIT
        due = self.page_ticks % wait == wait - 1
        if not due or self.page is Page.LEAVING:  # a person who pauses stays paused
            return Button(0)
        return Button.UP if self.row else Button.A

    def _open_page(self, page: Page) -> None:
        self.page, self.sheet, self.row, self.page_ticks = page, 0, 0, 0

    def _to_title(self, system: System) -> None:
        self.world = None
        self._open_page(Page.TITLE)
        if not self.linked:
            self.saved_games.refresh(system, self.difficulty)
            self.row = int(self.saved_games.has_save)  # Continue

    def _update_menu(self, system: System) -> None:
        items, before = self.items, self.row
        box = ui.menu_box(self.page, len(items))
        self.row, chosen = ui.steer_menu(system, self.row, box)
        if self.row != before:
            system.sound.play(sound.MENU_MOVE)
        if chosen:
            system.sound.play(sound.MENU_CHOOSE)
            self._try(system, items[self.row])
        elif self.page is not Page.TITLE:
            if system.cancelled:
                self._try(system, items[0])
        elif system.touched or system.mouse.moved:
            self.page_ticks = 0
        elif self.page_ticks >= IDLE_TICKS and not self.linked:
            self._begin(bundled_map(), Page.DEMO)

    def _try(self, system: System, item: str) -> None:
        try:
            self._choose(system, item)
        except LoadError as error:
            self.error_text = str(error)
            self._open_page(Page.ERROR)

    def _choose(self, system: System, item: str) -> None:
        match item:
            case ui.NEW_GAME | ui.OWN_MAP:
                self.own_map = item == ui.OWN_MAP
                self._new_game(system, ask=self.saved_games.has_save)
            case ui.REPLACE:
                self._new_game(system, ask=False)
            case ui.CONTINUE:
                self.world = self.saved_games.resume(system)
                self._open_page(Page.PLAY)
            case ui.HOW_TO_PLAY:
                self._open_page(Page.HELP)
            case ui.BEST_TIMES:
                self._open_page(Page.TIMES)
            case ui.STAY:
                self._open_page(Page.PLAY)
            case ui.KEEP | ui.LEAVE:
                self._to_title(system)
            case _ if item in ui.FOES:
                self.difficulty = (self.difficulty + 1) % len(ui.FOES)
                self.saved_games.times = best_times(system, self.difficulty)

    def _new_game(self, system: System, ask: bool) -> None:
        map_text = own_map_text(system) if self.own_map else bundled_map()
        if ask:
            self._open_page(Page.REPLACING)
        else:
            self.saved_games.begin(system)
            self._begin(map_text, Page.PLAY if self.own_map else Page.STORY)

    def _begin(self, map_text: str, page: Page) -> None:
        self.world = rules.new_world(map_text, CAST, 1 + self.linked, self.difficulty)
        self.pilot, self.demo_buttons = Pilot(), 0
        self._open_page(page)

    def _read(self, system: System) -> None:
        if self.page is Page.ENDING and self.page_ticks < ui.ENDING_INPUT_DELAY:
            return
        forward = system.confirmed
        if system.cancelled or (forward and self.sheet + 1 == ui.SHEETS[self.page]):
            if self.world:
                self._open_page(Page.PLAY)
            else:
                self._to_title(system)
        elif forward:
            self.sheet, self.page_ticks = self.sheet + 1, 0
            system.sound.play(sound.TURN_PAGE)

    def _play(self, system: System, world: World) -> None:
        if system.keyboard.pressed("escape"):
            if world.knights[self.listener].reading:
                world.knights[self.listener].reading = False
            else:
                self._save(system, world)
                self._open_page(Page.LEAVING)
            return
        pads, tick, won = system.pads[: len(world.knights)], world.tick, world.won_at
        orders = [controls.orders(pad.held, pad.pressed) for pad in pads]
        away = 1 - self.listener if self.linked and not system.link.plugged else NOBODY
        events = rules.step(world, CAST, orders, system.random, away)
        for effect in sound.effects_for(events, world.actors[self.listener]):
            system.sound.play(effect)
        if any(event.kind in _SAVED_AT for event in events):
            self._save(system, world)
        if world.won_at and not won and not self.linked:
            self.saved_games.enter_time(system, world)
        if won and tick < won + ENDING_DELAY <= world.tick:
            self._open_page(Page.ENDING)

    def _save(self, system: System, world: World) -> None:
        if not self.linked:
            self.saved_games.save(system, world)

    def _update_demo(self, system: System, world: World) -> None:
        if system.touched or self.page_ticks >= DEMO_TICKS:
            self._to_title(system)
            return
        before, self.demo_buttons = self.demo_buttons, int(choose_buttons(self.pilot, world, 0))
        rules.step(world, CAST, [controls.orders_from(self.demo_buttons, before)], system.random)
