"""The boot menu: pick a cart and a machine, and play alone or over a cable."""

from functools import partial
from string import ascii_letters, digits
from typing import ClassVar

from vconsole.hardware.profiles import PROFILES
from vconsole.runtime.contract.rom import BootServices, CartInfo, SnapshotSlot

from .. import Button, Cart, Effect, Screen, System
from ..widgets import (
    Box,
    Changed,
    CheckBox,
    Chosen,
    Closed,
    Cycle,
    Dialog,
    Event,
    Gui,
    Label,
    ListBox,
    Look,
    NumberField,
    Panel,
    Picture,
    PushButton,
    TextField,
    Widget,
    help_window,
)
from . import power_on
from .pictures import draw_picture

CHIMES = {
    "pc": Effect("t200 o5 b8"),
    "atari": Effect("t240 s0,300,0 l16 o5 c e g >c4"),
    "amiga": Effect("t150 @triangle s5,700,0 o4 l16 g >d b2", "t150 @saw v9 s5,900,0 o3 g2"),
}
_ANY_BUTTON = ~Button(0)


class BootMenu(Cart, canvas=None):
    services: ClassVar[BootServices]

    gui: Gui = Gui(board=False)
    selected: str = ""
    powering_on: bool = False
    linking: bool = False
    about: bool = False
    address: str = ""
    port: int = 1
    open_to_all: bool = False
    go_on: bool = True
    machine: str = ""
    ticks: int = 0

    def on_machine(self, system: System) -> None:
        self.machine = system.machine.name

    def update(self, system: System) -> None:
        self.ticks += 1
        if self.powering_on:
            self._power_on(system)
            return
        for event in self.gui.update(system, self._widgets()):
            (self._handle_link if self.linking else self._handle)(event)

    def draw(self, screen: Screen) -> None:
        if self.powering_on:
            power_on.draw_power_on(screen, PROFILES[self.machine].title, self.ticks)
            return
        look = self.gui.look(screen)
        look.desktop()
        screen.fill_rect(*look.pixels((0, 0, 320, 32)), 0)
        scale = (screen.width // 160, screen.height // 100)
        top = (look.pixels((0, 0, 320, 32)).height - 15 * scale[1]) // 2
        power_on.wordmark(screen, screen.width * 72 // 320, top, scale, -(self.ticks // 12))
        hint = "Drop a cart here to run it" if self.services.dials else "Drop a snapshot or replay"
        look.text((150, 6, 164, 20), f"{hint}\nF1 options, F2 machine", 7, "right")
        self.gui.draw(screen, self._widgets())

    def _power_on(self, system: System) -> None:
        if self.ticks == power_on.MEMORY_COUNTED_AT:
            system.sound.play(CHIMES[system.display.family])
        touched = system.keyboard.__state__.shortcuts or system.mouse.pressed("left")
        touched = touched or any(pad.pressed(_ANY_BUTTON) for pad in system.pads)
        if touched or self.ticks >= power_on.TICKS:
            self.powering_on = False

    def _info(self) -> CartInfo:
        infos = self.services.infos
        return next((info for info in infos if info.source == self.selected), infos[0])

    def _widgets(self) -> list[Widget]:
        infos, info = self.services.infos, self._info()
        machines = [profile.title for profile in PROFILES.values()]
        widgets: list[Widget] = [
            Panel((5, 37, 116, 136), "Cartridges"),
            ListBox("cart", (10, 52, 106, 84), [each.title for each in infos], infos.index(info)),
            PushButton("about", (10, 138, 106, 14), "About this cart"),
            Cycle("machine", (10, 155, 106, 14), machines, [*PROFILES].index(self.machine)),
            Panel((127, 37, 187, 136), info.title),
            Panel((5, 177, 309, 20)),
        ]
        progress = self.services.progress(info.source)
        if game := self.services.last_game(info.source):
            words = f"{progress or 'Continue the game of'}\n{game.when}"
            widgets += [
                Picture((154, 52, 134, 84), partial(_draw_game, game=game)),
                Label((132, 139, 177, 30), words, align="center"),
                PushButton("continue", (10, 180, 58, 14), "Continue", default=True),
                PushButton("play", (72, 180, 58, 14), "New game"),
                PushButton("link", (134, 180, 78, 14), "Two players", enabled=info.players == 2),
                PushButton("options", (216, 180, 54, 14), "Options"),
                PushButton("quit", (274, 180, 35, 14), "Quit"),
            ]
        else:
            widgets += [
                Picture((157, 52, 128, 80), partial(_draw_cover, info=info)),
                Label((132, 136, 177, 30), progress or info.description, align="center"),
                PushButton("play", (10, 180, 70, 14), "Play", default=True),
                PushButton("link", (86, 180, 82, 14), "Two players", enabled=info.players == 2),
                PushButton("options", (174, 180, 66, 14), "Options"),
                PushButton("quit", (246, 180, 62, 14), "Quit"),
            ]
        if self.about:
            widgets.append(help_window("page", [_about(info)], title=info.title))
        return [*widgets, self._link_dialog(info)] if self.linking else widgets

    def _link_dialog(self, info: CartInfo) -> Dialog:
        allowed, top = ascii_letters + digits + ".-:/_?=", 106 if self.services.dials else 78
        widgets: list[Widget] = [
            PushButton("duo", (10, 8, 88, 14), "Side by side"),
            Label((106, 8, 166, 14), "Two consoles, one window"),
        ]
        if self.services.dials:
            widgets += [
                PushButton("host", (10, 32, 88, 14), "Host a game"),
                CheckBox("open", (106, 32, 166, 14), "Let other computers in", self.open_to_all),
                PushButton("join", (10, 56, 88, 14), "Join a game", enabled=bool(self.address)),
                TextField("address", (106, 56, 164, 14), self.address, length=160, allowed=allowed),
                PushButton("cancel", (10, 84, 88, 14), "Cancel", closes=True),
                Label((106, 84, 70, 14), "TCP port"),
                NumberField("port", (180, 84, 90, 14), self.port, low=1, high=65535),
            ]
        else:
            relay = bool(self.services.new_room())
            widgets += [
                PushButton("invite", (10, 32, 88, 14), "Invite", enabled=relay),
                Label(
                    (106, 32, 166, 14),
                    "Send a friend a link" if relay else "This site has no relay",
                ),
                PushButton("cancel", (10, 56, 88, 14), "Cancel", closes=True),
            ]
        if game := self.services.last_game(info.source, linked=True):
            widgets.append(
                CheckBox("go on", (10, top, 260, 14), f"Continue from {game.when}", self.go_on)
            )
        return Dialog("link", f"{info.title} for two", (280, top + 22 if game else top), widgets)

    def _handle(self, event: Event) -> None:
        services = self.services
        match event:
            case Changed("cart", int(row)):
                self.selected = services.infos[row].source
            case Changed("machine", int(row)):
                services.switch([*PROFILES][row])
            case Chosen("cart" | "continue" | "play" as choice):
                services.play(self._info().source, go_on=choice != "play")
            case Chosen("link"):
                self.linking = True
                self.address, self.port = services.preferences.address, services.preferences.port
            case Chosen("about") | Closed("page"):
                self.about = not self.about
            case Chosen("options"):
                services.open_menu()
            case Chosen("quit"):
                services.quit()
            case Closed():
                self.gui.focus("quit")

    def _handle_link(self, event: Event) -> None:
        match event:
            case Changed("open", bool(value)):
                self.open_to_all = value
            case Changed("go on", bool(value)):
                self.go_on = value
            case Changed("address", str(value)):
                self.address = value
            case Changed("port", int(value)):
                self.port = value
            case Chosen("duo"):
                self._link("loop://")
            case Chosen("invite"):
                self._link(self.services.new_room())
            case Chosen("host"):
                self._link(f"listen://{'0.0.0.0' if self.open_to_all else '127.0.0.1'}:{self.port}")
            case Chosen("join" | "address") if self.address:
                self._link(_url(self.address, self.port))
            case Closed():
                self.linking = False

    def _link(self, url: str) -> None:
        self.services.prefer(address=self.address, port=self.port)
        self.services.play(self._info().source, url, self.go_on)


def boot_menu(services: BootServices, selected: str, powering_on: bool) -> type:
    class BoundMenu(BootMenu):
        def on_start(self, system: System) -> None:
            self.selected, self.powering_on = selected, powering_on

    BoundMenu.services = services
    return BoundMenu


def _about(info: CartInfo) -> str:
    parts = info.description, info.about.strip(), info.author and f"This cart: {info.author}."
    return "\n\n".join(filter(None, parts)) or "This cart says nothing of itself."


def _url(address: str, port: int) -> str:
    """One colon means that the address has its own port, and more that it is IPv6."""
    place = {0: f"{address}:{port}", 1: address}.get(address.count(":"), f"[{address}]:{port}")
    return address if "://" in address else f"tcp://{place}"


def _draw_cover(look: Look, box: Box, info: CartInfo) -> None:
    draw_picture(look, box, info, info.cover, "No cover")


def _draw_game(look: Look, box: Box, game: SnapshotSlot) -> None:
    draw_picture(look, box, game, game.thumbnail, "No picture")
