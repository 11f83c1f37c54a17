"""The Windows wheel, under Wine. The sdist is not built there: zig needs locks that Wine lacks."""

import os
import shutil

from tests.systems.apps import TITLE, assert_plays_and_saves, export_app, write_game
from tests.systems.worlds import assert_same_worlds_pictures_and_sound

CAN_RUN = [
    *("tests/console/host/desktop", "tests/console/blitter"),
    *("tests/bios/storage", "tests/test_golden_frames.py", "tests/test_stored_formats.py"),
    "--ignore=tests/console/host/desktop/test_stopping.py",  # by POSIX signals
    "--ignore=tests/console/host/desktop/test_window.py",  # by Xvfb and xdotool
    "-k=not test_tls",  # it needs openssl
]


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
