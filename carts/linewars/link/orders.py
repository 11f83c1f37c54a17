"""Single bytes with a meaning of their own."""

from vbios import Record

FIRST_ORDER = 0xE0
"""From here up, a byte would be a first byte with both E and A set, which no triple has."""

PLAY, TERMINAL, CTRL_X = 238, 236, 0x18
BACKSPACE, LINE_FEED, RETURN = 0x08, 0x0A, 0x0D
HELLO_BEGINS, HELLO_ENDS, HELLO_DIGITS = 0xE2, 0xE4, 0xF0
NOTE_BEGINS = 0xE8  # it has a hello's digits and end
LEAVING = 0xE7
GOODBYE = bytes([LEAVING]) * 8
CONVINCING_RUN = 3  # noise makes one such byte now and then, but not three in a row


def printable(byte: int) -> bool:
    return ord(" ") <= byte <= ord("~")


def only_printable(data: bytes) -> bytes:
    return bytes(byte for byte in data if printable(byte))


class GoodbyeWatch(Record):
    run: int = 0

    def hears(self, data: bytes) -> bool:
        for byte in data:
            self.run = self.run + 1 if byte == LEAVING else 0
            if self.run >= CONVINCING_RUN:
                return True
        return False
