"""The system menu, which is drawn over any cart."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

import numpy as np

from vconsole.hardware.profiles import PROFILES
from vconsole.runtime.contract.rom import Device, Frame, MenuServices

from .. import Cart, Effect, Screen, System
from ..widgets import Changed, Chosen, Closed, Event, Gui, Widget, alert
from . import menu_pages as pages
from .hardware_view import HardwareView
from .pictures import SEE_THROUGH, sampled

if TYPE_CHECKING:
    from .debugger import Debugger

BLIP = Effect("t240 s0,120,0 o5 a8")
_DIMMING = 2


class MenuCart(Cart, canvas=None):
    services: ClassVar[MenuServices]
    hardware: ClassVar[HardwareView]
    debug: ClassVar[Callable[[System], None]]
    last_screen: ClassVar[list[Screen]]
    """Where `lay_over` finds which pixels were left see-through."""

    gui: Gui = Gui(board=False)
    page: str = ""
    row: int = 0
    """On the first page."""
    choice: int = 0
    """On the page that is open."""
    device: Device = "keyboard"
    machine: str = ""

    def on_machine(self, system: System) -> None:
        self.machine = system.machine.name

    def update(self, system: System) -> None:
        if self.services.debugging:
            type(self).debug(system)
            return
        if self.hardware.is_open:
            self.hardware.update(system)
            return
        for event in self.gui.update(system, self._widgets()):
            if not self.page:
                self._handle_main(event)
            elif isinstance(event, Closed):
                self.page = pages.SNAPSHOTS if self.page == pages.REPLACE else ""
            elif self.page in (pages.OPTIONS, pages.COMFORT) and isinstance(event, Changed):
                self.services.prefer(**pages.preference(event))
                if event.id == "volume":
                    system.sound.play(BLIP)
            else:
                self._handle_page(event)

    def draw(self, screen: Screen) -> None:
        screen.clear(SEE_THROUGH)
        self.gui.draw(screen, self._widgets())
        self.last_screen[:] = [screen]

    def _widgets(self) -> list[Widget]:
        services = self.services
        match self.page:
            case pages.MACHINE:
                return [pages.machines(self.machine)]
            case pages.SNAPSHOTS:
                return [pages.snapshots(services.slots, self.choice)]
            case pages.REPLACE:
                return pages.confirm_replace(services.slots, self.choice)
            case pages.CONTROLS | pages.MANUAL:
                return [pages.manual_or_controls(self.page, services.info, self.choice)]
            case pages.BUTTONS:
                return pages.buttons(services, self.device, self.choice)
            case pages.OPTIONS:
                return [pages.options(services.preferences)]
            case pages.COMFORT:
                return [pages.comfort(services)]
            case pages.GAMES:
                return [pages.games(services.other_games, self.choice)]
            case pages.ALONE:
                return [alert("sure", self.page, "The link will end.", ["OK", "Cancel"])]
            case pages.RESET | pages.LEAVE | pages.QUIT:
                fate = "is kept for Continue" if services.keeps_game else "will end"
                return [alert("sure", self.page, f"The game in progress {fate}.", ["OK", "Cancel"])]
        return [pages.main(services, self.machine, self.row)]

    def _handle_main(self, event: Event) -> None:
        match event:
            case Changed(_, int(row)):
                self.row = row
            case Chosen(_, int(row)) if pages.entries(self.services)[row] == pages.HARDWARE:
                self.row = row
                self.hardware.open()
            case Chosen(_, int(row)) if pages.entries(self.services)[row] == pages.DEBUGGER:
                self.services.start_debugging()
            case Chosen(_, int(row)) if (
                entry := pages.entries(self.services)[row]
            ) != pages.RESUME:
                self.page, self.choice = entry, 0
                if entry == pages.QUIT and self.services.info is None:
                    self.services.quit()
            case _:
                self.services.resume()

    def _handle_page(self, event: Event) -> None:
        services = self.services
        match event:
            case Changed("machine", int(row)):
                services.switch([*PROFILES][row])
            case Changed("device", int(row)):
                self.device = pages.DEVICES[row]
            case Changed(_, int(row)):
                self.choice = row
            case Chosen(control, value) if self.page in (pages.SNAPSHOTS, pages.REPLACE):
                self._handle_snapshots(control, value)
            case Chosen("game" | "continue"):
                services.continue_game(services.other_games[self.choice].name)
            case Chosen("button", int(row)):
                services.listen(self.device, [*services.bindings(self.device)][row])
            case Chosen("defaults"):
                services.reset_bindings(self.device)
            case Chosen("sure", 0):
                ends = {
                    pages.RESET: services.reset,
                    pages.LEAVE: services.leave,
                    pages.ALONE: services.go_on_alone,
                }
                ends.get(self.page, services.quit)()
            case _:
                self.page = ""

    def _handle_snapshots(self, control: str, value: object) -> None:
        slot, self.page = self.services.slots[self.choice], pages.SNAPSHOTS
        if control == "slot":
            self.gui.focus("load" if slot.when else "save")
        elif control == "save" and slot.when:
            self.page = pages.REPLACE
        elif control == "save" or (control, value) == ("replace", 1):
            self.services.save(slot.name)
        elif control == "load":
            self.services.load(slot.name)


class SystemMenu:
    def __init__(self, services: MenuServices) -> None:
        class BoundMenu(MenuCart):
            pass

        self._screens: list[Screen] = []
        BoundMenu.services, BoundMenu.last_screen = services, self._screens
        self.hardware = BoundMenu.hardware = HardwareView(services)
        BoundMenu.debug = lambda system: self.debugger.update(system)
        self.program: type = BoundMenu
        self._services = services

    @cached_property
    def debugger(self) -> "Debugger":
        from .debugger import Debugger

        return Debugger(self._services)

    def lay_over(self, menu: Frame, picture: Frame) -> Frame:
        """The game, dimmed and at the menu's size, wherever the menu drew nothing."""
        behind = sampled(picture >> np.uint8(_DIMMING), (menu.shape[1], menu.shape[0]))
        drawn = self._screens[0].pixels != SEE_THROUGH
        # A mask for each channel is several times quicker than one that numpy has to broadcast.
        np.copyto(behind, menu, where=np.stack([drawn] * 3, axis=2))
        return behind
