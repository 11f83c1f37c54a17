"""The page on a phone, by touch alone."""

from itertools import combinations

import pytest

from tests.browser.driving import wait_for_frame
from tests.browser.fingers import PHONE, Fingers, frames, held, python, seen, write_probe


def phone_at(browser, url):
    with browser.new_context(**PHONE) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        wait_for_frame(page)
        yield Fingers(page)
    assert not errors


def skip(page, ticks=40):
    python(page, f"len([shell.tick() for _ in range({ticks})])")
    frames(page, 2)


def wait_for_keyboard(page, raised=True):
    page.wait_for_function("(up) => (document.activeElement.id === 'typing') === up", arg=raised)


def compose(hand, *stages):
    """As Android's keyboards type: a word is composed, and Backspace only shortens it."""
    for text in stages:
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        hand.session.send("Input.imeSetComposition", {"text": text} | ends)
    frames(hand.page, 10)


@pytest.fixture(scope="class")
def phone(browser, export, tmp_path_factory):
    yield from phone_at(browser, export(write_probe(tmp_path_factory.mktemp("probe"))))


@pytest.fixture(scope="class")
def hand(browser, site):
    yield from phone_at(browser, site)


class TestPad:
    @pytest.fixture
    def hand(self, phone):
        frames(phone.page)  # which take what the last test pressed
        python(phone.page, "shell.runner.reset()")
        frames(phone.page)
        return phone

    def test_it_fits_beside_the_picture(self, hand):
        page = hand.page
        for size in ((320, 568), (768, 1024), (600, 620), (390, 740)):
            for width, height in (size[::-1], size):
                page.set_viewport_size({"width": width, "height": height})
                parts = page.locator("#screen, #toolbar, .cross, .face, .keys > *, .side > .button")
                boxes = parts.evaluate_all("(all) => all.map((it) => it.getBoundingClientRect())")
                assert len(boxes) == 12
                for box in boxes:
                    assert min(box["left"], box["top"], width - box["right"]) >= 0
                    assert box["bottom"] <= height
                for a, b in combinations(boxes, 2):
                    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
                    assert min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) < 1
                least = (
                    "(all) => Math.min(...all.flatMap((it) => [it.offsetWidth, it.offsetHeight]))"
                )
                assert page.locator("#pad [role=button]").evaluate_all(least) >= 44
                assert page.locator("#screen").bounding_box()["width"] >= 270

    def test_a_thumb_slides_while_others_hold_buttons(self, hand):
        hand.put("A", 1)
        hand.put("X", 2)
        hand.put("LEFT")
        assert held(hand.page) == {"LEFT", "A", "X"}
        hand.put_at(hand.spot("RIGHT")[0], hand.spot("UP")[1])
        hand.put("B", 1)
        hand.lift(2)
        assert held(hand.page) == {"UP", "RIGHT", "B"}
        hand.lift()
        hand.lift(1)
        assert held(hand.page) == set()
        seen(hand.page)
        hand.tap("SELECT", "START", "DOWN", "escape")
        assert seen(hand.page) == ["SELECT", "START", "DOWN", "escape"]
        assert python(hand.page, "shell.runner.core.inputs.labels.fill('{@A*}')") == "A"

    def test_select_with_start_is_the_menu(self, hand):
        hand.put("SELECT")
        hand.put("START", 1)
        hand.lift()
        hand.lift(1)
        hand.page.wait_for_function("vconsole.state.menu")
        hand.tap("B")
        hand.page.wait_for_function("!vconsole.state.menu")
        assert held(hand.page) == set()

    def test_a_finger_is_the_mouse(self, hand):
        hand.tap((100, 60))
        assert seen(hand.page) == ["move 2,1", "click left"]
        hand.put((20, 20))
        while "mouse right" not in held(hand.page):
            assert python(hand.page, "cart.ticks") < 600
        hand.lift()
        assert seen(hand.page) == ["move 0,0", "click right"]
        start, end = hand.spot((100, 60)), hand.spot((220, 140))
        hand.put_at(*start)
        hand.put_at(*end)
        assert seen(hand.page) == ["move 2,1", "click left", "move 5,3"]
        assert held(hand.page) == {"mouse left"}
        hand.lift()

    def test_text_raises_the_keyboard(self, hand):
        page = hand.page
        hand.tap((100, 60))
        wait_for_keyboard(page, False)
        python(page, "setattr(cart, 'typing', True)")
        wait_for_keyboard(page)
        for again in ((100, 60), "keyboard"):
            hand.tap("A")
            wait_for_keyboard(page, False)
            hand.tap(again)
            wait_for_keyboard(page)
        compose(hand, "t", "te", "teh", "te", "tea")
        assert python(page, "cart.text") == "tea"
        hand.session.send("Input.insertText", {"text": "team "})
        page.evaluate("[1, 2].forEach(() => document.execCommand('delete'))")
        frames(page, 10)
        assert python(page, "cart.text") == "tea"

    def test_the_keys_that_the_crash_screen_names_are_there(self, hand):
        for key in ("f9", "return"):
            skip(hand.page)
            python(hand.page, "setattr(cart, 'broken', True)")
            hand.page.wait_for_function("vconsole.state.crashed")
            hand.tap(key)
            assert not hand.page.evaluate("vconsole.state.crashed")


