"""The names that a .vcart may hold: those that are safe, and mean the same, on every system."""

import re
import unicodedata
from collections.abc import Iterable

from ..errors import ConsoleError

MAX_FILES, MAX_NAME_BYTES, MAX_DEPTH = 4096, 200, 16
_DEVICES = r"(con|conin\$|conout\$|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])"
_BAD_NAMES = {
    r"^/": "is an absolute path",
    r"^[a-z]:": "has a drive letter",
    r"\\": "has a backslash",
    r"(^|/)\.\.(/|$)": "leads out of the cart's folder",
    r"[\x00-\x1f\ud800-\udfff]": "has a character that is not text",
    r'[<>:"|?*]': 'has one of < > : " | ? *, which Windows forbids',
    r"[. ](/|$)|//|^$": "has a part that is empty or ends in a dot or a space",
    rf"(^|/){_DEVICES} *(\.|/|$)": "is the name of a device on Windows",
}


def folder_name(cart: str) -> str:
    """A cart's name as a folder's. Windows has no folder "con", and no cart is named "con_"."""
    return f"{cart}_" if re.fullmatch(_DEVICES, cart, re.IGNORECASE) else cart


def check_names(files: Iterable[str]) -> None:
    """Refuses what would not be a file of its own, inside the cart, on every system."""
    seen: dict[str, tuple[str, bool]] = {}
    for count, name in enumerate(files, 1):
        if count > MAX_FILES:
            raise ConsoleError(f"more than the limit of {MAX_FILES} files")
        check_name(name)
        parts = name.split("/")
        for depth in range(1, len(parts) + 1):
            path, is_file = "/".join(parts[:depth]), depth == len(parts)
            key = unicodedata.normalize("NFC", path).casefold()
            if key in seen and seen[key][0] != path:
                raise ConsoleError(
                    f"{seen[key][0]!r} and {path!r} differ only in case or in how an accent is "
                    "stored, and are one file on Windows and macOS: rename one"
                )
            if key in seen and (is_file or seen[key][1]):
                raise ConsoleError(f"{path!r} is in it twice")
            seen[key] = path, is_file
        if len(seen) > 2 * MAX_FILES:
            raise ConsoleError(f"more than the limit of {2 * MAX_FILES} files and folders")


def check_name(name: str) -> None:
    if len(name.encode(errors="replace")) > MAX_NAME_BYTES or name.count("/") >= MAX_DEPTH:
        raise ConsoleError(
            f"the name {name[:60]!r} is past the limit of {MAX_NAME_BYTES} bytes "
            f"or {MAX_DEPTH} levels"
        )
    for sign, fault in _BAD_NAMES.items():
        if re.search(sign, name, re.IGNORECASE):
            raise ConsoleError(f"the name {name!r} {fault}")
