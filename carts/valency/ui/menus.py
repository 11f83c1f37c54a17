"""The menu bar, and the short menu on the title page. Both name the same commands."""

from functools import lru_cache

from vbios import Button, Record, System
from vbios.widgets import Item, MenuBar, PullDown

from ..assets.manual import Topic
from ..rules.game import Mode, Variant
from .layout import title_buttons
from .strings import mode_name, translator

_MODES = [Mode(), *(Mode(v, n) for v in (Variant.TOURNAMENT, Variant.FALLOUT) for n in (1, 2, 3))]
TITLE_COMMANDS = ("play", "chapters", "next mode", "scores", "help", "language")


@lru_cache(maxsize=16)
def menu_bar(
    language: str, variant: Variant, music: bool, playing: bool, can_hint: bool, can_undo: bool
) -> MenuBar:
    t = translator(language)

    def page(topic: Topic, text: str, shortcut: str = "") -> Item:
        return Item("help", t(text), value=topic.value, shortcut=shortcut)

    def mode(own: Variant, text: str, shortcut: str) -> Item:
        return Item(own.value, t(text), shortcut=shortcut, checked=variant is own)

    game = [
        Item("hint", t("Hint"), shortcut="h", enabled=can_hint),
        Item("take back", t("Take back"), shortcut="backspace", enabled=can_undo),
        Item("play", t("Restart level" if playing else "Play"), shortcut="ctrl+r"),
        Item("chapters", t("Chapters…"), shortcut="ctrl+g"),
        Item("load", t("Load level…"), shortcut="ctrl+l"),
        Item("abort", t("Abort game"), shortcut="escape", enabled=playing),
        None,
        page(Topic.COPYRIGHT, "Copyright", "ctrl+c"),
        Item("ask quit", t("Quit program"), shortcut="ctrl+q"),
    ]
    options = [
        mode(Variant.SOLITAIRE, "Solitaire", "ctrl+s"),
        mode(Variant.TOURNAMENT, "Tournament level…", "ctrl+t"),
        mode(Variant.FALLOUT, "Fallout level…", "ctrl+f"),
        None,
        Item("music", t("Music"), shortcut="ctrl+m", checked=music),
        Item("language", t("Deutsch"), shortcut="ctrl+d"),
        None,
        Item("save", t("Save configuration"), shortcut="ctrl+k"),
    ]
    scores = [
        Item("scores", t("Show highscore"), shortcut="ctrl+a"),
        Item("top ten", t("Ten best games")),
        Item("iq", t("Your Valency-IQ"), shortcut="f10"),
        None,
        Item("ask erase", t("Erase highscore file…"), shortcut="ctrl+e"),
    ]
    pages = [
        page(Topic.OVERVIEW, "Game overview", "f3"),
        page(Topic.BOARD, "Board structure", "f4"),
        page(Topic.KEYBOARD, "Keyboard and pad", "f5"),
        page(Topic.MOUSE, "Mouse", "f6"),
        page(Topic.DOCKING, "Docking rules", "f7"),
        page(Topic.ATOMS, "Atom types", "f8"),
        page(Topic.VARIANTS, "Game variants"),
        None,
        page(Topic.POINTS, "Points calculation", "ctrl+p"),
        page(Topic.IQ, "Valency-IQ", "ctrl+i"),
        page(Topic.HARDWARE, "Hardware support", "ctrl+v"),
    ]
    # Both languages keep these initials, so Alt and a letter do the same in each.
    titles = ("Valency", "Mode", "Records", "Help")
    menus = zip(titles, (game, options, scores, pages), strict=True)
    return MenuBar([PullDown(t(title), items) for title, items in menus])


def next_mode(mode: Mode) -> Mode:
    place = 0 if mode.is_solitaire() else _MODES.index(mode)
    return _MODES[(place + 1) % len(_MODES)]


def title_labels(language: str, level: int, mode: Mode) -> list[str]:
    t = translator(language)
    play = t("Play level {n}", n=level)
    return [
        play,
        t("Chapters…"),
        f"{t('Mode')}: {mode_name(mode, language)}",
        *map(t, ("Highscore", "Help", "Deutsch")),
    ]


class TitleMenu(Record):
    row: int = 0

    def update(self, system: System) -> str | None:
        """The command chosen."""
        pad, mouse = system.pads[0], system.mouse
        step = pad.pressed(Button.DOWN, repeat=True) - pad.pressed(Button.UP, repeat=True)
        self.row = (self.row + step) % len(TITLE_COMMANDS)
        clicked = mouse.pressed("left")
        for row, box in enumerate(title_buttons(system.display, len(TITLE_COMMANDS))):
            if (mouse.moved or clicked) and box.contains(mouse.x, mouse.y):
                self.row = row
                if clicked:
                    return TITLE_COMMANDS[row]
        return TITLE_COMMANDS[self.row] if pad.pressed(Button.A | Button.START) else None
