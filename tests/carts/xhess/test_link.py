import random

import pytest

from tests.support import run_together
from vbios import Cart, Local
from vcarts.xhess.link import Remote, _digest
from vcarts.xhess.rules.board import BLUE, GREEN
from vcarts.xhess.rules.game import Game, legal_moves, new_game, play
from vcarts.xhess.rules.moves import GroupMove
from vconsole import Console


class LinkGame(Cart, players=2, automatic_link=False):
    game: Local[Game | None] = None
    remote: Local[Remote] = Remote()

    def update(self, system):
        news = self.remote.update(system.link, self.game, 40 if system.link.host else 7)
        if isinstance(news, Game):
            self.game = news
        elif news:
            play(self.game, news)


def linked(**faults):
    consoles = Console(LinkGame, "aga"), Console(LinkGame, "st")
    consoles[0].link(consoles[1], **faults)
    wait(consoles, lambda: all(each.cart.remote.playing for each in consoles))
    return consoles


def wait(consoles, done):
    for _ in range(600):
        if done():
            return
        run_together(consoles, 1)
    raise AssertionError("it never happened")


def move(console, move):
    console.cart.remote.send(console.cart.game, move)
    play(console.cart.game, move)


def statuses(consoles):
    run_together(consoles, 30)
    return [each.cart.remote.status for each in consoles]


def test_a_game_crosses_a_bad_line_with_the_hosts_money():
    host, guest = consoles = linked(latency=100, loss=0.005, flip=0.005, seed=1)
    assert (host.cart.remote.side, guest.cart.remote.side) == (BLUE, GREEN)
    assert guest.cart.game.position.money == {BLUE: 40, GREEN: 40}
    dice = random.Random(2)
    for turn in range(20):
        move(consoles[turn % 2], dice.choice(legal_moves(host.cart.game)))
        wait(consoles, lambda: host.cart.game == guest.cart.game)
    run_together(consoles, 1)
    assert len(guest.cart.game.turns) == 20
    assert host.world_hash(20) == guest.world_hash(20)


@pytest.mark.parametrize(
    "line",
    [
        "move 1 {digest} group a7 a3",
        "move 1 {digest} group a2 a3",
        "move 1 {digest} buy king h9",
        "move 2 {digest} group a7 a6",
        "game 2 new 0",
        "game 2 resumed 0",
        "have 0",
        "\xff\x00 __import__('os')",
    ],
)
def test_what_the_rules_do_not_allow_stops_the_game_at_both_ends(line):
    host, guest = consoles = linked()
    host.cart.remote._channel.send(line.format(digest=_digest(host.cart.game)).encode("latin-1"))
    assert statuses(consoles) == ["illegal", "illegal"]
    assert guest.cart.game == new_game(40)


def test_each_move_of_a_game_that_is_sent_is_checked():
    host, guest = consoles = linked()
    text = "Xhess saved game, version 1\nmoney 0\n1. group a7 a3\nend\n"
    host.cart.remote._outbox += [f"text {text}", "game 2 loaded 0"]
    assert statuses(consoles) == ["illegal", "illegal"]
    assert guest.cart.game == new_game(40)


def test_a_move_for_the_other_player_is_refused():
    host, guest = consoles = linked()
    move(guest, GroupMove((0, 1), (0, 2)))
    assert statuses(consoles) == ["illegal", "illegal"]
    assert not host.cart.game.turns


def test_a_new_game_takes_both_players_and_a_move_declines_it():
    host, guest = consoles = linked()
    guest.cart.remote.ask_new_game()
    assert statuses(consoles) == ["offered", "asked"]
    move(host, GroupMove((0, 1), (0, 2)))
    assert statuses(consoles) == ["playing", "playing"]
    assert len(guest.cart.game.turns) == 1
    host.cart.remote.ask_new_game()
    guest.cart.remote.ask_new_game()
    assert statuses(consoles) == ["playing", "playing"]
    assert host.cart.game == guest.cart.game == new_game(40)


def test_a_move_that_crosses_the_new_game_is_dropped():
    host, guest = consoles = linked(latency=100)
    move(host, GroupMove((0, 1), (0, 2)))
    run_together(consoles, 30)
    guest.cart.remote.ask_new_game()
    run_together(consoles, 30)
    host.cart.remote.ask_new_game()
    move(guest, GroupMove((0, 6), (0, 5)))
    assert statuses(consoles) == ["playing", "playing"]
    assert host.cart.game == guest.cart.game == new_game(40)
