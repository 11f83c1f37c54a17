"""The panel beside the board: the molecule's name, the meters, and the professor."""

import re
from enum import Enum, auto
from functools import lru_cache
from textwrap import wrap

import numpy as np
from numpy.typing import NDArray

from vbios import Surface
from vbios.widgets import Box, Look

from ..assets.levels import PARS
from ..rules.board import ROTATIONS
from ..rules.formula import formula
from ..rules.game import SECOND, Status
from ..rules.solver import Move
from ..saves import Records
from ..ui.layout import Layout
from ..ui.play import WARNING_TICKS, LevelPlay, Remark
from ..ui.strings import Translate, clock_text, level_name, mode_name, translator
from . import inks
from .atoms import InkMap, disc, lit, outlined
from .drawing import letter_size, middle, plate, write, write_formula

_TUFTS = ((0.7, 0.02, 0.2), (0.74, -0.26, 0.23), (0.6, -0.54, 0.24), (0.34, -0.74, 0.21))
"""Balls of hair on each side: across, down and radius, on a picture that runs from -1 to 1."""
_HAIR = inks.STEEL[9:]
_EYES_ACROSS, _EYES_DOWN = 0.27, -0.08


class Mood(Enum):
    CALM = auto()
    BLINKING = auto()
    PLEASED = auto()
    CROSS = auto()
    SHOCKED = auto()


# The height of the brows, and how steeply they rise outwards.
_BROWS = {Mood.CROSS: (-0.33, 0.6), Mood.SHOCKED: (-0.47, -0.4), Mood.PLEASED: (-0.44, -0.15)}


def _blob(
    dots: InkMap, across: float, down: float, wide: float, high: float, shades: range
) -> None:
    x, y = disc(dots.shape[1], dots.shape[0])
    shape = lit((x - across) / wide, (y - down) / high, shades)
    np.copyto(dots, shape, where=shape > 0)


@lru_cache(maxsize=8)
def _head(width: int, height: int) -> InkMap:
    """What no mood changes."""
    dots = np.zeros((height, width), np.uint8)
    _blob(dots, 0, 1.08, 0.85, 0.36, _HAIR)  # the white coat
    for across, down, radius in _TUFTS:
        _blob(dots, -across, down, radius, radius, _HAIR)
        _blob(dots, across, down, radius, radius, _HAIR)
    _blob(dots, 0, 0.03, 0.66, 0.78, inks.SKIN)
    x, y = disc(width, height)
    dots[(np.abs(y - 0.89) < 0.03 + 0.3 * np.abs(x)) & (np.abs(x) < 0.28)] = inks.RED  # the tie
    return dots


@lru_cache(maxsize=32)
def face(mood: Mood, width: int, height: int) -> Surface:
    x, y = disc(width - 2, height - 2)
    dots, side, pixel = _head(width - 2, height - 2).copy(), np.abs(x), 2 / height

    def oval(across: float, down: float, wide: float, high: float) -> NDArray[np.bool_]:
        """It is mirrored to the other side of the face."""
        inside: NDArray[np.bool_] = np.hypot((side - across) / wide, (y - down) / high) <= 1
        return inside

    rim = max(0.045, pixel)
    dots[oval(_EYES_ACROSS, _EYES_DOWN, 0.2 + rim, 0.19 + rim)] = inks.BLACK
    dots[oval(_EYES_ACROSS, _EYES_DOWN, 0.2, 0.19)] = inks.WHITE
    if mood is Mood.BLINKING:
        dots[oval(_EYES_ACROSS, _EYES_DOWN, 0.2, pixel * 0.8)] = inks.BLACK
    else:
        pupil = 0.06 if mood is Mood.SHOCKED else 0.09
        for eye in (-_EYES_ACROSS, _EYES_ACROSS):  # he watches the board, to his right
            dots[np.hypot(x - eye + 0.05, y - _EYES_DOWN) < pupil] = inks.BLACK
    level, slope = _BROWS.get(mood, (-0.42, 0))
    brow = np.abs(y - level + slope * (side - _EYES_ACROSS)) < 0.05
    dots[brow & (np.abs(side - _EYES_ACROSS) < 0.19)] = inks.BLACK

    if mood is Mood.PLEASED:
        grin = oval(0, 0.38, 0.34, 0.28) & (y > 0.38)
        dots[grin] = inks.BLACK
        dots[grin & (y < 0.48) & (side < 0.26)] = inks.WHITE
    elif mood is Mood.SHOCKED:
        dots[oval(0, 0.53, 0.15, 0.16)] = inks.BLACK
    else:
        bend, level = (1.8, 0.45) if mood is Mood.CROSS else (-1.1, 0.54)
        dots[(np.abs(y - level - bend * x**2) < 0.8 * rim) & (side < 0.27)] = inks.BLACK
    _blob(dots, 0, 0.2, 0.14, 0.14, inks.ELEMENT_INKS["O"].shades[8:])
    return outlined(dots)


