"""Draws in the present theme: for the widgets, and for a cart that wants to match them."""

from ..api.screen import Screen
from .geometry import BAR, HEIGHT, ROW, WIDTH, Align, Area, Box, close_box, right_end, row_of
from .strings import Word, word_in
from .text import columns, cut, text_style, wrapped
from .themes import theme_for

_PATTERNS = {
    "checks": (2, 2, ((0, 0), (1, 1))),
    "dots": (4, 2, ((0, 0), (2, 1))),
    "sparse": (4, 4, ((0, 0), (2, 2))),
}
"""A tile's width and height, and the pixels set in it."""


class Pen:
    """Draws lines and patterns in pixels, as thick as suits the display."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.y = max(1, screen.height // 480)
        self.x = self.y * (2 if screen.display.aspect < 0.6 else 1)

    def inside(self, area: Box, lines: int = 1) -> Box:
        return area.inset(lines * self.x, lines * self.y)

    def fill(self, area: Box, ink: int) -> None:
        self._screen.fill_rect(*area, ink)

    def outline(self, area: Box, ink: int) -> None:
        self.bevel(area, ink, ink)

    def bevel(self, area: Box, upper: int, lower: int) -> None:
        fill = self._screen.fill_rect
        fill(area.x, area.y, area.width, self.y, upper)
        fill(area.x, area.bottom - self.y, area.width, self.y, lower)
        fill(area.x, area.y, self.x, area.height, upper)
        fill(area.right - self.x, area.y, self.x, area.height, lower)

    def pattern(self, area: Box, ink: int, name: str) -> None:
        """The pattern is fixed to the screen, so that neighbouring areas join up."""
        width, height, spots = _PATTERNS[name]
        left, top = max(0, area.x), max(0, area.y)
        view = self._screen.pixels[top : max(0, area.bottom), left : max(0, area.right)]
        for x, y in spots:
            view[(y - top) % height :: height, (x - left) % width :: width] = ink

    def cross(self, area: Box, ink: int) -> None:
        for shift in range(2 if area.width > 8 else 1):
            left, right = area.x + shift, area.right - 1 - (area.width > 8) + shift
            self._screen.line(left, area.y, right, area.bottom - 1, ink)
            self._screen.line(left, area.bottom - 1, right, area.y, ink)


class Painter:
    """Draws the parts that widgets are made of."""

    def __init__(self, screen: Screen, language: str, first_ink: int | None) -> None:
        display = screen.display
        self.screen = screen
        self.theme = theme_for(display.family, display.shades, first_ink)
        self.inks = self.theme.inks
        self.font, self.scale, self.character = text_style(display)
        self.language = language
        self.pen = Pen(screen)

    def pixels(self, box: Area) -> Box:
        return Box(*box).pixels(self.screen.display)

    def desktop(self) -> None:
        """Fills the screen with the family's backdrop."""
        whole = self.pixels((0, 0, WIDTH, HEIGHT))
        self.pen.fill(whole, self.inks.desktop)
        if self.theme.pattern:
            self.pen.pattern(whole, self.inks.dark, self.theme.pattern)

    def panel(self, box: Area, title: str = "") -> Box:
        """Draws a panel, or with a title a window. Returns the room inside it."""
        frame = Box(*box)
        if not title:
            self.box(self.pixels(frame), self.inks.paper)
            return frame.inset(2, 2)
        self.window(frame, title, closable=False)
        return Box(frame.x + 4, frame.y + BAR + 1, frame.width - 8, frame.height - BAR - 5)

    def text(self, box: Area, text: str, ink: int | None = None, align: Align = "left") -> None:
        """One line, centred in the box's height, or from the top as many as it has rows for."""
        area, ink = Box(*box), self.inks.text if ink is None else ink
        rows = area.height // ROW
        if rows < 2:
            self.line(area, text, ink, align)
            return
        length = columns(area.width, self.screen.display)
        lines = list(wrapped(self._translated(text), length))
        if len(lines) > rows:
            lines[rows - 1 :] = [cut(lines[rows - 1] + "…", length)]
        for row, line in enumerate(lines):
            self.line(row_of(area, row), line, ink, align)

    def _translated(self, text: str) -> str:
        return word_in(self.language, text) if isinstance(text, Word) else text

    def pair(self, box: Box, label: str, value: str, ink: int, paper: int | None = None) -> None:
        """Two columns. The value is cut only to leave the label half of the line."""
        length = columns(box.width, self.screen.display)
        value = cut(value, max(length - len(label) - 1, length // 2))
        self.line(box, value, ink, "right", paper)
        self.line(box, cut(label, length - len(value) - bool(value)), ink, "left", paper)

    def line(
        self, box: Box, text: str, ink: int, align: Align = "left", paper: int | None = None
    ) -> Box:
        """Returns the pixels that the text takes. `paper` is laid under them first."""
        area = self.pixels(box)
        text = cut(self._translated(text), columns(box.width, self.screen.display))
        width, height = len(text) * self.character, self.font.height * self.scale[1]
        spare = area.width - width
        x = area.x + {"left": 0, "center": (spare + 1) // 2, "right": spare}[align]
        taken = Box(x, area.y + (area.height - height + 1) // 2, width, height)
        if paper is not None and text:
            ground = taken.inset(-2 * self.pen.x, 0)
            self.pen.fill(ground._replace(y=area.y, height=area.height), paper)
        self.screen.text(text, taken.x, taken.y, ink, self.font, scale=self.scale)
        return taken

    def box(self, area: Box, ink: int, sunken: bool = False) -> None:
        pen, inks = self.pen, self.inks
        pen.fill(area, ink)
        if self.theme.edge != "bevel":
            pen.outline(area, inks.dark)
        elif sunken:
            pen.bevel(area, inks.dark, inks.light)
        else:
            pen.bevel(area, inks.light, inks.dark)

    def shadow(self, frame: Box) -> None:
        if fall := self.theme.shadow:
            self.pen.fill(self.pixels(frame.moved(fall, fall)), self.inks.dark)

    def window(self, frame: Box, title: str, closable: bool) -> None:
        pen, inks, style = self.pen, self.inks, self.theme.title
        area, bar = self.pixels(frame), frame._replace(height=BAR)
        strip, words = self.pixels(bar), bar.inset(2 * BAR + 4 if closable else 8, 1)
        self.shadow(frame)
        self.box(area, inks.paper)
        if style == "double":
            rule = self.pixels((frame.x + 1, frame.y + 5, frame.width - 2, frame.height - 6))
            ink = inks.text if inks.light == inks.paper else inks.light
            pen.fill(area, inks.paper)
            pen.outline(pen.inside(area, -1), inks.dark)
            pen.outline(rule, ink)
            pen.outline(pen.inside(rule, 2), ink)
            self.line(words, title, inks.text, "center", inks.paper)
            if closable:
                sign = Box(frame.x + 6, words.y, 18, words.height)
                self.line(sign, "[•]", inks.text, paper=inks.paper)
            return
        self.box(strip, inks.title)
        if style == "hatched":
            pen.pattern(pen.inside(strip, 2), inks.dark, "dots")
            self.line(words, title, inks.title_text, "center", inks.title)
        else:
            indent = close_box(frame).width * closable + 4
            self.line(right_end(bar, bar.width - indent - 4).moved(-4, 0), title, inks.title_text)
        if closable:
            self._close_box(close_box(frame))

    def _close_box(self, box: Box) -> None:
        pen, inks = self.pen, self.inks
        self.box(self.pixels(box), inks.title)
        if self.theme.title == "hatched":
            pen.cross(self.pixels(box.inset(4, 3)), inks.dark)
        else:
            pen.fill(self.pixels(box.inset(5, 4)), inks.light)
            pen.outline(self.pixels(box.inset(5, 4)), inks.dark)


class Look:
    """From `Gui.look`. Its methods take units, and `font` and `scale` suit `screen.text`."""

    def __init__(self, painter: Painter) -> None:
        self.screen, self.inks = painter.screen, painter.inks
        self.font, self.scale = painter.font, painter.scale
        self.pixels, self.desktop = painter.pixels, painter.desktop
        self.panel, self.text = painter.panel, painter.text
