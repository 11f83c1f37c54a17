"""Text on the line: the chat of a duel, and the Terminal's screen."""

import unicodedata

from vbios import Record

from ..rules.flight import TICK_RATE
from .codes import BACKSPACE, LINE_FEED, RETURN, only_printable, printable

LINE_LENGTH = 32
SHOWN_TICKS = 8 * TICK_RATE
_UNACCENTED = {"ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "ø": "o", "Ø": "O"}


def seven_bit(text: str) -> bytes:
    """Accents come off, and what has no plain form is left out."""
    plain = unicodedata.normalize("NFKD", "".join(_UNACCENTED.get(c, c) for c in text))
    return only_printable(plain.encode())


class ChatLines(Record, tag="Speech"):
    """One pilot's side. Both ends feed it the same bytes, and so show the same lines."""

    line: str = ""
    said: str = ""  # the line before
    line_age: int = 0
    said_age: int = 0

    def feed(self, data: bytes) -> None:
        for byte in data:
            self.line_age = 0
            if byte == RETURN:
                self._finish(self.line, "")
            elif byte == BACKSPACE:
                self.line = self.line[:-1]
            elif printable(byte):
                self.line += chr(byte)
                if len(self.line) > LINE_LENGTH:
                    self._wrap()

    def tick(self) -> None:
        self.line_age, self.said_age = self.line_age + 1, self.said_age + 1
        if self.said_age > SHOWN_TICKS:
            self.said = ""
        if self.line_age > SHOWN_TICKS:  # on a noisy line its Return may never come
            self.line = ""

    def _wrap(self) -> None:
        before, _, word = self.line.rpartition(" ")
        self._finish(*((before, word) if before else (self.line[:-1], self.line[-1])))

    def _finish(self, said: str, rest: str) -> None:
        if said.strip():
            self.said, self.said_age = said.rstrip(), 0
        self.line = rest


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
