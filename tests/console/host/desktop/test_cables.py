import json
import os
import socket
import subprocess
import threading
import time
from contextlib import ExitStack, closing

import pytest
import serial

from tests.support import COMMAND, SUMO, vconsole
from vconsole import ConsoleError
from vconsole.host.desktop.cables import open_cable
from vconsole.runtime.link import Faults, parse_link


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
    termios = pytest.importorskip("termios")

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


@pytest.mark.skipif(not hasattr(socket, "TCP_USER_TIMEOUT"), reason="Linux's option")
def test_the_kernel_is_told_to_drop_a_dead_peer_within_seconds(cable, port):
    ends = cable(f"listen://{port}"), cable(f"tcp://127.0.0.1:{port}")
    until(lambda: all([end.receive(1) or end.connected for end in ends]))  # noqa: C419
    for end in ends:
        idle, interval, count, unacknowledged = (
            end._peer.getsockopt(socket.IPPROTO_TCP, getattr(socket, f"TCP_{name}"))
            for name in ("KEEPIDLE", "KEEPINTVL", "KEEPCNT", "USER_TIMEOUT")
        )
        assert end._peer.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
        assert (idle + interval * count, unacknowledged) == (8, 8000)


def test_a_refused_call_is_no_connection_even_if_the_socket_names_a_peer(cable, port, monkeypatch):
    monkeypatch.setattr(socket.socket, "getpeername", lambda _: ("127.0.0.1", port))
    caller = cable(f"tcp://127.0.0.1:{port}")
    until(lambda: caller.receive(1) or not caller._attempt)
    assert "no answer" in caller.status


def test_any_ipv6_address_takes_ipv4_too_and_a_failure_has_the_systems_words(cable, monkeypatch):
    def refuse(address, family, dualstack_ipv6):
        raise OSError(10013, f"Forbidden, dual {dualstack_ipv6} (while attempting to bind)")

    monkeypatch.setattr(socket, "create_server", refuse)
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    assert cable("listen://[::]:4000").status == "Cannot listen on [::]:4000: Forbidden, dual True"
    assert cable("listen://[::1]:4000").status.endswith("dual False")


class WindowsPort(serial.SerialBase):
    """Has the DCB's rules, no mark parity, and a write that lasts until it is let go."""

    def open(self):
        self.is_open, self.written, self.let_go = True, [], threading.Semaphore(0)

    def _reconfigure_port(self):
        if (self.stopbits, self.bytesize == 5) in ((2, True), (1.5, False)) or self.parity == "M":
            raise serial.SerialException("The parameter is incorrect")

    def write(self, data):
        assert self.write_timeout is None
        if data:
            self.let_go.acquire(timeout=20)
            self.written.append(data)

    def cancel_write(self):
        self.let_go.release()

    def close(self):
        self.is_open = False


@pytest.fixture
def windows_cable(cable, monkeypatch):
    monkeypatch.setattr("vconsole.host.desktop.serial_port._WRITES_WAIT", True)
    monkeypatch.setattr(serial, "Serial", WindowsPort)
    return cable("COM3")


def test_windows_gets_one_write_at_a_time_and_all_of_them(windows_cable):
    device = windows_cable._port
    for data in (b"a", b"b", b"c"):
        windows_cable.send(data)
    device.let_go.release(3)
    until(lambda: windows_cable.send(b"") or len(device.written) == 2)
    windows_cable.send(b"d")
    windows_cable.close()
    assert device.written == [b"a", b"bc", b"d"]


def test_five_data_bits_get_one_and_a_half_stop_bits_and_a_refusal_names_its_cause(windows_cable):
    for line_control, stop_bits in ((0x07, 2), (0x04, 1.5), (0x07, 2)):
        windows_cable.configure(9600, line_control, True)
        assert windows_cable._port.stopbits == stop_bits
    windows_cable.configure(9600, 0x2B, True)
    assert windows_cable.status == "COM3 cannot run with mark parity: The parameter is incorrect"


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
