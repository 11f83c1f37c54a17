"""The present values of a cart's settings."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from vconsole.errors import ConsoleError, unknown
from vconsole.files import find_any_case
from vconsole.runtime.contract.program import Boot

from ..storage.saves import StoredValues
from .file import read_settings
from .kinds import Setting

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
