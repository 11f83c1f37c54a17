import numpy as np
import pytest

from tests.console.shell.driver import Driver
from tests.support import BOUNCE, MACHINES, SUMO, write_cart
from vbios import Button
from vbios.rom import hardware_pages as pages
from vconsole.hardware.input.events import ClickEvent, KeyEvent, WheelEvent
from vconsole.hardware.inspection import Inspection
from vconsole.hardware.machine import Board
from vconsole.hardware.profiles import PROFILES
from vconsole.hardware.registers import amiga
from vconsole.shell.host import Command
from vconsole.shell.services import ShellServices

CHIPS = """
import numpy as np
from vbios import Button, Cart
from vbios.registers import amiga as r

class Chips(Cart, present=False):
    held: int = 0

    def on_machine(self, system):
        if system.machine.family == "amiga":
            bus, words = system.machine.bus, [0x120, 3, 0x122, 0, 0x128, 3, 0x12A, 0]
            words += [0x180, 15] * 95 + [0xFFFF, 0xFFFE]
            bus.load(0x40000, np.array(words, ">u2").tobytes())
            bus.load(0x30000, bytes.fromhex("5050 5100 FFFF FFFF"))
            bus.poke32(r.COP1LCH, 0x40000)
            bus.poke16(r.DMACON, r.SETCLR | r.COPEN | r.SPREN)

    def update(self, system):
        self.held += system.pads[0].held(Button.RIGHT)

    def draw(self, screen):
        pass
"""


@pytest.fixture
def chips(tmp_path):
    return write_cart(tmp_path / "chips.py", CHIPS)


def looking(cart, machine="ecs"):
    driver = Driver(cart)
    driver.shell.switch(machine)
    driver.open("Hardware")
    driver.shell.frames(0)
    return driver, driver.shell._system_menu.hardware


def advances(driver):
    before = driver.shell.runner.core.ticks
    driver.run(3)
    return driver.shell.runner.core.ticks > before


def click(driver, x, y):
    driver.shell.front.point(x / 640, y / 480)
    for down in (True, False):
        driver.shell.feed(ClickEvent("left", down))
        driver.run(2)
    driver.shell.frames(0)


@pytest.mark.parametrize("machine", ["ecs", "aga", "ste", "vga", "cga"])
def test_looking_changes_nothing(chips, machine):
    (driver, view), plain, seen = looking(chips, machine), Driver(chips), set()
    plain.shell.switch(machine)
    for _ in range(5):
        driver.tap(Button.RIGHT)
        driver.shell.frames(0)
        seen.add(view.page)
    watched, alone = driver.shell.runner.core, plain.shell.runner.core
    plain.run(watched.ticks)
    is_amiga = machine in ("ecs", "aga")
    assert (len(seen), watched.ticks > 20) == (5 if is_amiga else 3, True)
    assert (watched.state_hash(), watched.snapshot()) == (alone.state_hash(), alone.snapshot())
    assert watched.board.video.programmed == is_amiga
    if is_amiga:
        collisions = [core.machine.bus.peek16(amiga.CLXDAT) for core in (watched, alone)]
        assert collisions[0] == collisions[1] > 0x200


def test_the_game_runs_without_input_until_it_is_frozen_or_the_view_is_left(chips):
    driver = Driver(chips)
    driver.shell.feed(KeyEvent("right", True))
    driver.run(2)
    driver.open("Hardware")
    driver.tap("right")
    assert (advances(driver), driver.cart.held) == (True, 2)
    for press, runs in (("space", False), (Button.A, True), ("escape", False)):
        driver.tap(press)
        assert advances(driver) == runs
    assert (driver.shell.menu is not None, driver.shell.inspecting) == (True, False)
    driver.tap(Button.A)
    for _ in range(2):
        driver.shell.run_command(Command.MENU)
    assert (advances(driver), driver.shell.inspecting) == (False, False)


@pytest.mark.parametrize("machine", ["ecs", "aga"])
def test_the_mouse_turns_pages_scrolls_freezes_and_goes_back(chips, machine):
    driver, view = looking(chips, machine)
    click(driver, 400, 14)
    assert (view.page, advances(driver)) == ("Copper", True)
    driver.shell.feed(WheelEvent(-2))
    driver.run(1)
    assert view.top == 6
    click(driver, 455, 448)
    assert view.top == 101 - 36
    click(driver, 470, 468)
    assert not advances(driver)
    driver.shell.switch("cga")
    driver.shell.frames(0)
    assert view.page == "Registers"
    click(driver, 590, 468)
    assert (driver.shell.menu is not None, driver.shell.inspecting) == (True, False)


def test_a_paused_game_stays_paused_until_the_hot_key():
    driver = Driver(BOUNCE)
    driver.shell.run_command(Command.PAUSE)
    driver.open("Hardware")
    assert (advances(driver), driver.shell.services.game_runs) == (False, False)
    driver.shell.run_command(Command.PAUSE)
    assert advances(driver)


@pytest.mark.parametrize("remote", [False, True])
def test_a_duo_runs_on_and_a_game_with_another_computer_stays_paused(monkeypatch, remote):
    monkeypatch.setattr(ShellServices, "linked", remote)
    driver = Driver()
    driver.shell.play(str(SUMO), "loop://")
    driver.run(60)
    driver.open("Hardware")
    driver.run(400)
    assert ("paused" in driver.shell.runners[1].core.status) == remote


def test_a_game_that_ends_takes_the_view_with_it_and_the_boot_menu_can_be_watched():
    driver = Driver()
    driver.open("Hardware")
    assert advances(driver)
    driver.shell.play(str(BOUNCE))
    driver.open("Hardware")
    driver.shell.runner.quit = True
    driver.run(1)
    assert (driver.shell.runner.title, driver.shell.inspecting) == ("Menu", False)


class CheckedSheet(pages.Sheet):
    def __init__(self):
        super().__init__(np.zeros((480, 640, 3), np.uint8), {})
        self.used = np.zeros((480, 640), bool)

    def text(self, text, x, y, ink, font=pages.FONT_8X8, align="left"):
        width, height = font.measure(text)
        self._claim(x - width * ("left", "center", "right").index(align) // 2, y, width, height)

    def picture(self, pixels, x, y, size):
        self._claim(x, y, *size)
        super().picture(pixels, x, y, size)

    def _claim(self, x, y, width, height):
        assert pages.BODY.x <= x <= x + width <= pages.BODY.right
        assert y + height <= pages.BODY.bottom
        assert not self.used[y : y + height, x : x + width].any()
        self.used[y : y + height, x : x + width] = True


@pytest.mark.parametrize("machine", MACHINES)
def test_every_page_fits_in_every_mode_with_garbage_in_memory(machine):
    board, random = Board(machine), np.random.default_rng(1)
    for mode in PROFILES[machine].all_modes:
        board.video.set_mode(mode.name)
        board.video.vram[:] = random.integers(0, 256, len(board.video.vram), np.uint8)
        if is_amiga := board.profile.family == "amiga":
            board.machine.bus.poke16(amiga.COPCON, 2)
            board.machine.bus.poke16(amiga.DMACON, amiga.SETCLR | amiga.COPEN | amiga.SPREN)
        for page in (pages.AMIGA_PAGES if is_amiga else pages.PAGES).values():
            page(sheet := CheckedSheet(), Inspection(board), 0)
            assert sheet.used.any()