_REMARKS = {
    Remark.SIDE_DOCKED: (Mood.CROSS, "Docked sideways!"),
    Remark.WRONG_ATOM: (Mood.CROSS, "Wrong atom!"),
    Remark.BLOCKED_COLUMN: (Mood.CROSS, "Blocked column!"),
    Remark.EMPTY_COLUMN: (Mood.SHOCKED, "Empty column!"),
    Remark.FELL_OUT: (Mood.SHOCKED, "Too slow: fallout!"),
    Remark.TAKEN_BACK: (Mood.CALM, "Taken back."),
    Remark.DEAD_END: (Mood.SHOCKED, "No way on. Take an atom back."),
}
_ELEMENT_NAMES = {
    "C": "carbon",
    "H": "hydrogen",
    "O": "oxygen",
    "N": "nitrogen",
    "S": "sulfur",
    "I": "iodine",
}
_LESSONS = (
    "Fire the framed atom up into the ring: press {@UP}, or click its column.",
    "Atoms dock from below. Rotate with {@DOWN} until the ring hangs under the ball.",
    "{@X} and {@Y}, or a click, move the frame. Be quick: a lower score is better!",
)
_TIPS = (
    "{@LEFT} and {@RIGHT} pick an atom.",
    "{@UP} fires it at a ring.",
    "{@DOWN} rotates the board.",
    "{@X} and {@Y} move the frame.",
    "A lower score is better.",
)
_TIP_TICKS = 4 * SECOND
_PRAISED_STREAK = 3
_BLINK_EVERY, _BLINK_TICKS = 200, 8


def pane(layout: Layout, box: Box) -> Box:
    """The dark area in one of the panel's plates."""
    return box.inset(2 * layout.dot[0] + 1, 2 * layout.dot[1] + 1)


def portrait(layout: Layout) -> Box:
    box = layout.professor
    width = (42 if layout.large else 38) * layout.dot[0]
    height = min(box.height, round(width * layout.display.aspect * 1.08))
    return Box(box.x, box.bottom - height, width, height)


def bubble(layout: Layout) -> Box:
    box, left = layout.professor, portrait(layout).right + 3 * layout.dot[0]
    return Box(left, box.y, box.right - left, box.height)


def draw_panel(
    look: Look, layout: Layout, language: str, play: LevelPlay, records: Records, ticks: int
) -> None:
    margin = 2 * layout.dot[0]
    _name_and_formula(look, pane(layout, layout.name_plate).inset(margin, 1), language, play)
    _meters(look, pane(layout, layout.meters).inset(margin, 1), language, play, records)
    mood, words = _mood_and_words(translator(language), play)
    if mood is Mood.CALM and ticks % _BLINK_EVERY < _BLINK_TICKS:
        mood = Mood.BLINKING
    x, y, width, height = portrait(layout)
    look.screen.blit(face(mood, width, height), x, y)
    _paragraph(
        look,
        bubble(layout).inset(6 if layout.large else 2, 0),
        _with_keys(look, translator(language), words),
        inks.BLACK,
    )


def _with_keys(look: Look, t: Translate, text: str) -> str:
    """The console names the arrow keys in English only."""
    return re.sub(r"\b(Up|Down|Left|Right)\b", lambda key: t(key[0]), look.screen.name_keys(text))


def draw_lesson(look: Look, layout: Layout, t: Translate, number: int) -> None:
    """On the top three rows, which the guided levels leave empty."""
    x, y, width, _ = layout.board
    card = Box(x, y, width, 3 * layout.cell[1] - 2 * layout.dot[1])
    plate(look.screen, card, inks.GLASS)
    text = f"{number + 1}/{len(_LESSONS)}: {_with_keys(look, t, t(_LESSONS[number]))}"
    _paragraph(look, card.inset(2 * layout.dot[0], layout.dot[1]), text, inks.YELLOW)


@lru_cache(maxsize=32)
def _lines(text: str, length: int, most: int) -> list[str]:
    """Wrapped at spaces and hyphens, or failing that cut in half, as a long name has to be."""
    lines = wrap(text, length, break_long_words=False)
    if len(lines) <= most and max(map(len, lines)) <= length:
        return lines
    half = len(text) // 2
    first, second = text[:half], text[half:]
    return [first.strip() + "-" * (first[-1].isalnum() and second[0].isalnum()), second.strip()]


