"""Everything is said in both languages, and fits the panel."""

import ast
import re
from itertools import combinations_with_replacement
from textwrap import wrap

import pytest

from tests.carts.xhess.driving import KINGS
from tests.support import ROOT
from vcarts.xhess.rules.board import BLUE, GREEN, Kind, board_of, squares_of
from vcarts.xhess.rules.game import game_from
from vcarts.xhess.rules.moves import Position
from vcarts.xhess.rules.tutorial import LESSONS
from vcarts.xhess.ui import messages
from vcarts.xhess.ui.cursor import BoardCursor
from vcarts.xhess.ui.messages import panel_text
from vcarts.xhess.ui.puzzles import THEMES
from vcarts.xhess.ui.session import GameSession
from vcarts.xhess.ui.strings import translator
from vcarts.xhess.view.panel import COLUMNS, ROWS


def test_every_text_has_its_finnish():
    texts = [
        *messages.REFUSALS.values(),
        *messages.LINK_MESSAGES.values(),
        *messages.CONTROLLER_NAMES.values(),
    ]
    texts += [text for pair in messages.ENDINGS.values() for text in pair]
    texts += [text for pair in THEMES.values() for text in pair]
    for file in (ROOT / "carts/xhess").rglob("*.py"):
        source = file.read_text("utf-8")
        for node in ast.walk(ast.parse(source)) if re.search(r"\bt\(", source) else ():
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "t":
                texts += [each.value for each in node.args if isinstance(each, ast.Constant)]
    assert len(texts) > 70
    assert [text for text in texts if translator("fi")(text) == text] == []


def sessions():
    yield from map(GameSession.for_lesson, range(len(LESSONS)))
    for size in (1, 2, 3, 4):
        for kinds in combinations_with_replacement(Kind, size):
            group = zip(
                squares_of((2, 2)), zip((BLUE, GREEN) * 2, kinds, strict=False), strict=False
            )
            game = game_from(Position(board_of(KINGS | dict(group)), {BLUE: 0, GREEN: 0}))
            yield GameSession(game, cursor=BoardCursor(area=(2, 2)))


@pytest.mark.parametrize("language", ["en", "fi"])
def test_every_lesson_and_group_fits_the_panel(language):
    for session in sessions():
        paragraphs = panel_text(language, session, "")
        assert sum(len(wrap(text, COLUMNS)) for text in paragraphs) <= ROWS, paragraphs
        assert max(map(len, " ".join(paragraphs).split())) <= COLUMNS
