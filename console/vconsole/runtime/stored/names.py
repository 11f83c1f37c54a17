"""Which files belong in a cart, and which names are safe and the same on every system."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from ...errors import ConsoleError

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


FILE_NAME = "cart.toml"
SUFFIX = ".vcart"
SAVE_SUFFIX = ".vsave"
HEADER = ".vcart.json"
_CLUTTER = {
    "a cache": r"__pycache__|\.(\w+_cache|hypothesis|tox|nox)|.*\.py[co]",
    "version control": r"\.(git|gitignore|gitattributes|gitmodules|hg|hgignore|svn|bzr|jj)",
    "a desktop's own file": r"\.ds_store|thumbs\.db|desktop\.ini|__macosx|\._.*",
    "an editor's temporary file": r"\.#.*|#.*#|.*~|\..*\.sw[a-p]|.*___jb_(tmp|old)___",
    "an earlier pack": r".*\.vcart|\.vcart\.json",
}
_PRIVATE = {
    "hidden": r"\.(?!\.$).*",
    "perhaps a secret": r".*\.(env|pem)|id_(rsa|ecdsa|ed25519)",
    "left by a run": r".*\.(vreplay|vsnap|vsave|log(\.\d+)?)|.*-finding(-\d+)?\.txt|nohup\.out",
    "a screenshot": r"screen[ _-]?shot.*\.(png|gif|jpg)",
}


@lru_cache(maxsize=8192)  # a watched folder is walked many times a second
def clutter_named(name: str) -> str:
    """Why a file or folder of this name is no part of any cart, or "" if it may be."""
    return next((why for why, sign in _CLUTTER.items() if re.fullmatch(sign, name.lower())), "")


@lru_cache(maxsize=8192)
def private_named(name: str) -> str:
    """Why a file or folder of this name is part of a cart only if the cart asks for it, or ""."""
    signs = _PRIVATE.items()
    return next((why for why, sign in signs if re.fullmatch(sign, name.lower(), re.DOTALL)), "")


def walk(
    folder: Path, unwanted: Callable[[Path], str] = lambda _: "", _above: tuple[Path, ...] = ()
) -> Iterator[tuple[Path, str | OSError]]:
    """Each file, with "" or why it is clutter or `unwanted`, in an order that the names decide.

    Links are followed. A folder is given only if it is one of those, or cannot be entered.
    """
    try:
        if folder.is_symlink() and any(
            each.resolve().is_relative_to(folder.resolve()) for each in _above
        ):
            raise OSError(0, "a link to a folder that it is in")
        with os.scandir(folder) as scan:
            entries = sorted((entry.is_dir(), entry.name) for entry in scan)
    except OSError as error:
        yield folder, error
        return
    if not entries:
        yield folder, "an empty folder"
    elif _above and any(name in ("pyvenv.cfg", "conda-meta") for _, name in entries):
        yield folder, "a virtual environment"
        return
    for is_folder, name in entries:
        path = folder / name
        if (why := clutter_named(name) or unwanted(path)) or not is_folder:
            yield path, why
        else:
            yield from walk(path, unwanted, (*_above, folder))


def plain_name(name: str) -> str:
    """A name that is safe as a folder's on any system."""
    return re.sub(r"[^\w-]+", "_", name.lower()).strip("_")[:64] or "cart"
