"""The lesson's words on the panel, and its pointer."""

from functools import cache

from vbios.widgets import Box

from ..assets.font import text_width
from ..rules.game import Game
from ..ui.layout import CHECK, FIELD, SPOTS, Page
from ..ui.lesson import PRAISE, SEEN_RAY_STEPS, STEPS, goal_of
from . import inks
from .pen import Pen, centre
from .shapes import draw_beam, ring, route

TEXT = Box(222, 64, 93, 78)
LINE_HEIGHT = 9


@cache
def lines_of(text: str) -> list[str]:
    lines = [""]
    for word in text.split():
        if text_width(lines[-1] + word) > TEXT.width - 6:
            lines.append("")
        lines[-1] += word + " "
    return lines


def draw_lesson(pen: Pen, game: Game, now: int) -> None:
    puzzle = game.puzzle
    pen.sunken(TEXT)
    for row, line in enumerate(lines_of(STEPS[game.step].text if puzzle.open else PRAISE)):
        pen.text(line, TEXT.x + 4, TEXT.y + 4 + LINE_HEIGHT * row, inks.WHITE)
    if puzzle.latest and game.step < SEEN_RAY_STEPS:
        draw_beam(pen, route(FIELD, puzzle.atoms, puzzle.latest[0]), now)
    goal = goal_of(game)
    if goal == CHECK:  # a circle would cover the buttons round it
        x, y = centre(SPOTS[Page.PLAY][goal])
        y -= 11 + abs(now // 6 % 6 - 3)
        pen.stroke([(x - 5, y - 5), (x, y), (x + 5, y - 5)], inks.YELLOW, 2)
    elif goal:
        at, radius = centre(SPOTS[Page.PLAY][goal]), 10 + abs(now // 6 % 6 - 3)
        pen.blit(ring(pen.scale, radius + 1, 4, inks.BLACK), at)
        pen.blit(ring(pen.scale, radius, 2, inks.YELLOW), at)
