"""Which of the files in a cart's folder belong to the cart."""

import os
import re
from collections.abc import Callable, Iterator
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
_REASONS, _PATTERN = (
    list(_CLUTTER),
    "|".join(f"(?P<n{n}>{p})" for n, p in enumerate(_CLUTTER.values())),
)


def clutter_named(name: str) -> str:
    """Why a file or folder of this name is no part of any cart, or "" if it may be."""
    found = re.fullmatch(_PATTERN, name.lower())
    return _REASONS[int(str(found.lastgroup)[1:])] if found else ""


def walk(
    folder: Path,
    wanted: Callable[[str], bool] = bool,
    _above: tuple[Path, ...] = (),
) -> Iterator[tuple[Path, str | OSError]]:
    """Each file, with "" or why it is clutter, in an order that depends on the names alone.

    Links are followed. A folder is given only if it is clutter, is empty or cannot be entered,
    and is passed over unless its name is `wanted`.
    """
    try:
        above = (*_above, folder.resolve())
        if any(each.is_relative_to(above[-1]) for each in _above):
            raise OSError(0, "a link to a folder that it is in")
        with os.scandir(folder) as scan:
            entries = sorted((os.path.isdir(entry), entry.name) for entry in scan)  # noqa: PTH112
    except OSError as error:
        yield folder, error
        return
    if not entries:
        yield folder, "an empty folder"
    for is_folder, name in entries:
        path, clutter = folder / name, clutter_named(name)
        if clutter or not is_folder:
            yield path, clutter
        elif any(os.path.lexists(path / sign) for sign in ("pyvenv.cfg", "conda-meta")):
            yield path, "a virtual environment"
        elif wanted(name):
            yield from walk(path, wanted, above)


def source_files(cart: Path) -> list[Path]:
    if cart.is_file():
        return [cart]
    found = walk(cart, str.isidentifier)
    return [path for path, clutter in found if not clutter and path.suffix == ".py"]
