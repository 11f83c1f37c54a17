"""Plain text files in a cart's folder, which people can read, edit and pass on.

Like saves, they are read once at the start and written through at once.
"""

import re
import unicodedata

from vconsole.errors import ConsoleError
from vconsole.files import decode_text, size_text
from vconsole.hardware.storage import MAX_FILE_BYTES, TEXT_SUFFIX

from .saves import Saves

_LONGEST_NAME = 40
_REFUSED_SOMEWHERE = re.compile(r'[<>:"/\\|?*]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)$', re.I)


class Texts:
    """A name is a file's without ".txt", and its case does not matter."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def names(self) -> list[str]:
        return sorted(self._files(), key=str.casefold)

    def load(self, name: str) -> str | None:
        """The text, with "\\n" for every line end, or None. ValueError if the file is no text."""
        file = self._find(name)
        if file is None:
            return None
        data = self._saves._files[file]
        _check_size(file, data)
        try:
            return decode_text(data, file)
        except ConsoleError as error:
            raise ValueError(str(error)) from None

    def store(self, name: str, text: str) -> None:
        """Raises ValueError for a name that some system would refuse, or past a limit."""
        file, data = self._find(name) or _checked(name) + TEXT_SUFFIX, text.encode()
        _check_size(file, data)
        try:
            self._saves._replace(file, data, text=True)
        except ConsoleError as error:
            raise ValueError(str(error)) from None

    def delete(self, name: str) -> None:
        if file := self._find(name):
            self._saves._replace(file, None, text=True)

    def _files(self) -> dict[str, str]:
        return {
            unicodedata.normalize("NFC", file[: -len(TEXT_SUFFIX)]): file
            for file in self._saves._files
            if file.lower().endswith(TEXT_SUFFIX) and not file.startswith(".")
        }

    def _find(self, name: str) -> str | None:
        files = self._files()
        alike = (file for other, file in files.items() if other.casefold() == name.casefold())
        return files.get(name) or next(alike, None)


def _checked(name: str) -> str:
    if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable():
        raise ValueError(f"a name has 1 to {_LONGEST_NAME} characters")
    if _REFUSED_SOMEWHERE.search(name):
        raise ValueError(f"{name!r} cannot be the name of a file")
    return name


def _check_size(file: str, data: bytes) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise ValueError(f"{file}: larger than the limit of {size_text(MAX_FILE_BYTES)}")
