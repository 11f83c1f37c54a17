"""Touches a page as a player does, with several fingers, and reads the console's state."""

PHONE = {"has_touch": True, "is_mobile": True, "viewport": {"width": 390, "height": 740}}


def python(page, expression):
    """The value of an expression that may use `shell`, and `cart`, which is in front."""
    return page.evaluate(
        """(expression) => {
          const globals = vconsole.python.toPy({ app: vconsole.app });
          const code = `import json; shell = app.shell; cart = shell.front.shown.program.cart
json.dumps((${expression}), default=str)`;
          return JSON.parse(vconsole.python.runPython(code, { globals }));
        }""",
        expression,
    )


def frames(page, count=4):
    until = page.evaluate("vconsole.frames") + count
    page.wait_for_function(
        "(until) => vconsole.frames >= until || vconsole.state.closed", arg=until
    )


class Fingers:
    """A place is the name of a control of the pad, or (x, y) in a picture of 320 by 200."""

    def __init__(self, page):
        self.page, self._down = page, {}
        self.session = page.context.new_cdp_session(page)

    def spot(self, place):
        named = isinstance(place, str)
        box = self.page.locator(f"[data-name={place}]" if named else "#screen").bounding_box()
        x, y = (160, 100) if named else place
        return box["x"] + box["width"] * x / 320, box["y"] + box["height"] * y / 200

    def put(self, place, finger=0):
        self.put_at(*self.spot(place), finger)

    def put_at(self, x, y, finger=0):
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {"x": x, "y": y, "id": finger}
        self._send(kind, [*self._down.values()])

    def lift(self, finger=0):
        self._send("touchEnd", [self._down.pop(finger)])

    def tap(self, *places):
        for place in places:
            x, y = self.spot(place)
            # One call, or a busy machine could make a long press of it.
            self.page.touchscreen.tap(x, y)
            frames(self.page, 6)

    def _send(self, kind, points):
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


PROBE = '''
from vbios import Button, Cart

class Probe(Cart):
    """Notes all its input. F4 turns typing on and off."""

    log: list[str] = []
    held: list[str] = []
    text: str = ""
    typing: bool = False
    broken: bool = False
    ticks: int = 0

    def update(self, system):
        keys, mouse, pad = system.keyboard, system.mouse, system.pads[0]
        self.ticks += 1
        self.typing ^= keys.pressed("f4")
        if self.typing:
            self.text = (self.text[:-1] if keys.pressed("backspace") else self.text) + keys.text
        self.held = [*keys.__state__.down, *(b.name for b in Button if pad.held(b))]
        clicks = [name for name in ("left", "middle", "right") if mouse.pressed(name)]
        self.held += [f"mouse {name}" for name in mouse.__state__.down]
        self.log += keys.__state__.shortcuts + [b.name for b in Button if pad.pressed(b)]
        self.log += [f"move {mouse.x // 40},{mouse.y // 40}"] * (mouse.moved and not clicks)
        self.log += [f"click {name}" for name in clicks]
        self.log += [f"wheel {mouse.wheel}"] * bool(mouse.wheel)
        assert not self.broken

    def draw(self, screen):
        screen.clear(1)
'''
MANIFEST = """
format = 1
name = "probe"
title = "Probe"

[pad]
a = ["space", "lctrl"]
up = ["w", "up"]
right = ["d", "right"]
"""


def write_probe(folder):
    (folder / "__init__.py").write_text(PROBE)
    (folder / "cart.toml").write_text(MANIFEST)
    return folder


def seen(page):
    """What the probe has noted since the last call."""
    frames(page, 8)
    return python(page, "[[*cart.log], cart.log.clear()][0]")


def held(page):
    frames(page)
    return set(python(page, "cart.held"))
