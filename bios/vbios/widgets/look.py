"""Lines, patterns and small signs in pixels, as thick as suits the display."""

from ..api.screen import Screen
from .geometry import BAR, HEIGHT, ROW, WIDTH, Area, Box, right_end, row_of
from .kinds import Align
from .layers import close_box
from .strings import Word, word_in
from .text import columns, cut, lettering, wrapped
from .themes import theme_for

_WEAVES = {
    "checks": (2, 2, ((0, 0), (1, 1))),
    "dots": (4, 2, ((0, 0), (2, 1))),
    "ghost": (4, 4, ((0, 0), (2, 2))),
}
"""A tile's width and height, and the pixels set in it."""


class Pen:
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

    def weave(self, area: Box, ink: int, pattern: str) -> None:
        """The pattern is fixed to the screen, so that neighbouring areas join up."""
        width, height, spots = _WEAVES[pattern]
        left, top = max(0, area.x), max(0, area.y)
        view = self._screen.pixels[top : max(0, area.bottom), left : max(0, area.right)]
        for x, y in spots:
            view[(y - top) % height :: height, (x - left) % width :: width] = ink

    def cross(self, area: Box, ink: int) -> None:
        for shift in range(2 if area.width > 8 else 1):
            left, right = area.x + shift, area.right - 1 - (area.width > 8) + shift
            self._screen.line(left, area.y, right, area.bottom - 1, ink)
            self._screen.line(left, area.bottom - 1, right, area.y, ink)


class Look:
    """From `Gui.look`. Its methods take units, and `font` and `scale` suit `screen.text`."""

    def __init__(self, screen: Screen, language: str, first_ink: int | None) -> None:
        display = screen.display
        self.screen = screen
        self._theme = theme_for(display.family, display.shades, first_ink)
        self.inks = self._theme.inks
        self.font, self.scale, self._character = lettering(display)
        self._language = language
        self._pen = Pen(screen)

    def pixels(self, box: Area) -> Box:
        return Box(*box).pixels(self.screen.display)

    def desktop(self) -> None:
        """Fills the screen with the family's backdrop."""
        whole = self.pixels((0, 0, WIDTH, HEIGHT))
        self._pen.fill(whole, self.inks.desktop)
        if self._theme.weave:
            self._pen.weave(whole, self.inks.dark, self._theme.weave)

    def panel(self, box: Area, title: str = "") -> Box:
        """Draws a panel, or with a title a window. Returns the room inside it."""
        frame = Box(*box)
        if not title:
            self._plate(self.pixels(frame), self.inks.paper)
            return frame.inset(2, 2)
        self._window(frame, title, closable=False)
        return Box(frame.x + 4, frame.y + BAR + 1, frame.width - 8, frame.height - BAR - 5)

    def text(self, box: Area, text: str, ink: int | None = None, align: Align = "left") -> None:
        """One line, centred in the box's height, or from the top as many as it has rows for."""
        area, ink = Box(*box), self.inks.text if ink is None else ink
        rows = area.height // ROW
        if rows < 2:
            self._line(area, text, ink, align)
            return
        length = columns(area.width, self.screen.display)
        lines = list(wrapped(self._translated(text), length))
        if len(lines) > rows:
            lines[rows - 1 :] = [cut(lines[rows - 1] + "…", length)]
        for row, line in enumerate(lines):
            self._line(row_of(area, row), line, ink, align)

    def _translated(self, text: str) -> str:
        return word_in(self._language, text) if isinstance(text, Word) else text

    def _pair(self, box: Box, label: str, value: str, ink: int, paper: int | None = None) -> None:
        """Two columns. The value is cut only to leave the label half of the line."""
        length = columns(box.width, self.screen.display)
        value = cut(value, max(length - len(label) - 1, length // 2))
        self._line(box, value, ink, "right", paper)
        self._line(box, cut(label, length - len(value) - bool(value)), ink, "left", paper)

    def _line(
        self, box: Box, text: str, ink: int, align: Align = "left", paper: int | None = None
    ) -> Box:
        """Returns the pixels that the text takes. `paper` is laid under them first."""
        area = self.pixels(box)
        text = cut(self._translated(text), columns(box.width, self.screen.display))
        width, height = len(text) * self._character, self.font.height * self.scale[1]
        spare = area.width - width
        x = area.x + {"left": 0, "center": (spare + 1) // 2, "right": spare}[align]
        taken = Box(x, area.y + (area.height - height + 1) // 2, width, height)
        if paper is not None and text:
            ground = taken.inset(-2 * self._pen.x, 0)
            self._pen.fill(ground._replace(y=area.y, height=area.height), paper)
        self.screen.text(text, taken.x, taken.y, ink, self.font, scale=self.scale)
        return taken

    def _plate(self, area: Box, ink: int, sunken: bool = False) -> None:
        pen, inks = self._pen, self.inks
        pen.fill(area, ink)
        if self._theme.edge != "bevel":
            pen.outline(area, inks.dark)
        elif sunken:
            pen.bevel(area, inks.dark, inks.light)
        else:
            pen.bevel(area, inks.light, inks.dark)

    def _shadow(self, frame: Box) -> None:
        if fall := self._theme.shadow:
            self._pen.fill(self.pixels(frame.moved(fall, fall)), self.inks.dark)

    def _window(self, frame: Box, title: str, closable: bool) -> None:
        pen, inks, style = self._pen, self.inks, self._theme.title
        area, bar = self.pixels(frame), frame._replace(height=BAR)
        strip, words = self.pixels(bar), bar.inset(2 * BAR + 4 if closable else 8, 1)
        self._shadow(frame)
        self._plate(area, inks.paper)
        if style == "double":
            rule = self.pixels((frame.x + 1, frame.y + 5, frame.width - 2, frame.height - 6))
            ink = inks.text if inks.light == inks.paper else inks.light
            pen.fill(area, inks.paper)
            pen.outline(pen.inside(area, -1), inks.dark)
            pen.outline(rule, ink)
            pen.outline(pen.inside(rule, 2), ink)
            self._line(words, title, inks.text, "center", inks.paper)
            if closable:
                sign = Box(frame.x + 6, words.y, 18, words.height)
                self._line(sign, "[•]", inks.text, paper=inks.paper)
            return
        self._plate(strip, inks.title)
        if style == "hatched":
            pen.weave(pen.inside(strip, 2), inks.dark, "dots")
            self._line(words, title, inks.title_text, "center", inks.title)
        else:
            indent = close_box(frame).width * closable + 4
            self._line(right_end(bar, bar.width - indent - 4).moved(-4, 0), title, inks.title_text)
        if closable:
            self._close_box(close_box(frame))

    def _close_box(self, box: Box) -> None:
        pen, inks = self._pen, self.inks
        self._plate(self.pixels(box), inks.title)
        if self._theme.title == "hatched":
            pen.cross(self.pixels(box.inset(4, 3)), inks.dark)
        else:
            pen.fill(self.pixels(box.inset(5, 4)), inks.light)
            pen.outline(self.pixels(box.inset(5, 4)), inks.dark)
