"""Keys and gamepads from SDL's queue to the cart: what is held, typed and named."""

import time

import msgspec
import pytest

from tests.console.host.desktop.test_host import VirtualPad
from tests.console.shell.driver import Driver
from tests.support import write_cart
from vbios import Button, Cart
from vbios.widgets import Gui, Item, MenuBar, PullDown
from vconsole import Console
from vconsole.hardware.input.events import ClickEvent, KeyEvent, PadEvent
from vconsole.hardware.input.keys import KEY_AT_USB_CODE, is_hot
from vconsole.host.desktop import events
from vconsole.host.desktop.sdl import sdl2
from vconsole.runtime.contract.program import ONE_REPEAT
from vconsole.runtime.core import Core
from vconsole.runtime.loading.loader import bundled_carts, load_cart
from vconsole.runtime.playback import Playback, recording
from vconsole.runtime.stored.replay import parse_replay
from vconsole.shell.host import HOT_KEYS
from vconsole.shell.input.routing import Router

SCANCODES = {key: code for code, key in KEY_AT_USB_CODE.items()}
LOG = """
    class Game(Cart):
        log: list[str] = []
        typing: bool = False
        def update(self, system):
            pad, keyboard = system.pads[0], system.keyboard
            self.log += [f"+{b.name}" for b in Button if pad.pressed(b)]
            self.log += [f"-{b.name}" for b in Button if pad.released(b)]
            self.log += [keys for keys in ("alt+e", "ctrl+c", "esc") if keyboard.shortcut(keys)]
            if self.typing and keyboard.text:
                self.log.append(keyboard.text)
"""


def push(key, down=True, mod=0, sym=None, text=""):
    event = sdl2.SDL_Event(type=sdl2.SDL_KEYDOWN if down else sdl2.SDL_KEYUP)
    keysym = event.key.keysym
    keysym.scancode, keysym.mod = SCANCODES[key], mod
    keysym.sym = sym or sdl2.SDL_GetKeyFromScancode(keysym.scancode)
    sdl2.SDL_PushEvent(event)
    if text:
        event = sdl2.SDL_Event(type=sdl2.SDL_TEXTINPUT)
        event.text.text = text.encode()
        sdl2.SDL_PushEvent(event)


def tap(key, **details):
    push(key, **details)
    push(key, False, sym=details.get("sym"))


@pytest.fixture
def game(loop_of, tmp_path):
    loop, driver = loop_of(write_cart(tmp_path / "game.py", LOG))
    loop.step(2, 0)
    return loop, driver


@pytest.mark.parametrize("hot_key", ["f1", "pause", "f2", "lshift"])
def test_what_is_held_stays_held_through_a_hot_key(game, hot_key):
    loop, driver = game
    pad = VirtualPad(loop)
    pad.set("a", 1)
    push("right")
    push("up")
    loop.step(2, 0)
    tap(hot_key)
    loop.step(3, 0)
    push("up", False)
    tap(hot_key)
    loop.step(3, 0)
    assert driver.cart.log == ["+A", "+UP", "+RIGHT", "-UP"]


def test_the_key_that_closes_the_menu_does_not_reach_the_game(game):
    loop, driver = game
    tap("f1")
    loop.step(2, 0)
    push("space")
    loop.step(4, 0)
    assert (driver.shell.menu, driver.cart.log) == (None, [])


def test_a_button_is_held_until_its_last_holder_lets_go(game):
    loop, driver = game
    pad = VirtualPad(loop)
    pad.set("dpleft", 1)
    pad.tilt("leftx", -30000)
    pad.set("dpleft", 0)
    push("left")
    push("kp4")
    pad.unplug()
    push("left", False)
    loop.step(2, 0)
    assert driver.cart.log == ["+LEFT"]


def test_a_remap_does_not_change_a_control_that_is_held(game):
    loop, driver = game
    pad = VirtualPad(loop)
    pad.set("a", 1)
    driver.shell.preferences.change(gamepad={"B": "a"})
    loop.step(1, 0)
    pad.tap("dpup")
    pad.set("a", 0)
    assert driver.cart.log == ["+A", "+UP", "-UP", "-A"]


