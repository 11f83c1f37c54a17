"""What a cart's digest covers, and which sources are refused."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, write_cart
from vconsole import Console, ConsoleError
from vconsole.runtime.diagnostics.source import MAX_SOURCE_BYTES
from vconsole.runtime.loading.loader import load_cart

SOURCE = """
    FIRST = load_text("".join(["fi", "rst"]))
    class Game(Cart):
        first: str = FIRST
        def later(self, n):
            return load_text(f"levels/{n}.txt"), load_bytes("hero.png"), open("debug.log", "a")
"""


@pytest.fixture(params=["__init__.py", "game.py"], ids=["folder", "one file"])
def cart(tmp_path, request):
    entry = write_cart(tmp_path / "game" / request.param, SOURCE)
    entry.with_name("levels").mkdir()
    for name in ("cart.toml", "first", "levels/1.txt", "hero.png"):
        (entry.parent / name).write_bytes(b"# a\n# b\n")
    return entry


@pytest.mark.parametrize("name", ["first", "levels/1.txt", "levels/2.txt", "hero.png"])
def test_the_digest_follows_the_data(cart, name):
    before = load_cart(cart).digest
    (cart.parent / name).write_text("other")
    assert load_cart(cart).digest != before


def test_the_digest_follows_the_names(cart):
    before = load_cart(cart).digest
    (cart.parent / "levels/1.txt").rename(cart.parent / "levels/2.txt")
    assert load_cart(cart).digest != before


def test_the_digest_ignores_line_ends_the_place_and_what_lies_about(cart, tmp_path):
    copy = shutil.copytree(cart.parent, tmp_path / "copy")
    for path in filter(lambda path: path.is_file(), copy.rglob("*")):
        path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    for name in ("run.vreplay", "a.vsnap", "shot.png", "debug.log", ".env", "game.vcart"):
        (copy / name).write_text(name)
    assert load_cart(copy / cart.name).digest == load_cart(cart).digest


def test_a_picture_that_only_a_data_file_names_counts(tmp_path):
    write_cart(tmp_path / "__init__.py", "class Game(Cart): pass")
    (tmp_path / "cart.toml").touch()
    (tmp_path / "cast.json").write_text('["bat.png"]')
    before = load_cart(tmp_path).digest
    (tmp_path / "bat.png").touch()
    assert load_cart(tmp_path).digest != before


def test_one_speed_in_bobolis_cast_changes_its_digest(tmp_path):
    copy = shutil.copytree(ROOT / "carts/boboli", tmp_path / "boboli")
    assert load_cart(copy).digest == load_cart("boboli").digest
    cast = copy / "assets/cast.toml"
    cast.write_text(re.sub(r"speed = \d+", "speed = 7", cast.read_text("utf-8"), count=1), "utf-8")
    assert load_cart(copy).digest != load_cart("boboli").digest


def test_a_cart_loaded_again_has_its_new_assets(cart):
    assert load_cart(cart).program is load_cart(cart).program
    cart.with_name("first").write_text("new")
    assert Console(cart).cart.first == "new"


def test_so_has_one_that_keeps_what_it_opens_late_or_from_outside(tmp_path):
    source = """
        from functools import cache
        word = cache(lambda: load_text("".join(["../wo", "rd"])))
        class Game(Cart):
            word: str = ""
            def on_start(self, system): self.word = word()
    """
    cart = write_cart(tmp_path / "game/game.py", source)
    for word in ("old", "new"):
        (tmp_path / "word").write_text(word)
        assert Console(cart).cart.word == word


def test_a_carts_module_has_a_spec(cart):
    module = sys.modules[load_cart(cart).module]
    assert (module.__spec__.name, module.__spec__.origin) == (module.__name__, str(cart))


@pytest.mark.parametrize("module", ["__init__.py", "part.py"])
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        *(("x = 1".encode(code), "UTF-16.*save it as UTF-8") for code in ("utf-16", "utf-16-be")),
        ("\n\nx = 'é'".encode("cp1252"), "another encoding: save it as UTF-8"),
        (b"0," * 1_500_000, "limited to 512 KB"),
        (b"x = " + b"-" * 100_000 + b"1", "nested too deeply"),
    ],
    ids=["utf-16", "unmarked", "cp1252", "large", "deep"],
)
def test_a_source_that_python_cannot_take_is_refused_by_name(tmp_path, module, source, cause):
    write_cart(tmp_path / "__init__.py", "from . import part")
    (tmp_path / "cart.toml").touch()
    (tmp_path / module).write_bytes(source)
    with pytest.raises(ConsoleError, match=f"{module}: .*{cause}"):
        load_cart(tmp_path)


def test_all_the_sources_together_have_a_limit(tmp_path):
    for name in ("__init__", *"abcdefghijklmnop"):
        (tmp_path / f"{name}.py").write_bytes(b"#" * MAX_SOURCE_BYTES)
    (tmp_path / "cart.toml").touch()
    with pytest.raises(ConsoleError, match="8 MB in all"):
        load_cart(tmp_path)


def test_a_seed_gives_the_same_trials_after_a_number_is_edited(tmp_path):
    source = """
        class Game(Cart):
            unused: tuple[int, ...] = tuple({})
            places: int = 0
            def update(self, system):
                print(system.mouse.x, system.mouse.y)
    """
    script = "import sys; from vconsole.testing import fuzz; fuzz(sys.argv[1], trials=16)"
    seen = []
    for numbers in ([101, 150], [*range(102, 190)]):
        cart = write_cart(tmp_path / "game.py", source.format(numbers))
        command = [sys.executable, "-c", script, cart]
        seen.append(subprocess.run(command, capture_output=True, check=True, cwd=tmp_path).stdout)
    assert seen[0] == seen[1] != b""
