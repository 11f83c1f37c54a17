"""Passes messages between the two ends of a room. docs/relay.md has the protocol.

It drives the Sans-I/O layer of `websockets`, so that the limits see every byte and frame, and
so that a slow download is neither cut short nor copied whole.
"""

import asyncio
import ipaddress
import logging
import re
import socket
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from time import monotonic
from typing import cast
from urllib.parse import parse_qsl

from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import SEND_EOF, State
from websockets.server import ServerProtocol

from ..runtime.contract.cable import MAX_IN_FLIGHT

PATH = "/link/"
REPLACED, ROOM_FULL, BAD_ADDRESS, IDLE, SLOW = range(4001, 4006)
_ROLES = ("host", "guest")
_ROOM = re.compile(r"[A-Za-z0-9_-]{16,64}")
_CHUNK = 1 << 14
_NO_LOG = logging.Logger("relay", logging.CRITICAL + 1)
"""The library's log would show rooms' names, which are their passwords."""


@dataclass(frozen=True)
class Limits:
    """A console sends at most 60 messages and 11,520 bytes a second."""

    rooms: int = 1000
    connections: int = 2500
    connections_per_address: int = 100
    request_bytes: int = 1 << 15
    message_bytes: int = MAX_IN_FLIGHT
    messages_per_second: int = 240
    bytes_per_second: int = 1 << 16
    burst_seconds: float = 10
    """Of those rates, at once: a line that has stalled delivers all that it held back."""
    queued_bytes: int = 1 << 17
    silent_seconds: float = 30
    """With no answer to a ping, no whole request, or no progress in a download."""
    idle_seconds: float = 6 * 3600
    """With no message in either direction."""


class Relay:
    def __init__(self, pages: Callable[[Request], Response], limits: Limits) -> None:
        """`pages` answers the requests that are not for a room."""
        self.pages, self.limits = pages, limits
        self.rooms: dict[str, dict[str, _Caller]] = {}
        self.callers: set[_Caller] = set()
        self.addresses = Counter[str]()
        self.buffer = memoryview(bytearray(_CHUNK))

    async def run(self, host: str, port: int, listening: Callable[[int], None]) -> None:
        """Until it is cancelled. `listening` is told the port."""
        loop = asyncio.get_running_loop()
        server = await loop.create_server(lambda: _Caller(self), host, port, backlog=1024)
        try:
            listening(server.sockets[0].getsockname()[1])
            while True:
                await asyncio.sleep(self.limits.silent_seconds / 30)
                for caller in list(self.callers):
                    caller.check_time(monotonic())
        finally:
            server.close()
            for caller in list(self.callers):
                caller.end(CloseCode.GOING_AWAY, "The relay has stopped")
                caller.transport.abort()
            await asyncio.sleep(0)  # in which the sockets close


class _Allowance:
    """A token bucket."""

    def __init__(self, rate: int, seconds: float) -> None:
        self._rate, self._seconds, self._spent_until = rate, seconds, 0.0

    def spend(self, amount: int, now: float) -> bool:
        self._spent_until = max(self._spent_until, now) + amount / self._rate
        return self._spent_until - now <= self._seconds


def _public_network(address: str) -> str:
    """Empty for a private address, which may be a proxy's with any number of players behind."""
    ip = ipaddress.ip_address(address)
    return str(ipaddress.ip_network((ip, min(ip.max_prefixlen, 64)), False)) * ip.is_global


