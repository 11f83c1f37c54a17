import pytest

from tests.support import run_together, write_cart
from vbios import Button, Cart
from vconsole import Console, ConsoleError
from vconsole.hardware.input.events import KeyEvent, ReleaseAll


def watching(probe, **keywords):
    """A console whose cart notes `probe(system)` at each tick."""
    seen = []

    class Watcher(Cart, **keywords):
        def update(self, system):
            seen.append(probe(system))

    return Console(Watcher), seen


def edges(device, name):
    return (device.pressed(name), device.held(name), device.released(name))


@pytest.mark.parametrize("key", ["left", Button.LEFT])
def test_two_taps_within_one_tick_are_both_seen(key):
    console, seen = watching(lambda system: edges(system.pads[0], Button.LEFT))
    for _ in range(2):
        console.press(key)
        console.release(key)
    console.run(5)
    assert seen == [(True, True, False), (False, False, True)] * 2 + [(False, False, False)]


def test_a_held_key_is_pressed_once_and_repeats_on_request():
    console, seen = watching(
        lambda system: (
            system.keyboard.pressed("down"),
            system.keyboard.pressed("down", repeat=True),
            system.pads[0].pressed(Button.DOWN, repeat=True),
        )
    )
    console.press("Down")
    console.run(30)
    once, again, on_pad = ([t for t, row in enumerate(seen) if row[n]] for n in range(3))
    assert once == [0]
    assert again == on_pad == [0, 20, 24, 28]


def test_the_keyboard_feeds_both_pads():
    console, seen = watching(lambda s: [pad.held(Button.UP | Button.A) for pad in s.pads])
    for key, pad in (("up", 0), ("i", 0), (Button.A, 1)):
        console.press(key, pad)
        console.run()
        console.release(key, pad)
    assert seen == [[True, False], [False, True], [False, True]]


def test_a_manifest_rewires_the_pad(tmp_path):
    write_cart(
        tmp_path / "__init__.py",
        """
        class Game(Cart):
            presses: int = 0
            def update(self, system):
                self.presses += system.pads[0].pressed(Button.A) + system.pads[0].held(Button.B)
        """,
    )
    (tmp_path / "cart.toml").write_text('[pad]\na = ["q"]\nb = ["q"]')
    console = Console(tmp_path)
    for key, presses in (("z", 0), ("q", 2)):
        console.press(key)
        console.run()
        assert console.cart.presses == presses


def test_typing_keeps_its_order_with_backspace_and_return():
    def probe(system):
        keys = system.keyboard
        return keys.text + "<" * keys.pressed("backspace") + "!" * keys.pressed("enter")

    console, seen = watching(probe)
    console.type("ab\b\bé\nd")
    console.run(10)
    assert [text for text in seen if text] == ["ab", "<", "<", "é", "!", "d"]


def test_keys_go_by_position_and_shortcuts_by_layout():
    console, seen = watching(
        lambda s: (s.keyboard.held("q"), *map(s.keyboard.shortcut, ("Ctrl+A", "ctrl+q", "a")))
    )
    console.press("rctrl")
    console._core.do(KeyEvent("q", True, "a"))  # as on AZERTY
    console.run(2)
    assert seen == [(True, True, False, False), (True, False, False, False)]


def test_losing_focus_releases_everything_but_loses_no_tap():
    console, seen = watching(lambda s: (s.keyboard.held("w"), s.pads[1].held(Button.B)))
    console.press("w")
    console.press(Button.B, pad=1)
    console._core.do(ReleaseAll())
    console.run(2)
    assert seen == [(True, True), (False, False)]


def test_each_click_is_seen_where_it_was_made():
    console, seen = watching(lambda s: (s.mouse.x, s.mouse.y) if s.mouse.pressed("left") else None)
    console.click(10, 20)
    console.click(5000, -3)
    console.run(6)
    assert [place for place in seen if place] == [(10, 20), (319, 0)]


def test_the_mouse_is_in_canvas_coordinates_inside_a_border():
    console, seen = watching(lambda system: (system.mouse.x, system.mouse.y))
    console.switch("ega-mono")  # 640x350: the canvas is stretched
    console._core.point(101 / 640, 18.5 / 350)
    console.run()
    console.switch("ecs")  # 320x256: it is 28 lines down
    console._core.point(60.5 / 320, 48.5 / 256)
    console.run()
    assert seen == [(50, 10), (60, 20)]


def test_the_mouse_stays_in_place_on_the_glass_across_a_switch():
    console, seen = watching(lambda system: (system.mouse.x, system.mouse.y), canvas=None)
    console.run()
    console.move(160, 120)
    console.run()
    console.switch("st")
    console.run()
    assert seen == [(320, 240), (160, 120), (80, 50)]


def test_an_unknown_key_lists_the_keys():
    with pytest.raises(ConsoleError, match=r"did you mean 'escape'.*a, b, c"):
        watching(print)[0].press("escap")


class Asker(Cart, players=2):
    heard: list[str] = []

    def update(self, system):
        self.heard += [
            each for each in ("confirmed", "cancelled", "touched") if getattr(system, each)
        ]


@pytest.mark.parametrize(
    ("key", "heard"),
    [
        ("return", ["confirmed", "touched"]),
        ("escape", ["cancelled", "touched"]),
        ("left", ["touched"]),
        ("n", []),  # the second pad's A, which belongs to nobody without a cable
    ],
)
def test_yes_no_and_any_key_are_each_heard_once(key, heard):
    console = Console(Asker)
    console.press(key)
    console.run(30)
    assert console.cart.heard == heard


def test_over_a_cable_either_player_can_say_yes():
    host, guest = Console(Asker), Console(Asker)
    host.link(guest)
    run_together((host, guest), 30)
    guest.press("space")
    run_together((host, guest), 30)
    assert host.cart.heard == ["confirmed", "touched"]
