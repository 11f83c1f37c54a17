import sys
from pathlib import PureWindowsPath

import pytest

from tests.support import vconsole, write_cart
from vconsole.host.desktop import terminal

CODES = "\x1b]0;x\x07\x9b2J\r\u202e\u2066"
SPELT = r"\x1b]0;x\x07\x9b2J\r\u202e\u2066"


def test_only_controls_are_spelt_out(capsys):
    terminal.warn(f"é 日本\t{CODES}\udc80\nnext")
    assert capsys.readouterr().err == f"vconsole: é 日本\t{SPELT}\\udc80\nnext\n"


@pytest.mark.parametrize(
    ("line", "arguments"),
    [
        ("raise ValueError(load_bytes('codes').decode())", ["run", "--headless", "--ticks=1"]),
        ("update = lambda *_: fail()", ["run", "--headless", "--ticks=1"]),
        ("update = lambda *_: fail()", ["fuzz", "--seed=1"]),
        ("update = lambda *_: fail()", ["pack"]),
        ("__import__('warnings').warn(WORD)", ["run", "--headless", "--ticks=1"]),
        ("pass", ["pack", CODES]),
    ],
)
def test_no_command_passes_on_escape_codes(tmp_path, line, arguments):
    (tmp_path / "codes").write_bytes(CODES.encode())
    source = f"""
        WORD = load_bytes("codes").decode()
        def fail(): raise ValueError(WORD)
        class Game(Cart):
            {line}
    """
    cart = write_cart(tmp_path / "game.py", source)
    done = vconsole(arguments[0], cart, *arguments[1:], cwd=tmp_path)
    assert SPELT in done.stdout + done.stderr
    assert not set(done.stdout + done.stderr) & set("\x1b\x07\x9b\u202e\u2066")


@pytest.mark.skipif(sys.platform == "win32", reason="no such file can be made")
def test_nor_do_the_notes_of_pack(tmp_path):
    write_cart(tmp_path / "__init__.py", "class Game(Cart): pass")
    for name in ("cart.toml", f".{CODES}"):
        (tmp_path / name).touch()
    assert f"left out .{SPELT}: hidden" in vconsole("pack", ".", cwd=tmp_path).stdout


@pytest.mark.parametrize(
    ("path", "written"),
    [(r"C:\a\b.py", r"C:\a\b.py"), (r"C:\My Games\a", r'"C:\My Games\a"'), ("R&D", '"R&D"')],
)
def test_paths_are_quoted_for_cmd_on_windows(monkeypatch, path, written):
    monkeypatch.setattr(terminal.sys, "platform", "win32")
    assert terminal.quoted(PureWindowsPath(path)) == written
