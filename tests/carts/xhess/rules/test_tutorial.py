import pytest

from vcarts.xhess.rules.board import GREEN, area_of
from vcarts.xhess.rules.game import legal_moves, play
from vcarts.xhess.rules.groups import Power
from vcarts.xhess.rules.moves import describe_group
from vcarts.xhess.rules.tutorial import LESSONS

BY_TITLE = {lesson.title["en"]: lesson for lesson in LESSONS}


@pytest.mark.parametrize("title", BY_TITLE)
def test_a_lesson_has_legal_answers_and_wrong_moves_too(title):
    lesson = BY_TITLE[title]
    moves = legal_moves(lesson.start())
    assert {move for move in moves if lesson.solved_by(move)} == set(lesson.answers) != set(moves)
    assert set(lesson.title) == set(lesson.text) == {"en", "fi"}


@pytest.mark.parametrize(
    ("title", "powers"),
    [
        ("Pieces", {Power.PAWN}),
        ("Hybrids", {Power.ROOK, Power.BISHOP}),
        ("Buying", {Power.KNIGHT}),
    ],
)
def test_every_answer_builds_what_the_lesson_promises(title, powers):
    for move in BY_TITLE[title].answers:
        game = BY_TITLE[title].start()
        play(game, move)
        assert set(describe_group(game.position, area_of(move.target)).powers) == powers


def test_the_last_lesson_wins():
    game = LESSONS[-1].start()
    play(game, LESSONS[-1].answers[0])
    assert game.winner() == GREEN
