"""What the ROM's menus can ask of the shell. Changes wait until the menu's tick is over."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Protocol

from ..hardware.input.controller import keys_of_buttons, pad_wiring
from ..hardware.input.events import Event, KeyEvent
from ..hardware.input.labels import KeyLabels
from ..hardware.inspection import Inspection
from ..runtime.contract.rom import CartInfo, Device, Preferences, SnapshotSlot
from ..runtime.loading.cart_info import info_of
from .host import Command, HeadlessHost, Layout
from .input.gamepads import control_map
from .input.routing import FOCUS_KEY, SHIFTS, Router
from .library import Library, path_of
from .live_runner import LiveRunner
from .preferences import PreferenceStore
from .runner import MenuRunner, Runner
from .snapshot_slots import NAMES, describe_slot

_LISTENING_TICKS = 300
_DUO = "a duo"
"""Where the keys of a duo are among the preferences. No cart's name has a space."""


class ShellControl(Protocol):
    preferences: PreferenceStore
    runners: list[Runner]
    router: Router
    inspecting: bool
    live: bool
    debugging: Any

    @property
    def runner(self) -> Runner: ...
    @property
    def front(self) -> Runner: ...
    def play(self, cart: str, link: str | None = None, go_on: bool = False) -> None: ...
    def switch(self, machine: str) -> None: ...
    def run_command(self, command: Command) -> None: ...
    def show_boot_menu(self) -> None: ...
    def close_menu(self) -> None: ...
    def inspect(self, inspecting: bool, live: bool = False) -> None: ...
    def rewire(self) -> None: ...


