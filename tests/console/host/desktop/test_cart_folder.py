import shutil

import pytest

from tests.support import console_on_disk, write_cart
from vconsole.host.desktop.host import Desktop
from vconsole.runtime.loading.loader import load_cart
from vconsole.shell.live_runner import Launch, LiveRunner

COUNTER = """
class Game(Cart):
    runs: int = 0

    def on_start(self, system):
        self.runs = (system.saves.load("runs", int) or 0) + {step}
        system.saves.store("runs", self.runs)
"""


def runs(path):
    return LiveRunner(Desktop(), Launch(load_cart(path), "vga", 0, {})).core.program.cart.runs


@pytest.fixture
def carts(tmp_path):
    return [write_cart(tmp_path / f"{n}/main.py", COUNTER.format(step=n)) for n in (1, 100)]


def test_namesakes_keep_their_own_saves(carts, home):
    assert [runs(path) for path in carts * 2] == [1, 100, 2, 200]
    assert sorted(path.name for path in (home / "carts").iterdir()) == ["main", "main.2"]


def test_both_find_the_saves_from_before_folders_had_owners(carts, home):
    console_on_disk(carts[0], home / "carts/main")
    assert [runs(path) for path in carts * 2] == [2, 101, 3, 201]


def test_saves_follow_a_cart_that_is_edited_copied_or_moved(carts, tmp_path):
    assert [runs(path) for path in carts] == [1, 100]
    write_cart(carts[1], COUNTER.format(step=10))
    assert runs(carts[1]) == 110
    copy = shutil.copytree(carts[1].parent, tmp_path / "copy") / "main.py"
    assert runs(copy) == 120
    copy.unlink()
    assert runs(write_cart(tmp_path / "moved/main.py", COUNTER.format(step=5))) == 125


def test_a_file_named_like_a_bundled_game_leaves_its_saves_alone(tmp_path, home):
    assert runs(write_cart(tmp_path / "xhess.py", COUNTER.format(step=1))) == 1
    assert [path.name for path in (home / "carts").iterdir()] == ["xhess.2"]


def test_a_cart_named_like_a_windows_device_gets_a_folder_that_windows_allows(tmp_path, home):
    write_cart(tmp_path / "game/__init__.py", COUNTER.format(step=1))
    (tmp_path / "game/cart.toml").write_text('name = "con"')
    assert runs(tmp_path / "game") == 1
    assert [path.name for path in (home / "carts").iterdir()] == ["con_"]
