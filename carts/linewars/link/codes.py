"""Single bytes with a meaning of their own, and the encoding of hellos and notes."""

from binascii import crc_hqx

from vbios import Record

FIRST_ORDER = 0xE0
"""From here up, a byte would be a first byte with both E and A set, which no triple has."""

PLAY, TERMINAL, CTRL_X = 238, 236, 0x18
BACKSPACE, LINE_FEED, RETURN = 0x08, 0x0A, 0x0D
HELLO_BEGINS, HELLO_ENDS, HELLO_DIGITS = 0xE2, 0xE4, 0xF0
NOTE_BEGINS = 0xE8  # it has a hello's digits and end
PING, PONG, FAR = 0xE9, 0xEA, 0xEB
LEAVING = 0xE7
GOODBYE = bytes([LEAVING]) * 8
GOODBYE_RUN = 3  # noise makes one such byte now and then, but not three in a row


def printable(byte: int) -> bool:
    return ord(" ") <= byte <= ord("~")


def only_printable(data: bytes) -> bytes:
    return bytes(byte for byte in data if printable(byte))


class GoodbyeReader(Record, tag="GoodbyeWatch"):
    run: int = 0

    def feed(self, data: bytes) -> bool:
        for byte in data:
            self.run = self.run + 1 if byte == LEAVING else 0
            if self.run >= GOODBYE_RUN:
                return True
        return False


MOST_DIGITS = 256
_CRC_BYTES, _CRC_START = 2, 0xFFFF


def to_digits(start: int, body: bytes) -> bytes:
    """Four bits a byte, so that no part of a hello or a note can pass for a frame or for chat."""
    digits = (HELLO_DIGITS + int(digit, 16) for digit in (body + _crc(body)).hex())
    return bytes([start, *digits, HELLO_ENDS])


def read_digit(start: int, digits: str | None, byte: int) -> tuple[str | None, bytes]:
    """The digits with this byte added, and the body if the byte completes a valid one."""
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
