import pytest

from tests.support import console_on_disk, tap
from vbios import Cart, Choice, Local, Menu, MenuStyle, Number, SettingsMenu, Text
from vconsole import Console, ConsoleError

STYLE = MenuStyle(20, 20, 200)
DECLARED = {
    "codename": Text("ACE", length=6),
    "key_damp": Choice("on", "off"),
    "rate": Number(20, low=5, high=30, step=5),
}
DEFAULTS = {"codename": "ACE", "key_damp": "on", "rate": 20}
CLEAN = "codename = Äijä\nkey_damp = off\nrate = 25\n"


class Game(Cart, settings=DECLARED, settings_file="GAME.SET"):
    menu: Local[SettingsMenu] = SettingsMenu()
    left: bool = False

    def update(self, system):
        self.left |= self.menu.update(system, STYLE)

    def draw(self, screen):
        self.menu.draw(screen, STYLE)


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def values(console):
    return dict(console._core.program.settings)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("cp1252") + b"\x1a",
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("Ä", "A\u0308").encode(),
        '# mine\n\n CodeName:"Äijä" ; me\nKEY DAMP\t=\tNo  # note\nrate=+25\nrate=25'.encode(),
    ],
)
def test_files_as_people_save_them(tmp_path, data):
    (tmp_path / "réglages.set").write_bytes(data)
    console = Console(Game, settings={"settings": "réglages.set"})
    assert values(console) == {"codename": "Äijä", "key_damp": "off", "rate": 25}


def test_the_order_of_sources(tmp_path, home):
    def start(**settings):
        return console_on_disk(Game, home, **settings)

    assert values(start()) == DEFAULTS
    start()._core.program.settings.store("rate", 5)
    assert values(start())["rate"] == 5
    (tmp_path / "game.set").write_text("rate = 10")
    assert values(start())["rate"] == 10
    (tmp_path / "other").write_text("rate = 15")
    assert values(start(settings="other"))["rate"] == 15
    assert values(start(settings="other", rate=30))["rate"] == 30


def test_a_missing_file_means_defaults_and_a_notice(tmp_path):
    (tmp_path / "GAME.SET").write_text("rate = 10")
    console = Console(Game, settings={"settings": "absent"})
    assert values(console) == DEFAULTS
    assert "no settings file absent" in console._core.notices.text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\nrate = 99", "line 2: setting rate must be a whole number from 5 to 30, not '99'"),
        (b"speed = 1", "line 1: unknown setting 'speed'.*codename, key_damp, rate"),
        (b"rate", "line 1: expected `name = value`"),
        (b"rate=5\nrate=10", "line 2: rate already has another value on line 1"),
        (b"key_damp = maybe", "one of on, off"),
        (b"codename = far too long", "at most 6"),
        (b"\0\1\2", "not a text file"),
        pytest.param(b"#" * 70000, "limit of 64 KB", id="huge"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, data, message):
    (tmp_path / "GAME.SET").write_bytes(data)
    with pytest.raises(ConsoleError, match=f"GAME.SET.*{message}"):
        Console(Game)


def test_the_settings_menu_edits_and_stores(home):
    console = console_on_disk(Game, home)
    tap(console, "return")
    console.type("\b\bxe of spades\n")
    console.run(10)
    tap(console, "down", "right", "down", "left", "left", "down")
    assert not console.cart.left
    tap(console, "return")
    assert console.cart.left
    expected = {"codename": "Axe of", "key_damp": "off", "rate": 10}
    assert values(console_on_disk(Game, home)) == expected


def test_escape_abandons_typing_and_then_leaves():
    console = Console(Game)
    tap(console, "return")
    console.type("x")
    tap(console, "escape", "lshift")
    assert (values(console), console.cart.left) == (DEFAULTS, False)
    tap(console, "escape")
    assert console.cart.left


def test_a_menu_wraps_and_follows_the_mouse():
    class Chooser(Cart):
        menu: Menu = Menu()
        chosen: list[str] = []

        def update(self, system):
            if item := self.menu.update(system, ["a", "b", "c"], STYLE):
                self.chosen.append(item)

        def draw(self, screen):
            self.menu.draw(screen, ["a", "b", "c"], STYLE)

    console = Console(Chooser)
    tap(console, "up", "return")
    console.click(5, 35)
    console.click(30, 35)
    console.run(5)
    assert console.cart.chosen == ["c", "b"]
    assert console.frame()[[25, 37, 49], 21, 0].tolist() == [0, 255, 0]
