"""The parts of an export that need no compiler and no network. tests/browser has the rest."""

import hashlib
import io
import tarfile
import tomllib
import zipfile
from pathlib import Path

import pytest

from tests.browser.driving import served
from tests.support import BOUNCE, ROOT, vconsole
from vconsole.devtools.export import cache, downloads, wasm
from vconsole.devtools.export.imports import check_imports, imports_of
from vconsole.devtools.export.library import trimmed
from vconsole.devtools.export.output import write_site
from vconsole.devtools.pack import Packer
from vconsole.errors import ConsoleError
from vconsole.runtime.loading.loader import load_cart

PAGE = {"os", "typing", "importlib", "contextlib", "numpy", "vconsole", "vbios", "vcarts"}


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("VCONSOLE_CACHE", str(tmp_path / "cache"))


def found(source, others=()):
    files = {"__init__.py": source, **dict(others)}
    return imports_of({name: text.encode() for name, text in files.items()}, "__init__.py")


@pytest.mark.parametrize(
    ("source", "others", "told"),
    [
        ("import PIL.Image", {}, "__init__.py, line 1: PIL"),
        ("def late():\n    from tkinter import Tk", {}, "__init__.py, line 2: tkinter"),
        ("from . import a", {"a.py": "\nimport curses"}, "a.py, line 2: curses"),
        ("from .a.b import x", {"a/b.py": "from ..c import *", "c.py": "import yaml"}, "c.py"),
        ("from .a.b import x", {"a/__init__.py": "import yaml"}, "a/__init__.py, line 1: yaml"),
        ("from .tools import x", {"tools/x.py": "import PIL"}, "tools/x.py, line 1: PIL"),
        ("import importlib\nimportlib.import_module('scipy.fft')", {}, "line 2: scipy"),
        ("__import__(name)", {"levels/one.py": "import yaml"}, "levels/one.py, line 1: yaml"),
        ("from vconsole import testing", {}, "vconsole.testing"),
        ("import vcarts.xhess", {}, "vcarts.xhess"),
        ("try:\n    import yaml\nexcept KeyError:\n    pass", {}, "yaml"),
        ("try:\n    import yaml\nexcept ImportError:\n    raise SystemExit", {}, "yaml"),
        ("try:\n    import a\nexcept ImportError:\n    import b", {}, "line 4: b"),
        ("if TYPE_CHECKING:\n    pass\nelse:\n    import yaml", {}, "yaml"),
    ],
)
def test_an_import_that_the_page_lacks_is_refused_by_name(source, others, told):
    with pytest.raises(ConsoleError, match=told):
        check_imports("game", found(source, others), PAGE)


@pytest.mark.parametrize(
    "source",
    [
        "import os.path, math\nfrom numpy import uint8\nfrom vconsole import Console",
        "try:\n    import PIL\nexcept (OSError, ImportError):\n    PIL = None",
        "with contextlib.suppress(ImportError):\n    import PIL",
        "if typing.TYPE_CHECKING:\n    import PIL",
        'if __name__ == "__main__":\n    import PIL',
        "__import__(name)",
    ],
)
def test_what_the_game_does_not_need_is_not_refused(source):
    others = dict.fromkeys(["tools/draw.py", "tests/test_it.py", "fuzz.py"], "import PIL")
    check_imports("game", found(source, others), PAGE)


@pytest.mark.parametrize(
    ("source", "rare"),
    [
        ("import numpy as np\nnp.zeros(self.random.fft)", ""),
        ("import numpy as xp\nxp.random.rand()", "site-packages/numpy/random/_pcg64.so"),
        ("from numpy import random", "site-packages/numpy/random/_pcg64.so"),
        ("from numpy import *", "site-packages/numpy/random/_pcg64.so"),
        ("import numpy\nxp = numpy", "site-packages/numpy/random/_pcg64.so"),
        ("import plistlib", "plistlib.py xml/parsers/expat.py"),
    ],
)
def test_a_rare_module_goes_only_with_a_cart_that_may_use_it(source, rare):
    library = dict.fromkeys(["os.py", "site-packages/numpy/random/_pcg64.so"], b"")
    library |= {"plistlib.py": b"from xml.parsers.expat import P", "xml/parsers/expat.py": b""}
    assert set(trimmed(library, (each.module for each in found(source)))) == {
        "os.py",
        *rare.split(),
    }


def site(digit):
    names = "index.html", "sw.js", f"console-{digit * 16}.bin", f"page-{digit * 16}/main.js"
    return dict.fromkeys(names, digit.encode())


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_new_export_replaces_the_last_and_leaves_what_was_added(tmp_path):
    (out := tmp_path / "out").mkdir()
    (out / ".nojekyll").write_bytes(b"")
    write_site(out, site("1"))
    (out / "CNAME").write_bytes(b"mine")
    write_site(out, site("2"))
    assert files_in(out) == site("2") | {".nojekyll": b"", "CNAME": b"mine"}
    assert not (out / f"page-{'1' * 16}").exists()


