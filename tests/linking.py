"""Consoles on real loopback sockets, with a clock that goes by ticks."""

import socket
from contextlib import ExitStack, closing, contextmanager
from types import SimpleNamespace
from unittest import mock

from tests.support import console_on_disk, run_together
from vconsole.host.desktop import tcp
from vconsole.runtime.link import Faults


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Network:
    def __init__(self, folder, stack):
        self.folder, self.stack, self.port, self.now = folder, stack, free_port(), 0.0

    def start(self, cart, name, snapshot=None, faults=None):
        """The one named "host" listens. Each name has its own data folder."""
        console = console_on_disk(cart, self.folder / name)
        if snapshot:
            console.restore(snapshot)
        cable = (tcp.Listener if name.startswith("host") else tcp.Caller)("127.0.0.1", self.port)
        console._core.plug(self.stack.enter_context(closing(cable)), faults or Faults())
        return console

    def kill(self, console):
        console._core.line.cable.close()

    def call(self):
        caller = self.stack.enter_context(socket.create_connection(("127.0.0.1", self.port)))
        caller.setblocking(False)
        return caller

    def run(self, consoles, ticks):
        for _ in range(ticks):
            self.now += 1 / 60
            run_together(consoles, 1)

    def until(self, consoles, done, seconds=10):
        for _ in range(seconds * 60):
            if done():
                return
            self.run(consoles, 1)
        raise AssertionError(f"it did not happen in {seconds} s")


@contextmanager
def network(folder):
    with ExitStack() as stack:
        net = Network(folder, stack)
        stack.enter_context(
            mock.patch.object(tcp, "time", SimpleNamespace(monotonic=lambda: net.now))
        )
        yield net
