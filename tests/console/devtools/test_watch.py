import gc
import os
import sys

import pytest
from click.testing import CliRunner

from tests.console.shell.driver import Watching
from tests.support import BOUNCE, FIXTURES, write_cart
from vbios import Cart
from vconsole import Console
from vconsole.cli import app
from vconsole.hardware.input.events import KeyEvent
from vconsole.shell.host import Command

WALKER = """
    class Game(Cart):
        x: int = 0
        rolls: list[int] = []
        presses: int = 0
        {field}

        def on_start(self, system):
            system.saves.store("runs", (system.saves.load("runs", int) or 0) + 1)

        def update(self, system):
            self.x += system.pads[0].held(Button.RIGHT)
            self.presses += system.pads[0].pressed(Button.RIGHT)
            self.rolls.append(system.random.randrange(1000) + system.ticks)
            {update}

        def draw(self, screen):
            {draw}
"""


@pytest.fixture(autouse=True)
def quick_collections():
    """A reload collects garbage, which takes long among all that the other tests have left."""
    gc.freeze()
    yield
    gc.unfreeze()


@pytest.fixture
def save(tmp_path):
    def save(field="", update="", draw="pass"):
        source = WALKER.format(field=field, update=update, draw=draw)
        return write_cart(tmp_path / "game.py", source)

    return save


def test_the_game_goes_on_as_if_nothing_had_happened(save):
    watching, plain = Watching(save(), "st"), Console(save())
    watching.shell.feed(KeyEvent("right", True))
    plain.press("right")
    watching.play(20)
    watching.shell.switch("aga")
    save(draw="screen.clear(15)")
    watching.play(20)
    plain.run(40)
    core = watching.runner.core
    assert (core.machine.name, core.ticks, watching.cart.presses) == ("aga", 40, 1)
    assert core.state_hash() == plain.state_hash()
    assert core.frame(captions=False)[100, 160].min() > 200
    assert "starts afresh" in watching.message
    assert core.program.saves.load("runs", int) == 1

    watching.open("Reset")
    watching.tap("return")
    assert (watching.cart.x < 9, watching.runner.core.program.saves.load("runs", int)) == (True, 2)


def test_fields_are_kept_one_by_one(tmp_path):
    watching = Watching(
        write_cart(
            cart := tmp_path / "game.py",
            """
            import numpy as np
            class Foe(Record):
                x: int
                mood: int = 0
                old: int = 0
            class Key(Record, frozen=True):
                x: int
            class Game(Cart):
                score: int = 0
                gone: int = 0
                names: list[int] = []
                hero: Foe = Foe(0)
                foes: dict[tuple[int, int], Foe] = {}
                keyed: dict[Key, int] = {}
                grid: np.ndarray = np.zeros(2)
                def on_start(self, system):
                    self.score, self.hero, self.foes = 7, Foe(1, 2, 3), {(1, 1): Foe(4, 5, 6)}
                    self.keyed[Key(1)] = 2
            """,
        )
    )
    write_cart(
        cart,
        """
        import numpy as np
        class Foe(Record):
            x: int
            mood: str = "calm"
            speed: int = 9
        class Key(Record, frozen=True):
            x: int
        class Game(Cart):
            lives: int = 3
            score: Local[int] = 0
            names: list[str] = ["a"]
            hero: Foe = Foe(0, speed=8)
            foes: dict[tuple[int, int], Foe] = {}
            keyed: dict[Key, int] = {}
            grid: np.ndarray = np.zeros(3)
        """,
    )
    watching.play()
    assert repr(watching.cart) == (
        "Game(lives=3, score=7, names=['a'], hero=Foe(x=1, mood='calm', speed=8), "
        "foes={(1, 1): Foe(x=4, mood='calm', speed=9)}, keyed={Key(x=1): 2}, "
        "grid=array([0., 0., 0.]))"
    )
    assert watching.message.endswith(": names, Foe.mood, grid")


def test_an_int_that_becomes_a_float_keeps_its_value_but_not_the_reverse(tmp_path):
    source = """
        class Ship(Record):
            x: {0} = 0
            fuel: {1} = 0
        class Game(Cart):
            speed: {0} | None = 0
            path: list[tuple[{0}, int]] = []
            ship: Ship = Ship()
            def on_start(self, system): {2}
    """
    start = "self.speed, self.path, self.ship = 3, [(1, 2)], Ship(4, 0.5)"
    watching = Watching(write_cart(tmp_path / "game.py", source.format("int", "float", start)))
    write_cart(tmp_path / "game.py", source.format("float", "int", "pass"))
    watching.play()
    assert repr(watching.cart) == "Game(speed=3.0, path=[(1.0, 2)], ship=Ship(x=4.0, fuel=0))"
    assert watching.message.endswith(": Ship.fuel")


