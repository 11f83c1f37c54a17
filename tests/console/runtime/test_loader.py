import pytest

from tests.support import ROOT, write_cart
from vconsole import CartError, Console, ConsoleError
from vconsole.runtime.loading.loader import load_cart

GAME = "class Game(Cart):\n    x: int = {}\n"


def test_carts_of_the_same_name_stay_apart_and_an_edit_is_seen(tmp_path):
    places = [tmp_path / "a/game.py", tmp_path / "é b/game.py", tmp_path / "a/game.py"]
    found = [Console(write_cart(path, GAME.format(n))).cart.x for n, path in enumerate(places)]
    assert found == [0, 1, 2]


def test_a_folder_cart_with_relative_imports_and_a_windows_manifest(tmp_path):
    folder = tmp_path / "My Game"
    write_cart(folder / "game.py", GAME.format(3))
    write_cart(folder / "__init__.py", "from .game import Game")
    (folder / "CART.TOML").write_bytes('Title = "Jeu d\'été"\r\n\r\n'.encode("utf-8-sig"))
    cartridge = load_cart(folder)
    assert (cartridge.manifest.name, cartridge.manifest.title) == ("my_game", "Jeu d'été")
    assert Console(cartridge).cart.x == 3


def test_a_bundled_cart_is_the_same_by_any_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "linewars").mkdir()
    names = ["linewars", "LineWars", "carts/linewars", ROOT / "carts/linewars"]
    assert len({load_cart(name).program for name in names}) == 1


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ("format = 2", "needs a newer vconsole"),
        ("titel = 'x'", "did you mean 'title'"),
        ("title = 3", r"Expected `str`.*title"),
        ("\ntitle = ", "line 2|end of document"),
        ("[pad]\nfire = ['z']", "unknown pad button 'fire'"),
        ("[pad]\na = ['nokey']", "unknown key 'nokey'"),
        pytest.param("x = " + "[" * 5000, "nested too deeply", id="deep"),
    ],
)
def test_a_bad_manifest_is_refused(tmp_path, manifest, message):
    write_cart(tmp_path / "__init__.py", GAME.format(0))
    (tmp_path / "cart.toml").write_text(manifest)
    with pytest.raises(ConsoleError, match=f"cart.toml: .*({message})"):
        load_cart(tmp_path)


def test_what_is_not_a_cart_is_refused(tmp_path):
    two = GAME.format(0) + "class Other(Cart): pass"
    for source, message in (
        (tmp_path, "has no cart.toml"),
        (write_cart(tmp_path / "none.py", ""), "it has none"),
        (write_cart(tmp_path / "two.py", two), "it has Game, Other"),
        (write_cart(tmp_path / "notes.txt", ""), "a cart is a .py file"),
        ("lineswar", "did you mean 'linewars'"),
        (int, "not a subclass"),
    ):
        with pytest.raises(ConsoleError, match=message):
            load_cart(source)


def test_an_error_at_import_is_the_carts(tmp_path):
    with pytest.raises(CartError) as caught:
        load_cart(write_cart(tmp_path / "game.py", "1 / 0"))
    assert isinstance(caught.value.__cause__, ZeroDivisionError)
