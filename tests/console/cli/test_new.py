import shutil
import subprocess
import sys

import pytest

from tests.console.shell.driver import Watching
from tests.support import vconsole
from vconsole import Button, Console
from vconsole.runtime.loading.loader import load_cart


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new") / "deep" / "café-racer 2"
    assert vconsole("new", folder).returncode == 0
    return folder


def test_it_is_named_after_its_folder(made):
    manifest = load_cart(made).manifest
    assert (manifest.name, manifest.title) == ("café-racer_2", "Café Racer 2")


def test_its_own_tests_and_the_fuzzer_pass(made):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", made.name]
    tests = subprocess.run(command, cwd=made.parent, capture_output=True, text=True)
    assert "2 passed" in tests.stdout, tests.stdout
    fuzzed = vconsole("fuzz", made, "--seconds=0", "--seed=1")
    assert (fuzzed.returncode, "1 round of fuzz.py" in fuzzed.stdout) == (0, True)


@pytest.mark.parametrize("template", ["platformer", "shooter", "adventure"])
@pytest.mark.slow
def test_each_template_passes_its_own_tests_and_plays_from_its_pack(template, tmp_path):
    assert vconsole("new", tmp_path / "game", "--template", template).returncode == 0
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "game"]
    tests = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert tests.returncode == 0, tests.stdout
    assert vconsole("pack", tmp_path / "game", "--out", tmp_path / "game.vcart").returncode == 0
    loose, packed = (Console(tmp_path / name) for name in ("game", "game.vcart"))
    assert (loose.frame() == packed.frame()).all()


def test_every_coin_can_be_reached(made):
    start = Console(made).cart.round
    coins, seen, places = set(start.level.find("o")), set(), [(start.x, start.y, 0, False)]
    while places and coins:
        place = places.pop()
        for direction, jump in [(way, jump) for way in (-1, 0, 1) for jump in (False, True)]:
            start.x, start.y, start.fall, start.grounded = place
            for _ in range(4):
                start.step(direction, jump)
            reached = (start.x, start.y, start.fall, start.grounded)
            rough = (start.x // 4, start.y // 4, start.fall // 1, start.grounded)
            places += [reached] * (rough not in seen)
            seen.add(rough)
        coins = start.level.find("o")
    assert start.won


def test_the_pad_moves_the_hero(made):
    console = Console(made)
    before = console.cart.round.x
    console.press(Button.RIGHT)
    console.run(10)
    assert console.cart.round.x == before + 20


@pytest.fixture
def copy(made, tmp_path, monkeypatch):
    monkeypatch.setattr("gc.collect", lambda: 0)  # only for speed
    return shutil.copytree(made, tmp_path / "copy")


def test_an_edited_level_shows_at_once_and_other_edits_keep_the_round(copy):
    watching = Watching(copy)
    watching.cart.round.coins = 3
    (copy / "rules.py").write_text((copy / "rules.py").read_text() + "# edited\n")
    watching.play()
    assert ("Reloaded" in watching.message, watching.cart.round.coins) == (True, 3)
    (copy / "level.txt").write_text("@..o\n====\n")
    watching.play()
    assert (watching.cart.round.level.rows, watching.cart.round.coins) == (["@..o", "===="], 0)


@pytest.mark.parametrize(
    ("level", "told"),
    [("", "and has 0"), ("@@", "and has 2"), ("@.\n.O", "line 2 has 'O'"), ("@\to", "'\\t'")],
)
def test_a_mistake_in_the_level_names_the_file(copy, level, told):
    (copy / "level.txt").write_text(level)
    message = Watching(copy).message
    assert (message.startswith("level.txt: "), told in message) == (True, True), message


def test_the_view_follows_the_hero_in_a_large_level(copy):
    frames = []
    for beyond in (0, 30):
        rows = ["." * 20] * (10 + beyond) + ["o" + "." * 16 + "@..", "=" * 20, "#" * 20]
        (copy / "level.txt").write_text("\n".join("." * beyond + row for row in rows))
        frames.append(Watching(copy).runner.frame(captions=False))
    assert (frames[0] == frames[1]).all()


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        (".", "is not empty (it has mine.txt)"),
        ("mine.txt", "not a folder"),
        ("mine.txt/x", "cannot make"),
    ],
)
def test_it_never_overwrites(tmp_path, target, cause):
    (tmp_path / "mine.txt").write_text("mine")
    result = vconsole("new", target, cwd=tmp_path)
    assert (result.returncode, cause in result.stderr) == (2, True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"mine.txt": "mine"}


def test_a_fresh_repository_counts_as_empty_and_a_bundled_name_gets_saves_of_its_own(tmp_path):
    (tmp_path / "xhess" / ".git").mkdir(parents=True)
    assert vconsole("new", ".", cwd=tmp_path / "xhess").returncode == 0
    assert load_cart(tmp_path / "xhess").manifest.name == "my_xhess"
