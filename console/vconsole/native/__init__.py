"""Loads the compiled C: the kernels through cffi, and the direct entries of `draw/direct.c`."""

import importlib.util

__all__ = ["direct", "ffi", "lib"]

_kernels = importlib.import_module("._kernels", __name__)
ffi, lib = _kernels.ffi, _kernels.lib
# The one file holds both modules.
_spec = importlib.util.spec_from_file_location(f"{__name__}._direct", _kernels.__file__)
assert _spec
direct = importlib.util.module_from_spec(_spec)
