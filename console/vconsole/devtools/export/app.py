"""Freezes a cart and the console into one program for this system, with PyInstaller."""

import importlib.util
import io
import re
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path

import sdl2dll
from PIL import Image, ImageOps

from ...errors import ConsoleError
from ...host.desktop.writing import write_output
from ...runtime.loading.loader import BUNDLE
from ...runtime.stored.names import folder_name
from .cache import Files, progress, run_tool
from .carts import ExportedCart, package_files
from .cover import cover_of

_SCRIPT = "vconsole_game"
_SHARED_PYTHON = f"libpython{sysconfig.get_python_version()}.so.1.0"
_AUTHORS_ONLY = re.compile(
    r"vconsole/(devtools|fuzzing|host/browser|native/\w+)/|vbios/templates/"
    r"|vconsole/(__main__|_pytest_plugin|testing|native/build)\.py|vconsole/released/.*\.vcart"
)
_UNUSED = (
    "cffi", "coverage", "hypothesis", "mypy", "pytest", "rich", "setuptools", "tkinter", "pygame",
    "pip", "sqlite3", "numpy.f2py", "pydoc_data", "zstandard.backend_cffi", "zstandard._cffi",
    "PIL._avif", "PIL._imagingcms", "PIL._imagingtk",
)  # fmt: skip
"""What an installed library would draw in, unless the cart itself imports it."""


def write_app(source: str, folder: Path) -> Path:
    if not importlib.util.find_spec("PyInstaller"):
        raise ConsoleError("--app needs PyInstaller: pip install pyinstaller")
    cart = ExportedCart(source)
    name = re.sub(r'[<>:"/\\|?*\0-\x1f]', "", cart.manifest.title).strip(" .-")
    name = folder_name(name or cart.manifest.name)
    out = folder / (name + {"win32": ".exe", "darwin": ".app"}.get(sys.platform, ""))
    if out.exists() and not (out.is_file() and _SCRIPT.encode() in out.read_bytes()):
        raise ConsoleError(f"cannot write {out}: something else is there, and would be lost")
    with tempfile.TemporaryDirectory() as work:
        for path, data in _sources(cart).items():
            write_output(Path(work, path), data, make_folder=True)
        with progress(f"Freezing {name}", 1) as advance:
            options = *_options(cart, name), *_stripped_python(Path(work))
            command = sys.executable, "-m", "PyInstaller", *options, f"{_SCRIPT}.py"
            run_tool("make the program", *command, folder=Path(work))
            advance()
        made = Path(work, "dist", out.name)
        if made.is_dir():
            folder.mkdir(parents=True, exist_ok=True)
            shutil.move(made, out)
        else:
            write_output(out, made.read_bytes(), make_folder=True)
            shutil.copymode(made, out)
    return out


def _sources(cart: ExportedCart) -> Files:
    """The packages go in as source too, for a cart's digest and the crash screen."""
    placed = cart.place("", "")
    files = package_files("vconsole") | package_files("vbios") | {f"{BUNDLE}/__init__.py": b""}
    files = {path: data for path, data in files.items() if not _AUTHORS_ONLY.match(path)}
    files |= placed.files
    modules = [path[:-3].replace("/", ".") for path in files if path.endswith(".py")]
    modules = [each.removesuffix(".__init__") for each in modules]
    modules += [each.module for each in cart.imports]
    named = [each for each in modules if all(map(str.isidentifier, each.split(".")))]
    # PyInstaller finds modules by import statements, even ones that never run.
    script = f"def needed():\n    import {', '.join(['_cffi_backend', *named])}\n"
    script += f"from vconsole.cli.standalone import main\nmain({placed.source!a})\n"
    with Image.open(io.BytesIO(cover_of([cart]))) as cover:
        icon = ImageOps.fit(cover.convert("RGB"), (256, 256))
    icon.save(bitmap := io.BytesIO(), "BMP")
    files["vconsole/host/desktop/icon.bmp"] = bitmap.getvalue()
    return {f"game/{path}": data for path, data in files.items()} | {
        f"{_SCRIPT}.py": script.encode()
    }


def _options(cart: ExportedCart, name: str) -> list[str]:
    imported = {each.module.partition(".")[0] for each in cart.imports}
    options = [f"--name={name}", "--onedir" if sys.platform == "darwin" else "--onefile"]
    options += ["--paths=game", "--add-data=game:.", "--noupx"]
    options += [f"--exclude-module={each}" for each in _UNUSED if each not in imported]
    for library in Path(sdl2dll.get_dllpath()).glob("*SDL2[-.]*"):  # not the mixer and its kin
        options += [f"--add-data={library}:sdl2dll/dll/{library.name * library.is_dir()}"]
    if sys.platform != "linux":
        options += ["--windowed", "--icon=game/vconsole/host/desktop/icon.bmp"]
    return options


def _stripped_python(work: Path) -> Iterator[str]:
    """On Linux its debugging data can take 13 MB. PyInstaller's --strip would break numpy."""
    for library in Path(sysconfig.get_config_var("LIBDIR") or work).glob(_SHARED_PYTHON):
        run_tool("make the program", "strip", library, "-o", library.name, folder=work)
        yield f"--add-binary={library.name}:."
