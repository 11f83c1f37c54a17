"""What the menus show of a cart: its place in the list, its progress and its actions."""

import pytest

from tests.console.shell.driver import Driver
from tests.support import write_cart
from vbios import Button
from vbios.rom import menu_pages
from vconsole.errors import ConsoleError
from vconsole.runtime.loading.loader import bundled_carts, preview_cart

CLIMB = """
from vbios import Button, Cart

class Climb(Cart, players=2):
    def update(self, system):
        system.scores.set_progress(f"Floor {system.ticks // 5}")

    def on_autoplay(self, system):
        return Button(0)
"""


def folder_cart(folder, manifest, source=CLIMB):
    folder.mkdir(parents=True)
    write_cart(folder / "__init__.py", source)
    (folder / "cart.toml").write_text(manifest)
    return folder


def own_titles():
    return [info.title for info in Driver().shell.services.infos[len(bundled_carts()) :]]


def test_the_library_is_listed_without_running_it_and_so_is_a_broken_cart(home):
    trap = f"open({str(home / 'ran')!r}, 'w').close()"
    folder_cart(home / "library/a", 'title = "Rocks"', trap)
    folder_cart(home / "library/b", "title = ")
    for name in ("c.py", "d.vcart", "notes.txt"):
        write_cart(home / "library" / name, trap)
    assert own_titles() == ["Rocks", "b", "c", "d.vcart"]
    driver = Driver()
    driver.tap(Button.A, *[Button.DOWN] * (len(bundled_carts()) + 3))
    driver.cart.gui.focus("about")
    driver.tap(Button.A)
    driver.shell.frames(0)
    assert driver.cart.about
    driver.tap(Button.B)
    assert not driver.cart.about
    assert not driver.shell.runner.crashed
    assert not (home / "ran").exists()


def test_carts_that_were_run_are_listed_newest_first_while_they_exist(tmp_path):
    for name in ("one", "two", "three", "one"):
        Driver(write_cart(tmp_path / f"{name}.py", CLIMB)).shell.close()
    (tmp_path / "three.py").unlink()
    assert own_titles() == ["one", "two"]


@pytest.mark.parametrize(("autoplay", "line"), [("off", "Floor 2"), ("on", "")])
def test_the_boot_menu_has_the_players_progress(tmp_path, autoplay, line):
    cart = write_cart(tmp_path / "climb.py", CLIMB)
    driver = Driver(cart, autoplay=autoplay)
    driver.run(14)
    assert driver.shell.runner.core.program.files.writes == (3 if line else 0)
    driver.shell.show_boot_menu()
    assert driver.shell.services.progress(str(cart)) == line


def test_actions_are_named_in_the_key_strip_and_on_the_remapping_page(tmp_path):
    driver = Driver()
    driver.shell.play(str(folder_cart(tmp_path / "c", 'actions = {a = "Fire"}')), "loop://")
    assert "Fire: Space  B: E" in driver.shell.router.legends()[0][0]
    assert "'Fire (A)'" in repr(menu_pages.buttons(driver.shell.services, "keyboard", 0))


@pytest.mark.parametrize("line", ['z = "Fire"', 'a = ""', 'a = "Fire the cannon"'])
def test_a_bad_action_is_refused(tmp_path, line):
    with pytest.raises(ConsoleError, match=r"cart\.toml"):
        preview_cart(str(folder_cart(tmp_path / "c", f"[actions]\n{line}")))
