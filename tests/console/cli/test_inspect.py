import json
from contextlib import suppress

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import console_on_disk, vconsole, write_cart
from vconsole import Console
from vconsole.cli import app
from vconsole.errors import ConsoleError, StateError
from vconsole.runtime.debugging.values import follow, parse_path, preview

CART = """import enum
import numpy as np
class Mood(enum.Enum):
    CALM = "calm"
class Enemy(Record):
    hp: int = 3
def hurt(enemy):
    enemy.hp -= 1
class Game(Cart):
    enemies: list[Enemy] = [Enemy()]
    grid: np.ndarray = np.eye(2, dtype=np.uint8)
    seen: dict[tuple[int, int], bytes] = {(1, 2): b"\\xff"}
    mood: Mood = Mood.CALM
    far: float = float("inf")
    def on_start(self, system):
        system.saves.store("best", Enemy(9))
    def update(self, system):
        print("noise")
        if system.ticks in (4, 7):
            hurt(self.enemies[0])
        if system.ticks == 70:
            pass
"""


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)])


def cart_with(folder, line):
    return write_cart(folder / "game.py", CART.replace("pass", line))


@pytest.fixture
def replay(tmp_path):
    path = tmp_path / "run.vreplay"
    run("run", cart_with(tmp_path, "pass"), "--headless", "--ticks", 10, "--record", path)
    return path


def test_a_replay_at_a_tick(replay):
    assert json.loads(run("inspect", replay, "--tick", 5).stdout)["fields"] == {
        "enemies": [{"$": "Enemy", "hp": 2}],
        "grid": [[1, 0], [0, 1]],
        "seen": {"(1, 2)": {"$": "bytes", "hex": "ff"}},
        "mood": "Mood.CALM",
        "far": "inf",
    }


def test_snapshots_and_saves_need_no_cart(tmp_path):
    cart = cart_with(tmp_path, "pass")
    (tmp_path / "a.vsnap").write_bytes(Console(cart).snapshot())
    console_on_disk(cart, tmp_path / "saves")
    cart.unlink()
    fields = json.loads(run("inspect", tmp_path / "a.vsnap").stdout)["fields"]
    assert (fields["grid"], [*fields["seen"]]) == ([[1, 0], [0, 1]], ["(1, 2)"])
    save = next((tmp_path / "saves").rglob("best*"))
    assert json.loads(run("inspect", save).stdout)["value"] == {"$": "Enemy", "hp": 9}
    assert "needs a replay" in run("inspect", save, "--tick", 0).stderr
    (tmp_path / "notes").write_text("hello")
    assert "not a snapshot, a save or a replay" in run("inspect", tmp_path / "notes").stderr


def test_watch_names_the_line_in_a_helper(replay):
    place = {"file": "game.py", "line": 9, "source": "enemy.hp -= 1"}
    assert json.loads(run("inspect", replay, "--watch", "enemies[0].hp").stdout)["changes"] == [
        {"tick": 5, "old": 3, "new": 2} | place,
        {"tick": 8, "old": 2, "new": 1} | place,
    ]


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("--tick", 11, "runs from 0 to 10"),
        ("--watch", "enemies[0].hpp", "did you mean 'enemies[0].hp'"),
        ("--watch", "enemies[5]", "never has [5]"),
        ("--watch", "enemies[", "not a field's path"),
    ],
)
def test_wrong_calls(replay, option, value, message):
    result = run("inspect", replay, option, value)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text("a.[]'\"01-(), {}:e", max_size=12))
def test_any_path_is_read_or_refused(text):
    with suppress(ConsoleError):
        preview(follow({"a": [{"a": 1}, "text"]}, parse_path("a" + text)))


@pytest.mark.parametrize("line", ["self.enemies[0].hp /= 2", "self.enemies += self.enemies"])
def test_a_wrong_value_is_blamed_on_its_assignment(tmp_path, line):
    cart, blame = cart_with(tmp_path, line), f"assigned in game.py, line 23: {line}"
    assert blame in run("run", cart, "--headless", "--ticks", 200).stderr
    console = Console(cart)
    console.run(200)
    with pytest.raises(StateError) as raised:
        console.snapshot()
    assert blame in str(raised.value)


def test_on_start_and_a_finding_are_blamed_too(tmp_path):
    source = CART.replace('system.saves.store("best", Enemy(9))', "self.far = None")
    cart = write_cart(tmp_path / "early" / "game.py", source)
    assert "line 17: self.far = None" in run("run", cart, "--headless", "--ticks", 1).stderr
    found = vconsole("fuzz", cart_with(tmp_path, "self.far = None"), "--seconds", 2, cwd=tmp_path)
    assert "line 23: self.far = None" in found.stdout + found.stderr


def test_pdb_stops_in_the_carts_own_frame(tmp_path):
    cart = cart_with(tmp_path, "secret = 6; system.saves.store('!', 1)")
    result = vconsole("run", cart, "--headless", "--ticks", 99, "--pdb", input="p secret * 7\nq\n")
    assert (result.returncode, "(Pdb) 42" in result.stdout) == (1, True)
