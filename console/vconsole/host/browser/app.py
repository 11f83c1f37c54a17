"""The console in a page: starts it as the address asks, and answers the page's calls."""

import json
import re
from typing import Any
from urllib.parse import parse_qs

from pyodide.ffi import to_js

from ...errors import CartError, ConsoleError
from ...hardware.profiles import PROFILES
from ...runtime.contract.program import TICK_RATE
from ...runtime.diagnostics.failure import describe
from ...runtime.playback import recording
from ...shell.autosave import SavedGame, last_game, saved_games
from ...shell.frame_loop import FrameLoop
from ...shell.host import Command, DroppedFile, Notice
from ...shell.live_runner import Launch, LiveRunner, parse_settings
from ...shell.pacing import MAX_CATCH_UP
from ...shell.preferences import PreferenceStore
from ...shell.runner import MenuRunner
from ...shell.shell import Shell
from ...shell.snapshot_slots import snapshot_of
from .cable import RoomCable
from .host import Browser

_BURST_SECONDS = 0.05
"""How long a run with `ticks` keeps the page waiting at a time."""


def start(page: Any, query: str, socket: Any = None) -> "App | str":
    """Returns the console, or what is wrong. `socket` is in the room that the address names."""
    try:
        return App(page, parse_qs(query, keep_blank_values=True), socket and RoomCable(socket))
    except ConsoleError as error:
        return str(error)
    except CartError as error:
        return f"{error}\n{describe(error).report}"


