"""Every widget, around a tiny board. Tab or Select moves the focus, and Start opens the menus."""

from vbios import Button, Cart, Local, Score, Screen, System
from vbios.widgets import (
    Box,
    Changed,
    CheckBox,
    Chosen,
    Closed,
    Cycle,
    Dialog,
    Event,
    Gui,
    Item,
    Label,
    ListBox,
    Look,
    MenuBar,
    NumberField,
    Panel,
    Picture,
    PullDown,
    PushButton,
    Strings,
    TextField,
    Widget,
    alert,
    help_window,
    score_window,
)

LANGUAGES = {"en": "English", "de": "Deutsch", "fi": "Suomi"}
STRINGS = Strings(
    de={"Game": "Spiel", "Options": "Optionen", "Sound": "Ton", "Level": "Stufe"},
    fi={"Game": "Peli", "Options": "Asetukset", "Sound": "Äänet", "Level": "Taso"},
)
MOONS = [
    ("Ganymede", "5268"),
    ("Titan", "5150"),
    ("Callisto", "4821"),
    ("Io", "3643"),
    ("The Moon of our own Earth", "3475"),
    ("Europa", "3122"),
    ("Triton", "2707"),
    ("Titania", "1577"),
    ("Rhea", "1527"),
    ("Oberon", "1523"),
]
PAGES = [
    "# Getting about\n"
    "Everything here works by mouse, by keyboard and by pad, on every machine.\n\n"
    "- Tab or Select moves the focus from the board through the widgets to the menus.\n"
    "- The arrows move to the nearest widget.\n"
    "- Return, Space or A presses.\n"
    "- Escape or B goes back.\n\n"
    "# Typing without keys\n"
    "Press A on a field, or click the dots at its end, and a keypad appears.",
    "# The board\nWhile no widget has the focus, the arrows move the counter.",
]
SQUARES = 5


class Widgets(Cart, canvas=None):
    gui: Local[Gui] = Gui()
    dialog: str = ""
    sound: bool = True
    speed: int = 1
    level: int = 42
    name: str = "Ada"
    moon: int = 1
    page: int = 0
    counter: tuple[int, int] = (2, 2)
    scores: list[Score] = [Score(9000 - 700 * n, moon) for n, (moon, _) in enumerate(MOONS * 2)][
        :12
    ]

    def update(self, system: System) -> None:
        for event in self.gui.update(system, self.widgets()):
            self.handle(event)
        if not self.gui.busy:
            pressed, (x, y) = system.pads[0].pressed, self.counter
            x += pressed(Button.RIGHT, repeat=True) - pressed(Button.LEFT, repeat=True)
            y += pressed(Button.DOWN, repeat=True) - pressed(Button.UP, repeat=True)
            self.counter = (x % SQUARES, y % SQUARES)

    def handle(self, event: Event) -> None:
        match event:
            case Changed("scores", name):
                self.name = name
            case Changed("help", page):
                self.page = page
            case Changed(field, value):  # these widgets are named after the cart's fields
                setattr(self, field, value)
            case Chosen("open", dialog):
                self.dialog = dialog
            case Chosen("language", language):
                self.gui.language = language
            case Chosen("sound"):
                self.sound = not self.sound
            case Chosen("scores", name):
                self.scores, self.dialog = [Score(9999, name), *self.scores[:19]], "table"
            case Chosen("new", 0):
                self.counter, self.dialog = (2, 2), ""
            case Chosen("new" | "go") | Closed():
                self.dialog = ""

    def draw(self, screen: Screen) -> None:
        self.gui.look(screen).desktop()
        self.gui.draw(screen, self.widgets())

    def widgets(self) -> list[Widget]:
        t = STRINGS.translator(self.gui.language)
        return [
            self.menus(),
            Panel((6, 18, 164, 174), t("Options")),
            Label((14, 36, 46, 14), "Name"),
            TextField("name", (62, 36, 100, 14), self.name),
            Label((14, 55, 46, 14), t("Level")),
            NumberField("level", (62, 55, 100, 14), self.level, high=299),
            Label((14, 74, 46, 14), "Speed"),
            Cycle("speed", (62, 74, 100, 14), ["Stately", "Brisk", "Reckless"], self.speed),
            CheckBox("sound", (14, 93, 70, 14), t("Sound"), self.sound),
            CheckBox("turbo", (92, 93, 70, 14), "Turbo", False, enabled=False),
            Label((14, 112, 148, 30), "Labels wrap to the rows that they have, on any machine."),
            PushButton("open", (14, 149, 70, 14), t("Help"), value="help"),
            PushButton("open", (90, 149, 70, 14), "Scores", value="scores"),
            PushButton("open", (14, 169, 70, 14), "New", value="new"),
            PushButton("undo", (90, 169, 70, 14), "Undo", enabled=False),
            Panel((178, 18, 134, 88), "Moons"),
            ListBox("moon", (184, 34, 122, 64), MOONS, self.moon),
            Panel((178, 113, 134, 79), "Board"),
            Picture((215, 130, 60, 55), self.paint_board),
            *self.dialogs(),
        ]

    def menus(self) -> MenuBar:
        t = STRINGS.translator(self.gui.language)
        game = [
            Item("open", "New…", value="new", shortcut="ctrl+n"),
            Item("open", "Load level…", value="load", shortcut="ctrl+l"),
            Item("undo", "Undo", shortcut="ctrl+z", enabled=False),
            None,
            Item("open", t("High scores"), value="table", shortcut="ctrl+a"),
        ]
        options = [Item("sound", t("Sound"), checked=self.sound, shortcut="ctrl+s"), None] + [
            Item("language", name, value=code, checked=code == self.gui.language)
            for code, name in LANGUAGES.items()
        ]
        help = [Item("open", "Getting about", value="help", shortcut="f3")]
        return MenuBar(
            [PullDown(t("Game"), game), PullDown(t("Options"), options), PullDown(t("Help"), help)]
        )

    def dialogs(self) -> list[Dialog]:
        t = STRINGS.translator(self.gui.language)
        match self.dialog:
            case "new":
                return [alert("new", "New game", "Put the counter back?", ["Yes", "No"])]
            case "help":
                return [help_window("help", PAGES, self.page)]
            case "scores":
                return [score_window("scores", self.scores, name=self.name)]
            case "table":
                return [score_window("table", self.scores, highlight=0)]
            case "load":
                widgets: list[Widget] = [
                    Label((12, 8, 60, 14), t("Level")),
                    NumberField("level", (84, 8, 64, 14), self.level, high=299),
                    PushButton("go", (12, 30, 64, 14), "OK", default=True),
                    PushButton("cancel", (84, 30, 64, 14), t("Cancel"), closes=True),
                ]
                return [Dialog("load", "Load level", (160, 54), widgets)]
        return []

    def paint_board(self, look: Look, area: Box) -> None:
        width, height = area.width // SQUARES, area.height // SQUARES
        for y in range(SQUARES):
            for x in range(SQUARES):
                left, top = area.x + x * width, area.y + y * height
                look.screen.fill_rect(left, top, width, height, 15 if (x + y) % 2 else 3)
                if (x, y) == self.counter:
                    centre = left + width // 2, top + height // 2
                    look.screen.fill_ellipse(*centre, width // 3, height // 3, 0)
        look.screen.rect(area.x, area.y, width * SQUARES, height * SQUARES, look.inks.dark)

    def check(self) -> None:
        assert 0 <= self.level <= 299
        assert 0 <= self.moon < len(MOONS)
        assert len(self.name) <= 20
