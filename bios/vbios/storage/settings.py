"""Settings: declared by the cart, and given by `--set`, a file or the player's stored choices."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from vconsole.errors import ConsoleError, unknown
from vconsole.files import find_any_case, read_text
from vconsole.runtime.contract.program import TODAY, Boot

from .saves import StoredValues

_STORED = "_settings"
_FILE_OPTION = "settings"
MAX_BYTES = 64 << 10
_QUOTED = re.compile(r"""(?:"([^"]*)"|'([^']*)'|“([^”]*)”)\s*(?:[#;].*)?""")
_SYNONYMS = dict.fromkeys(("true", "yes", "1"), "on") | dict.fromkeys(("false", "no", "0"), "off")


class Rule(NamedTuple):
    """A setting as the BIOS reads it. Only a Number has a `low`, and only a Text a `length`."""

    default: str | int
    label: str | None
    parse: Callable[[str], str | int]
    stepped: Callable[[str | int, int], str | int]
    low: int | None = None
    length: int | None = None


class Setting(ABC):
    def __init__(self, default: str | int, label: str | None, **limits: int) -> None:
        self.__rule__ = Rule(self._parse(str(default)), label, self._parse, self._stepped, **limits)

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
        super().__init__(default, label, low=low)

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
        super().__init__(default, label, length=length)

    def _parse(self, text: str) -> str:
        text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ").strip()
        if len(text) > self._length or not text.isprintable():
            raise ConsoleError(f"must be at most {self._length} printable characters")
        return text


class Settings(Mapping[str, Any]):
    """Read like a dict. `--set` beats the file, which beats stored choices and then defaults."""

    def __init__(self, source: "SettingValues") -> None:
        self._source, self._values, self.__rules__ = source, source.values, source.rules

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def store(self, name: str, value: object) -> bool:
        """Changes a setting, now and for later runs. Returns whether that reached the disk."""
        return self._source.store(name, value)


class SettingValues:
    """Holds the values, and reads them from each of their sources."""

    def __init__(self, declared: Mapping[str, Setting], stored: StoredValues) -> None:
        self.rules = {name: setting.__rule__ for name, setting in declared.items()}
        self.values = {name: rule.default for name, rule in self.rules.items()}
        self._stored = stored

    def store(self, name: str, value: object) -> bool:
        name, parsed = self._parse(name, str(value))
        self.values[name] = parsed
        new, guest = {name: str(parsed)}, self._stored.files.guest

        def changed(old: dict[str, str] | None) -> dict[str, str]:
            return new | (old or {}) if guest else (old or {}) | new

        return self._stored.update(_STORED, dict[str, str], changed)

    def texts(self) -> dict[str, str]:
        return {name: str(value) for name, value in self.values.items()}

    def samples(self) -> dict[str, list[str]]:
        strides = (0, 1, -1, 2, 3, 5, 20, 100, 1 << 40, -1 << 40)
        return {
            name: [*dict.fromkeys(str(rule.stepped(rule.default, each)) for each in strides)]
            for name, rule in self.rules.items()
        }

    def adopt(self, texts: Mapping[str, str]) -> None:
        """Takes the values of an earlier run, except choices that the cart no longer offers."""
        for name, text in texts.items():
            with suppress(ConsoleError):
                self.values.update([self._parse(name, text)])

    def start(self, boot: Boot, file_name: str | None) -> None:
        self.adopt(self._stored.load(_STORED, dict[str, str]) or {})
        if not boot.settings_files:
            self.adopt(boot.settings)
            return
        given = {name.strip().lower(): text for name, text in boot.settings.items()}
        given.pop(TODAY, None)
        options = [_FILE_OPTION] if file_name else []
        if file_name:
            named = given.pop(_FILE_OPTION, None)
            if path := find_any_case(Path(named or file_name)):
                self._read_file(path)
            elif named:
                boot.notify(f"There is no settings file {named}; using the defaults")
        self.values.update(self._parse(name, text, options) for name, text in given.items())

    def _read_file(self, path: Path) -> None:
        lines: dict[str, int] = {}
        for line, written, text in _read_settings(path):
            try:
                name, value = self._parse(written, text)
                if lines.setdefault(name, line) != line and self.values[name] != value:
                    raise ConsoleError(f"{name} already has another value on line {lines[name]}")
            except ConsoleError as error:
                raise ConsoleError(f"{path}, line {line}: {error}") from None
            self.values[name] = value

    def _parse(self, name: str, text: str, others: Sequence[str] = ()) -> tuple[str, str | int]:
        known = {each.replace("_", ""): each for each in self.rules}
        found = known.get(_spelling(name))
        if found is None:
            raise unknown("setting", name.strip()[:40], [*self.rules, *others])
        try:
            return found, self.rules[found].parse(text)
        except ConsoleError as error:
            raise ConsoleError(f"setting {found} {error}, not {text[:40]!r}") from None


def starting_date(boot: Boot) -> tuple[int, int, int]:
    text = boot.settings.get(TODAY, "2000-01-01")
    if parts := re.fullmatch(r"([1-9]\d{3})-(0[1-9]|1[012])-(0[1-9]|[12]\d|3[01])", text):
        return int(parts[1]), int(parts[2]), int(parts[3])
    raise ConsoleError(f"{TODAY} must be a date such as 1993-12-31, not {text[:40]!r}")


def _spelling(name: str) -> str:
    """ "Key Damp", "key-damp" and "KeyDamp" all name key_damp."""
    return re.sub(r"[\s_-]+", "", name.lower())


def _read_settings(path: Path) -> Iterator[tuple[int, str, str]]:
    """The line number, name and value of each `name = value`. Comments follow # or ;."""
    for number, line in enumerate(read_text(path, MAX_BYTES).split("\n"), 1):
        line = line.replace("\ufeff", "").strip()
        if not line or line[0] in "#;":
            continue
        parts = re.split(r"[=:]", line, maxsplit=1)
        if len(parts) != 2:
            raise ConsoleError(f"{path}, line {number}: expected `name = value`, not {line[:40]!r}")
        value = parts[1].strip()
        if quoted := _QUOTED.fullmatch(value):
            yield number, parts[0], "".join(filter(None, quoted.groups()))
        else:
            yield number, parts[0], re.split(r"\s[#;]", value, maxsplit=1)[0].strip()
