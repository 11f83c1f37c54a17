import logging
import socket
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.sync.client import connect

from tests.relays import ROOM, eventually, opening_request, relay_thread
from vconsole.devtools import relay as relay_module

OTHER_ROOM = "another-room-of-20-c"


@pytest.fixture
def start():
    with ExitStack() as stack:

        def start(**limits):
            running = stack.enter_context(relay_thread(**limits))

            def call(room=ROOM, **options):
                url = running.url + room
                return stack.enter_context(connect(url, proxy=None, close_timeout=0, **options))

            def mute(room=ROOM):
                """Joins, and then neither reads nor answers a ping."""
                line = stack.enter_context(socket.socket())
                line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
                line.connect(("127.0.0.1", running.port))
                line.sendall(opening_request(room))
                return line

            running.call, running.mute = call, mute
            return running

        yield start


def heard(end, count):
    return [end.recv(20) for _ in range(count)]


def pair(running, room=ROOM):
    host, guest = running.call(room), running.call(room)
    assert heard(host, 3) == ["host", "alone", "peer"]
    assert heard(guest, 2) == ["guest", "peer"]
    return host, guest


def closing(end):
    try:
        while True:
            end.recv(20)
    except ConnectionClosed as closed:
        return closed.rcvd.code, closed.rcvd.reason


def test_messages_reach_the_other_end_of_their_own_room_only(start):
    running = start()
    (host, guest), (far_host, far_guest) = pair(running), pair(running, OTHER_ROOM)
    largest = bytes(range(256)) * 256
    for message in (b"peer", b"", largest, [b"in ", b"", b"pieces"]):
        host.send(message)
    guest.send(b"back")
    far_host.send(b"far")
    assert heard(guest, 4) == [b"peer", b"", largest, b"in pieces"]
    assert heard(host, 1) + heard(far_guest, 1) == [b"back", b"far"]


def test_what_is_sent_alone_is_dropped_and_an_empty_room_is_forgotten(start):
    running = start()
    guest = running.call(f"{ROOM}?role=guest")
    guest.send(b"to nobody")
    assert guest.ping().wait(20)
    host = running.call()
    guest.send(b"hello")
    assert heard(host, 3) == ["host", "peer", b"hello"]
    host.close()
    assert heard(guest, 4) == ["guest", "alone", "peer", "alone"]
    guest.close()
    eventually(lambda: not (running.relay.rooms or running.relay.addresses))


def test_a_third_is_refused_unless_it_asks_for_an_end(start):
    running = start()
    host, guest = pair(running)
    assert closing(running.call()) == (4002, "The room has two players already")
    again = running.call(f"{ROOM}?role=host")
    assert closing(host)[0] == 4001
    again.send(b"back")
    assert heard(guest, 3) == ["alone", "peer", b"back"]
    assert heard(again, 2) == ["host", "peer"]


def test_a_preferred_end_is_taken_from_another_only_in_a_full_room(start):
    running = start()
    first, second, third = (running.call(f"{ROOM}?prefer=guest") for _ in range(3))
    assert [end.recv(20) for end in (first, second, third)] == ["guest", "host", "guest"]
    assert closing(first)[0] == 4001


@pytest.mark.parametrize(
    "room", ["", "a" * 15, "a" * 65, f"{ROOM}/", f"{ROOM}?role=judge", f"{ROOM}?prefer=judge"]
)
def test_a_bad_address_is_refused(start, room):
    assert closing(start().call(room))[0] == 4003


def test_a_full_relay_refuses_new_rooms_only(start):
    running = start(rooms=1)
    running.call()
    assert closing(running.call(OTHER_ROOM)) == (1013, "The relay has no free room")
    assert heard(running.call(), 2) == ["guest", "peer"]


@pytest.mark.parametrize(
    ("limits", "send", "code", "reason"),
    [
        ({}, lambda end: end.send("alone"), 1003, "text"),
        ({}, lambda end: end.send(bytes(65537)), 1009, "65536"),
        ({}, lambda end: end.send([bytes(40000)] * 2), 1009, "65536"),
        ({"messages_per_second": 1}, lambda end: end.send([b""] * 99), 1008, "messages"),
        ({"messages_per_second": 1}, lambda end: [end.ping() for _ in range(99)], 1008, "messages"),
        ({"bytes_per_second": 100}, lambda end: end.send(bytes(20000)), 1008, "bytes"),
    ],
)
def test_one_who_breaks_a_limit_is_told_which_and_the_other_stays(
    start, limits, send, code, reason
):
    host, guest = pair(start(**limits))
    with suppress(ConnectionClosed):
        send(host)
    closed = closing(host)
    assert closed[0] == code
    assert reason in closed[1]
    assert heard(guest, 1) == ["alone"]


