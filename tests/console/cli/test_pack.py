import json
import os
import shutil
import zipfile

import pytest
from click.testing import CliRunner

from tests.console.shell.driver import Driver
from tests.support import SUMO, run_together, vconsole, write_cart
from vconsole import Console
from vconsole.cli import app
from vconsole.devtools import pack as packing
from vconsole.devtools import trial
from vconsole.runtime.loading.loader import load_cart

SOURCE = """
    from pathlib import Path
    class Game(Cart):
        words: str = (Path(__file__).parent / "data" / "words.xyz").read_text()
"""


@pytest.fixture
def rocks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = write_cart(tmp_path / "rocks/__init__.py", SOURCE).parent
    return add(folder, "cart.toml", "data/words.xyz")


@pytest.fixture
def in_process(monkeypatch):
    """Spares the start of two Pythons for each pack."""
    monkeypatch.setattr(packing, "run_trial", trial._run)


def add(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("" if name.endswith((".toml", ".py")) else name)
    return folder


def pack(*arguments):
    return CliRunner().invoke(app, ["pack", *map(str, arguments)])


def names_in(path):
    with zipfile.ZipFile(path) as archive:
        return archive.namelist()[1:]


def test_all_but_clutter_goes_in_and_it_runs_away_from_its_source(rocks, tmp_path):
    clutter = [".git", "__pycache__", "env", "old.vcart", "out.zip", "notes.txt~", "empty"]
    add(rocks, ".git/HEAD", "__pycache__/a.pyc", "env/pyvenv.cfg", "env/lib.py", "old.vcart")
    add(rocks, "notes.txt~", "LICENCE", "../shared/tune.mml")
    (rocks / "out.zip").touch()
    (rocks / "empty").mkdir()
    (rocks / "music").symlink_to(tmp_path / "shared")
    (rocks / "tunes.py").write_text("TUNES = 'music/{}.mml'")
    told = pack(rocks, "--out", rocks / "out.zip").stdout
    assert names_in(rocks / "out.zip") == [
        *("LICENCE", "__init__.py", "cart.toml", "data/words.xyz", "music/tune.mml"),
        "tunes.py",
    ]
    assert all(f"left out {name}: " in told for name in clutter)
    assert "copied music/tune.mml through a link" in told
    assert "will not link" not in told

    state = Console(rocks).state_hash()
    shutil.move(rocks / "out.zip", "renamed.vcart")
    shutil.rmtree(rocks)
    (tmp_path / "temp").mkdir()
    environment = os.environ | {"TMPDIR": str(tmp_path / "temp")}
    done = vconsole("run", "renamed.vcart", "--headless", "--ticks=1", env=environment)
    assert [json.loads(done.stdout)[key] for key in ("cart", "state_hash")] == ["rocks", state]
    assert not list((tmp_path / "temp").iterdir())


@pytest.mark.usefixtures("in_process")
def test_the_bytes_depend_on_the_content_alone(rocks, tmp_path):
    (rocks / "cart.toml").write_text("name = 'rocks'\ntitle = 'Rocks'")
    other = add(shutil.copytree(rocks, tmp_path / "é/elsewhere"), "b", "e\u0301", ".DS_Store")
    add(rocks, "\xe9", "b")
    (other / "e\u0301").write_text("\xe9")
    os.utime(other / "b", (0, 0))
    (other / "b").chmod(0o700)
    pack(rocks)
    pack(other, "--out", "other.vcart")
    pack("other.vcart", "--out", "again.vcart")
    assert len({(tmp_path / f"{n}.vcart").read_bytes() for n in ("rocks", "other", "again")}) == 1


@pytest.mark.usefixtures("in_process")
def test_a_one_file_cart_takes_what_it_opens_or_names(rocks, tmp_path):
    source = """
        from pathlib import Path
        SEEN = load_text("".join(["se", "en"]))
        class Game(Cart):
            def later(self, n, name):
                load_bytes("BOSS.bin"), load_text(f"levels/{n:02}.txt"), load_text(name + ".mml")
                return (Path(__file__).parent / "art").iterdir()
    """
    wanted = ["a.mml", "art/a", "boss.bin", "levels/01.txt", "levels/02.txt", "seen"]
    add(tmp_path, *wanted, "levels/plan.doc", "levels/._01.txt", "diary.txt")
    told = pack(write_cart(tmp_path / "My Game.py", source)).stdout
    assert names_in("my_game.vcart") == ["My Game.py", *wanted]
    assert "packed boss.bin, for My Game.py, line 7" in told
    assert "cannot be known" in told


@pytest.mark.usefixtures("in_process")
def test_a_pack_links_with_its_source_and_can_be_dropped_on_the_window(rocks):
    pack(SUMO)
    consoles = Console(SUMO), Console("sumo.vcart")
    consoles[0].link(consoles[1])
    run_together(consoles, 60)
    assert consoles[0].world_hash(20) == consoles[1].world_hash(20)
    driver = Driver()
    driver.shell.play("sumo.vcart")
    assert driver.shell.runner.title == "sumo"


PRIVATE = [
    *(".env", ".vscode/settings.json", "data/.secret.xyz", "prod.env", "id_rsa", "run.vreplay"),
    *("a.vsnap", "game.vsave", "debug.log", "rocks-finding.txt", "Screenshot 1.png"),
]


@pytest.mark.usefixtures("in_process")
@pytest.mark.parametrize("alone", [False, True], ids=["folder", "one file"])
def test_private_files_and_links_out_stay_at_home(rocks, tmp_path, alone):
    add(rocks, *PRIVATE, "../diary/monday.txt")
    (rocks / "diary").symlink_to(tmp_path / "diary")
    (rocks / "data/day").symlink_to(tmp_path / "diary/monday.txt")
    (rocks / "data/alias").symlink_to(rocks / ".env")
    (rocks / "up").symlink_to("..")
    entry = "game.py" if alone else "__init__.py"
    write_cart(rocks / entry, SOURCE + "    def later(n): return f'data/{n}.xyz', f'{n}.png'")
    told = pack(rocks / entry, "--out", "out.vcart").stdout
    rest = ["data/words.xyz", "game.py"] if alone else [entry, "cart.toml", "data/words.xyz"]
    assert names_in("out.vcart") == rest
    assert "left out data/day: a link out of the cart" in told
    assert load_cart("out.vcart").digest == load_cart(rocks / entry).digest


@pytest.mark.usefixtures("in_process")
def test_private_files_and_links_out_go_in_if_the_cart_loads_or_names_them(rocks, tmp_path):
    add(rocks, ".a", ".b", ".c", ".manual", "demo.vreplay")
    add(tmp_path / "common", "__init__.py", "maths.py", "more.py", "unused.py", "table", ".env")
    (tmp_path / "common/maths.py").write_text("from . import more\nNAME = 'table'")
    (rocks / "common").symlink_to(tmp_path / "common")
    (rocks / "cart.toml").write_text("manual = '.manual'")
    source = """
    load_text("".join([".", "a"]))
    def later(n):
        from .common.maths import NAME
        return load_text(".b"), f"{n}.vreplay"
    """
    write_cart(rocks / "__init__.py", SOURCE + source)
    told = pack(rocks).stdout
    assert names_in("rocks.vcart") == [
        *(".a", ".b", ".manual", "__init__.py", "cart.toml", "common/__init__.py"),
        *("common/maths.py", "common/more.py", "common/table", "data/words.xyz", "demo.vreplay"),
    ]
    assert "left out the rest of common" in told
    assert load_cart("rocks.vcart").digest == load_cart(rocks).digest


def appending(line):
    return lambda folder: write_cart(folder / "__init__.py", SOURCE + "    " + line.format(folder))


@pytest.mark.usefixtures("in_process")
@pytest.mark.parametrize(
    ("spoil", "status", "cause"),
    [
        (lambda folder: add(folder, "Data/x"), 2, "'Data' and 'data' differ only in case"),
        (lambda folder: add(folder, "what?"), 2, "Windows forbids"),
        (lambda folder: (folder / "a").symlink_to("nowhere"), 2, "nowhere, which is missing"),
        (lambda folder: (folder / "a").symlink_to("."), 2, "a folder that it is in"),
        (lambda folder: os.mkfifo(folder / "pipe"), 2, "pipe: not a file"),
        (lambda folder: (folder / "cart.toml").write_text("cover='c.png'"), 2, "c.png is missing"),
        (lambda f: (f / "cart.toml").write_text("cover='cart.toml'"), 2, "must be a PNG"),
        (lambda f: (f / "cart.toml").write_text("manual='../outside'"), 2, "outside the cart"),
        (appending("load_text('..' + '/outside')"), 2, "line 6 loads"),
        (appending("def later(): load_text('../outside')"), 2, "from outside the cart"),
        (appending("Path('{}/cart.toml').read_text()"), 2, "from outside the cart"),
        (appending("load_text('kept~')"), 2, "which is left out"),
        (appending("1 / 0"), 1, "ZeroDivisionError"),
        (appending("assert Path(__file__).with_name('kept~').exists()"), 1, "away from its source"),
    ],
)
def test_what_would_not_run_elsewhere_is_refused(rocks, spoil, status, cause):
    spoil(add(rocks, "../outside", "kept~"))
    result = pack(rocks)
    assert (result.exit_code, cause in result.stderr) == (status, True), result.stderr
    assert not (rocks.parent / "rocks.vcart").exists()


def test_it_writes_over_nothing_but_a_pack(rocks):
    assert pack(rocks, "--out", rocks / "data/words.xyz").exit_code == 2
    assert (rocks / "data/words.xyz").read_text() == "data/words.xyz"