def _paragraph(look: Look, box: Box, text: str, ink: int) -> None:
    (width, height), (x, y) = letter_size(look), middle(box)
    lines = _lines(text, box.width // width, box.height // height)
    pitch = min(height + 2, box.height // len(lines))
    for n, line in enumerate(lines):
        write(look, line, x, y + (n - (len(lines) - 1) / 2) * pitch, ink, "center")


def _pair(look: Look, box: Box, y: float, label: str, value: str, ink: int = inks.WHITE) -> None:
    write(look, label, box.x, y, inks.SKY)
    write(look, value, box.right, y, ink, "right")


def _name_and_formula(look: Look, box: Box, language: str, play: LevelPlay) -> None:
    game, row, (width, height) = play.game, box.height / 4, letter_size(look)
    progress = f"{len(game.solid)}/{len(game.level.atoms)}"
    _pair(look, box, box.y + row / 2, f"Level {play.number}", progress, inks.SKY)
    name, (x, y) = level_name(game.level, language), middle(box)
    if 2 * width * len(name) <= box.width:
        scale = (2 * look.scale[0], 2 * look.scale[1])
        look.screen.text(name, x, y - height, inks.YELLOW, look.font, scale=scale, align="center")
    else:
        _paragraph(look, box.inset(0, int(row)), name, inks.YELLOW)
    write_formula(look, formula(game.level), x, box.bottom - row / 2 - 1)


def _meters(look: Look, box: Box, language: str, play: LevelPlay, records: Records) -> None:
    t, game, row = translator(language), play.game, box.height / 4.6
    left, allowed = game.ticks_left(), game.time_allowed()
    seconds = game.seconds() if left is None else -(-left // SECOND)
    _pair(look, box, box.y + 0.5 * row, mode_name(game.mode, language), clock_text(seconds))
    # With no time limit the gauge shows how much is built.
    share, ink = len(game.solid) / len(game.level.atoms), inks.SKY
    if left is not None and allowed:
        share = left / allowed
        ink = inks.GREEN if share > 0.5 else inks.YELLOW if share > 0.25 else inks.RED
    _gauge(look, Box(box.x, int(box.y + 1.05 * row), box.width, int(0.4 * row)), share, ink)
    best = records.bests.get(play.number)
    yours = f"{'*' * best.practice}{best.score}" if best else "-"
    rows = (
        (t("Penalty"), str(game.penalty), inks.RED if game.penalty else inks.WHITE),
        (t("Levelscore"), str(game.score()), inks.WHITE),
        (f"Par {PARS[play.number]}", f"{t('Best')} {yours}", inks.WHITE),
    )
    for n, (label, value, ink) in enumerate(rows):
        _pair(look, box, box.y + (2.1 + n) * row, label, value, ink)


def _gauge(look: Look, box: Box, share: float, ink: int) -> None:
    pitch = look.screen.display.width // 80
    count = (box.width + 1) // pitch
    look.screen.fill_rect(*box, inks.TILE_LIGHT)
    lamps = [(box.x + n * pitch, box.y, pitch - 1, box.height) for n in range(round(share * count))]
    look.screen.fill_rect_many(lamps, ink)


def _mood_and_words(t: Translate, play: LevelPlay) -> tuple[Mood, str]:
    game, remark = play.game, play.animations.remark
    if game.status is Status.SOLVED and remark is not Remark.SIDE_DOCKED:
        return Mood.PLEASED, t("Eureka!")
    if game.status is Status.OUT_OF_TIME:
        return Mood.CROSS, t("Time is up")
    if play.walled_in:
        return Mood.SHOCKED, t("Walled in! Take an atom back.")
    if remark in _REMARKS:
        return _REMARKS[remark][0], t(_REMARKS[remark][1])
    if move := play.advice:
        return Mood.CALM, _next_step(t, play, move)
    if (left := game.ticks_left()) is not None and left < WARNING_TICKS * 2 // 3:
        return Mood.SHOCKED, t("Hurry!")
    if remark is Remark.DOCKED:
        text = "Splendid! {n} in a row." if play.streak >= _PRAISED_STREAK else "That fits!"
        return Mood.PLEASED, t(text, n=play.streak)
    return Mood.CALM, t(_TIPS[game.ticks // _TIP_TICKS % len(_TIPS)])


def _next_step(t: Translate, play: LevelPlay, move: Move) -> str:
    """The key that brings the advised move nearer."""
    game, picker = play.game, play.picker
    if turns := (move.rotation - game.rotation) % ROTATIONS:
        return t("Rotate {n}x with {key}.", n=turns, key="{@DOWN}")
    if move.column != picker.column:
        key = "{@X}" if move.column < picker.column else "{@Y}"
        return t("Move the frame with {key}.", key=key)
    if game.supply[picker.slot] != move.element:
        return t(
            "Pick {element} with {key}.", element=t(_ELEMENT_NAMES[move.element]), key="{@LEFT}"
        )
    return t("Now fire with {key}!", key="{@UP}")
