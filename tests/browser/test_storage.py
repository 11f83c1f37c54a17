"""Saves, scores and Continue in IndexedDB, and files that pass to and from the desktop."""

import json

import pytest

from tests.browser.driving import wait_for_frame
from tests.support import FIXTURES, vconsole, write_cart
from vconsole import Console

CART = """
class Purse(Cart):
    gold: int = 0
    starts: int = 0
    best: str = ""

    def on_start(self, system):
        self.starts = (system.saves.load("starts", int) or 0) + 1
        system.saves.store("starts", self.starts)
        self.best = " ".join(str(each.points) for each in system.scores.table())

    def update(self, system):
        if system.keyboard.pressed("g"):
            self.gold += 1
        if system.keyboard.pressed("s"):
            system.scores.submit(self.gold)
"""
GAME = "vconsole.app.shell.runner.core.program.cart"


@pytest.fixture(scope="module")
def purse(tmp_path_factory):
    return write_cart(tmp_path_factory.mktemp("cart") / "purse.py", CART)


@pytest.fixture(scope="module")
def site(export, purse):
    return export(purse)


def earn(page, gold):
    goal = page.evaluate(f"{GAME}.gold") + gold
    for _ in range(gold):
        page.keyboard.press("g")
    page.wait_for_function(f"{GAME}.gold == {goal}")


def stored(page, path):
    return bytes(page.evaluate("path => [...(vconsole.app.file(path) ?? [])]", path))


def drop(page, name, data):
    page.evaluate(
        "([name, data]) => vconsole.app.drop(name, new Uint8Array(data))", [name, [*data]]
    )


def test_a_game_lasts_through_a_reload_and_a_closed_tab(open_page):
    page = open_page()
    earn(page, 3)
    page.reload()
    wait_for_frame(page)
    assert page.evaluate(f"[{GAME}.starts, {GAME}.gold]") == [2, 0]
    page.evaluate("vconsole.app.go_on()")
    earn(page, 1)
    page.close(run_before_unload=True)
    assert open_page("continue", context=page.context).evaluate(f"{GAME}.gold") == 4


def test_two_tabs_keep_both_scores_even_in_the_same_instant(open_page):
    one = open_page()
    # This one never hears of the other's writes, as if they had come at the same time.
    deaf = "BroadcastChannel = class { postMessage() {} }"
    two = open_page(context=one.context, before=lambda page: page.add_init_script(deaf))
    for page, gold in ((one, 1), (two, 2)):
        page.bring_to_front()
        earn(page, gold)
        page.keyboard.press("s")
        page.wait_for_function("vconsole.app.file('_scores-main.vsave')")
    two.wait_for_timeout(500)
    two.evaluate("vconsole.app.shell.runner.reset()")
    assert two.evaluate(f"{GAME}.best") == "2 1"


def test_two_games_of_one_name_on_one_origin_keep_theirs_apart(open_page, export, purse):
    first = open_page()
    assert open_page(site=export(purse), context=first.context).evaluate(f"{GAME}.starts") == 1


def test_version_1_opens_and_an_authors_game_keeps_its_saves_at_a_new_address(
    open_page, export, tmp_path
):
    write_cart(tmp_path / "purse" / "__init__.py", CART)
    (tmp_path / "purse" / "cart.toml").write_text('author = "Ann"')
    fill = (FIXTURES / "page-storage-1.js").read_text()
    first = open_page(
        site=export(tmp_path / "purse"), before=lambda page: page.add_init_script(fill)
    )
    assert first.evaluate(f"{GAME}.starts") == 42
    second = open_page(site=export(tmp_path / "purse"), context=first.context)
    assert second.evaluate(f"{GAME}.starts") == 43


def test_refused_storage_is_told_and_the_game_runs(open_page):
    refuse = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
    page = open_page(before=lambda page: page.add_init_script(refuse))
    page.get_by_text("lets the page store nothing").wait_for()
    earn(page, 1)


def test_full_storage_is_told_and_the_save_can_still_be_had(open_page, origin):
    def no_room(page):
        quota = {"origin": origin, "quotaSize": 1}
        page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)

    page = open_page(before=no_room)
    page.get_by_text("storage is full").wait_for()
    assert stored(page, "starts.vsave").startswith(b"vconsoleSAVE")


def test_files_pass_both_ways(open_page, purse, home, tmp_path):
    page = open_page("seed=5")
    earn(page, 2)
    snapshot, replay, world = page.evaluate(
        """(_, { app } = vconsole) =>
        [[...app.snapshot()], [...app.replay()], app.shell.runner.core.state_hash()]"""
    )
    desktop = Console(purse)
    desktop.restore(bytes(snapshot))
    assert (desktop.cart.gold, desktop.state_hash()) == (2, world)
    (tmp_path / "run.vreplay").write_bytes(bytes(replay))
    played = vconsole("replay", tmp_path / "run.vreplay", "--headless", "--cart", purse)
    assert (played.returncode, json.loads(played.stdout)["state_hash"]) == (0, world)

    desktop.cart.gold = 77
    drop(page, "purse.vsnap", desktop.snapshot())
    page.wait_for_function(f"{GAME}.gold == 77")
    for _ in range(3):
        run = vconsole(
            "run", purse, "--headless", "--ticks=20", "--record", tmp_path / "run.vreplay"
        )
    drop(page, "starts.vsave", next(home.rglob("starts.vsave")).read_bytes())
    page.wait_for_function(f"{GAME}.starts == 4")
    drop(page, "run.vreplay", (tmp_path / "run.vreplay").read_bytes())
    page.wait_for_function("vconsole.app.shell.runner.core.notices.text.startsWith('End of the')")
    world = page.evaluate("vconsole.app.shell.runner.core.state_hash()")
    assert world == json.loads(run.stdout)["state_hash"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [("cart=/lib/os.py", "no cart"), ("machine=zx", "machine"), ("seed=1e3", "whole number")],
)
def test_a_wrong_address_is_refused_in_words(open_page, query, cause):
    page = open_page(query, wait=False)
    page.wait_for_function("window.vconsole?.error", timeout=120_000)
    assert cause in page.evaluate("vconsole.error")
    assert "Traceback" not in page.inner_text("body")
