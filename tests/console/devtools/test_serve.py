import gzip
import random
import signal
import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest
from click.testing import CliRunner
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.relays import ROOM, eventually, relay_process, relay_thread
from vconsole.cli import app
from vconsole.devtools import relay

SITE = {
    "index.html": b"<p>hello</p>" * 100,
    "sw.js": b"",
    "py-12ab/python.wasm": b"\0asm",
    "py-12ab/python.mjs": b"export {}",
    "carts-34cd/my game.zip": random.Random(1).randbytes(100_000),
}


@pytest.fixture(scope="module")
def get():
    def get(path, method="GET", **headers):
        with closing(HTTPConnection("127.0.0.1", running.port, timeout=20)) as connection:
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request(method, path, headers=named)
            response = connection.getresponse()
            return response.status, response.headers, response.read()

    with relay_thread(SITE) as running:
        yield get


@pytest.mark.parametrize(
    ("path", "name", "kind", "kept"),
    [
        ("/?machine=st", "index.html", "text/html", False),
        ("/sw.js", "sw.js", "text/javascript", False),
        ("/py-12ab/python.wasm", "py-12ab/python.wasm", "application/wasm", True),
        ("/py-12ab/python.mjs", "py-12ab/python.mjs", "text/javascript", True),
        ("/carts-34cd/my%20game.zip", "carts-34cd/my game.zip", "application/zip", True),
    ],
)
def test_a_file_has_its_type_and_is_kept_if_its_name_has_a_hash(get, path, name, kind, kept):
    status, headers, body = get(path)
    assert (status, headers.get_content_type(), body) == (200, kind, SITE[name])
    assert ("immutable" if kept else "no-cache") in headers["Cache-Control"]
    assert get(path, "HEAD")[1]["Content-Length"] == str(len(body))
    assert get(path, If_None_Match=headers["ETag"])[0] == 304
    assert get(path, If_None_Match='"another"')[0] == 200


def test_gzip_is_used_where_it_helps(get):
    _, headers, body = get("/", Accept_Encoding="br, gzip")
    assert (headers["Content-Encoding"], gzip.decompress(body)) == ("gzip", SITE["index.html"])
    assert "Content-Encoding" not in get("/carts-34cd/my%20game.zip", Accept_Encoding="gzip")[1]


def test_nothing_else_is_served(get, tmp_path, monkeypatch):
    (tmp_path / "notes.txt").write_text("private")
    monkeypatch.chdir(tmp_path)
    for path in ("/notes.txt", f"/{tmp_path}/notes.txt", "/py-12ab/%2e%2e/notes.txt", "/py-12ab/"):
        assert get(path)[::2] == (404, b"")
    assert get("/", "POST")[0] == 405
    assert get(f"/link/{ROOM}")[0] == 426


def test_a_slow_download_is_whole_and_never_copied(monkeypatch):
    now, data = [0], random.Random(2).randbytes(1 << 16) * 256
    monkeypatch.setattr(relay, "monotonic", lambda: now[0])
    monkeypatch.setattr(gzip, "compress", lambda data, *_, **__: data)
    with (
        relay_thread({"big": data}, silent_seconds=0.3) as running,
        closing(HTTPConnection("127.0.0.1", running.port, timeout=20)) as connection,
    ):
        connection.request("GET", "/big")
        response, body = connection.getresponse(), b""
        (caller,) = running.relay.callers
        for _ in range(3):
            eventually(lambda: not caller._writable)
            assert caller.transport.get_write_buffer_size() < 100_000
            now[0] += 0.2
            while caller._heard_at < now[0]:
                body += response.read(1 << 18)
        assert body + response.read() == data


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_command_stops_cleanly_and_tells_the_players(stop):
    with relay_process(stop=stop) as running, connect(running.url + ROOM, proxy=None) as end:
        assert running.url.startswith("ws://127.0.0.1:")
        assert [end.recv(20), end.recv(20)] == ["host", "alone"]
        running.process.send_signal(stop)
        with pytest.raises(ConnectionClosed, match="The relay has stopped"):
            end.recv(20)
        assert running.process.wait(20) == 0


def test_wrong_calls_are_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, cause in {
            ("--relay-only", f"--port={taken.getsockname()[1]}"): "the port is in use",
            ("--relay-only", "--host="): "needs an address",
            ("--relay-only", "xhess"): "either",
            (): "either",
        }.items():
            result = CliRunner().invoke(app, ["serve", *arguments])
            assert result.exit_code == 2
            assert cause in result.output
