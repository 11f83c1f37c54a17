import socket
import time

import numpy as np
import pytest

from tests.console.shell.driver import Driver
from tests.support import BOUNCE, KEEPSAKE, MACHINES, SUMO, colours_in, write_cart
from vbios import Button
from vconsole.hardware.input.keys import KEY_AT_USB_CODE
from vconsole.host.desktop.host import Desktop
from vconsole.runtime.loading.cart_info import info_of
from vconsole.runtime.loading.loader import bundled_carts, load_cart, preview_cart
from vconsole.runtime.playback import Playback, recording
from vconsole.runtime.stored.replay import parse_replay
from vconsole.shell.host import HOT_KEYS, Command
from vconsole.shell.preferences import PreferenceStore

UP, DOWN, LEFT, RIGHT, A, B = list(Button)[:6]


def at_boot_menu():
    driver = Driver()
    driver.tap(A)
    assert not driver.cart.powering_on
    driver.cart.selected = "linewars"
    return driver


def test_a_pad_alone_picks_a_game_changes_machine_and_goes_back():
    driver = at_boot_menu()
    driver.tap(A)
    assert driver.shell.runner.title == "LineWars"
    driver.open("Machine")
    driver.tap(UP, A)
    assert driver.shell.runner.core.machine.name == "mcga"
    driver.open("Boot menu")
    driver.tap(A)
    assert (driver.shell.runner.title, driver.cart.selected) == ("Menu", "linewars")
    assert Driver().shell.runner.core.machine.name == "mcga"
    driver.tap(B, A)
    assert driver.shell.closed


def test_power_on_ends_by_itself_and_differs_by_family():
    driver, frames = Driver(), set()
    driver.run(100)
    for machine in ("st", "ecs", "mcga"):
        driver.shell.switch(machine)
        frames.add(tuple(driver.shell.frames(0)[0][0, 0]))
    driver.run(30)
    assert (len(frames), driver.cart.powering_on) == (3, False)


def test_a_game_that_quits_returns_to_the_menu_only_if_it_came_from_there():
    from_menu, direct = at_boot_menu(), Driver("linewars")
    from_menu.tap(A)
    for driver in (from_menu, direct):
        driver.tap("escape", "return")
    assert (from_menu.shell.runner.title, from_menu.shell.closed) == ("Menu", False)
    assert direct.shell.closed


def test_host_and_join_from_the_boot_menu():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        PreferenceStore(Desktop(), print).change(port=probe.getsockname()[1])
    drivers = host, guest = at_boot_menu(), at_boot_menu()
    for driver, steps in ((guest, 2), (host, 1)):
        driver.cart.gui.focus("link")
        driver.tap(A, *[DOWN] * steps, A)
    deadline = time.monotonic() + 20
    while not all((line := d.shell.runner.core.line) and line.cable.connected for d in drivers):
        assert time.monotonic() < deadline
        host.run(1)
        guest.run(1)
    cable = host.shell.runner.core.line.cable
    assert (cable.host, cable._server.getsockname()[0]) == (True, "127.0.0.1")
    for driver in drivers:
        driver.shell.close()


def test_the_menu_over_a_duo_shows_the_other_console_a_pause_and_offers_no_snapshots():
    driver = Driver()
    driver.shell.play(str(SUMO), "loop://")
    driver.run(60)
    driver.shell.run_command(Command.MENU)
    driver.run(400)
    assert driver.shell.runners[1].core.status == "The other player has paused"
    assert driver.shell.services.slots == []
    driver.shell.run_command(Command.MENU)
    driver.shell.run_command(Command.REWIND)
    assert "off while linked" in driver.shell.runner.core.notices.text
    driver.run(100)
    assert driver.shell.runners[1].core.program.link_report.steps > 140


def test_what_cannot_be_played_is_refused_on_screen(tmp_path, capsys):
    driver = at_boot_menu()
    for path, message in (
        (write_cart(tmp_path / "notes.txt", ""), "is not a cart"),
        (write_cart(tmp_path / "bad.py", "1 / 0"), "ZeroDivisionError"),
    ):
        driver.shell.play(str(path))
        assert driver.shell.runner.title == "Menu"
        assert message in driver.shell.runner.core.notices.text


