"""A cart's own files, found beside the source file that asks for them."""

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import TypeVar, overload

from vconsole.errors import AssetError, ConsoleError
from vconsole.files import decode_text, in_any_case, read_bytes
from vconsole.runtime.diagnostics.source import is_cart_module

T = TypeVar("T")
AssetPath = str | os.PathLike[str]

MAX_ASSET_BYTES = 16 << 20


@overload
def load_bytes(path: AssetPath) -> bytes: ...
@overload
def load_bytes(path: AssetPath, parse: Callable[[bytes], T]) -> T: ...
def load_bytes(path: AssetPath, parse: Callable[[bytes], object] = bytes) -> object:
    """A file's bytes, or what `parse` makes of them. Its ValueError refuses the file by name."""
    return parsed(*read_asset(path), parse)


@overload
def load_text(path: AssetPath) -> str: ...
@overload
def load_text(path: AssetPath, parse: Callable[[str], T]) -> T: ...
def load_text(path: AssetPath, parse: Callable[[str], object] = str) -> object:
    """The same for text in any usual encoding, with "\\n" for every line end."""
    found, data = read_asset(path)
    try:
        text = decode_text(data, str(found))
    except ConsoleError as error:
        raise AssetError(str(error)) from None
    return parsed(found, text, parse)


def manual_pages(text: str) -> list[str]:
    """Splits a manual before each line that starts with "# "."""
    return [page.strip() for page in re.split(r"(?m)^(?=# )", text) if page.strip()]


def read_asset(path: AssetPath) -> tuple[Path, bytes]:
    """For the loaders to call directly: the path is relative to their caller's file."""
    caller = sys._getframe(2)
    source = Path(caller.f_globals.get("__file__", ""))
    found = in_any_case(source.parent, path)
    if not os.path.lexists(found):
        raise AssetError(
            f"{found} is missing: put the file there, or correct its name in "
            f"{source.name or 'the call'}, line {caller.f_lineno}"
        )
    try:
        return found, read_bytes(found, MAX_ASSET_BYTES)
    except ConsoleError as error:
        raise AssetError(str(error)) from None


def calling_cart() -> str:
    """The package of the cart whose code led to this call, or "" if there is none."""
    frame: FrameType | None = sys._getframe(1)
    while frame:
        if is_cart_module(name := frame.f_globals.get("__name__", "")):
            return ".".join(name.split(".")[: 2 if name.startswith("vcarts.") else 1])
        frame = frame.f_back
    return ""


Content = TypeVar("Content")


def parsed(path: Path, content: Content, parse: Callable[[Content], T]) -> T:
    try:
        return parse(content)
    except ValueError as error:
        raise AssetError(f"{path}: {error}") from None