class App:
    def __init__(self, page: Any, query: dict[str, list[str]], cable: RoomCable | None) -> None:
        self._page, self._host = page, Browser(page)
        self._headless, self._last, self._subtick = "ticks" in query, 0.0, 0.5
        self._facts: object = None
        self.shell = Shell(self._host, self._runners(query, cable))
        if "machine" in query and isinstance(self.shell.runner, MenuRunner):
            self.shell.runner.core.switch(query["machine"][-1])
        self.loop = FrameLoop(self._host, self.shell)

    def frame(self, now: float) -> bool:
        """Returns whether it made one: a monitor may be quicker than the machine."""
        elapsed = min(now - self._last, MAX_CATCH_UP) if self._last else 1 / TICK_RATE
        if self.shell.closed or elapsed < 0.7 / TICK_RATE:
            return False
        self._last = now
        ticks, self._subtick = divmod(self._subtick + elapsed * TICK_RATE, 1)
        if self._headless:
            self._run_headless(int(ticks))
        else:
            self.loop.step(int(ticks), self._subtick)
        if self.shell.closed:
            self.shell.close()
        self._tell_page()
        return True

    def set_visible(self, visible: bool) -> None:
        """A hidden tab may be ended without another word, so the game is kept now."""
        self._host.visible, self._last = visible, 0.0
        for runner in self.shell.runners:
            if isinstance(runner, LiveRunner) and not (self._headless or self.shell.closed):
                runner.set_hidden(not visible)

    def set_covered(self, covered: bool) -> None:
        """A game waits under the page's dialogs, unless a friend is in it."""
        for runner in self.shell.runners:
            if not (runner.core.line and runner.core.line.cable.outside):
                runner.set_menu_open(covered or self.shell.stopped)

    def set_full_screen(self, on: bool) -> None:
        self.shell.preferences.change(full_screen=on)

    def command(self, name: str) -> None:
        self._host.pending.append(Command[name])

    def notify(self, text: str) -> None:
        self._host.pending.append(Notice(text))

    def switch(self, machine: str) -> None:
        self.shell.switch(machine)

    def go_on(self) -> None:
        if isinstance(runner := self.shell.runner, LiveRunner) and runner.offer:
            runner.reset(runner.offer)

    def invite(self) -> None:
        self.shell.play(self.shell.runner.core.cartridge.source, self._host.new_room())

    def drop(self, name: str, data: Any) -> None:
        self._host.pending.append(DroppedFile(name, bytes(data.to_bytes())))

    def files(self) -> Any:
        """The path and the time of each file that is kept for the cart."""
        folder = self._host.folder(self.shell.runner.core.cartridge)
        names = [name for name in folder.names() if not name.startswith(("console/", "rooms/"))]
        return to_js([[name, folder.when(name)] for name in names])

    def file(self, path: str) -> Any:
        return to_js(self._host.folder(self.shell.runner.core.cartridge).read(path))

    def snapshot(self) -> Any:
        return to_js(snapshot_of(self.shell.runner.core))

    def replay(self) -> Any:
        return to_js(recording(self.shell.runner.core))

    def _runners(self, query: dict[str, list[str]], cable: RoomCable | None) -> list[LiveRunner]:
        """Nothing in the address can name code: `cart` only chooses among the site's."""
        host, (first, *others) = self._host, self._host.sources
        if others and not (cable or {"cart", "ticks"} & query.keys()):
            return []
        cartridge = host.cart_named(query.get("cart", [first])[-1])
        autosaves, game = host.open_store(cartridge).autosaves, None
        if cable:
            mark = (host.folder(cartridge) / "rooms").read(cable.role)
            games = saved_games(autosaves, cable.role)
            game = next(
                (each for each in games if _room_mark(cable, each.progress.game) == mark), None
            )
        elif "continue" in query:
            game = last_game(autosaves, None)
        machine = query.get("machine", [self._usual_machine(game, cartridge.manifest.machine)])[-1]
        seed, ticks = _number(query, "seed", -(1 << 63)), _number(query, "ticks", 0)
        seed = 0 if self._headless and seed is None else seed
        settings = parse_settings(query.get("set", ()))
        launch = Launch(cartridge, machine, seed, settings, ticks, None, self._headless, game)
        return [LiveRunner(host, launch, cable)]

    def _usual_machine(self, game: SavedGame | None, carts_own: str) -> str:
        if game:
            return game.snapshot.machine.name
        if carts_own or self._headless:
            return carts_own or "vga"
        return PreferenceStore(self._host, self.notify).values.machine

    def _run_headless(self, ticks: int) -> None:
        """At full speed unless it is linked, and deaf to input, as `--headless` is."""
        runner, until = self.shell.runner, self._host.now() + _BURST_SECONDS
        while not (runner.over or runner.crashed):
            if (ticks := ticks - 1) < 0 and (runner.core.line or self._host.now() > until):
                break
            runner.tick()
        self.loop.advance(0, 0.0)
        if runner.over or runner.crashed:
            self.shell.closed = True
            failure = {"failed": True} if runner.failed else {}
            self._page.report(json.dumps(runner.summary() | failure))

    def _tell_page(self) -> None:
        shell, runner = self.shell, self.shell.runner
        live = runner if isinstance(runner, LiveRunner) else None
        line, offer = runner.core.line, live.offer if live else None
        cable = line.cable if line and isinstance(line.cable, RoomCable) else None
        facts = {
            "machine": runner.shown.machine.name,
            "closed": shell.closed and not self._headless,
            "menu": isinstance(shell.front, MenuRunner),
            "crashed": runner.crashed,
            "live": live is not None,
            "paused": bool(live and live.paused),
            "offer": offer.when if offer else "",
            "room": cable.room if cable else "",
            "friend": bool(cable and cable.connected),
        }
        if self._facts == (latest := (facts, runner.core, runner.core.inputs.labels)):
            return
        self._facts = latest
        if cable and live:  # so that a reload finds this very game
            rooms = self._host.folder(live.core.cartridge) / "rooms"
            rooms.write(cable.role, _room_mark(cable, live.game_name))
        info, cart = shell.services.info, None
        if info:
            shown = ("title", "author", "description", "controls", "manual", "actions")
            cart = {key: getattr(info, key) for key in shown}
            cart["name"] = runner.core.cartridge.manifest.name
            cart["players"] = runner.core.program.players
        machines = {name: profile.title for name, profile in PROFILES.items()}
        self._page.update(json.dumps(facts | {"cart": cart, "machines": machines}))


def _room_mark(cable: RoomCable, game: str) -> bytes:
    return f"{cable.room} {game}".encode()


def _number(query: dict[str, list[str]], name: str, least: int) -> int | None:
    if name not in query:
        return None
    text = query[name][-1]
    if not re.fullmatch("-?[0-9]{1,19}", text) or int(text) < least:
        raise ConsoleError(f"{name} takes a whole number from {least} up, not {text[:32]!r}")
    return int(text)
