"""What a newcomer gets wrong must be told with its file, its line and its hint."""

import pytest
from click.testing import CliRunner

from tests.console.shell.driver import Watching
from vconsole.cli import app

GAME = "from vbios import *\nclass Game(Cart):\n "
UPDATE, DRAW = GAME + "def update(self, system):\n  ", GAME + "def draw(self, screen):\n  "
FOLDER = {"cart.toml": "", "__init__.py": "from .game import Game"}
PLAIN = "from vbios import *\nclass Ship:\n x = 0\nclass Game(Cart):\n "

MISTAKES = {
    "set": (GAME + "seen: set[frozenset[int]] = set()", 3, "a sorted tuple"),
    "surface": (GAME + "ship: Surface = sprite('1')", 3, "module constant"),
    "plain class": (PLAIN + "ship: Ship = Ship()", 5, "class Ship(Record)"),
    "plain class in a bare list": (PLAIN + "ships: list = [Ship()]", 5, "vbios.Record"),
    "unknown type": (GAME + "ship: 'Ship' = None", 2, "define or import it"),
    "no default": (GAME + "x: int", 3, "x: int = 0"),
    "no default, second": (GAME + "x: int = 0\n y: int", 2, "y: int = 0"),
    "no annotation": (GAME + "n = 0\n def update(self, system): self.n += 1", 4, "declare n in"),
    "undeclared field": (UPDATE + "self.score = 1", 4, "declare score in"),
    "undeclared, read": (DRAW + "print(self.score)", 4, "declare score in"),
    "misspelt field": (GAME + "score: int = 0\n def update(self, s): self.scor = 1", 4, "score?"),
    "float in an int": (GAME + "x: int = 0\n def update(self, s): self.x += 0.5", 4, "as float"),
    "None in an int": (GAME + "x: int = None", 3, "int | None"),
    "__init__": (GAME + "def __init__(self): pass", 2, "on_start"),
    "global": ("n = 0\n" + UPDATE + "n += 1", 5, "self.n"),
    "update()": (GAME + "def update(self): pass", 3, "def update(self, system):"),
    "draw()": (GAME + "def draw(self): pass", 3, "def draw(self, screen):"),
    "update(dt)": (GAME + "def update(self, system, dt): pass", 3, "def update(self, system):"),
    "no self": (GAME + "def on_start(system): pass", 3, "def on_start(self, system):"),
    "async": (GAME + "async def update(self, system): pass", 3, "def update(self, system):"),
    "on_draw": (GAME + "def on_draw(self, screen): pass", 2, "name it draw"),
    "drawing in update": (UPDATE + "screen.clear(0)", 4, "only draw(self, screen)"),
    "input in draw": (DRAW + "system.pads", 4, "in update(self, system)"),
    "key for a button": (UPDATE + "system.pads[0].held('left')", 4, "Button.LEFT"),
    "Button.FIRE": (UPDATE + "Button.FIRE", 4, "LEFT"),
    "btn": (UPDATE + "system.btn(1)", 4, "pads[0].held"),
    "cls": (DRAW + "screen.cls(0)", 4, "clear(ink)"),
    "text order": (DRAW + "screen.text(5, 5, 'HI', 7)", 4, "text(words, x, y, ink)"),
    "rgb": (DRAW + "screen.clear((0, 0, 0))", 4, "an ink from 0 to 255"),
    "point": (DRAW + "screen.blit(sprite('1'), (4, 5))", 4, "x and y"),
    "circ": (DRAW + "screen.circ(1, 2, 3, 4)", 4, "call fill_circle("),
    "misspelt call": (DRAW + "screen.circel(1, 2, 3, 4)", 4, "did you mean circle"),
    "pal": (DRAW + "screen.pal(1, 2)", 4, "remap={old: new}"),
    "playm": (UPDATE + "system.playm(0)", 4, "sound.music(tune)"),
    "pyxel": (DRAW + "pyxel.cls(0)", 4, "draws on screen"),
    "no import": ("class Game(Cart): pass", 1, "from vbios import Cart"),
    "keyword": ("from vbios import *\nclass Game(Cart, title='x'): pass", 2, "cart.toml"),
    "syntax": (GAME + "def update(self, system)\n  pass", 3, "expected ':'"),
    "missing at import": (GAME + "x: str = load_text('a.txt')", 3, "put the file there"),
    "missing in update": (UPDATE + "load_text('a.txt')", 4, "put the file there"),
    "missing at start": (GAME + "def on_start(s, _): load_bytes('a')", 3, "put the file there"),
    "missing sprite": (GAME + "load_sprite('a.png')", 3, "put the file there"),
    "malformed": (GAME + "x: int = load_text('game.py', int)", 3, "invalid literal"),
    "open": (GAME + "open('level.txt')", 3, "load_text"),
    "relative, one file": ("from . import rules", 1, "a folder with cart.toml"),
    "sibling": (FOLDER | {"game.py": "import rules", "rules.py": ""}, 1, "from . import rules"),
    "absent sibling": (FOLDER | {"game.py": "from . import rules"}, 1, "put rules.py"),
    "absent module": (FOLDER | {"game.py": "from .rules import x"}, 1, "put rules.py"),
    "two carts": (GAME + "pass\nclass Title(Cart): pass", 4, "keep one"),
    "no cart": ("class Game: pass", "game.py", "class Game(Cart):"),
    "not imported": (FOLDER | {"__init__.py": ""}, "__init__.py", "from .game import Game"),
    "no __init__.py": ({"cart.toml": "", "game.py": ""}, "__init__.py", "add one"),
    "no cover": (
        FOLDER | {"cart.toml": "\ncover = 'c.png'", "game.py": GAME + "pass"},
        "cart.toml, line 2",
        "put the file there",
    ),
    "no manual": (
        FOLDER | {"cart.toml": "manual = 'm.txt'", "game.py": GAME + "pass"},
        "cart.toml, line 1",
        "put the file there",
    ),
}


@pytest.mark.parametrize(("files", "line", "hint"), MISTAKES.values(), ids=MISTAKES)
def test_in_the_terminal_and_on_the_screen(tmp_path, files, line, hint, monkeypatch):
    monkeypatch.setattr("gc.collect", lambda: 0)  # only for speed
    cart = tmp_path if isinstance(files, dict) else tmp_path / "game.py"
    for name, text in files.items() if isinstance(files, dict) else [("game.py", files)]:
        (tmp_path / name).write_text(text)
    place = f"game.py, line {line}" if isinstance(line, int) else line

    terminal = CliRunner().invoke(app, ["run", str(cart), "--headless", "--ticks=2"]).stderr
    watching = Watching(cart)
    while not watching.message and watching.runner.core.ticks < 60:
        watching.play(1)
    for told in (terminal.replace('", line', ", line"), watching.message):
        assert place in told, told
        assert hint in told, told
        assert "_vcart_" not in told
    assert "Traceback" not in terminal or hint != "put the file there"
