"""What the pilots type to each other in a duel."""

import unicodedata

from vbios import Record

from ..flight import TICK_RATE
from .orders import BACKSPACE, RETURN, only_printable, printable

LINE_LENGTH = 32
SHOWN_TICKS = 8 * TICK_RATE
_UNACCENTED = {"ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "ø": "o", "Ø": "O"}


def seven_bit(text: str) -> bytes:
    """Accents come off, and what has no plain form is left out."""
    plain = unicodedata.normalize("NFKD", "".join(_UNACCENTED.get(c, c) for c in text))
    return only_printable(plain.encode())


class Speech(Record):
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