class ShellServices:
    def __init__(self, host: HeadlessHost, shell: ShellControl) -> None:
        self._host, self._shell = host, shell
        self._library = Library(host)
        self._pending: list[Callable[[], None]] = []
        self._listening: tuple[Device, str] | None = None
        self._ticks_left = 0
        self._layout = Layout({})
        self._labelled_for: object = None

    def adopt_layout(self, labels: dict[str, str], touch: bool = False) -> None:
        self._layout = Layout(labels, touch)
        self._label_keys()

    def run_pending(self) -> None:
        self._ticks_left -= 1
        if self._ticks_left < 0:  # or a pad player who asked for a key would be stuck
            self._listening = None
        while self._pending:
            self._pending.pop(0)()
        self._label_keys()

    def forget(self) -> None:
        self._listening = None
        self._library.forget()
        for cached in ("info", "infos", "slots", "other_games"):
            vars(self).pop(cached, None)

    def intercept(self, event: Event) -> bool:
        """Whether remapping has taken the event. Releases still go through."""
        if not (self._listening and getattr(event, "down", False)):
            return False
        if isinstance(event, KeyEvent) and event.key == "escape":
            self._listening = None
        elif isinstance(event, KeyEvent) and not (self._duo and event.key in (FOCUS_KEY, *SHIFTS)):
            self.bind("keyboard", event.key)
        return True

    def bind(self, device: Device, control: str) -> None:
        """A control that another button had is swapped with it, so that none is left without."""
        if self._listening is None or self._listening[0] != device:
            return
        button, self._listening, now = self._listening[1], None, self._controls(device)
        if device == "keyboard" and self._duo:  # the other player's key can be taken too
            router = self._shell.router
            button = f"{router.focus} {button}"
            pads = enumerate(router.labels(side).buttons for side in (0, 1))
            now = {f"{side} {name}": keys for side, pad in pads for name, keys in pad.items()}
        losers = [name for name, controls in now.items() if controls == [control]]
        swapped = dict(zip(losers, now[button], strict=False))
        kept = {name: each for name, each in self._chosen(device).items() if each != control}
        self._choose(device, kept | swapped | {button: control})

    @property
    def preferences(self) -> Preferences:
        return self._shell.preferences.values

    @cached_property
    def infos(self) -> list[CartInfo]:
        return self._library.infos(self.preferences)

    @property
    def dials(self) -> bool:
        return self._host.dials

    def new_room(self) -> str:
        return self._host.new_room()

    @cached_property
    def other_games(self) -> list[SnapshotSlot]:
        runner = self._shell.runner
        if not isinstance(runner, LiveRunner) or not runner.keeps_game or runner.core.line:
            return []
        return [game.slot for game in runner.other_games()]

    @property
    def keeps_game(self) -> bool:
        return isinstance(runner := self._shell.runner, LiveRunner) and runner.keeps_game

    @property
    def linked(self) -> bool:
        runner = self._shell.runner
        return bool(runner.core.line) and not (self._duo or runner.crashed)

    @property
    def can_slow(self) -> bool:
        return not self._shell.runner.core.line

    def last_game(self, cart: str, linked: bool = False) -> SnapshotSlot | None:
        return self._library.last_game(cart, linked)

    def progress(self, cart: str) -> str:
        return self._library.progress(cart)

    def continue_game(self, game: str) -> None:
        if isinstance(runner := self._shell.runner, LiveRunner):
            chosen = (each for each in runner.other_games() if each.progress.game == game)
            self._pending += [partial(runner.reset, each) for each in chosen]
            self.resume()

    def go_on_alone(self) -> None:
        if isinstance(runner := self._shell.runner, LiveRunner):
            self._pending.append(runner.go_on_alone)
            self.resume()

    @cached_property
    def info(self) -> CartInfo | None:
        runner = self._shell.runner
        cartridge = runner.core.cartridge
        if isinstance(runner, MenuRunner):
            return None
        info, fill = info_of(cartridge), runner.core.inputs.labels.fill
        controls = {fill(keys): fill(effect) for keys, effect in info.controls.items()}
        return replace(info, controls=controls, manual=fill(info.manual))

    @cached_property
    def slots(self) -> list[SnapshotSlot]:
        runner = self._shell.runner
        if not isinstance(runner, LiveRunner) or runner.core.line or runner.crashed:
            return []
        return [describe_slot(runner.store, name) for name in NAMES]

    @property
    def listening(self) -> bool:
        return self._listening is not None

    @property
    def keys_scope(self) -> str:
        if self._duo:
            return f"{('left', 'right')[self._shell.router.focus]} player of any duo"
        return f"in {self.info.title if self.info else 'this menu'}"

    @property
    def inspecting(self) -> bool:
        return self._shell.inspecting

    @property
    def game_runs(self) -> bool:
        return self._shell.live and self._shell.runner.audible

    def start_inspecting(self, live: bool) -> None:
        self._pending.append(partial(self._shell.inspect, True, live))

    def stop_inspecting(self) -> None:
        self._pending.append(partial(self._shell.inspect, False))

    def inspect(self) -> Inspection:
        return Inspection(self._shell.runner.shown.board)

    @property
    def debugging(self) -> Any:
        return self._shell.debugging

    def start_debugging(self) -> None:
        self._pending.append(partial(self._shell.run_command, Command.DEBUGGER))

    def prefer(self, **changes: Any) -> None:
        self._shell.preferences.change(**changes)

    def switch(self, machine: str) -> None:
        self._pending.append(lambda: self._shell.switch(machine))

    def quit(self) -> None:
        self._shell.run_command(Command.QUIT)

    def play(self, cart: str, link: str | None = None, go_on: bool = False) -> None:
        self._pending.append(lambda: self._shell.play(path_of(cart), link, go_on))

    def open_menu(self) -> None:
        self._pending.append(lambda: self._shell.run_command(Command.MENU))

    def save(self, slot: str) -> None:
        if isinstance(runner := self._shell.runner, LiveRunner):
            self._shell.front.core.notices.show(runner.save_snapshot(slot))
            self.forget()

    def load(self, slot: str) -> None:
        if isinstance(runner := self._shell.runner, LiveRunner):
            runner.core.notices.show(runner.load_snapshot(slot))
            self.resume()

    def bindings(self, device: Device) -> dict[str, str]:
        label = self._shell.runner.core.inputs.labels.of if device == "keyboard" else str
        return {
            button: ", ".join(map(label, controls))
            for button, controls in self._controls(device).items()
        }

    def listen(self, device: Device, button: str) -> None:
        self._listening, self._ticks_left = (device, button), _LISTENING_TICKS

    def reset_bindings(self, device: Device) -> None:
        self._choose(device, {})

    def resume(self) -> None:
        self._pending.append(self._shell.close_menu)

    def reset(self) -> None:
        self._pending += [runner.reset for runner in self._shell.runners]
        self.resume()

    def leave(self) -> None:
        self._pending.append(self._shell.show_boot_menu)

    @property
    def _duo(self) -> bool:
        return len(self._shell.runners) > 1

    @property
    def _keys_name(self) -> str:
        return _DUO if self._duo else self._shell.runner.core.cartridge.manifest.name

    def _label_keys(self) -> None:
        """Tells each console which keys work its pad now, and what they are called."""
        router, cores = self._shell.router, [runner.core for runner in self._shell.runners]
        chosen = self._chosen("keyboard")
        if self._labelled_for == (facts := ([core.inputs for core in cores], chosen, self._layout)):
            return
        self._labelled_for, router.layout = facts, self._layout.labels
        vars(self).pop("info", None)
        if self._duo:
            router.rewire(chosen)
        for side, core in enumerate(cores):
            own = keys_of_buttons(pad_wiring(core.cartridge.manifest.pad_keys(), chosen))
            core.inputs.labels = router.labels(side) if self._duo else KeyLabels(own, *self._layout)

    def _controls(self, device: Device) -> Mapping[str, Sequence[str]]:
        if device == "gamepad":
            controls = control_map(self._chosen(device))
            return keys_of_buttons({name: (0, int(button)) for name, button in controls.items()})
        self._label_keys()
        return self._shell.runner.core.inputs.labels.buttons

    def _chosen(self, device: Device) -> dict[str, str]:
        values = self.preferences
        return values.gamepad if device == "gamepad" else values.keys.get(self._keys_name, {})

    def _choose(self, device: Device, chosen: dict[str, str]) -> None:
        if device == "gamepad":
            self.prefer(gamepad=chosen)
        else:
            self.prefer(keys={self._keys_name: chosen})
            self._shell.rewire()
            self._label_keys()
