"""The kinds of setting. Each turns text into a value, or says what it would have accepted."""

import re
import unicodedata
from abc import ABC, abstractmethod

from vconsole.errors import ConsoleError

_SYNONYMS = dict.fromkeys(("true", "yes", "1"), "on") | dict.fromkeys(("false", "no", "0"), "off")


class Setting(ABC):
    def __init__(self, default: str | int, label: str | None) -> None:
        self._default = self._parse(str(default))
        self._label = label

    @abstractmethod
    def _parse(self, text: str) -> str | int: ...

    def _stepped(self, value: str | int, steps: int) -> str | int:
        return value


class Choice(Setting):
    """One of a few words. The first is the default, unless `default` names another."""

    def __init__(self, *options: str, default: str | None = None, label: str | None = None) -> None:
        self._options = options
        super().__init__(default or options[0], label)

    def _parse(self, text: str) -> str:
        word = text.strip().casefold()
        for spelling in (word, _SYNONYMS.get(word)):
            for option in self._options:
                if option.casefold() == spelling:
                    return option
        raise ConsoleError(f"must be one of {', '.join(self._options)}")

    def _stepped(self, value: str | int, steps: int) -> str:
        return self._options[(self._options.index(value) + steps) % len(self._options)]


class Number(Setting):
    """A whole number from `low` to `high`. A menu changes it by `step`."""

    def __init__(
        self, default: int, *, low: int, high: int, step: int = 1, label: str | None = None
    ) -> None:
        self._low, self._high, self._step = low, high, step
        super().__init__(default, label)

    def _parse(self, text: str) -> int:
        if re.fullmatch(r"[-+]?\d{1,18}", text.strip()) and self._low <= int(text) <= self._high:
            return int(text)
        raise ConsoleError(f"must be a whole number from {self._low} to {self._high}")

    def _stepped(self, value: str | int, steps: int) -> int:
        return min(max(int(value) + steps * self._step, self._low), self._high)


class Text(Setting):
    """Up to `length` printable characters."""

    def __init__(self, default: str = "", *, length: int = 16, label: str | None = None) -> None:
        self._length = length
        super().__init__(default, label)

    def _parse(self, text: str) -> str:
        text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ").strip()
        if len(text) > self._length or not text.isprintable():
            raise ConsoleError(f"must be at most {self._length} printable characters")
        return text