def test_on_migrate_is_asked_when_the_version_rises(tmp_path):
    watching = Watching(write_cart(tmp_path / "game.py", "class Game(Cart): gold: int = 5"))
    source = """
        class Game(Cart, state_version=2):
            coins: int = 0
            @classmethod
            def on_migrate(cls, fields, version):
                fields["coins"] = fields.pop("gold")
    """
    write_cart(tmp_path / "game.py", source)
    watching.play()
    assert watching.cart.coins == 5


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        ({"update": "if"}, "SyntaxError: invalid syntax in game.py, line 16"),
        ({"field": "import nowhere"}, "'nowhere' in game.py, line 7"),
        ({"field": "load_text('a.txt')"}, "a.txt is missing"),
        ({"update": "self.x = -1; 1 / 0"}, "by zero in game.py, line 16"),
        ({"update": "self.x = -1", "draw": "[][0]"}, "out of range in game.py, line 19"),
    ],
)
def test_a_mistake_shows_and_the_next_save_has_the_last_good_state(save, home, mistake, told):
    watching, plain = Watching(save()), Console(save())
    watching.play()
    for _ in range(2):
        save(**mistake)
        watching.play()
        assert (told in watching.message, watching.shell.closed) == (True, False)
    save()
    watching.play()
    plain.run(watching.runner.core.ticks)
    assert plain.ticks > 16
    assert (watching.runner.crashed, watching.runner.failed) == (False, False)
    assert watching.runner.core.state_hash() == plain.state_hash()
    assert not list(home.rglob("*.vreplay"))


def test_a_cart_that_is_broken_at_launch_and_an_asset_that_comes_later(save, tmp_path):
    watching = Watching(save(field="TEXT = load_text('data/a.txt')"), "ecs")
    watching.shell.run_command(Command.REWIND)
    assert watching.message.startswith("data/a.txt is missing")
    (tmp_path / "data").mkdir()
    for text in ("one", "two"):
        watching.play()
        (tmp_path / "data/a.txt").write_text(text)
        watching.play()
        assert text == watching.cart.TEXT
    assert watching.runner.core.machine.name == "ecs"


def test_a_folder_saved_by_renaming_and_in_two_steps(tmp_path):
    folder = tmp_path / "rocks"
    source = """
        from pathlib import Path
        from .rules import SPEED
        class Game(Cart):
            WORDS = Path(__file__).with_name("words.xyz").read_text()
            Path(__file__).with_name("own.log").write_text("started")
            x: int = 0
            def update(self, system): self.x = SPEED
    """
    write_cart(folder / "__init__.py", source)
    for name, text in {
        "cart.toml": "",
        "rules.py": "SPEED = 1",
        "words.xyz": "a",
        "log": "",
    }.items():
        (folder / name).write_text(text)
    watching = Watching(folder)
    core = watching.runner.core
    (folder / "log").write_text("not the cart's")
    (folder / ".#rules.py").symlink_to("nowhere")
    watching.play()
    assert watching.runner.core is core

    (folder / "rules.py").rename(folder / "rules.py~")
    watching.play(4)
    (folder / "rules.py").write_text("SPEED = 2")
    watching.play(4)
    assert watching.runner.core is core
    watching.play()
    assert watching.cart.x == 2

    (tmp_path / "new").write_text("b")
    old = (folder / "words.xyz").stat()
    os.utime(tmp_path / "new", ns=(old.st_atime_ns, old.st_mtime_ns))
    (tmp_path / "new").replace(folder / "words.xyz")
    watching.play()
    assert watching.cart.WORDS == "b"

    watching.shell.run_command(Command.MENU)
    (folder / "cart.toml").write_text("title = 'Boulders'")
    watching.play()
    assert watching.runner.title == "Boulders"


def test_old_versions_are_let_go(tmp_path):
    source = "class Ship(Record): x: int = {}\nclass Versioned(Cart): ship: Local[Ship] = Ship()\n"
    watching, modules = Watching(write_cart(tmp_path / "game.py", source.format(0))), 0
    for version in range(1, 9):
        write_cart(tmp_path / "game.py", source.format(version) + "1 / 0" * (version % 2))
        watching.play()
        modules = modules or len(sys.modules) + 1
    assert [each.__name__ for each in Cart.__subclasses__()].count("Versioned") == 1
    assert len(sys.modules) == modules


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([BOUNCE, "--link", "loop://"], "cannot go with --link"),
        ([BOUNCE, "--record", "x.vreplay"], "cannot go with --record"),
        ([BOUNCE, "--headless"], "cannot go with --headless"),
        ([FIXTURES / "format-1/postcard.vcart"], "is packed"),
        (["absent.py"], "unknown cart"),
    ],
)
def test_what_cannot_be_watched_is_refused(arguments, cause):
    result = CliRunner().invoke(app, ["run", "--watch", *map(str, arguments)])
    assert (result.exit_code, cause in result.stderr) == (2, True)
