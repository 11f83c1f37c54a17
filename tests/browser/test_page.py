"""What a player sees and hears of the page: loading, the picture, the toolbar and the sound."""

import io

import numpy as np
import pytest
from PIL import Image
from websockets.sync.client import connect

from tests.browser.driving import wait_for_frame
from tests.relays import relay_thread
from vconsole import Console
from vconsole.hardware.profiles import PROFILES
from vconsole.runtime.stored.replay import parse_replay

TITLE = "<i>A & B</i>"
CART = """
from vbios import Cart


class Stripes(Cart, players=2):
    count: int = 0

    def update(self, system):
        self.count += 1
        assert not system.keyboard.held("c"), "told to crash"
        if system.keyboard.held("q"):
            system.quit()

    def draw(self, screen):
        for x in range(0, 320, 2):
            screen.fill_rect(x, 0, 1, 200, 15)
"""
MANIFEST = f"""
format = 1
name = "stripes"
title = "{TITLE}"
players = 2
manual = "manual.txt"

[controls]
"<b>C</b>" = "Crash"
"""
CORE = "vconsole.app.shell.runner.core"


@pytest.fixture(scope="module")
def cart(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stripes")
    (folder / "__init__.py").write_text(CART)
    (folder / "cart.toml").write_text(MANIFEST)
    (folder / "manual.txt").write_text("# <u>Rules</u>\n<img src=x> is text.\n")
    return folder


@pytest.fixture(scope="module")
def stripes(export, cart):
    return export(cart)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def until(page, condition):
    page.wait_for_function(f"() => {condition}")


def after_frames(page, count=5):
    """Returns the cart's ticks."""
    until(page, f"vconsole.frames > {page.evaluate('vconsole.frames') + count}")
    return page.evaluate(f"{CORE}.ticks")


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_loading_shows_progress_and_a_failed_download_can_be_tried_again(open_page, stripes):
    held = []
    page = open_page(
        site=stripes,
        wait=False,
        before=lambda page: page.route("**/library-*", lambda route: held.append(route)),
    )
    until(page, "document.getElementById('progress').value > 0.2")
    assert page.evaluate("document.getElementById('progress').value") < 1
    assert page.get_by_role("heading", name=TITLE).is_visible()
    until(page, "document.querySelector('#loading img').naturalWidth")
    held[0].abort()
    page.get_by_text("could not be downloaded").wait_for()
    page.unroute("**/library-*")
    with page.expect_navigation():
        button(page, "Try again").click()
    wait_for_frame(page)
    assert page.locator("#loading").is_hidden()


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("lost script", "could not be downloaded"),
        ("lost style", "could not be downloaded"),
        ("new syntax", "too old"),
        ("no WebAssembly", "too old"),
        ("no JavaScript", "needs JavaScript"),
        ("file", "from a file"),
    ],
)
def test_a_page_that_cannot_start_says_why(browser, stripes, web_root, fault, message):
    with browser.new_context(java_script_enabled=fault != "no JavaScript") as context:
        page, url = context.new_page(), stripes
        if fault.startswith("lost"):
            lost = "**/screen.js" if fault == "lost script" else "**/dialogs.css"
            page.route(lost, lambda route: route.abort())
        elif fault == "new syntax":
            reply = {"body": "a ?! b", "content_type": "text/javascript"}
            page.route("**/screen.js", lambda route: route.fulfill(**reply))
        elif fault == "no WebAssembly":
            page.add_init_script("delete window.WebAssembly")
        elif fault == "file":
            url = (web_root / stripes.split("/")[-2] / "index.html").as_uri()
        page.goto(url)
        assert message in page.locator("#loading").inner_text()
        assert button(page, "Try again").is_visible() == fault.startswith("lost")


