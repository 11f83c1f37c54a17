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
