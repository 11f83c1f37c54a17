"""Builds the C extension: by setuptools, or by zig for any system. setup.py runs it by its path."""

import io
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

from cffi import FFI

NATIVE = Path(__file__).resolve().parent
SOURCES = sorted(NATIVE.glob("*/*.c"))
# A fused multiply and add rounds once, so frames and sound would differ between processors.
FLAGS = ["-O3", "-std=gnu11", "-Wall", "-Wextra", "-ffp-contract=off", "-fno-math-errno"]


def builder(inputs: bool = True) -> FFI:
    # An *_api.h file holds plain declarations only, because cffi reads it without a preprocessor.
    api = "\n".join(path.read_text(encoding="utf-8") for path in sorted(NATIVE.glob("*/*_api.h")))
    (ffi := FFI()).cdef(api)
    ffi.set_source(
        "vconsole.native._kernels",
        "#include <stddef.h>\n#include <stdint.h>\n" + api,
        # setuptools wants paths relative to the project.
        sources=[os.path.relpath(path) for path in SOURCES if inputs],
        depends=[os.path.relpath(path) for path in sorted(NATIVE.glob("*/*.h")) if inputs],
        extra_compile_args=FLAGS,
    )
    return ffi


def write_glue(folder: Path) -> Path:
    with redirect_stdout(io.StringIO()):
        builder(inputs=False).emit_c_code(str(glue := folder / "glue.c"))
    return glue


def copy_python_headers(folder: Path) -> Path:
    """Any Python's own serve every system, since only the limited API is taken from them."""
    python, include = Path(sysconfig.get_path("include")), folder / "include"
    if not (python / "Python.h").is_file():
        raise FileNotFoundError(
            f"compiling needs Python's C headers, and {python} has none: install them "
            "(python3-dev on Debian and Ubuntu, python3-devel on Fedora), or use a wheel"
        )
    # Copied, because Python.h finds the pyconfig.h beside itself before any other.
    shutil.copytree(python, include, copy_function=shutil.copyfile)
    shutil.copyfile(NATIVE / "include" / "pyconfig.h", include / "pyconfig.h")
    return include


def build_with_zig(target: str) -> bytes:
    """`target` is as zig names it, such as x86_64-windows-gnu."""
    with tempfile.TemporaryDirectory() as name:
        folder, zig = Path(name), [sys.executable, "-m", "ziglang"]
        include, link = copy_python_headers(folder), ["-s"]
        if "windows" in target:  # the linker must be told that python3.dll has these
            text = "".join(path.read_text("utf-8") for path in include.glob("*.h"))
            names = sorted(set(re.findall(r"\b_?Py\w+", text)))
            (folder / "python3.def").write_text(
                "\n".join(["LIBRARY python3.dll", "EXPORTS", *names])
            )
            stubs = ["dlltool", "-m", "arm64" if "aarch64" in target else "i386:x86-64"]
            subprocess.run(
                [*zig, *stubs, "-d", "python3.def", "-l", "python3.lib"], cwd=name, check=True
            )
            link += ["python3.lib"]
        elif "macos" in target:
            link += ["-undefined", "dynamic_lookup"]
        command = [*zig, "cc", f"--target={target}", *FLAGS, "-DNDEBUG", "-shared", "-fPIC"]
        command += ["-DPy_LIMITED_API=0x030B0000", "-fvisibility=hidden", f"-isystem{include}"]
        command += [*map(str, (write_glue(folder), *SOURCES)), *link, "-o", "kernels"]
        subprocess.run(command, cwd=name, check=True)
        return (folder / "kernels").read_bytes()
