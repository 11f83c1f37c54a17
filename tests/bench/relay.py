"""One relay under load: `python -m tests.bench.relay [ROOMS...]`. It needs Linux.

The players are bare sockets in this process, so that they cost less than the relay does.
"""

import os
import resource
import select
import socket
import struct
import sys
from pathlib import Path
from time import perf_counter, sleep

import numpy as np

from tests.relays import opening_request, relay_process

RATE, SECONDS = 60, 5
SENT = struct.Struct("!BB4xd24x")
"""A masked frame with the time in it, about as long as a tick of input."""
RECEIVED = struct.Struct("!2xd24x")


def join(port, count):
    ends = [socket.create_connection(("127.0.0.1", port)) for _ in range(2 * count)]
    for number, end in enumerate(ends):
        end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        end.sendall(opening_request(f"{number // 2:016}"))
    for end in ends:
        heard = b""
        while not heard.endswith(b"peer"):
            heard += end.recv(4096) or sys.exit("the relay refused a player")
    return {end.fileno(): end for end in ends}


def play(ends):
    """Returns how many messages were due, and how late each one that arrived was."""
    order, unread, delays = list(ends), dict.fromkeys(ends, b""), []
    poller, due, sent = select.epoll(), len(ends) * RATE * SECONDS, 0
    for end in ends:
        poller.register(end, select.EPOLLIN)
    start = perf_counter()
    while len(delays) < due and (now := perf_counter()) < start + SECONDS + 1:
        last = min(due, int((now - start) * RATE * len(ends)), sent + len(ends))
        for number in range(sent, last):
            # Stamped with when it was due, so that falling behind counts as delay.
            stamp = start + number / RATE / len(ends)
            os.write(order[number % len(ends)], SENT.pack(0x82, 0x80 | 32, stamp))
        sent = last
        for end, _ in poller.poll(0):
            data, now = unread[end] + os.read(end, 1 << 16), perf_counter()
            while len(data) >= (size := 2 if data[:1] == b"\x89" else RECEIVED.size):
                if size > 2:  # not a ping
                    delays.append(now - RECEIVED.unpack_from(data)[0])
                data = data[size:]
            unread[end] = data
        sleep(0.0005)
    return due, delays


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure(rooms):
    with relay_process() as running:
        ends, pid = join(running.port, rooms), running.process.pid
        before = processor_seconds(pid)
        due, delays = play(ends)
        used = processor_seconds(pid) - before
        memory = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize()
        for end in ends.values():
            end.close()
    median, worst = np.percentile(delays, [50, 99]) * 1000
    print(
        f"{rooms:4} rooms: {len(delays) / due:4.0%} of {due // SECONDS} messages a second arrived,"
        f" {median:.1f} ms late (99%: {worst:.1f}); the relay took"
        f" {used / len(delays) * 1e6:.1f} us a message, {used / SECONDS:.0%} of a core"
        f" and {memory >> 20} MB"
    )


if __name__ == "__main__":
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    for rooms in map(int, sys.argv[1:] or (100, 250, 500)):
        measure(rooms)
