import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, closing

import pytest

from tests.support import COMMAND, SUMO, vconsole
from vconsole import ConsoleError
from vconsole.host.cables import open_cable, parse_link
from vconsole.runtime.line import Faults


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture
def cable():
    with ExitStack() as stack:
        yield lambda url: stack.enter_context(closing(open_cable(parse_link(url))))


def until(condition):
    deadline = time.monotonic() + 20
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def test_tcp_carries_plain_bytes_on_loopback_only(cable, port):
    listener = cable(f"listen://{port}")
    assert (listener.host, listener._server.getsockname()[0]) == (True, "127.0.0.1")
    with socket.create_connection(("127.0.0.1", port)) as peer:
        peer.sendall(b"\xff\x00\xee")
        assert until(lambda: listener.receive(100)) == b"\xff\x00\xee"
        assert listener._peer.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        listener.send(b"\xff\r\n")
        assert peer.recv(100) == b"\xff\r\n"
        for _ in range(300):  # the peer reads none of this
            listener.send(bytes(60_000))
        assert len(listener._unsent) <= 1 << 16
    until(lambda: listener.receive(100) or not listener.connected)
    assert "closed the connection" in listener.status


def test_a_caller_waits_for_a_late_listener(cable, port):
    caller = cable(f"tcp://localhost:{port}")
    for _ in range(5):
        assert caller.receive(100) == b""
    assert "no answer" in caller.status
    listener = cable(f"listen://127.0.0.1:{port}")
    until(
        lambda: (
            caller.receive(1) or listener.receive(1) or (caller.connected and listener.connected)
        )
    )
    assert (caller.host, caller.status, listener.status) == (False, "", "")


def test_a_busy_port_is_named_and_taken_once_it_is_free(cable, port):
    with socket.create_server(("127.0.0.1", port)):
        listener = cable(f"listen://{port}")
        assert "the port is busy" in listener.status
        done = vconsole("run", SUMO, "--link", f"listen://{port}", "--headless", "--ticks", 1)
        assert (done.returncode, "the port is busy" in done.stderr) == (2, True)
    until(lambda: listener.receive(1) or not listener.unusable)


def test_a_pty_follows_the_uart_and_its_loss_is_reported(cable):
    import termios

    master, slave = os.openpty()
    end = cable(f"serial://{os.ttyname(slave)}?role=host")
    end.configure(2400, 0x03, True)
    assert (end.host, termios.tcgetattr(slave)[4]) == (True, termios.B2400)
    os.write(master, b"\r\x03\xee")
    assert until(lambda: end.receive(100)) == b"\r\x03\xee"
    end.send(b"\n\xff")
    assert os.read(master, 100) == b"\n\xff"
    for _ in range(100):  # the far end reads none of this
        end.send(bytes(4000))
    os.close(master)
    os.close(slave)
    until(lambda: end.receive(100) or not end.connected)
    assert "has gone" in end.status


def test_fault_options():
    url = parse_link("TCP://localhost:5?latency=100ms&jitter=5&loss=1%&flip=0.02&seed=3")
    assert url.faults == Faults(100, 5, 0.01, 0.02, 3)


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("socket://localhost:1", "listen://"),
        ("listen://99999", "1 to 65535"),
        ("tcp://localhost", "1 to 65535"),
        ("listen://1?lag=5", "choose from: latency"),
        ("listen://1?loss=lots", "takes a number"),
        ("listen://1?latency=nan", "from 0 to 10000"),
        ("serial://x?role=boss", "host, guest"),
        ("loop://", "vconsole duo"),
    ],
)
def test_a_wrong_url_names_the_cause(cable, url, message):
    with pytest.raises(ConsoleError, match=message):
        cable(url)


@pytest.mark.parametrize("cart", [SUMO, "linewars"], ids=["sumo", "linewars"])
def test_two_processes_end_on_the_same_confirmed_step(port, cart):
    common = ["run", str(cart), "--headless", "--ticks", "40", "--set", "autoplay=on", "--link"]
    calling = [*COMMAND, *common, f"tcp://127.0.0.1:{port}?latency=30", "--machine=st"]
    with subprocess.Popen(calling, stdout=subprocess.PIPE) as guest:
        host = vconsole(*common, f"listen://{port}")
        ends = [json.loads(host.stdout), json.loads(guest.communicate(timeout=60)[0])]
    assert (host.returncode, guest.returncode) == (0, 0)
    assert [end["link_ticks"] for end in ends] == [40, 40]
    assert ends[0]["world_hash"] == ends[1]["world_hash"]


def test_a_headless_duo_prints_a_line_for_each_console():
    done = vconsole("duo", SUMO, "--machine=aga,cga", "--headless", "--ticks", 100)
    one, other = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, one["machine"], other["machine"]) == (0, "aga", "cga")
    assert (one["link_ticks"], one["world_hash"]) == (100, other["world_hash"])


def test_a_headless_duo_on_a_dead_line_gives_up():
    done = vconsole("duo", SUMO, "--link", "loop://?loss=1", "--headless", "--ticks", 100)
    assert (done.returncode, "gave up" in done.stderr) == (1, True)
