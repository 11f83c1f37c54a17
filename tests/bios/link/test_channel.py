import random
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import run_together
from vbios import Cart, Channel, Local
from vbios.link.packets import Deframer, framed
from vconsole import Console, ConsoleError


class Post(Cart):
    channel: Local[Channel] = Channel()
    inbox: Local[list[bytes]] = []

    def update(self, system):
        self.inbox += self.channel.update(system.link)


def pair(**faults):
    consoles = [Console(Post), Console(Post, "ecs")]
    consoles[0].link(consoles[1], **faults)
    return consoles


def test_the_framing_is_flags_escapes_and_a_crc32():
    assert framed(b"123456789") == b"~123456789\xcb\xf4\x39\x26~"  # the CRC's published check value
    assert framed(b"~}") == b"~}^}]" + zlib.crc32(b"~}").to_bytes(4) + b"~"


@given(
    st.lists(st.binary(min_size=1) | st.just(b"}^}]~")),
    st.binary(max_size=5000),
    st.integers(1, 50),
)
def test_packets_are_found_after_any_noise_in_any_pieces(payloads, noise, piece):
    stream, deframer, found = noise * 3 + b"".join(map(framed, payloads)), Deframer(), []
    for at in range(0, len(stream), piece):
        found += deframer.feed(stream[at : at + piece])
        assert len(deframer.partial) < 2100
    assert found == payloads


def test_messages_arrive_once_whole_and_in_order_on_a_bad_line():
    consoles, source = pair(latency=50, jitter=30, loss=0.005, flip=0.005), random.Random(1)
    sent = [[source.randbytes(source.choice([0, 1, 5, 200])) for _ in range(40)] for _ in consoles]
    sent[0].append(source.randbytes(4096))
    for console, messages in zip(consoles, sent, strict=True):
        for message in messages:
            console.cart.channel.send(message)
    run_together(consoles, 2400)
    assert [console.cart.inbox for console in consoles] == sent[::-1]
    assert [(c.cart.channel.status, c.cart.channel.backlog) for c in consoles] == [
        ("connected", 0)
    ] * 2


def test_counters_wrap():
    one, other = consoles = pair()
    for console in consoles:
        console.cart.channel._acknowledged = console.cart.channel._received = 65500
    one.cart.channel.send(bytes(300))
    run_together(consoles, 60)
    assert other.cart.inbox == [bytes(300)]


def test_an_idle_line_stays_up_and_a_dead_one_warns_within_a_second_and_waits():
    one, _ = consoles = pair()
    run_together(consoles, 600)
    statuses = [one.run() or one.cart.channel.status for _ in range(320)]
    assert statuses[0] == "connected"
    assert statuses.index("quiet") < 60
    assert statuses[-1] == "quiet"


def test_limits():
    channel = Channel()
    with pytest.raises(ConsoleError, match="at most 4096"):
        channel.send(bytes(4097))
    for _ in range(3):
        channel.send(bytes(4096))
    with pytest.raises(ConsoleError, match="16384 can wait"):
        channel.send(bytes(4096))


@given(
    st.lists(
        st.tuples(st.sampled_from([b"D\0\0\0\0", b"D", b"P", b"H\1", b""]), st.binary(max_size=60))
    )
)
def test_any_packets_from_a_peer_are_survived(packets):
    one, other = consoles = pair()
    run_together(consoles, 10)
    for start, rest in packets:
        other._core.line.cable.send(framed(start + rest))
        one.run(2)
        assert len(one.cart.channel._incoming) < 4200
    assert one.snapshot()
