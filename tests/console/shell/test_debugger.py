import numpy as np
import pytest

from tests.console.shell.driver import Driver
from tests.support import write_cart
from vbios.rom.debugger_picture import STORED, TESTED
from vbios.rom.debugger_tree import Row, first_change
from vconsole.hardware.input.events import KeyEvent
from vconsole.host.desktop.host import Desktop
from vconsole.runtime.playback import Playback, recording
from vconsole.runtime.stored.replay import parse_replay
from vconsole.shell.host import Command
from vconsole.shell.runner import ReplayRunner
from vconsole.shell.shell import Shell

WALKER = """
from vbios.state.boxes import Box

class Game(Cart):
    x: int = 0
    age: int = 0
    door: Box = Box(1100, 50, 20, 10)
    crowd: list[int] = list(range(50_000))

    def update(self, system):
        self.age += 1
        self.x += system.pads[0].dx
        Box(1010, 20, 8, 8).overlaps((0, 0, 1, 1))
        system.saves.store("age", self.age)
        assert self.x < 20, "too far"

    def draw(self, screen):
        screen.camera(500, 0)
        screen.pixel(500, 0, 3)
        screen.camera(1000, 0)
        screen.fill_rect(*self.door, 5)
        screen.camera()
        screen.text("hud", 0, 0, 7)
"""


@pytest.fixture
def game(tmp_path):
    driver = Driver(write_cart(tmp_path / "walker.py", WALKER))
    driver.run(30)
    driver.shell.feed(KeyEvent("right", True))
    driver.run(10)
    return driver


def debug(driver):
    driver.shell.run_command(Command.DEBUGGER)
    return driver.shell.debugging


def test_the_past_replays_its_input_and_looking_changes_nothing(game, home):
    def stored():
        return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}

    session, files = debug(game), stored()
    game.tap(*["comma"] * 12)
    assert (session.fields.x, session.fields.age, session.before.age) == (0, 28, 27)
    game.tap(*["period"] * 5)
    assert (session.fields.x, game.cart.x, stored()) == (3, 10, files)
    game.tap("end", "escape")
    assert game.shell.menu is None
    assert game.shell.runner.core.program.scores.practice is False


def test_playing_on_cuts_the_future_off_and_is_practice(game):
    debug(game)
    game.tap("comma", "comma", "comma")
    debug(game)
    assert (game.cart.x, game.shell.runner.span[1]) == (7, 37)
    assert game.shell.runner.core.program.scores.practice


def test_held_keys_reach_the_game_and_the_recording_holds(game):
    debug(game)
    game.shell.feed(KeyEvent("left", True))
    game.tap("period", "period")
    assert (game.cart.x, game.cart.age) == (8, 42)
    game.shell.feed(KeyEvent("period", True))
    game.run(45)
    assert game.cart.age > 45
    core = game.shell.runner.core
    playback = Playback(parse_replay(recording(core)), core.cartridge)
    assert len([*playback.play()]) == game.cart.age
    assert playback.first_difference is None


def test_it_steps_back_from_a_fault_in_a_game_and_in_its_replay(game):
    game.run(30)
    core = game.shell.runner.core
    playback = Playback(parse_replay(recording(core)), core.cartridge)
    viewer = Driver()
    viewer.shell = Shell(Desktop(), [ReplayRunner(Desktop(), playback, hold=True)])
    viewer.run(60)
    for driver in (game, viewer):
        session = debug(driver)
        assert "too far" in session.subject.fault
        assert (session.before.x, session.fields.x) == (19, 20)
        driver.shell.frames(0)
        driver.tap("period", "comma", "comma")
        debug(driver)
        assert (driver.cart.x, driver.shell.runner.crashed) == (18, False)


def test_a_pin_plots_the_past_and_a_long_list_opens_in_groups(game):
    game.open("Debugger")
    game.tap("f6", "down", "down", "down", "right")
    tree = game.shell._system_menu.debugger.tree
    assert [game.shell.debugging.plots[("x",)][tick] for tick in (0, 30, 35, 40)] == [0, 0, 5, 10]
    assert [row.changed for row in tree.rows] == [True, True] + [False] * 7
    assert tree.rows[-1].group == range(40_000, 50_000)
    assert first_change(Row((), None, 0, [[1], [2, 5]], [[1], [2, 4]])).path == (1, 1)


def test_boxes_are_drawn_through_the_camera_that_drew_them(game):
    debug(game)
    picture = game.shell.frames(0)[0][34:234, 8:328]
    for colour, corners in ((STORED, [[50, 100], [59, 119]]), (TESTED, [[20, 10], [27, 17]])):
        assert np.argwhere((picture == colour).all(axis=2))[[0, -1]].tolist() == corners


def test_a_linked_game_is_not_stepped():
    driver = Driver()
    driver.shell.play("linewars", "loop://")
    driver.run(20)
    session = debug(driver)
    driver.tap("comma", "home", "f6", "period", "f5")
    assert len(driver.shell.frames(0)) == 2
    assert session.core is driver.shell.runner.core
    assert not session.core.program.scores.practice


def test_the_boot_menu_starts_a_cart_on_its_own_machine_unless_one_is_picked(tmp_path):
    write_cart(tmp_path / "own" / "__init__.py", "class Game(Cart): pass")
    (tmp_path / "own" / "cart.toml").write_text('machine = "ecs"')
    shell = Driver().shell
    shell.play(str(tmp_path / "own"))
    assert shell.runner.core.machine.name == "ecs"
    shell.show_boot_menu()
    shell.switch("cga")
    shell.play(str(tmp_path / "own"))
    assert shell.runner.core.machine.name == "cga"
