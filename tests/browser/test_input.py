"""The keyboard, the mouse and gamepads in a page."""

import pytest

from tests.browser.driving import wait_for_frame
from tests.browser.fingers import frames, held, python, seen, write_probe


@pytest.fixture(scope="module")
def probe(export, tmp_path_factory):
    return export(write_probe(tmp_path_factory.mktemp("probe")))


@pytest.fixture(scope="module")
def shared(browser, probe):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(probe)
        wait_for_frame(page)
        yield page


@pytest.fixture
def page(shared):
    frames(shared)  # which take what the last test pressed
    python(shared, "shell.runner.reset()")
    frames(shared)
    errors = []
    shared.on("pageerror", lambda error: errors.append(error))
    yield shared
    assert not errors


def taken(page, code, key, **more):
    """Presses a key within one frame, and says whether the page kept it from the browser."""
    return page.evaluate(
        """(init) => ["keydown", "keyup"].map((type) => !document.activeElement.dispatchEvent(
             new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true })))[0]""",
        {"code": code, "key": key} | more,
    )


def running(page):
    frames(page)
    before = python(page, "cart.ticks")
    frames(page)
    return python(page, "cart.ticks") > before


def test_keys_go_by_position_and_shortcuts_by_layout(page):
    names = {"Numpad5": "kp5", "Backquote": "grave", "IntlBackslash": "less", "F3": "f3"}
    for code in names:
        assert taken(page, code, "Unidentified")
    assert seen(page) == [*names.values()]
    taken(page, "KeyW", "z")  # AZERTY
    taken(page, "KeyC", "\N{CYRILLIC SMALL LETTER ES}")
    taken(page, "Digit1", "&")
    taken(page, "CapsLock", "Escape")
    assert seen(page) == ["z", "UP", "c", "1", "escape"]
    assert python(page, "shell.runner.core.inputs.labels.fill('{@UP} {@c} {@1}')") == "Z C 1"
    page.keyboard.press("w")


def test_the_browser_keeps_its_shortcuts(page):
    for key in ("F5", "F11", "F12"):
        assert not taken(page, key, key)
    for letter in "rltwnf":
        assert not taken(page, f"Key{letter.upper()}", letter, ctrlKey=True)
        assert not taken(page, f"Key{letter.upper()}", letter, metaKey=True)
    for code, key in (("Equal", "="), ("Minus", "-"), ("Digit0", "0"), ("Digit6", "-")):
        assert not taken(page, code, key, ctrlKey=True)
    assert not taken(page, "KeyI", "I", ctrlKey=True, shiftKey=True)
    assert not taken(page, "ArrowLeft", "ArrowLeft", altKey=True)
    assert seen(page) == []
    page.keyboard.press("ControlRight+z")
    assert "ctrl+z" in seen(page)


def test_ctrl_as_a_button_makes_no_shortcut_with_another(page):
    leaving = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert not page.evaluate(leaving)
    page.keyboard.down("Control")
    assert taken(page, "KeyD", "d", ctrlKey=True)
    assert not taken(page, "KeyR", "r", ctrlKey=True)
    assert page.evaluate(leaving)
    page.keyboard.up("Control")
    assert {"A", "RIGHT"} <= {*seen(page)}


def test_typing(page):
    page.keyboard.press("F4")
    page.wait_for_function("document.activeElement.id === 'typing'")
    for key in ("Shift+KeyA", "b", "c", "Backspace", "Shift+Digit1"):
        page.keyboard.press(key)
    taken(page, "KeyL", "ł", modifierAltGraph=True)
    taken(page, "KeyQ", "@", ctrlKey=True, altKey=True)
    assert not taken(page, "BracketLeft", "Dead")
    session = page.context.new_cdp_session(page)
    for unfinished, text in (("^", "ê"), ("ni", "你")):
        ends = {"selectionStart": 1, "selectionEnd": 1}
        session.send("Input.imeSetComposition", {"text": unfinished} | ends)
        session.send("Input.insertText", {"text": text})
    frames(page, 10)
    assert python(page, "cart.text") == "Ab!ł@ê你"
    page.keyboard.press("F4")
    page.wait_for_function("document.activeElement === document.body")


def test_hot_keys(page):
    page.keyboard.press("F1")
    page.wait_for_function("vconsole.state.menu")
    page.keyboard.press("F1")
    page.keyboard.press("Alt+p")
    assert not running(page)
    page.keyboard.press("Alt+p")
    page.keyboard.down("F9")
    assert not running(page)
    page.keyboard.up("F9")
    assert running(page)


def test_no_key_sticks(page):
    def blur():
        page.evaluate("dispatchEvent(new Event('blur'))")
        assert not running(page)
        page.evaluate("dispatchEvent(new Event('focus'))")

    def dialog():
        page.click("#help")
        assert not taken(page, "ArrowDown", "ArrowDown")
        page.keyboard.press("Escape")

    for interrupt in (blur, dialog, lambda: page.keyboard.press("Meta")):
        page.keyboard.down("ArrowLeft")
        assert held(page) == {"left", "LEFT"}
        interrupt()
        assert running(page)
        assert held(page) == set()
        page.keyboard.up("ArrowLeft")
    assert {*seen(page)} == {"left", "LEFT"}


def test_shift_tab_reaches_the_toolbar_and_escape_leaves_it(page):
    assert taken(page, "Tab", "Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.id") == "machine"
    page.keyboard.press("Escape")
    page.keyboard.press("Space")
    assert [each for each in seen(page) if "shift" not in each] == ["tab", "SELECT", "space", "A"]


def test_mouse(page):
    box, mouse = page.locator("#screen").bounding_box(), page.mouse
    mouse.move(box["x"] + box["width"] * 0.3, box["y"] + box["height"] * 0.3)
    assert seen(page) == ["move 2,1"]
    for button in ("left", "middle", "right"):
        mouse.down(button=button)
    assert held(page) == {"mouse left", "mouse middle", "mouse right"}
    mouse.move(box["x"] + box["width"] + 9, 9)  # onto the toolbar
    assert seen(page)[-1] == "move 7,0"
    for button in ("left", "middle", "right"):
        mouse.up(button=button)
    assert held(page) == set()
    mouse.move(400, 400)
    mouse.wheel(0, -120)
    assert seen(page)[-1] == "wheel 1"
    menu = (
        "(it) => it.dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))"
    )
    assert not page.locator("#screen").evaluate(menu)


def test_gamepads(page):
    page.evaluate(
        """() => {
          const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
          const axes = [-1, 0, 0, 0];
          window.pad = { index: 1, connected: true, mapping: "standard", buttons, axes };
          buttons[1].value = buttons[12].value = 1;
          navigator.getGamepads = () => [null, window.pad];
        }"""
    )
    assert held(page) == {"B", "UP", "LEFT"}
    page.evaluate("window.pad = null")
    assert held(page) == set()


def test_in_a_frame_it_plays_without_the_focus_and_scrolls_nothing(open_page, probe, web_root):
    (web_root / "framed").mkdir()
    (web_root / "framed" / "index.html").write_text(
        f"""<input autofocus><iframe src="{probe}" width=640 height=480 allow="gamepad 'none'">
        </iframe><div style="height: 4000px"></div>"""
    )
    outer = open_page(site=probe + "../framed/", wait=False)
    wait_for_frame(inner := outer.frames[1])
    assert running(inner)
    inner.click("#screen")
    for key in ("ArrowDown", "Space", "PageDown", "End", "Tab", "F3"):
        outer.keyboard.press(key)
    assert "f3" in seen(inner)
    assert outer.evaluate("scrollY") == 0
    outer.click("input")
    assert not running(inner)