def test_what_a_console_sends_in_the_longest_stall_passes_at_once(start):
    host, guest = pair(start())
    for _ in range(30):
        for _ in range(60):
            host.send(bytes(115200 // 10 // 60))
        assert heard(guest, 60) == [bytes(192)] * 60


def test_the_rate_limit_recovers_with_time_but_saves_up_only_a_burst():
    allowance = relay_module._Allowance(10, 2)
    assert all(allowance.spend(10, now) for now in range(100))
    assert allowance.spend(20, 1000)
    assert not allowance.spend(1, 1000)


def test_a_reader_that_has_stopped_is_dropped(start):
    running = start(bytes_per_second=1 << 20)
    host = running.call()
    running.mute()
    assert heard(host, 3) == ["host", "alone", "peer"]
    for _ in range(8):
        host.send(bytes(65536))
    assert heard(host, 1) == ["alone"]
    assert max(each.transport.get_write_buffer_size() for each in running.relay.callers) < 200_000


def test_players_may_wait_as_long_as_they_answer_pings(start, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(relay_module, "monotonic", lambda: now[0])
    running = start(silent_seconds=0.3, idle_seconds=1000)
    host = running.call()
    assert heard(host, 2) == ["host", "alone"]
    (waiting,) = running.relay.callers
    running.mute()
    assert heard(host, 1) == ["peer"]
    with socket.create_connection(("127.0.0.1", running.port), 20) as unfinished:
        unfinished.sendall(b"GET /")
        eventually(lambda: len(running.relay.callers) == 3)
        for _ in range(5):
            now[0] += 0.2
            eventually(lambda: waiting._heard_at == now[0])
        assert heard(host, 1) == ["alone"]
        assert unfinished.recv(1) == b""
    assert running.relay.callers == {waiting}


def test_an_idle_room_is_closed(start):
    closed = closing(start(silent_seconds=3, idle_seconds=0).call())
    assert closed == (4004, "The room has been idle for too long")


@pytest.mark.parametrize("limit", ["connections", "connections_per_address"])
def test_connections_are_limited(start, monkeypatch, limit):
    monkeypatch.setattr(relay_module, "_public_network", lambda address: "a public one")
    running = start(**{limit: 2})
    host, _ = pair(running)
    with socket.create_connection(("127.0.0.1", running.port), 20) as third:
        assert third.recv(12) == b"HTTP/1.1 503"
    host.close()
    eventually(lambda: len(running.relay.callers) == 1)
    assert heard(running.call(), 2) == ["host", "peer"]


def test_an_address_is_counted_by_its_network_unless_it_may_be_a_proxy():
    network = relay_module._public_network
    assert [network(each) for each in ("127.0.0.1", "::1", "10.1.2.3", "fe80::1%lo")] == [""] * 4
    assert "" != network("11.0.0.1") != network("11.0.0.2")
    assert network("2a00:1:2:3::1") == network("2a00:1:2:3::2") != network("2a00:1:2:4::1")


def test_a_huge_request_is_refused(start):
    with pytest.raises((InvalidHandshake, ConnectionClosed, OSError)):
        start().call(additional_headers={f"X-{n}": "x" * 4000 for n in range(20)})


@pytest.mark.parametrize("extra", [b"\xff" * 20, b"\x88\x80mask", b"\x89\x80mask", b"\x82\x80mask"])
@pytest.mark.parametrize("first", [b"", opening_request(ROOM), b"GET /link/ HTTP/1.1\r\n\r\n"])
def test_bytes_out_of_turn_leave_nothing_behind(start, first, extra):
    running = start()
    with socket.create_connection(("127.0.0.1", running.port), 20) as line:
        line.sendall(first + extra + b"\r\n")
        line.shutdown(socket.SHUT_WR)
        with suppress(ConnectionResetError):
            while line.recv(4096):
                pass
    eventually(lambda: not (running.relay.callers or running.relay.rooms))


def test_no_log_has_a_room(start, caplog):
    caplog.set_level(logging.DEBUG)
    host, _ = pair(start())
    host.send("text")
    closing(host)
    assert not [r for r in caplog.records if r.name != "websockets.client" and ROOM in r.message]
