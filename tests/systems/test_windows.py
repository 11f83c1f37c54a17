"""The Windows wheel, under Wine."""

import json
import os
import shutil
import sys

from tests.support import ROOT
from tests.systems.apps import TITLE, assert_plays_and_saves, export_app, write_game
from tests.systems.pythons import run
from tests.systems.worlds import assert_same_worlds_pictures_and_sound

CAN_RUN = [
    *("tests/console/host/desktop", "tests/console/blitter"),
    *("tests/bios/storage", "tests/test_golden_frames.py", "tests/test_stored_formats.py"),
    "--ignore=tests/console/host/desktop/test_stopping.py",  # by POSIX signals
    "-k=not test_tls",  # it needs openssl
]
HEADLESS = "--headless", "--ticks=600", "--seed=1", "--set=autoplay=on"


def test_the_same_worlds(windows):
    assert_same_worlds_pictures_and_sound(windows)


def test_saves_two_consoles_on_one_folder_tcp_and_the_command_line(windows):
    windows.run_tests(*CAN_RUN)


def test_a_real_window_and_accented_paths(windows, tmp_path):
    command = *windows.command, "-m", "vconsole", "run", write_game(tmp_path).name
    assert_plays_and_saves(command, os.environ | windows.environment, tmp_path)


def test_an_authors_game_as_a_program(windows, tmp_path):
    app = export_app(windows, tmp_path)
    assert app.name == f"{TITLE}.exe"
    shutil.rmtree(tmp_path / "café")
    shutil.copy(windows.command[1].with_name("ucrtbase.dll"), app.parent)  # as Windows has it
    without_python = os.environ | windows.environment | {"WINEPATH": ""}
    assert_plays_and_saves(["wine", app], without_python, tmp_path)


def test_the_source_installs_with_no_compiler(windows, tmp_path):
    (sdist,) = (ROOT / "dist").glob("*.tar.gz")
    tools = (
        "--dest",
        tmp_path,
        "--platform=win_amd64",
        "--python-version=3.11",
        "--only-binary=:all:",
    )
    run(sys.executable, "-m", "pip", "download", *tools, "setuptools", "cffi", "ziglang==0.17.1")
    offline = "--isolated", "--no-index", "--find-links=.", "--no-deps", "--target=site"
    windows.run("-m", "ensurepip")
    windows.run("-m", "pip", "install", *offline, sdist, cwd=tmp_path)
    arguments = "-m", "vconsole", "run", "linewars", *HEADLESS
    there = windows.run(*arguments, cwd=tmp_path / "site")
    assert json.loads(there) == json.loads(run(sys.executable, *arguments))