class _Caller(asyncio.BufferedProtocol):
    """One TCP connection: a request, and then a download or one end of a room."""

    transport: asyncio.Transport

    def __init__(self, relay: Relay) -> None:
        self._relay, self._limits = relay, (limits := relay.limits)
        self._wire = ServerProtocol(max_size=limits.message_bytes, logger=_NO_LOG)
        self._bytes = _Allowance(limits.bytes_per_second, limits.burst_seconds)
        self._frames = _Allowance(limits.messages_per_second, limits.burst_seconds)
        self._room = self._role = self._network = ""
        self._peer: _Caller | None = None
        self._message = b""
        self._request_bytes = 0
        self._download: memoryview | None = None
        self._writable = True
        self._heard_at = self._pinged_at = self._used_at = monotonic()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        relay, limits = self._relay, self._limits
        self.transport = cast(asyncio.Transport, transport)
        address = transport.get_extra_info("peername")
        self._network = _public_network(address[0]) if address else ""
        relay.callers.add(self)
        relay.addresses[self._network] += 1
        if len(relay.callers) > limits.connections or (
            self._network and relay.addresses[self._network] > limits.connections_per_address
        ):
            self._refuse_request(503, "Too many connections")
            self.transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self._leave()
        self._relay.callers.remove(self)
        self._relay.addresses[self._network] -= 1
        if not self._relay.addresses[self._network]:
            del self._relay.addresses[self._network]

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._relay.buffer

    def buffer_updated(self, nbytes: int) -> None:
        now, wire, peer = monotonic(), self._wire, self._peer
        if not self._room:
            self._request_bytes += nbytes
            if self._request_bytes > self._limits.request_bytes:
                self.transport.abort()
            if self.transport.is_closing() or self._download is not None:
                return
        wire.receive_data(bytes(self._relay.buffer[:nbytes]))
        for event in wire.events_received():
            if isinstance(event, Request) and not wire.eof_sent:  # by what followed it
                self._answer(event)
            elif self._room and isinstance(event, Frame):
                self._take(event, now)
        if self._room:
            self._heard_at = now
            if not self._bytes.spend(nbytes, now):
                self.end(CloseCode.POLICY_VIOLATION, "Too many bytes a second")
        self.flush()
        if peer:
            peer.flush()  # once for all that was read, so that a busy relay does less a message

    def pause_writing(self) -> None:
        self._writable = False

    def resume_writing(self) -> None:
        self._writable = True
        asyncio.get_running_loop().call_soon(self._send_download)

    def check_time(self, now: float) -> None:
        limits = self._limits
        if now - self._heard_at > limits.silent_seconds:
            self.end(IDLE, "No answer to a ping")
            self.transport.abort()
        elif self._room and now - self._used_at > limits.idle_seconds:
            self.end(IDLE, "The room has been idle for too long")
        elif self._room and now - self._pinged_at > limits.silent_seconds / 3:
            self._pinged_at = now
            self._wire.send_ping(b"")
            self.flush()

    def end(self, code: int, reason: str) -> None:
        if self._wire.state is State.OPEN:
            self._wire.fail(code, reason)
            self.flush()

    def deliver(self, message: bytes, now: float) -> None:
        self._wire.send_binary(message)
        self._used_at = now

    def meet(self, peer: "_Caller | None") -> None:
        self._peer = peer
        self._wire.send_text(b"peer" if peer else b"alone")
        self.flush()

    def flush(self) -> None:
        parts = self._wire.data_to_send()
        if parts and not self.transport.is_closing():
            self.transport.write(b"".join(parts))
            if parts[-1] == SEND_EOF:
                self._finish()
        if self._wire.state is not State.OPEN:
            self._leave()
        elif parts and self.transport.get_write_buffer_size() > self._limits.queued_bytes:
            self.end(SLOW, "Too slow to read what the other end sends")

    def _finish(self) -> None:
        """Closing both directions could reset the connection before the last words are read."""
        try:
            self.transport.write_eof()
        except OSError:
            self.transport.abort()

    def _refuse_request(self, status: int, reason: str) -> None:
        self._wire.send_response(self._wire.reject(status, f"{reason}\n"))
        self.flush()

    def _answer(self, request: Request) -> None:
        path, _, query = request.path.partition("?")
        if path.startswith(PATH):
            self._wire.send_response(self._wire.accept(request))
            if self._wire.state is State.OPEN:
                self._join(path.removeprefix(PATH), dict(parse_qsl(query)))
            return
        response = self._relay.pages(request)
        self.transport.write(replace(response, body=b"").serialize())
        self._download = memoryview(response.body)
        self._send_download()

    def _send_download(self) -> None:
        while self._download is not None and self._writable and not self.transport.is_closing():
            self._heard_at = monotonic()
            self.transport.write(self._download[:_CHUNK])
            self._download = self._download[_CHUNK:]
            if not self._download:
                self.transport.close()

    def _join(self, name: str, options: dict[str, str]) -> None:
        rooms, role, prefer = self._relay.rooms, options.get("role"), options.get("prefer")
        free = [each for each in _ROLES if each not in rooms.get(name, ())]
        if not _ROOM.fullmatch(name):
            self.end(BAD_ADDRESS, "A room's name is 16 to 64 letters, digits, - and _")
        elif not {role, prefer} <= {None, *_ROLES}:
            self.end(BAD_ADDRESS, "The role is host or guest")
        elif name not in rooms and len(rooms) >= self._limits.rooms:
            self.end(CloseCode.TRY_AGAIN_LATER, "The relay has no free room")
        elif role := role or (free[0] if free and prefer not in free else prefer):
            self._enter(name, role)
        else:
            self.end(ROOM_FULL, "The room has two players already")

    def _enter(self, name: str, role: str) -> None:
        if before := self._relay.rooms.get(name, {}).get(role):
            before.end(REPLACED, "This player has joined again from somewhere else")
        # The system would otherwise queue megabytes for a reader that has stopped.
        self.transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_SNDBUF, 2 * _CHUNK
        )
        room = self._relay.rooms.setdefault(name, {})
        peer = next(iter(room.values()), None)
        room[role], self._room, self._role = self, name, role
        self._wire.send_text(role.encode())
        self.meet(peer)
        if peer:
            peer.meet(self)

    def _leave(self) -> None:
        name, peer, self._room, self._peer = self._room, self._peer, "", None
        if not name:
            return
        del self._relay.rooms[name][self._role]
        if peer:
            peer.meet(None)
        else:
            del self._relay.rooms[name]

    def _take(self, frame: Frame, now: float) -> None:
        if not self._frames.spend(1, now):
            self.end(CloseCode.POLICY_VIOLATION, "Too many messages a second")
        elif frame.opcode is Opcode.TEXT:
            self.end(CloseCode.UNSUPPORTED_DATA, "Only the relay sends text")
        elif frame.opcode in DATA_OPCODES:
            self._message += frame.data
            if frame.fin:
                message, self._message, self._used_at = self._message, b"", now
                if self._peer:
                    self._peer.deliver(message, now)
