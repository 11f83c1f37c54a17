"""Files dropped on the console, on the desktop's own disk."""

import pytest

from tests.support import KEEPSAKE
from vconsole import Console
from vconsole.host.desktop.events import _dropped
from vconsole.host.desktop.host import Desktop
from vconsole.runtime.playback import recording
from vconsole.runtime.stored.envelope import SAVE, Save
from vconsole.shell.host import Dropped, DroppedFile
from vconsole.shell.shell import Shell
from vconsole.shell.snapshot_slots import snapshot_of

FORTY_ONE = SAVE.pack(Save(bytes([41])))


def shell_with(cart=None, ticks=0):
    shell = Shell(Desktop(), [])
    if cart:
        shell.play(str(cart))
    for _ in range(ticks):
        shell.tick()
    return shell


def test_a_snapshot_starts_its_bundled_cart():
    played = shell_with("molecule", 40).runner.core
    shell = shell_with()
    shell.open_file(DroppedFile("any name", snapshot_of(played)))
    assert (shell.runner.title, shell.runner.core.ticks) == ("Molecule", 40)


def test_a_snapshot_goes_into_the_running_cart():
    shell = shell_with(KEEPSAKE, 10)
    data = snapshot_of(shell.runner.core)
    shell.tick()
    shell.open_file(DroppedFile("keepsake.vsnap", data))
    assert shell.runner.core.ticks == 10


def test_a_replay_plays_to_the_same_world():
    played = shell_with("molecule", 40).runner.core
    shell = shell_with()
    shell.open_file(DroppedFile("run.vreplay", recording(played)))
    for _ in range(50):
        shell.tick()
    assert shell.runner.summary()["state_hash"] == played.state_hash()


@pytest.mark.parametrize("name", ["runs.vsave", "runs (2).vsave", "runs~0a1b2c.replaced"])
def test_a_save_is_read_and_the_old_one_kept(home, name):
    shell = shell_with(KEEPSAKE)
    old = next(home.rglob("runs.vsave")).read_bytes()
    shell.open_file(DroppedFile(name, FORTY_ONE))
    assert shell.runner.core.program.cart.runs == 42
    assert old in [path.read_bytes() for path in home.rglob("*.replaced")]


@pytest.mark.parametrize(
    ("cart", "name", "data", "cause"),
    [
        (KEEPSAKE, "runs.vsave", FORTY_ONE[:-1], "truncated"),
        (KEEPSAKE, "photo.png", b"\x89PNG", "no save, snapshot or replay"),
        (KEEPSAKE, "big.txt", b" " * (1 << 20 | 1), "limited to 1 MB"),
        (None, "runs.vsave", FORTY_ONE, "start the game"),
        (None, "old.vsnap", Console(KEEPSAKE).snapshot(), "start the cart 'keepsake' first"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_opened_changes_nothing(cart, name, data, cause):
    shell = shell_with(cart, 5)
    core = shell.runner.core
    shell.open_file(DroppedFile(name, data))
    assert (shell.runner.core, core.ticks) == (core, 5)
    assert cause in core.notices.text


def test_the_window_reads_data_and_leaves_carts_to_the_loader(tmp_path):
    for name in ("a.vsnap", "a.VREPLAY", "a.vsave", "a game.txt"):
        (tmp_path / name).write_bytes(b"data")
        assert _dropped(tmp_path / name) == DroppedFile(name, b"data")
    assert _dropped(KEEPSAKE) == Dropped(str(KEEPSAKE))
    assert "gone.vsnap" in _dropped(tmp_path / "gone.vsnap").text
