"""The levels in chapters, with the player's progress and medals."""

from functools import partial

from vbios.widgets import Box, Dialog, Label, ListBox, Look, Picture, PushButton, Widget

from ..assets.levels import LEVELS
from ..rules.par import Medal
from ..saves import Records
from .dialogs import Figure
from .strings import translator

CHAPTERS = (
    "First bonds", "School lab", "Solvent shelf", "Small rings", "Medicine chest", "Code of life",
    "Coffee break", "Protein parts", "Scent and dye", "The pharmacy", "Long chains", "The giants",
)  # fmt: skip
CHAPTER_SIZE = len(LEVELS) // len(CHAPTERS)
_ACROSS = 5


def levels_of(chapter: int) -> range:
    return range(chapter * CHAPTER_SIZE, (chapter + 1) * CHAPTER_SIZE)


def chapters(language: str, records: Records, number: int, figure: Figure[Medal]) -> Dialog:
    t, shown = translator(language), number // CHAPTER_SIZE

    def paint(medal: Medal, look: Look, box: Box) -> None:
        figure(look, box, medal)

    rows = [
        (t(name), f"{sum(n in records.bests for n in levels_of(chapter))}/{CHAPTER_SIZE}")
        for chapter, name in enumerate(CHAPTERS)
    ]
    widgets: list[Widget] = [ListBox("chapter", (4, 4, 140, 124), rows, shown)]
    for place, level in enumerate(levels_of(shown)):
        x, y = 148 + 31 * (place % _ACROSS), 4 + 25 * (place // _ACROSS)
        medal = records.medal(level)
        widgets += [
            PushButton(f"level {level}", (x, y, 29, 14), str(level), value=level),
            Picture((x, y + 14, 29, 9), partial(paint, medal)),
        ]
        if level in records.bests and not medal:
            widgets[-1] = Label((x, y + 14, 29, 10), "*", align="center")
    won = [records.medal(level) for level in records.bests]
    for n, medal in enumerate((Medal.GOLD, Medal.SILVER, Medal.BRONZE)):
        text = f"{t(medal.name.capitalize())} {won.count(medal)}"
        widgets += [
            Picture((4 + 100 * n, 133, 29, 9), partial(paint, medal)),
            Label((36 + 100 * n, 133, 66, 10), text),
        ]
    solved = t("Levels solved: {n} of {all}", n=len(won), all=len(LEVELS))
    widgets += [
        Label((4, 147, 230, 14), f"{solved}  * {t('practice')}"),
        PushButton("close", (237, 147, 64, 14), t("Close"), closes=True),
    ]
    return Dialog("chapters", t("Chapters"), (306, 166), widgets)
