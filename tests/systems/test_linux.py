"""The Linux wheels and the sdist, outside the checkout."""

import json
import os
import shutil
import sys

import pytest

from tests.support import BOUNCE, ROOT
from tests.systems.apps import assert_plays_and_saves, export_app
from tests.systems.pythons import install, run
from tests.systems.worlds import assert_same_worlds_pictures_and_sound

NEWEST = "3.15"
USE_THE_LIBRARIES = [
    *("tests/console/formats", "tests/console/runtime", "tests/console/host/desktop"),
    *("tests/console/cli", "tests/bios/storage", "tests/test_stored_formats.py"),
    "-k=not same_by_any_name",  # to a wheel, the checkout's cart is another
]


@pytest.mark.parametrize(
    ("system", "version"),
    [("linux-aarch64", "3.14"), ("linux-64", "3.12"), ("linux-64", "3.13"), ("linux-64", "3.14")],
)
def test_the_same_worlds(tmp_path, system, version):
    assert_same_worlds_pictures_and_sound(install(tmp_path / "python", system, version))


@pytest.mark.parametrize(("version", "lowest"), [("3.11", True), (NEWEST, False)])
def test_the_oldest_and_the_newest_of_everything(tmp_path, version, lowest):
    python = install(tmp_path / "python", "linux-64", version, lowest=lowest)
    assert_same_worlds_pictures_and_sound(python)
    python.run_tests(*USE_THE_LIBRARIES)


def test_a_wheel_exports_a_page_and_a_program_with_no_compiler(tmp_path, display):
    python = install(tmp_path / "python", "linux-64", "3.13", extras="[app]")
    python.environment["VCONSOLE_CACHE"] = str(tmp_path / "cache")
    python.run("-m", "vconsole", "export", BOUNCE, "--out", "site", cwd=tmp_path)
    assert (tmp_path / "site/index.html").exists()
    assert not list((tmp_path / "cache").glob("*.wasm")), "nothing was compiled"
    app = export_app(python, tmp_path)
    (tmp_path / "python").rename(tmp_path / "gone")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/xdotool").symlink_to(shutil.which("xdotool"))
    assert_plays_and_saves([app], {"PATH": str(tmp_path / "bin"), "DISPLAY": display}, tmp_path)


def test_the_largest_game_as_a_program(tmp_path):
    app = export_app(
        install(tmp_path / "python", "linux-64", "3.14", extras="[app]"), tmp_path, "boboli"
    )
    headless = "--headless", "--ticks=600", "--set=autoplay=on"
    there = run(app, *headless, env={"VCONSOLE_HOME": str(tmp_path)})
    assert there == run(sys.executable, "-m", "vconsole", "run", "boboli", *headless)


def test_the_source_installs_with_no_compiler(tmp_path):
    (sdist,) = (ROOT / "dist").glob("*.tar.gz")
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    environment = os.environ | {"CC": "no-such-compiler"}
    run(tmp_path / "venv/bin/pip", "install", "--no-cache-dir", sdist, env=environment)
    arguments = "-m", "vconsole", "run", "linewars", "--headless", "--ticks=60", "--seed=1"
    there = run(tmp_path / "venv/bin/python", *arguments, cwd=tmp_path)
    assert json.loads(there) == json.loads(run(sys.executable, *arguments))