class TestGames:
    def play(self, hand, *places):
        for place in places:
            hand.tap(place)
            skip(hand.page)

    def start(self, hand, name):
        python(hand.page, "shell.show_boot_menu()")
        row = ["boboli", "demo", "linewars", "molecule", "valency", "xhess"].index(name)
        self.play(hand, (45, 55 + 11 * row))
        if hand.page.evaluate("vconsole.state.menu"):
            self.play(hand, (40, 187))
        assert hand.page.evaluate("vconsole.state.cart.name") == name

    def test_boboli_is_walked_and_saved(self, hand):
        self.start(hand, "boboli")
        self.play(hand, (170, 157), "escape")
        before = python(hand.page, "cart.world.actors[0].x")
        hand.put("LEFT")
        hand.put("A", 1)
        frames(hand.page, 10)
        hand.lift(1)
        skip(hand.page)
        hand.lift()
        assert python(hand.page, "cart.world.actors[0].x") < before
        self.play(hand, "escape")
        assert python(hand.page, "cart.page.name") == "LEAVING"
        assert python(hand.page, "len(app.files()) > 0")

    def test_linewars_is_flown_and_its_pilot_named(self, hand):
        self.start(hand, "linewars")
        self.play(hand, (255, 103), "A")
        wait_for_keyboard(hand.page)
        compose(hand, "x")
        self.play(hand, "return", "escape", (255, 92))
        assert python(hand.page, "cart.page.name, cart.codename.upper()") == ["FLYING", "COBRAX"]

    def test_molecule_is_played_to_a_name(self, hand):
        self.start(hand, "molecule")
        self.play(hand, (100, 100), (60, 70), (60, 70), (60, 60))
        assert python(hand.page, "len(cart.game.puzzle.guess)") == 1
        python(hand.page, "setattr(cart.game, 'score', 500)")
        self.play(hand, "escape", "escape")
        wait_for_keyboard(hand.page)
        compose(hand, "a", "al")
        self.play(hand, "START")
        assert python(hand.page, "cart.scores.rows[0].name") == "AL"

    def test_valency_is_solved(self, hand):
        self.start(hand, "valency")
        self.play(hand, (230, 97), (280, 173))  # Play, Hint
        turns = python(hand.page, "(cart.play.advice.rotation - cart.play.game.rotation) % 4")
        self.play(hand, *[(280, 157)] * turns, "A")
        skip(hand.page, 300)
        self.play(hand, (80, 154))
        assert python(hand.page, "cart.level") == 1

    def test_xhess_is_moved_and_saved(self, hand):
        self.start(hand, "xhess")
        self.play(hand, (40, 183), (183, 135), (162, 161), (162, 150))
        assert python(hand.page, "len(cart.session.game.turns)") >= 1
        self.play(hand, (20, 5), (30, 38))
        wait_for_keyboard(hand.page)
        compose(hand, "2")
        self.play(hand, (202, 155))
        assert python(hand.page, "cart.dialog, cart.saves.name") == ["", "Xhess 12"]
