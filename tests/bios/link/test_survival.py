"""A channel over TCP, through stalls, cuts, restarts and other callers."""

import random
from contextlib import suppress

import pytest

from tests.linking import network
from tests.support import run_together
from vbios import Cart, Channel, Local
from vconsole import Console
from vconsole.host.desktop.tcp import MOST_WAITING
from vconsole.runtime.link import Faults


class Post(Cart):
    channel: Local[Channel] = Channel()
    inbox: Local[list[bytes]] = []
    losses: Local[int] = 0

    def update(self, system):
        self.inbox += self.channel.update(system.link)
        if self.channel.status == "lost":
            self.channel, self.losses = self.channel.successor(), self.losses + 1


class Door(Cart):
    typed: Local[bytes] = b""

    def update(self, system):
        system.link.open(9600)
        self.typed += system.link.read()


@pytest.fixture
def net(tmp_path):
    with network(tmp_path) as net:
        yield net


def connected(*consoles):
    return lambda: all(each.cart.channel.status == "connected" for each in consoles)


def playing(net, **faults):
    ends = [net.start(Post, "host"), net.start(Post, "guest", faults=Faults(**faults))]
    net.until(ends, connected(*ends))
    return ends


def received(caller):
    """All so far, and whether the connection is still open."""
    data = b""
    try:
        while more := caller.recv(4096):
            data += more
    except OSError as error:
        return data, isinstance(error, BlockingIOError)
    return data, False


def test_every_message_arrives_once_and_in_order_through_stalls_and_cuts(net):
    ends, dice, sent = playing(net, latency=50, loss=0.003, flip=0.003), random.Random(3), ([], [])
    for outage in range(8):
        for end, messages in zip(ends, sent, strict=True):
            messages.append(dice.randbytes(dice.randrange(200)))
            end.cart.channel.send(messages[-1])
        net.run(ends, dice.randrange(90))
        if outage & 2:
            ends[outage & 1]._core.line.cable._hang_up()
        else:
            net.run([ends[outage & 1]], dice.choice([100, 330, 1200]))
    net.until(ends, lambda: [end.cart.inbox for end in ends] == [sent[1], sent[0]], 30)
    assert [end.cart.losses for end in ends] == [0, 0]


@pytest.mark.parametrize("baud", [1200, 115_200])
def test_a_slow_or_fast_line_goes_on_after_a_stall(baud):
    class Paced(Post):
        def on_start(self, system):
            system.link.open(baud)

    host, guest = ends = Console(Paced), Console(Paced)
    host.link(guest, loss=0.002)
    run_together(ends, 400)
    host.cart.channel.send(b"one")
    host.run(1000)
    run_together(ends, 1800)
    assert (guest.cart.inbox, connected(*ends)(), guest.cart.losses) == ([b"one"], True, 0)


@pytest.mark.parametrize("continued", [False, True])
@pytest.mark.parametrize("side", [0, 1])
def test_only_the_console_that_dropped_takes_its_place(net, side, continued):
    ends, name = playing(net), ("host", "guest")[side]
    stayer, snapshot = ends[1 - side], ends[side].snapshot() if continued else None
    net.kill(ends[side])
    stayer.cart.channel.send(b"secret")
    stranger = net.start(Post, f"{name} of another folder")
    net.until([stayer, stranger], lambda: stranger.cart.channel.busy)
    assert (stranger.cart.channel.status, stranger.cart.inbox) == ("refused", [])
    assert stayer.cart.losses == 0
    if name == "host":
        net.kill(stranger)
    back = net.start(Post, name, snapshot)
    net.until([stayer, back, *[stranger] * side], connected(stayer, back), 20)
    stayer.cart.channel.send(b"again")
    net.until([stayer, back], lambda: back.cart.inbox)
    assert (back.cart.inbox, stayer.cart.losses, back.cart.losses) == ([b"again"], 1, continued)


def test_a_silent_caller_in_the_empty_place_is_sent_no_message(net):
    host, guest = playing(net)
    net.kill(guest)
    host.cart.channel.send(b"secret")
    caller = net.call()
    net.run([host], 120)
    data, _ = received(caller)
    assert (b"~H" in data, b"~D" in data, b"secret" in data) == (True, False, False)


@pytest.mark.parametrize(("count", "noise"), [(1, b""), (20, b""), (1, b"x" * 5000), (4, b"~x")])
def test_callers_that_never_say_hello_do_not_keep_the_real_one_out(net, count, noise):
    host = net.start(Post, "host")
    callers = [net.call() for _ in range(count)]
    net.run([host], 5)
    assert len(host._core.line.cable._calls) <= MOST_WAITING
    guest = net.start(Post, "guest")

    def done():
        for caller in callers:
            with suppress(OSError):
                caller.send(noise)
        return connected(host, guest)()

    net.until([host, guest], done, 2 + 4 * count * bool(noise))


def test_a_half_open_connection_gives_way(net):
    host, _ = playing(net)
    back = net.start(Post, "guest")
    net.until([host, back], lambda: host.cart.losses and connected(host, back)(), 5)


def test_a_caller_dials_again_when_its_connection_goes_silent(net):
    host, guest = ends = playing(net)
    cable = host._core.line.cable
    net.stack.enter_context(cable._peer.dup())  # so the guest never hears of the end
    cable._hang_up()
    host.cart.channel.send(b"one")
    net.until(ends, lambda: guest.cart.inbox == [b"one"], 7)


def test_a_stranger_does_not_disturb_a_healthy_game(net):
    ends = playing(net)
    stranger = net.start(Post, "stranger")
    for _ in range(260):
        net.run([*ends, stranger], 1)
        assert connected(*ends)()
        if "game in progress" in stranger._core.status:
            return
    raise AssertionError("it was not told")


def test_a_terminal_user_may_think_for_as_long_as_nobody_else_calls(net):
    door, user = net.start(Door, "host"), net.call()
    user.send(b"a")
    net.run([door], 1200)
    user.send(b"b")
    net.run([door], 5)
    assert (door.cart.typed, received(user)) == (b"ab", (b"", True))
    net.call().send(b"c")
    net.until([door], lambda: door.cart.typed == b"abc", 4)
    assert received(user) == (b"", False)