def test_the_picture_fits_any_window_on_every_machine_with_even_pixels(open_page, stripes):
    page = open_page(site=stripes)
    for name, profile in PROFILES.items():
        button(page, "Machine").click()
        button(page, profile.title).click()
        until(page, f"vconsole.state.machine === '{name}'")
        box = page.locator("#screen canvas").first.bounding_box()
        assert box["width"] / box["height"] == pytest.approx(4 / 3, abs=0.005)

    for width, height in [(320, 568), (568, 320), (640, 480), (1300, 700), (3840, 2160)]:
        page.set_viewport_size({"width": width, "height": height})
        stage, box = (page.locator(each).bounding_box() for each in ("#stage", "#screen"))
        assert box["width"] == pytest.approx(min(stage["width"], stage["height"] * 4 / 3), abs=1)
        for each in page.locator("#toolbar button:visible, #screen").all():
            x, y, across, down = each.bounding_box().values()
            assert 0 <= x <= width - across + 0.5
            assert 0 <= y <= height - down + 0.5
            assert min(across, down) >= 32

    page.set_viewport_size({"width": 800, "height": 800})  # 2.5 to a pixel
    page.evaluate("vconsole.app.switch('mcga')")
    after_frames(page)
    row = pixels(page.locator("#screen").screenshot())[400, :, 1].astype(int)
    assert row.min() < 10 < 245 < row.max()
    assert np.ptp(row.reshape(-1, 5).sum(axis=1)) < 40

    page.evaluate("vconsole.app.shell.preferences.change.callKwargs({scanlines: true})")
    after_frames(page)
    column = pixels(page.locator("#screen").screenshot())[300:360, 1, 1].reshape(-1, 3)
    assert (column[:, 0] > 245).all()
    assert (column[:, 2] < 130).all()


def test_a_duo_has_two_panes_with_legends(open_page, stripes):
    page = open_page(site=stripes, viewport={"width": 1280, "height": 720})
    page.evaluate("vconsole.app.shell.play(vconsole.page.site.carts[0].source, 'loop://')")
    until(page, "document.querySelectorAll('.legend').length === 2")
    legend = page.locator(".legend").last.bounding_box()
    assert (legend["x"], legend["width"], legend["height"]) == pytest.approx((640, 640, 40), abs=1)
    place = page.evaluate(f"vconsole.page.screen.locate(800, {legend['y']}, 1)")
    assert place == pytest.approx([0.25, 1], abs=0.01)
    assert pixels(downloaded(page, button(page, "Screenshot"))[1]).shape == (960, 2560, 3)


def test_the_toolbar_works_the_console(open_page, stripes, cart):
    page = open_page(site=stripes)
    assert page.title() == TITLE
    assert button(page, "Invite").is_hidden()

    name, png = downloaded(page, button(page, "Screenshot"))
    native = Image.fromarray(Console(cart, "vga").frame(captions=False))
    assert name == "stripes.png"
    assert np.array_equal(pixels(png), native.resize((1280, 960), Image.Resampling.NEAREST))

    button(page, "Machine").click()
    page.keyboard.press("Escape")
    page.keyboard.press("F1")
    until(page, "vconsole.state.menu")
    button(page, "Menu").click()
    until(page, "!vconsole.state.menu")

    button(page, "Pause").click()
    page.keyboard.press("Space")
    assert after_frames(page) == after_frames(page)
    assert button(page, "Pause").get_attribute("aria-pressed") == "true"
    button(page, "Pause").click()

    button(page, "Help").click()
    text = page.get_by_role("dialog").text_content()
    assert all(each in text for each in (TITLE, "<b>C</b>", "<u>Rules</u>", "<img src=x>"))
    assert after_frames(page) == after_frames(page)
    page.keyboard.press("Escape")

    until(page, f"{CORE}.ticks > 90")
    button(page, "Rewind").hover()
    page.mouse.down()
    until(page, f"{CORE}.ticks < 60")
    page.mouse.move(300, 300)
    page.mouse.up()
    assert after_frames(page) < after_frames(page)

    button(page, "Full screen").click()
    until(page, "vconsole.app.shell.preferences.values.full_screen")
    page.evaluate("document.exitFullscreen()")  # as Esc does
    until(page, "!vconsole.app.shell.preferences.values.full_screen")
    page.evaluate("vconsole.app.command('FULL_SCREEN')")
    until(page, "document.fullscreenElement")


