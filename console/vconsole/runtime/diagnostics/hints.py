"""Hints for common mistakes, above all of people who come from Pyxel or pygame."""

import re
from difflib import get_close_matches
from traceback import walk_tb

_DECLARE = "declare {} in the class, with a type and a starting value, as in `x: int = 0`"
_FOLDER = "a cart of several files is a folder with cart.toml and __init__.py"
# The nearest spelling would mislead: Pyxel's `circ` is filled, and our `circle` is not.
_FROM_PYXEL = {
    "cls": "clear(ink)",
    "fill": "clear(ink), or flood_fill(x, y, ink)",
    "blt|draw": "blit(sprite, x, y)",
    "bltm": "a TileMap's draw(screen, sheet)",
    "pset": "pixel(x, y, ink)",
    "pget": "get(x, y)",
    "rectb": "rect(x, y, w, h, ink); the filled one is fill_rect",
    "circ": "fill_circle(x, y, r, ink)",
    "circb": "circle(x, y, r, ink)",
    "elli": "fill_ellipse(x, y, rx, ry, ink), with the centre and the radii",
    "ellib": "ellipse(x, y, rx, ry, ink), with the centre and the radii",
    "tri": "fill_triangle(x0, y0, x1, y1, x2, y2, ink)",
    "trib": "triangle(x0, y0, x1, y1, x2, y2, ink)",
    "pal": "blit(sprite, x, y, remap={old: new}), or swap_inks({old: new})",
}
# Each pattern is sought in "Type: message", a line end, and the line of source. The first one wins.
_HINTS = {
    r"attribute '(\w+)' is read-only": _DECLARE.format(r"\1"),
    r"Required field '(\w+)' cannot follow": r"give it a starting value: `\1: int = 0`",
    r"no attribute '_value_'": "a pad takes a Button, as in Button.LEFT; names are for keys",
    r"^AttributeError: (\w+)\n.*\bButton\.\1|'Button' has no attribute": (
        "the buttons are UP, DOWN, LEFT, RIGHT, A, B, X, Y, START and SELECT"
    ),
    r"cannot define __(init|new)__": (
        "give fields their starting values, and set the rest up in on_start"
    ),
    r"(No module named|name) '(pyxel|pygame)'": (
        r"a cart does without \2: update(self, system) reads input from system, and "
        "draw(self, screen) draws on screen"
    ),
    r"relative import with no known parent": f"{_FOLDER}: move this file into one",
    r"relative import beyond top-level": "a cart imports only from inside its own folder",
    r"cannot import name '(\w+)' from '(?!vbios)\w+(\.\w+)*' .*\nfrom \. import": (
        r"put \1.py beside this file, or correct the name"
    ),
    r"No module named '\.([\w.]+)'": r"put \1.py in the cart's folder, or correct the name",
    r"No module named '(\w+)'": (
        rf"if \1.py is yours, say `from . import \1`; {_FOLDER}. If not, install it"
    ),
    r"name '(Cart|Button|Screen|System|Record|Local|Inks|sprite|load_\w+)' is not defined": (
        r"add `from vbios import \1`"
    ),
    r"name 'screen' is not defined": "only draw(self, screen) has the screen",
    r"name 'system' is not defined": (
        "read input in update(self, system), and keep in fields what draw needs"
    ),
    r"^UnboundLocalError.*variable '(\w+)'": (
        r"what changes belongs in a field: declare `\1: int = 0` in the class, and use self.\1"
    ),
    r"^FileNotFoundError": (
        "load_bytes, load_text and load_sprite find a file beside the source, wherever it is run"
    ),
    **{
        rf"'(Screen|Surface)' object has no attribute '({name})'": f"call {ours}"
        for name, ours in _FROM_PYXEL.items()
    },
    r"'System' object has no attribute '(btn\w?|key\w*|pad)'": (
        'ask system.pads[0].held(Button.LEFT), or system.keyboard.pressed("space")'
    ),
    r"'System' object has no attribute '(playm?|stop)'": (
        "call system.sound.play(effect), system.sound.stop() or system.sound.music(tune)"
    ),
    r"'System' object has no attribute 'rnd[if]'": "call system.random.randint or uniform",
    r"'System' object has no attribute 'frame_count'": "system.ticks counts the updates",
    r"^TypeError.*\n.*\bscreen\.\w+\(.*(\(|\[)[^()]*,[^()]*(\)|\])": (
        "a place is two arguments, x and y, and a colour is an ink from 0 to 255"
    ),
    r"^\w+Error.*\n.*\bscreen\.text\( *[\d.]+ *,": "the text comes first: text(words, x, y, ink)",
    r"takes 0 positional arguments but 1 was given": "a method's first parameter is self",
    r"invalid keyword argument for StructMeta": (
        "a cart's keywords are canvas, inks, present, settings, settings_file, players, "
        "automatic_link and state_version; its title goes in cart.toml"
    ),
}


def hint_for(error: BaseException, summary: str, line: str) -> str:
    for sign, hint in _HINTS.items():
        if found := re.search(sign, f"{summary[:500]}\n{line[:200]}"):
            return found.expand(hint)
    return _other_name(error) if isinstance(error, AttributeError) else ""


def _other_name(error: AttributeError) -> str:
    found = re.search(r"'(\w+)' object has no attribute '(\w+)'", str(error))
    if not found:
        return ""
    # An assignment does not say which object refused it, but it is nearly always `self`.
    frames = [frame for frame, _ in walk_tb(error.__traceback__)]
    owner = error.obj if error.name or not frames else frames[-1].f_locals.get("self")
    names = [name for name in dir(owner) if not name.startswith("_")]
    if type(owner).__name__ != found[1]:
        return ""
    close = get_close_matches(found[2], names, n=3)
    guess = f"did you mean {' or '.join(close)}?" if close else ""
    if hasattr(owner, "__struct_fields__") and not type(owner).__module__.startswith("vbios"):
        return f"{guess} If not, " * bool(guess) + _DECLARE.format(found[2])
    return guess or f"it has {', '.join(names)}" * type(owner).__module__.startswith("vbios")
