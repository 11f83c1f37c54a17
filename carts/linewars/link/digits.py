"""Four bits a byte, so that no part of a hello or a note can pass for a frame or for chat."""

from binascii import crc_hqx

from .orders import HELLO_DIGITS, HELLO_ENDS

MOST_DIGITS = 256
_CRC_BYTES, _CRC_START = 2, 0xFFFF


def spelled(start: int, body: bytes) -> bytes:
    digits = (HELLO_DIGITS + int(digit, 16) for digit in (body + _crc(body)).hex())
    return bytes([start, *digits, HELLO_ENDS])


def gather(start: int, digits: str | None, byte: int) -> tuple[str | None, bytes]:
    """The digits with this byte added, and the body if the byte completes a sound one."""
    if byte == start:
        return "", b""
    if digits is not None and byte >= HELLO_DIGITS and len(digits) < MOST_DIGITS:
        return f"{digits}{byte - HELLO_DIGITS:x}", b""
    if digits is None or byte != HELLO_ENDS or len(digits) % 2:
        return None, b""
    data = bytes.fromhex(digits)
    body = data[:-_CRC_BYTES]
    return None, body if _crc(body) == data[-_CRC_BYTES:] else b""


def _crc(body: bytes) -> bytes:
    return crc_hqx(body, _CRC_START).to_bytes(_CRC_BYTES)
