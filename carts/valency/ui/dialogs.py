"""The dialogs. Each one's id is the name under which the cart keeps it open."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import TypeVar

from vbios import Score
from vbios.widgets import (
    Box,
    Dialog,
    Help,
    Label,
    ListBox,
    Look,
    NumberField,
    Panel,
    Picture,
    PushButton,
    Widget,
    alert,
    score_window,
)

from ..assets.levels import LEVELS, PARS
from ..assets.manual import Topic, pages
from ..rules.board import Level
from ..rules.game import SECOND, TIME_LEVELS, Mode, Status, Variant
from ..rules.par import Medal, medal_for
from ..saves import Best, Records
from .play import LevelPlay
from .strings import Translate, clock_text, level_name, mode_name, translator

T = TypeVar("T")
Figure = Callable[[Look, Box, T], None]
"""Draws a picture of something. The cart passes these in from the view."""

_FIGURE_HEIGHT = 50
_PREVIEW, _NAME = (8, 6, 88, 74), (104, 35, 160, 12)


def load_level(language: str, number: int, model: Figure[Level], formula: Figure[Level]) -> Dialog:
    t, exists = translator(language), number < len(LEVELS)  # an old snapshot may hold 300
    widgets: list[Widget] = [
        Label((104, 6, 96, 14), t("Level 0 to {n}", n=len(LEVELS) - 1)),
        NumberField("number", (202, 6, 60, 14), number, high=len(LEVELS) - 1),
        PushButton("start", (104, 66, 74, 14), t("Play"), default=True, enabled=exists),
        PushButton("cancel", (186, 66, 76, 14), t("Cancel"), closes=True),
    ]
    if exists:
        level = LEVELS[number]
        widgets += [
            Picture(_PREVIEW, lambda look, box: model(look, box, level)),
            Label(_NAME, level_name(level, language)),
            Picture((104, 48, 90, 14), lambda look, box: formula(look, box, level)),
            Label((196, 48, 66, 14), t("{n} atoms", n=len(level.atoms)), align="right"),
        ]
    return Dialog("load", t("Load level"), (272, 88), widgets)


def time_level(language: str, variant: Variant, present: Mode) -> Dialog:
    t = translator(language)
    limit = "{n} seconds an atom" if variant is Variant.TOURNAMENT else "{n} seconds a dock"
    buttons = []
    for level in TIME_LEVELS:
        ticks = Mode(variant, level).ticks_allowed(1)
        text = f"{level}: " + (t(limit, n=ticks // SECOND) if ticks else t("no time limit"))
        box = (12, 8 + 19 * level, 176, 14)
        buttons.append(PushButton(f"time {level}", box, text, value=level))
    title = t(variant.value.capitalize())
    return Dialog(variant.value, title, (200, 90), buttons, focus=f"time {present.time_level}")


def help_pages(language: str, page: int, figures: Mapping[Topic, Figure[Translate]]) -> Dialog:
    t, figure = translator(language), figures.get(Topic(page))
    top = _FIGURE_HEIGHT if figure else 0
    widgets: list[Widget] = [
        Help("page", (8, 4 + top, 284, 155 - top), pages(language), page),
        PushButton("close", (226, 145, 64, 14), t("Close"), default=True, closes=True),
    ]
    if figure:
        widgets.append(Picture((8, 4, 284, top - 3), lambda look, box: figure(look, box, t)))
    return Dialog("help", t("Help"), (300, 163), widgets)


@lru_cache(maxsize=512)
def _score_text(best: Best | None) -> str:
    if best is None:
        return "-  "
    mode = (
        "S " if best.mode.is_solitaire() else f"{best.mode.variant.name[0]}{best.mode.time_level}"
    )
    return f"{mode}{best.score:>6} {'*' if best.practice else ' '}"


@cache
def _names(language: str) -> list[str]:
    return [f"{n:>3} {level_name(level, language)}" for n, level in enumerate(LEVELS)]


def levelscores(language: str, records: Records, number: int) -> Dialog:
    t = translator(language)
    rows = [(name, _score_text(records.bests.get(n))) for n, name in enumerate(_names(language))]
    summary = f"Valency-IQ {'-' if records.iq is None else records.iq}   * {t('practice')}"
    widgets: list[Widget] = [
        ListBox("number", (8, 4, 284, 134), rows, number),
        Label((8, 143, 164, 14), summary),
        PushButton("start", (174, 143, 50, 14), t("Play")),
        PushButton("close", (230, 143, 62, 14), t("Close"), closes=True),
    ]
    return Dialog("scores", t("Highscore"), (300, 163), widgets)


def top_ten(language: str, scores: list[Score]) -> Dialog:
    t = translator(language)
    window = score_window("top ten", scores, title=t("Ten best games"))
    if scores:
        return window
    # No control is added or moved: what closes a dialog must not depend on the saved scores.
    note = Label(
        (24, 47, 192, 20), t("No games yet.\nSolve a level without a hint."), align="center"
    )
    return replace(window, widgets=[*window.widgets, Panel((24, 40, 192, 32)), note])


def valency_iq(language: str, records: Records) -> Dialog:
    t = translator(language)
    text = t("Solve a level without a hint to get a Valency-IQ.")
    if records.iq is not None:
        solved = t("Levels solved: {n} of {all}", n=len(records.fair_scores()), all=len(LEVELS))
        text = f"Valency-IQ: {records.iq}\n{solved}\n{t('Lower is better.')}"
    return alert("iq", t("Your Valency-IQ"), text)


def notice(language: str, name: str) -> Dialog:
    """One of the dialogs that only say or ask something."""
    title, text, *buttons = {
        "save": ("Configuration", "Saved for the next start.", "OK"),
        "not saved": ("Configuration", "It could not be saved.", "OK"),
        "ask erase": ("Highscore", "Erase all your scores for good?", "Cancel", "Erase"),
        "ask quit": ("Only! Valency", "Leave the laboratory?", "Quit", "Cancel"),
    }[name]
    t = translator(language)
    return alert(name, t(title), t(text), [t(button) for button in buttons])


def result(
    language: str, play: LevelPlay, records: Records, model: Figure[LevelPlay], award: Figure[Medal]
) -> Dialog:
    t, game = translator(language), play.game
    if game.status is not Status.SOLVED:
        text = t("Atoms still missing: {n}", n=len(game.supply))
        return alert("result", t("Time is up"), text, [t("Try again"), t("Title page")])
    par = PARS[play.number]
    medal = medal_for(game.score(), par)
    rows = [
        (mode_name(game.mode, language), clock_text(game.seconds())),
        (t("Penalty"), str(game.penalty)),
        (t("Levelscore"), str(game.score())),
        ("Par", str(par)),
        ("Valency-IQ", "-" if records.iq is None else str(records.iq)),
    ]
    verdict = t("A new record!" if records.beaten else "Well done!")
    verdict = f"{t(medal.name.capitalize())}. {verdict}"
    if records.latest and records.latest.practice:
        medal, verdict = Medal.NONE, t("Marked as practice")
    widgets: list[Widget] = [
        Label((8, 4, 244, 10), level_name(game.level, language), align="center"),
        Picture((10, 18, 84, 58), lambda look, box: model(look, box, play)),
        Picture((22, 79, 60, 20), lambda look, box: award(look, box, medal)),
        Label((98, 77, 156, 10), verdict, align="center"),
        Label((98, 88, 156, 10), t("Lower is better."), align="center"),
    ]
    for row, (label, value) in enumerate(rows):
        box = (104, 19 + 11 * row, 144, 10)
        widgets += [Label(box, label), Label(box, value, align="right")]
    widgets += [
        PushButton("next", (10, 103, 92, 14), t("Next level"), default=True),
        PushButton("result", (108, 103, 68, 14), t("Try again"), value=0),
        PushButton("result", (182, 103, 68, 14), t("Title page"), value=1),
    ]
    return Dialog("result", t("Level {n} solved", n=play.number), (260, 124), widgets)
