"""The greeting that opens a session: its packet, its proof of a key, and who is refused."""

from hashlib import blake2b

import msgspec

from .packets import framed

OLDEST_PROTOCOL = 1
"""A greeting starts with this. Protocol 2 shows itself by its nonce."""
HELLO = b"H"
ECHO_BYTES = 4


class Hello(msgspec.Struct, array_like=True, frozen=True):
    host: bool
    cart: str
    version: str
    digest: str
    seed: int
    settings: dict[str, str]
    nonce: bytes = b""
    """New for each session. Protocol 1 has none, nor what follows."""
    playing: bool = False
    proof: bytes = b""
    """That the sender has heard the other end's nonce, and then that it has the game's key."""


def short_hash(*parts: bytes) -> bytes:
    return blake2b(b"".join(parts), digest_size=8).digest()


def proof_of(key: bytes, sender: Hello, receiver: Hello) -> bytes:
    """The key itself is never sent, since anyone may be on the line."""
    echo = short_hash(receiver.nonce)[:ECHO_BYTES]
    return echo + short_hash(key, bytes([sender.host]), sender.nonce, receiver.nonce)


def hello_packet(ours: Hello, heard: bool) -> bytes:
    return framed(HELLO + bytes([OLDEST_PROTOCOL, heard]) + msgspec.msgpack.encode(ours))


def hello_in(body: bytes) -> Hello | None:
    try:
        return msgspec.msgpack.decode(body[2:], type=Hello)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def refusal_of(ours: Hello, theirs: Hello) -> str:
    if theirs.cart != ours.cart:
        return f"The other console runs {printable(theirs.cart)}, not {ours.cart}"
    if theirs.version != ours.version:
        return f"The other console has version {printable(theirs.version)}, not {ours.version}"
    if theirs.host == ours.host:
        return (
            f"Both ends are {'hosts' if ours.host else 'guests'}: give just one of them role=host"
        )
    return ""


def printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))[:40]
