import pytest

from tests.support import vconsole, write_cart
from vconsole import Console, ConsoleError

SOURCE = """
    LEVEL = load_text("Data/level.txt", lambda text: [int(line) for line in text.split("\\n")])

    class Game(Cart):
        level: list[int] = LEVEL
        raw: bytes = load_bytes("data/LEVEL.TXT")
"""


def cart_with(folder, content):
    (folder / "data").mkdir()
    if content is not None:
        (folder / "data" / "level.txt").write_bytes(content)
    return write_cart(folder / "game.py", SOURCE)


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_files_are_found_beside_the_cart_in_any_case_and_encoding(tmp_path, encoding):
    content = "1\r\n2".encode(encoding)
    cart = Console(cart_with(tmp_path, content)).cart
    assert (cart.level, cart.raw) == ([1, 2], content)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "level.txt is missing: put the file there, or correct its name in game.py, line 3"),
        (b"1\nx", "level.txt: invalid literal"),
        (b"\0\1", "level.txt: not a text file"),
        (bytes((16 << 20) + 1), "level.txt: larger than the limit of 16 MB"),
    ],
    ids=["missing", "malformed", "binary", "huge"],
)
def test_a_bad_file_is_refused_by_name(tmp_path, content, cause):
    with pytest.raises(ConsoleError, match=cause):
        Console(cart_with(tmp_path, content))


def test_the_command_line_shows_no_traceback_for_it(tmp_path):
    result = vconsole("run", cart_with(tmp_path, b"x"), "--headless", "--ticks=1")
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