def test_idle_gamepads_take_no_place_and_the_stick_takes_one(game):
    loop, driver = game
    *_, third = (VirtualPad(loop) for _ in range(3))
    third.tilt("leftx", 30000)
    assert driver.cart.log == ["+RIGHT"]


@pytest.mark.parametrize(
    "other", [lambda down: KeyEvent("rctrl", down), lambda down: PadEvent(1, Button.A, down)]
)
def test_a_duo_releases_a_button_with_its_last_holder(other):
    router = Router(2)
    typed = [KeyEvent("lshift", True), KeyEvent("slash", True), KeyEvent("slash", False)]
    slash = [KeyEvent("lshift", False), KeyEvent("slash", True), KeyEvent("grave", True)]
    routed = [
        each
        for event in (other(True), *typed, *slash, other(False))
        for each in router.route(event)
    ]
    release = (1, PadEvent(0, Button.A, False))
    assert release not in routed
    assert release in router.route(KeyEvent("slash", False))


def test_in_a_duo_a_click_ends_where_it_began_and_ctrl_makes_a_shortcut_of_a_pad_key():
    router = Router(2)
    for event in (ClickEvent("left", True), KeyEvent("grave", True), KeyEvent("lctrl", True)):
        list(router.route(event))
    assert (0, ClickEvent("left", False)) in router.route(ClickEvent("left", False))
    assert (1, KeyEvent("", True, "s")) in router.route(KeyEvent("s", True))


def test_text_input_is_on_only_while_the_cart_reads_text(game):
    loop, driver = game
    assert not sdl2.SDL_IsTextInputActive()
    driver.cart.typing = True
    tap("q", mod=sdl2.KMOD_LSHIFT)
    loop.step(2, 0)
    assert sdl2.SDL_IsTextInputActive()
    assert driver.cart.log == ["Q"]


@pytest.mark.parametrize(
    ("key", "mod", "text", "log"),
    [
        ("e", sdl2.KMOD_RALT, "€", ["€"]),
        ("l", sdl2.KMOD_RALT, "ł", ["ł"]),
        ("e", sdl2.KMOD_RALT, "e", ["alt+e"]),
        ("e", sdl2.KMOD_RALT, "", ["alt+e"]),
        ("p", sdl2.KMOD_LALT, "p", []),
        ("1", sdl2.KMOD_LCTRL, "1", []),
    ],
)
def test_altgr_types_and_alt_and_ctrl_do_not(game, key, mod, text, log):
    loop, driver = game
    driver.cart.typing = True
    loop.step(1, 0)
    modifier = {sdl2.KMOD_RALT: "ralt", sdl2.KMOD_LALT: "lalt", sdl2.KMOD_LCTRL: "lctrl"}[mod]
    push(modifier)
    tap(key, mod=mod, text=text)
    push(modifier, False)
    loop.step(3, 0)
    assert driver.cart.log == log


def test_caps_lock_as_ctrl_or_escape(game):
    loop, driver = game
    push("capslock", sym=sdl2.SDLK_LCTRL)
    tap("lctrl")
    tap("c")
    push("capslock", False)
    tap("capslock", sym=sdl2.SDLK_ESCAPE)
    loop.step(4, 0)
    assert driver.cart.log == ["ctrl+c", "esc"]


def test_alt_as_a_button_makes_no_hot_key_with_another(game):
    loop, driver = game
    driver.shell.services.listen("keyboard", "A")
    driver.shell.services.bind("keyboard", "lalt")
    loop.step(1, 0)
    push("lalt")
    push("s", mod=sdl2.KMOD_LALT)
    loop.step(2, 0)
    assert driver.cart.log == ["+A", "+Y"]


def test_frames_go_on_while_the_poll_is_held_up(game, monkeypatch):
    loop, driver = game

    def held_up():
        time.sleep(0.04)
        event = sdl2.SDL_Event(type=sdl2.SDL_WINDOWEVENT)
        event.window.event = sdl2.SDL_WINDOWEVENT_EXPOSED
        for _ in range(4):
            sdl2.SDL_PushEvent(event)
        return []

    monkeypatch.setattr(events, "_POLL_CAN_STALL", True)
    monkeypatch.setattr(events, "poll", held_up)
    before = driver.shell.runner.core.ticks
    loop.step(0, 0)
    assert driver.shell.runner.core.ticks >= before + 4


