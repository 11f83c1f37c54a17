"""Relays on loopback, for tests."""

import asyncio
import signal
import subprocess
import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from types import SimpleNamespace

from tests.support import COMMAND
from vconsole.devtools.relay import Limits, Relay
from vconsole.devtools.serve import Pages

ROOM = "A-room_of-16-chr"


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def opening_request(room):
    return (
        f"GET /link/{room} HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"
    ).encode()


@contextmanager
def relay_thread(site=None, port=0, **limits):
    relay, started, errors = Relay(Pages(site or {}), Limits(**limits)), Future(), []

    async def run():
        task = asyncio.current_task()
        task.get_loop().set_exception_handler(lambda loop, context: errors.append(context))
        with suppress(asyncio.CancelledError):
            await relay.run("127.0.0.1", port, lambda port: started.set_result((task, port)))

    thread = threading.Thread(target=lambda: asyncio.run(run()))
    thread.start()
    task, bound = started.result(20)
    try:
        yield SimpleNamespace(relay=relay, port=bound, url=f"ws://127.0.0.1:{bound}/link/")
    finally:
        task.get_loop().call_soon_threadsafe(task.cancel)
        thread.join()
    assert not errors


@contextmanager
def relay_process(port=0, stop=signal.SIGINT):
    command = [*COMMAND, "serve", "--relay-only", f"--port={port}"]
    with subprocess.Popen(command, stdout=-1, stderr=-1, text=True) as process:
        try:
            url = process.stdout.readline().split()[-1]
            yield SimpleNamespace(process=process, url=url, port=int(url.split(":")[2][:-6]))
        finally:
            process.send_signal(stop)
            errors = process.communicate(timeout=20)[1]
    assert not errors
