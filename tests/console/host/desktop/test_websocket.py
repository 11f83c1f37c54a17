import shutil
import socket
import ssl
import subprocess
import threading
from contextlib import ExitStack, contextmanager

import pytest
from websockets.sync.server import serve

from tests.relays import ROOM, eventually, relay_thread
from vconsole.errors import ConsoleError
from vconsole.host.desktop.websocket import RelayCable


@pytest.fixture
def plug():
    with ExitStack() as stack:

        def plug(url, role="", prefer=""):
            cable = RelayCable(url, role, prefer)
            stack.callback(cable._thread.join, 20)
            stack.callback(cable.close)
            return cable

        yield plug


@pytest.fixture
def url():
    with relay_thread() as running:
        yield running.url + ROOM


@contextmanager
def other_server(handler, **options):
    with serve(handler, "127.0.0.1", 0, **options) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"127.0.0.1:{server.socket.getsockname()[1]}/link/{ROOM}"


def meet(*cables):
    eventually(lambda: all([not cable.receive(0) and cable.connected for cable in cables]))  # noqa: C419


def read(cable, count):
    data = bytearray()
    eventually(lambda: data.extend(cable.receive(min(100, count - len(data)))) or data[count - 1 :])
    return data


def says(cable, words):
    eventually(lambda: not cable.receive(0) and words in cable.status)


def test_two_cables_get_their_roles_and_carry_bytes(plug, url):
    host = plug(url)
    says(host, "Waiting for the other console")
    guest = plug(url)
    meet(host, guest)
    assert (host.host, guest.host, host.status) == (True, False, "")
    host.send(bytes(range(256)))
    guest.send(b"alone")
    assert (read(guest, 256), read(host, 5)) == (bytes(range(256)), b"alone")
    with pytest.raises(ConsoleError, match=r"room is full.*role=host"):
        plug(url)


def test_last_words_arrive_before_the_carrier_drops(plug, url):
    host, guest = plug(url), plug(url)
    meet(host, guest)
    guest.send(b"goodbye")
    guest.close()
    eventually(lambda: host._meeting is None)
    assert (host.receive(99), host.connected) == (b"goodbye", True)
    assert (host.receive(99), host.connected) == (b"", False)


def test_a_replaced_cable_stays_away_and_its_peer_sees_the_change(plug, url):
    host, guest = plug(url), plug(url)
    meet(host, guest)
    guest.send(b"old")
    eventually(lambda: host._reading.inbox)
    again = plug(url, "guest")
    eventually(lambda: host._meeting not in (None, host._reading))
    assert (host.receive(99), host.connected) == (b"", False)
    meet(host, again)
    again.send(b"new")
    assert read(host, 3) == b"new"
    eventually(lambda: not guest._thread.is_alive())
    guest.send(b"to nobody")
    says(guest, "joined again from somewhere else")


def test_a_cable_calls_again_for_its_own_role(plug):
    with relay_thread() as first:
        guest = plug(first.url + ROOM, prefer="guest")
    eventually(lambda: not guest.receive(0) and "Waiting" not in guest.status)
    with relay_thread(port=first.port) as second:
        says(guest, "Waiting")
        assert [*second.relay.rooms[ROOM]] == ["guest"]


def test_what_is_wrong_is_said(plug, url):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        nobody = f"ws://127.0.0.1:{deaf.getsockname()[1]}/link/{ROOM}"
        says(plug(nobody, "host"), "relay at 127.0.0.1: no answer")
        for address, cause in {
            nobody: "no answer",
            url[:-1]: "16 to 64",
            url.replace("/link/", "/"): "HTTP 404",
            "ws:///link/": "needs ws://HOST",
            "ws://127.0.0.1:port/": "needs ws://HOST",
        }.items():
            with pytest.raises(ConsoleError, match=cause):
                plug(address)


@pytest.mark.parametrize(
    ("handler", "cause"),
    [
        (lambda end: end.send("welcome"), "not a relay$"),
        (lambda end: end.close(4999, "a\x1b[2J\nb"), r"says: a\?\[2J\?b$"),
    ],
)
def test_another_server_is_not_believed(plug, handler, cause):
    with other_server(handler) as place, pytest.raises(ConsoleError, match=cause):
        plug(f"ws://{place}")


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_tls_needs_a_trusted_certificate_with_the_right_name(plug, tmp_path, monkeypatch):
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=relay"
        " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    )
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")

    with other_server(lambda end: end.send("guest"), ssl=context) as place:
        with pytest.raises(ConsoleError, match="certificate is not trusted"):
            plug(f"wss://{place}")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
        with pytest.raises(ConsoleError, match="mismatch"):
            plug(f"wss://{place.replace('127.0.0.1', 'localhost')}")
        assert not plug(f"wss://{place}").host