def test_files_are_downloaded_and_opened(open_page, stripes, cart, tmp_path):
    page = open_page(site=stripes)
    page.evaluate("vconsole.app.command('SAVE_SNAPSHOT')")
    after_frames(page)
    button(page, "Files").click()
    ticks = after_frames(page)
    name, snapshot = downloaded(page, button(page, "Snapshot of now"))
    native = Console(cart, "vga")
    native.restore(snapshot)
    assert (name, native.cart.count) == ("stripes.vsnap", ticks)
    name, replay = downloaded(page, button(page, "Replay of this run"))
    assert (name, parse_replay(replay).cart) == ("stripes.vreplay", "stripes")
    name, kept = downloaded(page, page.get_by_role("button", name="snapshots/quick"))
    native.restore(kept)
    assert name == "quick.vsnap"

    native.run(5000)
    (tmp_path / "later.vsnap").write_bytes(native.snapshot())
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a file").click()
    chooser.value.set_files(tmp_path / "later.vsnap")
    until(page, f"{CORE}.ticks > 5000")

    drop = """(size) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(size)], "x.bin"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    for size in (33 << 20, 33 << 20, 9):
        page.evaluate(drop, size)
    until(page, f"{CORE}.notices.text.startsWith('Cannot open x.bin')")
    assert page.get_by_role("alert").all_inner_texts() == ["Cannot open x.bin: it is over 32 MB"]
    button(page, "Dismiss").click()

    page.evaluate(
        "vconsole.python.runPython('import vconsole.host.browser.app as a; a.recording = len')"
    )
    button(page, "Files").click()
    button(page, "Replay of this run").click()
    assert page.get_by_role("alert").inner_text() == (
        "That did not work: object of type 'Core' has no len()"
    )


def test_a_game_can_crash_end_and_be_continued(open_page, stripes):
    page = open_page(site=stripes)
    page.keyboard.press("Space")
    until(page, f"{CORE}.ticks > 30")
    before = page.locator("#screen").screenshot()
    page.keyboard.down("c")
    until(page, "vconsole.state.crashed")
    page.keyboard.up("c")
    assert page.locator("#screen").screenshot() != before
    page.keyboard.press("Enter")
    until(page, f"!vconsole.state.crashed && {CORE}.ticks > 120")
    page.keyboard.press("Space")
    page.evaluate("vconsole.app.command('QUIT')")
    with page.expect_navigation():
        button(page, "Play again").click()
    wait_for_frame(page)
    assert button(page, "Rewind").is_hidden()
    page.evaluate("vconsole.app.command('PAUSE')")
    button(page, "Continue").click()
    assert page.evaluate(f"{CORE}.ticks") > 120
    button(page, "Rewind").wait_for()


def test_it_plays_in_an_iframe_that_forbids_full_screen(open_page, stripes, origin, web_root):
    (web_root / "host.html").write_text(
        f"<iframe src='{stripes}' width=640 height=480 allow=\"fullscreen 'none'\"></iframe>"
    )
    frame = open_page(site=f"{origin}/host.html", wait=False).frames[1]
    wait_for_frame(frame)
    assert button(frame, "Full screen").is_hidden()
    frame.evaluate("vconsole.app.command('FULL_SCREEN')")
    until(frame, f"{CORE}.notices.text.includes('full screen')")
    assert not frame.evaluate("vconsole.app.shell.preferences.values.full_screen")
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert frame.evaluate(size) == [640, 480]


def test_sound_starts_at_a_gesture_and_is_not_silent(open_page):
    listen = """
        window.AudioContext = class extends AudioContext {
            constructor(options) {
                super(options);
                this.suspend();  // as a browser does, but not under test
                window.analyser = this.createAnalyser();
                analyser.connect(super.destination);
            }
            get destination() { return analyser; }
        };
        window.loudness = (samples = new Float32Array(2048)) =>
            (analyser.getFloatTimeDomainData(samples), Math.max(...samples) - Math.min(...samples));
    """
    page = open_page("cart=demo&machine=aga", before=lambda page: page.add_init_script(listen))
    assert page.locator("#sound-hint").is_visible()
    page.keyboard.press("Shift")
    until(page, "loudness() > 0.05")
    assert page.locator("#sound-hint").is_hidden()
    gaps = page.evaluate("vconsole.page.sound.gaps")
    page.evaluate("{ while (vconsole.page.sound.queued); }")  # a stall
    until(page, f"vconsole.page.sound.gaps > {gaps} && loudness() > 0.05")


def test_the_invitation_shows_until_the_friend_arrives(open_page, export, cart):
    with relay_thread() as relay:
        site = export(cart, relay=relay.url)
        page = open_page(site=site, permissions=["clipboard-read", "clipboard-write"])
        button(page, "Invite").click()
        button(page, "Copy").click()
        page.get_by_text("Copied").wait_for()
        link = page.evaluate("navigator.clipboard.readText()")
        assert link == page.locator("#invitation").input_value() == page.url
        with connect(relay.url + link.removeprefix(f"{site}#room="), proxy=None):
            page.get_by_role("dialog").wait_for(state="hidden")
        page.close()
