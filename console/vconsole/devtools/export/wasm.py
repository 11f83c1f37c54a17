"""Compiles the console's C, and cffi's backend, as modules that Pyodide can load."""

import importlib.util
import io
import tarfile
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from ...errors import ConsoleError
from ...native import build
from .cache import Files, cached, digest_of, progress, run_tool
from .downloads import CFFI, PYODIDE

COMPILED = Path(__file__).with_name("compiled")
"""Where a wheel has them ready."""
_INCLUDE = Path(__file__).with_name("include")


def wasm_modules(cffi_source: bytes) -> Files:
    """By their paths in site-packages."""
    paths = "vconsole/native/_kernels.abi3.so", "_cffi_backend.so"
    return dict(zip(paths, wheel_modules(cffi_source).values(), strict=True))


def wheel_modules(cffi_source: bytes) -> Files:
    """By names that change with whatever they are made from."""
    steps = Path(__file__), build.NATIVE / "build.py", *_INCLUDE.glob("*.h")
    recipe = {path.name: path.read_bytes() for path in (*steps, *build.NATIVE.glob("include/*"))}
    recipe["versions"] = f"{PYODIDE} {CFFI}".encode()
    ours = {path.name: path.read_bytes() for path in build.NATIVE.glob("*/*.[ch]")}
    makers: dict[str, Callable[[], bytes]] = {
        f"kernels-{digest_of(recipe | ours)}.wasm": _kernels,
        f"cffi-{digest_of(recipe)}.wasm": partial(_backend, cffi_source),
    }
    return {
        name: (COMPILED / name).read_bytes() if (COMPILED / name).exists() else cached(name, make)
        for name, make in makers.items()
    }


def _kernels() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        sources = [build.write_glue(Path(folder)), *build.SOURCES]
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
        raise ConsoleError("exporting needs a compiler: run pip install '.[web]' in the clone")
    return Path(spec.origin).with_name("zig")


def _headers(zig: Path, folder: Path) -> list[Path]:
    try:
        include = build.copy_python_headers(folder)
    except FileNotFoundError as error:
        raise ConsoleError(str(error)) from None
    (include / "bits").mkdir()
    # Emscripten's libc is musl. riscv32's types fit it, but for size_t, which is a long.
    libc = zig / "lib/libc/include"
    types = (libc / "riscv32-linux-musl/bits/alltypes.h").read_bytes()
    (include / "bits/alltypes.h").write_bytes(types.replace(b"_Addr int\n", b"_Addr long\n"))
    return [
        include,
        _INCLUDE,
        zig / "lib/include",
        libc / "riscv32-linux-musl",
        libc / "generic-musl",
    ]
