"""Describes the C extension to cffi. Run at install; nothing imports it afterwards."""

import os
import sys
from pathlib import Path

from cffi import FFI

# setuptools wants paths relative to the project.
SOURCES = Path(os.path.relpath(Path(__file__).parent))
# An *_api.h file holds plain declarations only, because cffi reads it without a preprocessor.
API = "\n".join(path.read_text(encoding="utf-8") for path in sorted(SOURCES.glob("*/*_api.h")))
FLAGS = [] if sys.platform == "win32" else ["-O3", "-std=gnu11", "-Wall", "-Wextra"]

builder = FFI()
builder.cdef(API)
builder.set_source(
    "vconsole.native._kernels",
    "#include <stddef.h>\n#include <stdint.h>\n" + API,
    sources=[str(path) for path in sorted(SOURCES.rglob("*.c"))],
    depends=[str(path) for path in sorted(SOURCES.glob("*/*.h"))],
    extra_compile_args=FLAGS,
    export_symbols=["PyInit__direct"],
)
