"""Compiles the console's C, and cffi's backend, as modules that Pyodide can load."""

import importlib.util
import io
import runpy
import shutil
import sysconfig
import tarfile
import tempfile
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

from ...errors import ConsoleError
from .cache import Files, cached, digest_of, progress, run_tool
from .downloads import CFFI, PYODIDE

_NATIVE = Path(__file__).parents[2] / "native"
_INCLUDE = Path(__file__).with_name("include")


def wasm_modules(cffi_source: bytes) -> Files:
    """By their paths in site-packages."""
    recipe = {path.name: path.read_bytes() for path in (Path(__file__), *_INCLUDE.glob("*.h"))}
    recipe["versions"] = f"{PYODIDE} {CFFI}".encode()
    ours = {p.name: p.read_bytes() for p in (_NATIVE / "build.py", *_NATIVE.glob("*/*.[ch]"))}
    return {
        "vconsole/native/_kernels.abi3.so": cached(f"kernels-{digest_of(recipe | ours)}", _kernels),
        "_cffi_backend.so": cached(f"cffi-{digest_of(recipe)}", lambda: _backend(cffi_source)),
    }


def _kernels() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        glue = Path(folder, "glue.c")
        with redirect_stdout(io.StringIO()):
            runpy.run_path(str(_NATIVE / "build.py"))["builder"].emit_c_code(str(glue))
        sources = [glue, *sorted(_NATIVE.glob("*/*.c"))]
        flags = ["-O3", "-msimd128"]
        return _module("the console", Path(folder), sources, flags, ["_kernels", "_direct"])


def _backend(source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(source)) as tar:
        for member in tar:
            if member.name.endswith((".c", ".h")) and (file := tar.extractfile(member)):
                (path := Path(folder, member.name)).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(file.read())
        sources = [Path(folder, f"cffi-{CFFI}/src/c/_cffi_backend.c")]
        flags = ["-O2", "-fno-strict-aliasing", "-include", "cffi_compat.h"]
        flags += ["-w", "-Wno-incompatible-pointer-types"]
        return _module("cffi", Path(folder), sources, flags, ["_cffi_backend"])


def _module(
    title: str, folder: Path, sources: Sequence[Path], flags: list[str], modules: list[str]
) -> bytes:
    """`zig cc` has no libc for this target, so the tools inside it are called one by one."""
    zig, purpose = _zig(), f"compile {title} for the page"
    clang = ["clang", "--target=wasm32-unknown-emscripten", "-fPIC", "-std=gnu11", "-DNDEBUG"]
    clang += ["-nostdinc", *(f"-isystem{each}" for each in _headers(zig.parent, folder)), *flags]
    link = ["wasm-ld", "-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic"]
    link += ["-Bsymbolic", "--strip-all", *(f"--export=PyInit_{each}" for each in modules)]
    objects = [f"{number}.o" for number in range(len(sources))]
    with progress(f"Compiling {title}", len(sources)) as advance:
        for source, out in zip(sources, objects, strict=True):
            run_tool(purpose, zig, *clang, "-c", source, "-o", out, folder=folder)
            advance()
    run_tool(purpose, zig, *link, *objects, "-o", "module.so", folder=folder)
    return (folder / "module.so").read_bytes()


def _zig() -> Path:
    spec = importlib.util.find_spec("ziglang")
    if not (spec and spec.origin):
        raise ConsoleError("exporting needs a compiler: pip install 'vconsole[web]'")
    return Path(spec.origin).with_name("zig")


def _headers(zig: Path, folder: Path) -> list[Path]:
    """Any Python's own serve, since only the limited API is taken from them."""
    python, include = Path(sysconfig.get_path("include")), folder / "include"
    if not (python / "Python.h").is_file():
        raise ConsoleError(
            f"exporting needs Python's C headers, and {python} has none: install them "
            "(python3-dev on Debian and Ubuntu, python3-devel on Fedora)"
        )
    # Copied, because Python.h finds the pyconfig.h beside itself before any other.
    (include / "bits").mkdir(parents=True)
    for path in [*python.rglob("*.h"), *_INCLUDE.glob("*.h")]:
        copy = include / path.relative_to(_INCLUDE if path.parent == _INCLUDE else python)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    # Emscripten's libc is musl. riscv32's types fit it, but for size_t, which is a long.
    libc = zig / "lib/libc/include"
    types = (libc / "riscv32-linux-musl/bits/alltypes.h").read_bytes()
    (include / "bits/alltypes.h").write_bytes(types.replace(b"_Addr int\n", b"_Addr long\n"))
    return [include, zig / "lib/include", libc / "riscv32-linux-musl", libc / "generic-musl"]