def test_a_zip_has_its_index_at_the_top_and_replaces_the_last(tmp_path):
    for digit in "12":
        write_site(tmp_path / "game.zip", site(digit))
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == site("2")


@pytest.mark.parametrize(
    ("out", "told"),
    [
        ("mine", "other things"),
        ("mine/index.html", "it is a file"),
        ("backup.zip", "not an export"),
        ("text.zip", "not an export"),
        ("folder.zip", "no file"),
    ],
)
def test_an_output_that_would_lose_something_is_refused(tmp_path, out, told):
    for folder in ("mine", "folder.zip"):
        (tmp_path / folder).mkdir()
    for name in ("mine/index.html", "text.zip"):
        (tmp_path / name).write_text("mine")
    with zipfile.ZipFile(tmp_path / "backup.zip", "w") as archive:
        archive.writestr("index.html", "mine")
    before = files_in(tmp_path)
    with pytest.raises(ConsoleError, match=told):
        write_site(tmp_path / out, site("1"))
    assert files_in(tmp_path) == before


def test_an_export_inside_its_cart_is_no_part_of_the_cart(tmp_path):
    (cart := tmp_path / "game").mkdir()
    (cart / "cart.toml").write_text("")
    (cart / "__init__.py").write_bytes(BOUNCE.read_bytes())
    digest = load_cart(cart).digest
    for out in ("web", "game.zip"):
        write_site(cart / out, site("1"))
    packer = Packer(cart, None)
    packer.pack()
    assert (set(packer.files), load_cart(cart).digest) == ({"cart.toml", "__init__.py"}, digest)


@pytest.mark.parametrize("relay", ["example.org", "https://example.org/", "wss://a/?b", "ws://"])
def test_a_relay_is_a_websocket_address(tmp_path, relay):
    done = vconsole("export", "demo", "--out", tmp_path / "out", "--relay", relay)
    assert done.returncode == 2
    assert "--relay takes" in done.stderr


@pytest.fixture
def release(tmp_path, monkeypatch):
    """A server of our own in place of Pyodide's releases, on a computer without npm."""

    def publish(content):
        member = tarfile.TarInfo("pyodide/pyodide.mjs")
        member.size = len(content)
        with tarfile.open(tmp_path / f"pyodide-core-{downloads.PYODIDE}.tar.bz2", "w:bz2") as tar:
            tar.addfile(member, io.BytesIO(content))

    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(downloads, "PACKAGE_PINS", {})
    pins = {"pyodide.mjs": hashlib.sha256(b"right").hexdigest()}
    monkeypatch.setattr(downloads, "PYODIDE_PINS", pins)
    with served(tmp_path) as origin:
        monkeypatch.setattr(downloads, "RELEASE", origin)
        yield publish


def test_a_download_is_checked_and_kept_and_fetched_again_if_damaged(release):
    with pytest.raises(ConsoleError, match=r"cannot download Pyodide: .*404"):
        downloads.download()
    release(b"wrong")
    with pytest.raises(ConsoleError, match=r"pyodide\.mjs is not the pinned file"):
        downloads.download()
    release(b"right")
    downloads.download()
    (downloads.download_folder() / "pyodide.mjs").write_bytes(b"damaged")
    assert downloads.download() == {"pyodide.mjs": b"right"}
    release(b"wrong")
    assert downloads.download() == {"pyodide.mjs": b"right"}


def test_a_damaged_cache_entry_is_made_again():
    assert [cache.cached("entry", lambda: data) for data in (b"a", b"b")] == [b"a", b"a"]  # noqa: B023
    with (cache.cache_folder() / "entry").open("ab") as file:
        file.write(b"!")
    assert cache.cached("entry", lambda: b"c") == b"c"


def test_missing_headers_are_named(tmp_path, monkeypatch):
    monkeypatch.setattr(wasm, "_zig", lambda: tmp_path / "zig")
    monkeypatch.setattr("sysconfig.get_path", lambda _: str(tmp_path))
    with pytest.raises(ConsoleError, match="python3-dev"):
        wasm.wasm_modules(b"")


def test_the_header_of_cpythons_layouts_was_checked_for_these_pins():
    header = Path(wasm.__file__).with_name("include") / "cffi_compat.h"
    pins = f"Pyodide {downloads.PYODIDE}, Python {downloads.PYTHON} and cffi {downloads.CFFI}."
    assert f"checked for {pins}" in header.read_text("utf-8")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert f"cffi=={downloads.CFFI}" in project["optional-dependencies"]["web"]