@pytest.mark.parametrize("machine", MACHINES)
def test_the_menu_lies_over_a_dimmed_game_that_waits_with_its_vram_untouched(machine):
    driver = Driver(BOUNCE)
    driver.shell.switch(machine)
    driver.cart.x = 0
    core = driver.shell.runner.core
    plain = core.frame(captions=False)
    driver.shell.run_command(Command.MENU)
    driver.tap("left")
    (frame,) = driver.shell.frames(0)
    assert colours_in(frame[:, : frame.shape[1] // 8]) == {(0, 0, 0), (63, 63, 63)}
    assert frame.max() == 255
    assert core.ticks == 0
    assert np.array_equal(core.machine.video.scanout(), plain)


def test_snapshots_have_thumbnails_and_an_unreadable_one_is_kept(home):
    driver, folder = Driver(KEEPSAKE), home / "carts/keepsake/snapshots"
    folder.mkdir(parents=True)
    (folder / "1.vsnap").write_bytes(b"junk")
    driver.tap(RIGHT)
    driver.open("Snapshots")
    assert [slot.when for slot in driver.shell.services.slots[:2]] == ["", "Unreadable"]
    driver.tap(DOWN, A, LEFT, A, RIGHT, A)
    assert driver.shell.services.slots[1].thumbnail.any()
    assert (folder / "1.unreadable").read_bytes() == b"junk"
    later = Driver(KEEPSAKE)
    later.open("Snapshots")
    later.tap(DOWN, A, A)
    assert (later.cart.x, later.shell.menu) == (2, None)


def test_a_full_slot_is_replaced_only_when_asked_or_with_a_copy_kept(home):
    driver, folder = Driver(KEEPSAKE), home / "carts/keepsake/snapshots"
    driver.shell.run_command(Command.SAVE_SNAPSHOT)
    first = (folder / "quick.vsnap").read_bytes()
    driver.tap(RIGHT)
    driver.open("Snapshots")
    driver.tap(A, LEFT, A, A)  # Save, and then Cancel
    assert [path.read_bytes() for path in folder.iterdir()] == [first]
    driver.back_to_the_game()
    driver.shell.run_command(Command.SAVE_SNAPSHOT)
    assert (
        (folder / "quick.vsnap").read_bytes() != first == (folder / "quick.replaced").read_bytes()
    )


def test_a_remapped_key_works_is_remembered_and_replays():
    driver = Driver(BOUNCE)
    driver.open("Keys and gamepad")
    driver.tap(DOWN, DOWN, DOWN, A, "q")
    assert driver.shell.services.bindings("keyboard")["LEFT"] == "Q"
    driver.back_to_the_game()
    for each in (driver, Driver(BOUNCE)):
        each.tap("left", "q")
        assert each.cart.x == 156
    core = driver.shell.runner.core
    playback = Playback(parse_replay(recording(core)), core.cartridge)
    list(playback.play())
    assert playback.core.program.cart.x == 156


def test_taking_another_buttons_only_control_swaps_them():
    services = Driver(BOUNCE).shell.services
    services.listen("gamepad", "X")
    services.bind("gamepad", "y")
    assert [services.bindings("gamepad")[name] for name in "XY"] == ["y", "x"]
    services.reset_bindings("gamepad")
    assert [services.bindings("gamepad")[name] for name in "XY"] == ["x", "y"]


def test_sound_and_picture_choices_are_remembered_and_phosphor_tints_mono_only():
    driver = Driver(BOUNCE)
    driver.open("Sound and picture")
    driver.tap(LEFT, DOWN, RIGHT, DOWN, A)
    later = Driver(BOUNCE).shell
    values = later.preferences.values
    assert (values.volume, values.phosphor, values.scanlines) == (6, "green", True)
    assert (255, 255, 255) in colours_in(later.frames(0)[0])
    later.switch("vga-mono")
    assert colours_in(later.frames(0)[0]) == {(0, 0, 0), (0x33, 0xFF, 0x55)}


def test_reset_asks_first():
    driver = Driver(BOUNCE)
    driver.tap(LEFT)
    driver.open("Reset")
    driver.back_to_the_game()
    assert driver.cart.x == 156
    driver.open("Reset")
    driver.tap(A)
    assert driver.cart.x == 160


def test_preferences_merge_and_a_bad_file_is_set_aside(home):
    (home / "console").mkdir(parents=True)
    (home / "console/preferences.vsave").write_bytes(b"junk")
    notices = []
    one, other = (
        PreferenceStore(Desktop(), notices.append),
        PreferenceStore(Desktop(), notices.append),
    )
    one.change(volume=1, keys={"a": {"A": "q"}})
    other.change(machine="st", keys={"b": {"A": "w"}})
    values = PreferenceStore(Desktop(), print).values
    assert (values.volume, values.machine, [*values.keys]) == (1, "st", ["a", "b"])
    assert (len(notices), (home / "console/preferences.unreadable").read_bytes()) == (1, b"junk")


def test_hot_keys_leave_the_games_theirs():
    games = {"escape", "f10", *(f"f{number}" for number in range(3, 9))}
    for hot_key in HOT_KEYS:
        *modifiers, key = hot_key.split("+")
        assert key in set(KEY_AT_USB_CODE.values()) - games
        assert "ctrl" not in modifiers


@pytest.mark.parametrize(
    "info",
    [info_of(preview_cart(name), name) for name in bundled_carts()],
    ids=lambda info: info.source,
)
def test_a_bundled_cart_has_all_that_the_menus_show(info):
    assert info.cover is not None
    assert info.manual.startswith("# ")
    assert info.controls
    assert 0 < len(info.description) <= 85
    assert info.players == load_cart(info.source).program.__options__.players


def test_a_pause_outlasts_the_menu():
    driver = Driver(BOUNCE)
    for command in (Command.PAUSE, Command.MENU, Command.MENU):
        driver.shell.run_command(command)
        driver.run(5)
    assert driver.shell.runner.core.ticks == 0


def test_a_duo_keeps_a_score_once(tmp_path, home):
    source = (
        "class Game(Cart, players=2):\n def update(self, s):\n  if s.ticks == 9: s.scores.submit(7)"
    )
    driver = Driver()
    driver.shell.play(str(write_cart(tmp_path / "game.py", source)), "loop://")
    driver.run(40)
    assert len(Driver(tmp_path / "game.py").shell.runner.core.program.scores.table()) == 1
