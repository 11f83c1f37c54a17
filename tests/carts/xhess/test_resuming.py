"""A link game through restarts, Continue, loading and going on alone."""

import json
import random
import signal
import subprocess
import time

import pytest

from tests.carts.xhess.driving import move_group
from tests.linking import free_port, network
from tests.support import COMMAND, console_on_disk, strike
from vbios import Button
from vcarts.xhess.rules.board import BLUE, GREEN
from vcarts.xhess.rules.game import legal_moves, play, undo

NAMES = ("host", "guest")


@pytest.fixture
def net(tmp_path):
    with network(tmp_path) as net:
        yield net


def game_of(console):
    return console.cart.session and console.cart.session.game


def settle(net, ends):
    def agreed():
        playing = all(end.cart.connection.status == "playing" for end in ends)
        return playing and game_of(ends[0]) == game_of(ends[1])

    net.until(ends, agreed)


def move(console, seed=0):
    session = console.cart.session
    chosen = random.Random(seed).choice(legal_moves(session.game))
    console.cart.connection.remote.send(session.game, chosen)
    session.make(chosen)


def play_on(net, ends, turns):
    for _ in range(turns):
        move(ends[len(game_of(ends[0]).turns) % 2])
        settle(net, ends)
    return len(game_of(ends[0]).turns)


@pytest.fixture
def ends(net):
    ends = [net.start("xhess", name) for name in NAMES]
    settle(net, ends)
    play_on(net, ends, 3)
    return ends


@pytest.mark.parametrize("side", [0, 1])
def test_a_restarted_console_is_sent_the_game(net, ends, side):
    net.kill(ends[side])
    ends[side] = net.start("xhess", NAMES[side])
    settle(net, ends)
    assert play_on(net, ends, 2) == 5
    assert [end.cart.session.link_side for end in ends] == [BLUE, GREEN]
    assert ends[0].world_hash(3) == ends[1].world_hash(3)
    assert ends[0].link_ticks == ends[1].link_ticks == 5


@pytest.mark.parametrize("older", [0, 1])
def test_both_continue_from_different_moments_and_lose_no_move(net, ends, older):
    snapshots = {older: ends[older].snapshot()}
    play_on(net, ends, 2)
    snapshots[1 - older] = ends[1 - older].snapshot()
    for end in ends:
        net.kill(end)
    ends = [net.start("xhess", name, snapshots[side]) for side, name in enumerate(NAMES)]
    settle(net, ends)
    assert [end.cart.session.notice for end in ends] == ["The game goes on."] * 2
    assert play_on(net, ends, 1) == 6


@pytest.mark.parametrize("mover", [0, 1])
def test_ends_that_disagree_say_so_and_go_on_from_the_hosts_game(net, ends, mover):
    host, guest = ends
    play_on(net, ends, 1 - mover)
    last = undo(game_of(guest))
    play(game_of(guest), next(each for each in legal_moves(game_of(guest)) if each != last))
    move(ends[mover])
    hosts = list(game_of(host).turns)
    settle(net, ends)
    assert game_of(guest).turns == hosts
    assert all("differed" in end.cart.session.notice for end in ends)
    assert list(net.folder.glob("guest/Xhess 1.txt"))
    assert play_on(net, ends, 1) == len(hosts) + 1


@pytest.mark.parametrize("before_the_call", [False, True])
def test_the_host_loads_a_game_that_was_saved_while_waiting(net, ends, before_the_call):
    net.kill(ends[1])
    net.run(ends[:1], 60)
    strike(ends[0], "ctrl+s", "return")
    net.kill(ends[0])
    ends = [net.start("xhess", name) for name in ("host", "another guest")]
    net.run(ends[:1], 2) if before_the_call else settle(net, ends)
    strike(ends[0], "ctrl+l", "return")
    settle(net, ends)
    assert play_on(net, ends, 1) == 4


def test_the_one_who_stays_goes_on_against_the_computer(net, ends):
    host = ends[0]
    net.run([host], 60)
    strike(host, "alt+g", "down", "down", "return")
    assert host.cart.dialog == "players"
    strike(host, Button.DOWN, Button.RIGHT, Button.START)
    net.until([host], lambda: len(game_of(host).turns) == 4)
    assert host.cart.session.free


@pytest.mark.parametrize("continued", [False, True])
def test_with_no_cable_one_player_has_both_sides(net, ends, continued):
    console = ends[0]
    if continued:
        console = console_on_disk("xhess", net.folder / "host")
        console.restore(ends[0].snapshot())
    console._core.unplug()
    console.run(40)
    move_group(console, (4, 6), (4, 5))
    assert len(game_of(console).turns) == 4


def test_the_place_is_free_once_the_game_is_over(net, ends):
    host = ends[0]
    game_of(host).status = type(game_of(host).status).NO_MOVE
    net.kill(ends[1])
    other = net.start("xhess", "another guest")
    net.run([host], 60)
    net.until([host, other], lambda: other.cart.connection.status == "playing")


@pytest.mark.slow
@pytest.mark.parametrize("side", [0, 1])
def test_two_processes_end_alike_after_a_stall_and_a_restart(home, side):
    port = free_port()
    common = [*COMMAND, "run", "xhess", "--headless", "--ticks=20", "--set=autoplay=on", "--link"]

    def start(side):
        url = (f"listen://{port}", f"tcp://127.0.0.1:{port}")[side]
        return subprocess.Popen([*common, url], stdout=subprocess.PIPE)

    ends = [start(0), start(1)]
    try:
        while not any(home.rglob("_link-keys.vsave")):  # until they have met
            assert [end.poll() for end in ends] == [None, None]
            time.sleep(0.1)
        time.sleep(2)
        ends[side].send_signal(signal.SIGSTOP)
        time.sleep(7)
        ends[side].send_signal(signal.SIGCONT)
        time.sleep(3)
        ends[side].kill()
        ends[side].communicate()
        ends[side] = start(side)
        reports = [json.loads(end.communicate(timeout=180)[0]) for end in ends]
    finally:
        for end in ends:
            end.kill()
    assert [end.returncode for end in ends] == [0, 0]
    assert len({(each["link_ticks"], each["world_hash"]) for each in reports}) == 1