class Counter(Cart):
    steps: int = 0

    def update(self, system):
        self.steps += system.pads[0].pressed(Button.RIGHT, repeat=True)


def test_a_held_button_goes_on_repeating_except_in_replays_from_when_it_did_not():
    core = Core(load_cart(Counter), "vga")
    core.record()
    for event in (KeyEvent("right", True), KeyEvent("z", True), KeyEvent("z", False)):
        core.do(event)
        core.run(10)
    replay = parse_replay(recording(core))
    # At ticks 0, 20, 24 and 28.
    for each, steps in (
        (replay, 4),
        (msgspec.structs.replace(replay, settings={ONE_REPEAT: ""}), 1),
    ):
        playback = Playback(each, core.cartridge)
        list(playback.play())
        assert playback.core.program.cart.steps == steps


AZERTY = {"q": "A", "w": "Z", "a": "Q", "z": "W", "slash": "!"}


def test_controls_follow_the_layout_and_a_remap():
    services = Driver("boboli").shell.services
    services.adopt_layout(AZERTY)
    assert [*services.info.controls][:4] == ["Arrows", "A or Space", "Z", "Q"]
    services.listen("keyboard", "B")
    services.bind("keyboard", "lshift")
    assert "Hold Left Shift (B)" in services.info.manual
    assert services.bindings("keyboard")["A"] == "A, Space"


def test_the_main_keys_are_named_before_the_keypad():
    assert [*Driver("linewars").shell.services.info.controls][:2] == ["Left, Right", "Up, Down"]


def test_a_duo_names_and_remaps_its_own_keys():
    shell = Driver().shell
    shell.play("boboli", "loop://")
    shell.services.adopt_layout(AZERTY)
    assert [*shell.services.info.controls][:3] == ["Z Q S D", "Space", "E"]
    assert "Sword: !" in shell.router.legends()[1][0]
    shell.services.listen("keyboard", "B")
    shell.services.bind("keyboard", "period")
    assert [runner.core.inputs.labels.fill("{@B}") for runner in shell.runners] == [".", "E"]
    assert [*shell.router.route(KeyEvent("e", True))] == [(1, PadEvent(0, Button.B, True))]


@pytest.mark.parametrize("name", bundled_carts())
def test_bundled_carts_name_real_keys_and_want_no_hot_key(name):
    driver = Driver(name)
    info = driver.shell.services.info
    assert "{@" not in f"{info.controls} {info.manual}"
    driver.tap("f5")
    driver.shell.runner.core.inputs.check()


def test_the_hot_keys_are_those_that_carts_are_refused():
    every = [prefix + key for key in SCANCODES for prefix in ("", "alt+")]
    assert {*filter(is_hot, every)} == {keys.removeprefix("shift+") for keys in HOT_KEYS}


@pytest.mark.parametrize(("pad", "shortcut"), [("f9", "ctrl+s"), ("z", "alt+s"), ("z", "ctrl+f2")])
def test_a_cart_that_wants_a_hot_key_fails_its_check(tmp_path, pad, shortcut):
    source = f"""
        class Game(Cart):
            def update(self, system):
                system.keyboard.shortcut("{shortcut}")
    """
    write_cart(tmp_path / "__init__.py", source)
    (tmp_path / "cart.toml").write_text(f'[pad]\na = ["{pad}"]')
    core = Core(load_cart(tmp_path), "vga")
    core.run()
    with pytest.raises(ValueError, match="is a hot key of the console"):
        core.program.check()


def test_a_menu_whose_initial_is_taken_opens_by_its_next_free_letter():
    bar = MenuBar([PullDown(title, [Item(title, "Go")]) for title in ("Peli", "Options", "Edit")])

    class Menus(Cart):
        gui: Gui = Gui()
        chosen: list[str] = []

        def update(self, system):
            self.chosen += [event.id for event in self.gui.update(system, [bar])]

    console = Console(Menus)
    for letter in "ite":
        for keys in (("alt", letter), ("return",)):
            for action in (console.press, console.release):
                for key in keys:
                    action(key)
                console.run(2)
    assert console.cart.chosen == ["Peli", "Options", "Edit"]
