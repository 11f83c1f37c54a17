"""Checks what callers pass, and turns it into what the kernels take.

Arrays cross to C as bytes. That is quicker than borrowing a small array's buffer, and the copy is
contiguous, aligned, and safe from the drawing even if the array was a view of the surface.
"""

import math
import struct
from collections.abc import Callable, Mapping, Sequence
from numbers import Rational
from operator import index
from typing import Any, SupportsFloat, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vconsole.native import ffi, lib

Number: TypeAlias = SupportsFloat
Pair: TypeAlias = Number | Sequence[Number]
Table: TypeAlias = ArrayLike | Mapping[int, int]

MAX_SIDE: int = lib.VC_MAX_SIDE
_BYTE, _DOUBLE = np.dtype(np.uint8), np.dtype(np.float64)
_FITS_A_DOUBLE = "?efd" + np.typecodes["AllInteger"]
_SEQUENCES = (tuple, list, np.ndarray)
_IDENTITY = bytes(range(256))
_PACKED_INKS = [struct.pack("d", ink) for ink in range(256)]


def struct_of(kind: str, buffers: tuple[Any, ...], *fields: Any) -> Any:
    """A C struct that starts with pointers to `buffers`, which live for as long as it does."""
    return ffi.gc(ffi.new(kind, (*buffers, *fields)), lambda _: buffers)


def real(value: Any) -> float:
    """A number as a float, or an infinity if it is too large for one."""
    try:
        return math.ldexp(value, 0)  # unlike float(), this refuses text
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def call(kernel: Callable[..., Any], *arguments: Any) -> Any:
    """Calls a kernel, even with numbers such as 10**400 that a C double cannot hold."""
    try:
        return kernel(*arguments)
    except OverflowError:
        return kernel(*map(_clamped, arguments))


def _clamped(argument: Any) -> Any:
    too_large = isinstance(argument, Rational) and math.isinf(real(argument))
    return real(argument) if too_large else argument


def side(value: Number, name: str) -> int:
    """The width or height of a surface, tile or glyph."""
    length = real(value)
    if not 1 <= length < MAX_SIDE + 1:
        raise ValueError(f"{name} must be from 1 to {MAX_SIDE}, not {length:g}")
    return int(length)


def pair(value: Any, name: str) -> tuple[Any, Any]:
    """Takes one number for both axes, or one for each."""
    if not isinstance(value, _SEQUENCES):
        return value, value
    if len(value) != 2:
        raise ValueError(f"{name} must be a number or a pair of numbers, not {value!r}")
    return value[0], value[1]


def cells(pixels: NDArray[np.uint8], size: Pair) -> NDArray[np.uint8]:
    """The (n, height, width) whole cells of a sheet, in reading order."""
    w, h = (side(each, "a cell's side") for each in pair(size, "size"))
    down, across = pixels.shape[0] // h, pixels.shape[1] // w
    if not (down and across):
        raise ValueError(f"a {pixels.shape[1]}x{pixels.shape[0]} sheet holds no {w}x{h} cell")
    grid = pixels[: down * h, : across * w].reshape(down, h, across, w)
    return grid.swapaxes(1, 2).reshape(-1, h, w)


def text_scale(scale: Pair) -> tuple[int, int]:
    """Whole factors, at most MAX_SIDE. Both are 0 if either is too small to draw."""
    if type(scale) is int and 1 <= scale <= MAX_SIDE:
        return scale, scale
    x, y = map(real, pair(scale, "scale"))
    return (int(min(x, MAX_SIDE)), int(min(y, MAX_SIDE))) if x >= 1 and y >= 1 else (0, 0)


def operation(op: int) -> int:
    if not isinstance(op, int | np.integer) or not 0 <= (number := index(op)) <= 15:
        raise ValueError(f"op must be an Op or its number, 0 to 15, not {op!r}")
    return number


def inks(values: ArrayLike, name: str) -> NDArray[np.uint8]:
    """An array that holds nothing but whole numbers from 0 to 255."""
    array = np.asarray(values)
    if array.dtype == np.uint8:
        return array
    array = _doubles(array, name)
    if not (np.floor(array).clip(0, 255) == array).all():
        raise ValueError(f"{name} must hold whole numbers from 0 to 255")
    return array.astype(np.uint8)


def ink_table(table: Table) -> bytes:
    """All 256 entries of a remap table. Inks that it leaves out stay as they are."""
    # A subclass could give a length that is not its own.
    if type(table) is bytes:
        entries = table
    elif isinstance(table, bytes):
        entries = memoryview(table).tobytes()
    elif type(table) is np.ndarray and table.ndim == 1:
        entries = table.tobytes() if table.dtype is _BYTE else _ink_bytes(table.tolist())
    elif isinstance(table, Mapping):
        changed = bytearray(_IDENTITY)
        for old, new in zip(_ink_bytes(list(table)), _ink_bytes(list(table.values())), strict=True):
            changed[old] = new
        entries = bytes(changed)
    else:
        entries = _ink_bytes(table)
    if len(entries) > 256:
        raise ValueError(f"a remap table has at most 256 inks, not {len(entries)}")
    return entries + _IDENTITY[len(entries) :]


def _ink_bytes(values: Any) -> bytes:
    if type(values) in (list, tuple):
        try:
            return bytes(bytearray(values))  # twice as fast as bytes(values)
        except (TypeError, ValueError):
            pass  # numpy takes whole floats too, and what it cannot take is reported below
    array = inks(values, "a remap table")
    if array.ndim != 1:
        raise ValueError(f"a remap table must have one dimension, not shape {array.shape}")
    return array.tobytes()


def _doubles(array: NDArray[Any], name: str) -> NDArray[np.float64]:
    if array.dtype.char in _FITS_A_DOUBLE:
        return array.astype(_DOUBLE)
    if array.dtype.kind in "fO":  # long doubles and Python's integers, which may be too large
        return np.array([real(value) for value in array.ravel().tolist()]).reshape(array.shape)
    raise TypeError(f"{name} must hold real numbers, not {array.dtype}")


def rows(values: ArrayLike, columns: int, name: str) -> tuple[bytes, int]:
    """An (n, columns) array as doubles, and n."""
    array = values if type(values) is np.ndarray else np.asarray(values)
    if array.dtype is not _DOUBLE:
        array = _doubles(array, name)
    shape = array.shape
    if (len(shape) != 2 or shape[1] != columns) and shape != (0,):
        raise ValueError(f"{name} must have shape (n, {columns}), not {shape}")
    return array.tobytes(), shape[0]


def batch_inks(ink: ArrayLike, count: int) -> tuple[bytes, int]:
    """One ink or `count` of them as doubles, and the step from each shape's ink to the next."""
    if type(ink) is int and 0 <= ink <= 255:
        return _PACKED_INKS[ink], 0
    array = ink if type(ink) is np.ndarray else np.asarray(ink)
    if array.dtype is not _DOUBLE:
        array = _doubles(array, "ink")
    shape = array.shape
    if shape and shape != (count,):
        raise ValueError(f"ink must be one ink or {count} of them, not shape {shape}")
    return array.tobytes(), 1 if shape else 0
