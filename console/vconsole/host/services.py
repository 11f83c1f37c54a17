"""What the ROM's menus can ask of the shell. Changes wait until the menu's tick is over."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..hardware.input.controller import pad_wiring
from ..hardware.input.events import Event, KeyEvent
from ..hardware.input.keys import Button
from ..runtime.rom import Card, Device, Preferences, Slot
from ..runtime.slot import bundled_carts
from .cards import bundled_cards, card_of
from .commands import Command
from .gamepads import control_map
from .live_seat import LiveSeat
from .menu_seat import MenuSeat
from .slots import NAMES

if TYPE_CHECKING:
    from .shell import Shell

_LISTENING_TICKS = 300


class ShellServices:
    def __init__(self, shell: "Shell") -> None:
        self._shell = shell
        self._errands: list[Callable[[], None]] = []
        self._listening: tuple[Device, str] | None = None
        self._ticks_left = 0

    def carry_out(self) -> None:
        self._ticks_left -= 1
        if self._ticks_left < 0:  # or a pad player who asked for a key would be stuck
            self._listening = None
        while self._errands:
            self._errands.pop(0)()

    def forget(self) -> None:
        self._listening = None
        for cached in ("card", "slots"):
            vars(self).pop(cached, None)

    def intercept(self, event: Event) -> bool:
        """Whether remapping has taken the event. Releases still go through."""
        if not (self._listening and getattr(event, "down", False)):
            return False
        if isinstance(event, KeyEvent) and event.key == "escape":
            self._listening = None
        elif isinstance(event, KeyEvent):
            self.bind("keyboard", event.key)
        return True

    def bind(self, device: Device, control: str) -> None:
        """A control that another button had is swapped with it, so that none is left without."""
        if self._listening is None or self._listening[0] != device:
            return
        button, self._listening, now = self._listening[1], None, self._controls(device)
        losers = [name for name, controls in now.items() if controls == [control]]
        swapped = dict(zip(losers, now[button], strict=False))
        kept = {name: each for name, each in self._chosen(device).items() if each != control}
        self._choose(device, kept | swapped | {button: control})

    @property
    def preferences(self) -> Preferences:
        return self._shell.preferences.values

    @cached_property
    def cards(self) -> list[Card]:
        return bundled_cards()

    @cached_property
    def card(self) -> Card | None:
        seat = self._shell.seat
        cartridge = seat.core.cartridge
        return None if isinstance(seat, MenuSeat) else card_of(cartridge.manifest, cartridge.path)

    @cached_property
    def slots(self) -> list[Slot]:
        seat = self._shell.seat
        if not isinstance(seat, LiveSeat) or seat.core.line or seat.crashed:
            return []
        return [seat.slots.describe(name) for name in NAMES]

    @property
    def listening(self) -> bool:
        return self._listening is not None

    def prefer(self, **changes: Any) -> None:
        self._shell.preferences.change(**changes)

    def switch(self, machine: str) -> None:
        self._errands.append(lambda: self._shell.switch(machine))

    def quit(self) -> None:
        self._shell.obey(Command.QUIT)

    def play(self, cart: str, link: str | None = None) -> None:
        self._errands.append(lambda: self._shell.play(str(bundled_carts()[cart]), link))

    def open_menu(self) -> None:
        self._errands.append(self._shell.open_menu)

    def save(self, slot: str) -> None:
        if isinstance(seat := self._shell.seat, LiveSeat):
            self._shell.front.core.notices.show(seat.save_snapshot(slot))
            self.forget()

    def load(self, slot: str) -> None:
        if isinstance(seat := self._shell.seat, LiveSeat):
            seat.core.notices.show(seat.load_snapshot(slot))
            self.resume()

    def bindings(self, device: Device) -> dict[str, str]:
        return {button: ", ".join(controls) for button, controls in self._controls(device).items()}

    def listen(self, device: Device, button: str) -> None:
        self._listening, self._ticks_left = (device, button), _LISTENING_TICKS

    def reset_bindings(self, device: Device) -> None:
        self._choose(device, {})

    def resume(self) -> None:
        self._errands.append(self._shell.close_menu)

    def reset(self) -> None:
        self._errands += [seat.reset for seat in self._shell.seats]
        self.resume()

    def leave(self) -> None:
        self._errands.append(self._shell.show_boot_menu)

    def _controls(self, device: Device) -> dict[str, list[str]]:
        if device == "gamepad":
            wires = {
                control: (0, int(b)) for control, b in control_map(self._chosen(device)).items()
            }
        else:
            own = self._shell.seat.core.cartridge.manifest.pad_keys()
            wires = pad_wiring(own, self._chosen(device))
        return {
            name: [
                control for control, (pad, wired) in wires.items() if pad == 0 and wired & button
            ]
            for name, button in Button.__members__.items()
        }

    def _chosen(self, device: Device) -> dict[str, str]:
        cart = self._shell.seat.core.cartridge.manifest.name
        return (
            self.preferences.gamepad if device == "gamepad" else self.preferences.keys.get(cart, {})
        )

    def _choose(self, device: Device, chosen: dict[str, str]) -> None:
        if device == "gamepad":
            self.prefer(gamepad=chosen)
        else:
            self.prefer(keys={self._shell.seat.core.cartridge.manifest.name: chosen})
            self._shell.rewire()
