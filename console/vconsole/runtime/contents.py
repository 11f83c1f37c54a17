"""Which of the files in a cart's folder belong to the cart."""

import os
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path

SUFFIX = ".vcart"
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
