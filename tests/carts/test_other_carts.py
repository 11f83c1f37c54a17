"""Two different carts on one cable name each other."""

from itertools import permutations

import pytest

from tests.carts.linewars.duels import SECOND, Pair, page
from tests.support import SUMO
from vconsole import Console

CARTS = {"linewars": "linewars", "xhess": "xhess", "boboli": "boboli", "sumo": SUMO}


def failure(console):
    return console._core.program.link_report.failure


def cabled(host, guest, **settings):
    pair = Pair(Console(CARTS[host], "st", 1, settings), Console(CARTS[guest], "st"))
    pair.host.link(pair.guest)
    return pair


@pytest.mark.parametrize(("host", "guest"), list(permutations(CARTS, 2)))
def test_each_end_names_the_other(host, guest):
    pair = cabled(host, guest)
    pair.run(SECOND)
    assert f"runs {guest}, not {host}" in failure(pair.host)
    assert f"runs {host}, not {guest}" in failure(pair.guest)


def test_xhess_shows_the_name():
    pairs = cabled("xhess", "linewars"), cabled("xhess", "sumo")
    for pair in pairs:
        pair.run(SECOND)
    assert pairs[0].host.frame().tobytes() != pairs[1].host.frame().tobytes()


@pytest.mark.parametrize("baud", [300, 9600])
def test_linewars_says_it_once_and_again_when_a_duel_is_chosen(baud):
    pair = cabled("linewars", "xhess", baud=baud)
    pair.until(lambda: failure(pair.host) and failure(pair.guest))
    pair.tap(pair.host, "escape")
    pair.run(4 * SECOND)
    assert page(pair.host) == "menu"
    pair.tap(pair.host, "return")
    assert "runs xhess" in pair.host.cart.duel.failure
