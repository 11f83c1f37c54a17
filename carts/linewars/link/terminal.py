"""A glass teletype, for talking to a modem, a BBS or the other pilot."""

from vbios import Record

from .orders import BACKSPACE, LINE_FEED, RETURN, printable

COLUMNS, MOST_LINES = 80, 40
TYPED_HERE = 0x80  # marks a character of the local echo
_TAB, _FORM_FEED, _ESCAPE = 0x09, 0x0C, 0x1B
_TAB_STOP = 8
_LONGEST_ESCAPE = 16


class Terminal(Record):
    lines: list[bytes] = [b""]
    after_return: bool = False
    escape_length: int = 0  # of the ANSI sequence being skipped
    received: int = 0
    sent: int = 0

    def receive(self, data: bytes) -> None:
        self.received += len(data)
        for byte in data:
            if not self._in_escape(byte):
                self._put(byte, 0)

    def echo(self, data: bytes) -> None:
        self.sent += len(data)
        for byte in data:
            self._put(byte, TYPED_HERE)

    def _in_escape(self, byte: int) -> bool:
        if byte == _ESCAPE:
            self.escape_length = 1
        elif not self.escape_length:
            return False
        else:
            more = byte == ord("[") if self.escape_length == 1 else ord(" ") <= byte < ord("@")
            self.escape_length = (self.escape_length + 1) % _LONGEST_ESCAPE if more else 0
        return True

    def _put(self, byte: int, mark: int) -> None:
        if byte == RETURN or (byte == LINE_FEED and not self.after_return):
            self._new_line()
        elif byte == BACKSPACE:
            self.lines[-1] = self.lines[-1][:-1]
        elif byte == _FORM_FEED:
            self.lines = [b""]
        elif byte == _TAB:
            spaces = b" " * (_TAB_STOP - len(self.lines[-1]) % _TAB_STOP)
            self.lines[-1] = (self.lines[-1] + spaces)[:COLUMNS]
        elif printable(byte):
            if len(self.lines[-1]) >= COLUMNS:
                self._new_line()
            self.lines[-1] += bytes([byte | mark])
        self.after_return = byte == RETURN

    def _new_line(self) -> None:
        self.lines = [*self.lines, b""][-MOST_LINES:]
