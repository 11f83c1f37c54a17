import re

import pytest

from tests.support import BOUNCE, KEEPSAKE, vconsole, write_cart
from vconsole.runtime.loading.loader import bundled_carts
from vconsole.testing import fuzz

CART = """
import random, time
hidden = {{"n": 0}}
class Game(Cart):
    x: int = 0
    y: int = 0
    trail: list[list[int]] = []
    def update(self, system):
        pad, keys, mouse = system.pads[0], system.keyboard, system.mouse
        {update}
    def draw(self, screen):
        {draw}
    def check(self):
        {check}
    def on_machine(self, system):
        {machine}
"""
HOLD = "self.x = self.x + 1 if pad.held(Button.RIGHT) else 0"
BUGS = {
    "exception": ({"update": "1 / (not keys.pressed('f5'))"}, "ZeroDivisionError", 2),
    "shortcut": ({"update": "assert not keys.shortcut('ctrl+k')"}, "press the key k", 3),
    "long hold": (
        {"update": f"{HOLD}; assert not (self.x > 140 and pad.pressed(Button.Y))"},
        r"RIGHT on pad 0\n.*run 140 ticks\n.*Y on pad 0",
        4,
    ),
    "burst of taps": (
        {"update": "self.x = max(0, self.x + 3 * pad.pressed(Button.A) - 1); assert self.x < 25"},
        "press (A on pad 0|the key space)",
        100,
    ),
    "second pad": ({"update": "assert not system.pads[1].held(Button.UP)"}, "UP on pad 1", 2),
    "mouse": (
        {"update": "assert not (mouse.pressed('left') and mouse.x > 250 and mouse.y > 150)"},
        "move the mouse",
        3,
    ),
    "typing": ({"update": "keys.text.encode('ascii')"}, "UnicodeEncodeError", 2),
    "switch": ({"machine": "self.y += 1; assert self.y < 2"}, "switch to|restore", 1),
    "one machine": ({"draw": "assert screen.display.shades > 4"}, "draw a frame", 2),
    "check": (
        {"update": "self.x -= pad.held(Button.LEFT)", "check": "assert self.x > -100"},
        r"run 100 ticks(.|\n)*in check",
        2,
    ),
    "draw changes state": ({"draw": "self.y += 1"}, "draw changed self.y", 1),
    "global": (
        {"update": "hidden['n'] += pad.pressed(Button.B); self.x = hidden['n']"},
        "another self.x.*outside its fields",
        3,
    ),
    "global that only draw reads": (
        {"update": "hidden['n'] += pad.pressed(Button.A)", "draw": "screen.clear(hidden['n'])"},
        "another picture",
        3,
    ),
    "exit": ({"check": "raise SystemExit(3)"}, "SystemExit: 3", 0),
    "one-time global": (
        {"update": "self.x += not hidden['n']; hidden['n'] = 1"},
        "outside its fields",
        1,
    ),
    "random": (
        {"update": "self.y += random.randrange(10**6) * pad.held(Button.UP)"},
        "`random`",
        2,
    ),
    "clock": ({"update": "self.y = time.perf_counter_ns()"}, "the clock", 1),
    "wrong type": ({"update": "self.x += pad.pressed(Button.X) and 0.5"}, "Game.x.*got `float`", 2),
    "alias": ({"update": "self.trail = [[0]] * (1 + pad.held(Button.A))"}, "same object", 2),
}


def planted(path, **hooks):
    bodies = dict.fromkeys(("update", "draw", "check", "machine"), "pass") | hooks
    return write_cart(path, CART.format(**bodies))


@pytest.mark.parametrize("kind", BUGS)
def test_each_kind_of_bug_is_found_and_shrunk(tmp_path, kind):
    hooks, expected, most_steps = BUGS[kind]
    with pytest.raises(AssertionError, match=expected) as caught:
        fuzz(planted(tmp_path / "game.py", **hooks))
    assert len(re.findall(r"^  tick", str(caught.value), re.M)) <= most_steps


@pytest.mark.parametrize("cart", [BOUNCE, KEEPSAKE, *bundled_carts()], ids=str)
@pytest.mark.slow
def test_our_own_carts_survive(cart):
    fuzz(cart, trials=21)


@pytest.mark.parametrize("kind", ["long hold", "check", "draw changes state", "global"])
def test_a_finding_is_saved_as_a_replay_that_shows_it(tmp_path, kind):
    cart = planted(tmp_path / "game.py", **BUGS[kind][0])
    found = vconsole("fuzz", cart, "--seconds", 100, "--seed", 1, cwd=tmp_path)
    shown = vconsole("replay", "game-finding.vreplay", "--cart", cart, "--headless", cwd=tmp_path)
    assert (found.returncode, shown.returncode) == (1, 1)
    assert shown.stderr.split("\n", 1)[1] in found.stdout
    assert {path.name for path in tmp_path.iterdir()} == {"game-finding.vreplay", "game.py", "home"}


def test_a_sound_cart_ends_with_status_0(tmp_path):
    done = vconsole("fuzz", BOUNCE, "--seconds", 0.5, "--out", tmp_path / "none")
    assert (done.returncode, "nothing found" in done.stdout) == (0, True)
    assert not (tmp_path / "none").exists()


def test_a_bug_in_the_rules_is_found_by_the_carts_state_machine(tmp_path):
    folder = tmp_path / "bank"
    write_cart(folder / "__init__.py", "class Bank(Cart): pass")
    (folder / "cart.toml").write_text("")
    (folder / "rules.py").write_text("def spend(gold, price):\n    return gold - price\n")
    machine = """
        from hypothesis import strategies as st
        from hypothesis.stateful import RuleBasedStateMachine, invariant, rule
        from .rules import spend

        class Purse(RuleBasedStateMachine):
            gold = 10

            @rule(price=st.integers(0, 100))
            def buy(self, price):
                self.gold = spend(self.gold, price)

            @invariant()
            def never_in_debt(self):
                assert self.gold >= 0
    """
    write_cart(folder / "fuzz.py", machine)
    done = vconsole("fuzz", folder, "--seconds", 100, "--out", tmp_path / "found.txt")
    assert done.returncode == 1
    for text in (done.stdout, (tmp_path / "found.txt").read_text()):
        assert "state.buy(price=" in text
        assert "in never_in_debt" in text
