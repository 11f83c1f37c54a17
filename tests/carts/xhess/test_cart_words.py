"""Everything is said in both languages, and fits the panel."""

import ast
import re
from itertools import combinations_with_replacement
from textwrap import wrap

import pytest

from tests.carts.xhess.driving import KINGS
from tests.support import ROOT
from vcarts.xhess import wording
from vcarts.xhess.commentary import commentary
from vcarts.xhess.hand import Hand
from vcarts.xhess.rules import BLUE, GREEN, Kind, Position, board_of, game_from, squares_of
from vcarts.xhess.strings import translator
from vcarts.xhess.table import Table
from vcarts.xhess.tutorial import LESSONS
from vcarts.xhess.view.panel import COLUMNS, ROWS


def test_every_text_has_its_finnish():
    texts = [*wording.REFUSALS.values(), *wording.LINK_NEWS.values(), *wording.SEAT_NAMES.values()]
    texts += [text for pair in wording.ENDINGS.values() for text in pair]
    for file in (ROOT / "carts/xhess").rglob("*.py"):
        source = file.read_text("utf-8")
        for node in ast.walk(ast.parse(source)) if re.search(r"\bt\(", source) else ():
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "t":
                texts += [each.value for each in node.args if isinstance(each, ast.Constant)]
    assert len(texts) > 70
    assert [text for text in texts if translator("fi")(text) == text] == []


def tables():
    yield from map(Table.for_lesson, range(len(LESSONS)))
    for size in (1, 2, 3, 4):
        for kinds in combinations_with_replacement(Kind, size):
            group = zip(
                squares_of((2, 2)), zip((BLUE, GREEN) * 2, kinds, strict=False), strict=False
            )
            game = game_from(Position(board_of(KINGS | dict(group)), {BLUE: 0, GREEN: 0}))
            yield Table(game, hand=Hand(area=(2, 2)))


@pytest.mark.parametrize("language", ["en", "fi"])
def test_every_lesson_and_group_fits_the_panel(language):
    for table in tables():
        paragraphs = commentary(language, table, "")
        assert sum(len(wrap(text, COLUMNS)) for text in paragraphs) <= ROWS, paragraphs
        assert max(map(len, " ".join(paragraphs).split())) <= COLUMNS
