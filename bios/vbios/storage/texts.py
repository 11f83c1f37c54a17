"""`system.texts`: plain text files, which people can read, edit and pass on."""

import errno
import re
import unicodedata

from vconsole.files import decode_text, size_text
from vconsole.runtime.contract.drive import MAX_FILE_BYTES, MAX_TEXTS, TEXT_SUFFIX

from .files import StoredFiles

_LONGEST_NAME = 40
_REFUSED_SOMEWHERE = re.compile(r'[<>:"/\\|?*]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)$', re.I)


class Texts:
    """A name is a file's without ".txt", and its case does not matter."""

    def __init__(self, files: StoredFiles) -> None:
        self._files = files

    def names(self) -> list[str]:
        return sorted(map(_name_of, self._files.names(_is_text)), key=str.casefold)

    def load(self, name: str) -> str | None:
        """The text, with "\\n" for every line end, or None. ValueError if the file is no text."""
        file = self._find(name)
        data = self._files.read(file) if file else None
        if file is None or data is None:
            return None
        _check_size(file, data)
        return decode_text(data, file)

    def store(self, name: str, text: str, *, replace: bool = True) -> bool:
        """Returns whether it reached the disk. Raises ValueError for a bad name or past a limit.

        Without `replace`, FileExistsError is raised if the disk has such a file, however new.
        """
        found = self._find(name)
        if found and not replace:
            raise FileExistsError(found)
        file, data = found or _checked(name) + TEXT_SUFFIX, text.encode()
        _check_size(file, data)
        self._files.check_room(file, _is_text, MAX_TEXTS, "text files")
        return self._replace(file, data, replace)

    def delete(self, name: str) -> bool:
        file = self._find(name)
        return file is None or self._replace(file, None, True)

    def _replace(self, file: str, data: bytes | None, allowed: bool) -> bool:
        def worth_keeping(stored: bytes, unseen: bool) -> bool:
            if not allowed:
                raise FileExistsError(errno.EEXIST, "there is a file of that name already")
            return unseen

        written, before = False, dict(self._files.opened)
        try:
            written = self._files.replace(file, data, worth_keeping)
        finally:
            if not written:  # a list of files must not show one that is not there
                self._files.opened = before
        return written

    def _find(self, name: str) -> str | None:
        name = unicodedata.normalize("NFC", name)
        alike = self._files.names(
            lambda file: _is_text(file) and _name_of(file).casefold() == name.casefold()
        )
        return min(alike, key=lambda file: (_name_of(file) != name, file), default=None)


def _is_text(file: str) -> bool:
    return file.lower().endswith(TEXT_SUFFIX) and not file.startswith(".")


def _name_of(file: str) -> str:
    return unicodedata.normalize("NFC", file[: -len(TEXT_SUFFIX)])


def _checked(name: str) -> str:
    if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable():
        raise ValueError(f"a name has 1 to {_LONGEST_NAME} characters")
    if _REFUSED_SOMEWHERE.search(name):
        raise ValueError(f"{name!r} cannot be the name of a file")
    return name


def _check_size(file: str, data: bytes) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise ValueError(f"{file}: larger than the limit of {size_text(MAX_FILE_BYTES)}")
