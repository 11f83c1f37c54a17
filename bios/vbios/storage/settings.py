"""The kinds of setting. Each turns text into a value, or says what it would have accepted."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from vconsole.errors import ConsoleError, unknown
from vconsole.files import find_any_case, read_text
from vconsole.runtime.contract.program import Boot

from .saves import StoredValues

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


_STORED = "_settings"
_FILE_OPTION = "settings"


class Settings(Mapping[str, Any]):
    """Read like a dict. `--set` beats the file, which beats stored choices and then defaults."""

    def __init__(self, declared: Mapping[str, Setting], stored: StoredValues) -> None:
        self._declared, self._stored = declared, stored
        self._values = {name: setting._default for name, setting in declared.items()}

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def store(self, name: str, value: object) -> bool:
        """Changes a setting, now and for later runs. Returns whether that reached the disk."""
        name, parsed = self._parse(name, str(value))
        self._values[name] = parsed
        new, guest = {name: str(parsed)}, self._stored.files.guest

        def changed(old: dict[str, str] | None) -> dict[str, str]:
            return new | (old or {}) if guest else (old or {}) | new

        return self._stored.update(_STORED, dict[str, str], changed)

    def _texts(self) -> dict[str, str]:
        return {name: str(value) for name, value in self._values.items()}

    def _adopt(self, texts: Mapping[str, str]) -> None:
        """Takes what an earlier run left, but for choices that the cart no longer offers."""
        for name, text in texts.items():
            with suppress(ConsoleError):
                self._values.update([self._parse(name, text)])

    def _start(self, boot: Boot, file_name: str | None) -> None:
        self._adopt(self._stored.load(_STORED, dict[str, str]) or {})
        if not boot.settings_files:
            self._adopt(boot.settings)
            return
        given = {name.strip().lower(): text for name, text in boot.settings.items()}
        options = [_FILE_OPTION] if file_name else []
        if file_name:
            named = given.pop(_FILE_OPTION, None)
            if path := find_any_case(Path(named or file_name)):
                self._read_file(path)
            elif named:
                boot.notify(f"There is no settings file {named}; using the defaults")
        self._values.update(self._parse(name, text, options) for name, text in given.items())

    def _read_file(self, path: Path) -> None:
        lines: dict[str, int] = {}
        for line, written, text in read_settings(path):
            try:
                name, value = self._parse(written, text)
                if lines.setdefault(name, line) != line and self._values[name] != value:
                    raise ConsoleError(f"{name} already has another value on line {lines[name]}")
            except ConsoleError as error:
                raise ConsoleError(f"{path}, line {line}: {error}") from None
            self._values[name] = value

    def _parse(
        self, name: str, text: str, others: list[str] | None = None
    ) -> tuple[str, str | int]:
        known = {each.replace("_", ""): each for each in self._declared}
        found = known.get(_spelling(name))
        if found is None:
            raise unknown("setting", name.strip()[:40], [*self._declared, *(others or ())])
        try:
            return found, self._declared[found]._parse(text)
        except ConsoleError as error:
            raise ConsoleError(f"setting {found} {error}, not {text[:40]!r}") from None


def _spelling(name: str) -> str:
    """ "Key Damp", "key-damp" and "KeyDamp" all name key_damp."""
    return re.sub(r"[\s_-]+", "", name.lower())


MAX_BYTES = 64 << 10
_QUOTED = re.compile(r"""(?:"([^"]*)"|'([^']*)'|“([^”]*)”)\s*(?:[#;].*)?""")


def read_settings(path: Path) -> Iterator[tuple[int, str, str]]:
    """The line number, name and value of each setting."""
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
