"""Puts a site together. All but index.html and sw.js has a hash of its contents in its path."""

import gzip
import html
import json
import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from string import Template

from ...errors import ConsoleError
from ...formats.maps.reading import maps_for_page
from ...formats.pictures.decoded import decode_for_page
from ...formats.sound.containers import open_for_page
from ...host.desktop.terminal import warn
from ...runtime.loading.loader import BUNDLE
from ...runtime.loading.manifest import Manifest
from ...version import __version__
from .bytecode import OLDEST_NODE, TAG, compiled, compiled_once, compiler
from .cache import Files, cached, digest_of
from .carts import ExportedCart, package_files
from .cover import cover_of
from .downloads import CFFI_SOURCE, PYTHON, download
from .fonts import fonts_for_page
from .imports import check_imports
from .library import PACKAGES, module_of, trimmed, whole_library
from .wasm import wasm_modules

PYTHON_FOLDER = f"/lib/python{PYTHON}/"
_PAGE = Path(__file__).parents[2] / "host/browser/page"
_PAGE_KINDS = (".html", ".js", ".css", ".svg", ".png")
# Otherwise each level of imports waits for the one before.
_PRELOAD = '<link rel="modulepreload" href="$page/{}">'
_DESKTOP_ONLY = re.compile(
    r"vconsole/(cli|devtools|fuzzing|released|host/desktop|host/browser/page|native/\w+)/"
    r"|vconsole/(__main__|_pytest_plugin|testing|native/build)\.py|vbios/templates/"
    r"|vconsole/(formats/pictures/(pillow|writing|fitting/choosing)|shell/viewer_runner)\.py"
    r"|vconsole/formats/(maps/(tiled|tmx)|fonts/truetype)\.py|vbios/rom/jukebox/"
    r"|.*\.(so|pyd)$"
)


def build_site(carts: Sequence[str], relay: str = "") -> Files:
    """The site's files, by their paths in it."""
    chosen = _chosen(carts)
    downloads = download()
    library = whole_library(downloads)
    console = _package("vconsole") | _package("vbios") | {f"{PACKAGES}{BUNDLE}/__init__.py": b""}
    modules = {module_of(path) for path in library | console}
    for cart in chosen:
        check_imports(cart.manifest.name, cart.imports, modules)
    placed = [cart.place(PACKAGES, PYTHON_FOLDER) for cart in chosen]
    readable = [*console.items(), *(file for each in placed for file in each.contents.items())]
    extra = decode_for_page(readable) | open_for_page(readable)
    for cart, each in zip(chosen, placed, strict=True):
        extra |= fonts_for_page(cart.located, each.contents) | maps_for_page(each.contents.items())
    extra |= wasm_modules(downloads[CFFI_SOURCE])
    console |= {PACKAGES + name: data for name, data in extra.items()}
    console |= {name: data for each in placed for name, data in each.files.items()}
    library = trimmed(library, (each.module for cart in chosen for each in cart.imports))
    if not compiler():
        warn(f"with Node.js {OLDEST_NODE} or later installed, the page would start much sooner")

    wasm = downloads["pyodide.asm.wasm"]
    archives = {
        "python": cached(f"python-{digest_of({'': wasm})}", lambda: gzip.compress(wasm, mtime=0)),
        "library": _library_archive(library),
        "console": _archive(console | _bytecode_beside(console)),
    }
    site = {f"{name}-{digest_of({name: data})}.bin": data for name, data in archives.items()}
    lock = {"info": json.loads(downloads["pyodide-lock.json"])["info"], "packages": {}}
    sizes = {name: len(data) for name, data in site.items()}
    python = {"archives": sizes, "folder": PYTHON_FOLDER, "lock": lock}

    page = {path.name: path.read_bytes() for path in _PAGE.iterdir() if path.suffix in _PAGE_KINDS}
    index, worker = page.pop("index.html").decode(), page.pop("sw.js").decode()
    # Some servers do not know that .mjs is JavaScript.
    page |= {f"{name}.js": downloads[f"{name}.mjs"] for name in ("pyodide", "pyodide.asm")}
    page["cover.png"] = cover_of(chosen)
    folder = f"page-{digest_of(page)}"
    site |= {f"{folder}/{name}": data for name, data in page.items()}

    cards = {each.source: cart.manifest for each, cart in zip(placed, chosen, strict=True)}
    index = index.replace("$modules", "\n".join(map(_PRELOAD.format, _modules(page))))
    index = _index(index, folder, cards, {"relay": relay, "python": python})
    worker = f"const SITE = {json.dumps({'index': index, 'files': sorted(site)})};\n{worker}"
    return site | {"sw.js": worker.encode(), "index.html": index.encode()}


def _chosen(sources: Sequence[str]) -> list[ExportedCart]:
    carts: dict[str, ExportedCart] = {}
    for cart in map(ExportedCart, sources):
        if carts.setdefault(name := cart.manifest.name, cart).located != cart.located:
            raise ConsoleError(f"two of the carts are named {name}, and would share their saves")
    return list(carts.values())


def _modules(page: Files) -> list[str]:
    return sorted(
        name
        for name, data in page.items()
        if re.search(rb"\bexport\b", data) and name.endswith(".js")
    )


def _package(name: str) -> Files:
    files = package_files(name).items()
    return {PACKAGES + path: data for path, data in files if not _DESKTOP_ONLY.match(path)}


def _sources(files: Files) -> Files:
    return {name: data for name, data in files.items() if name.endswith(".py")}


def _bytecode_beside(files: Files) -> Files:
    """The source stays, for a cart's digest and the crash screen."""
    codes = ((PurePosixPath(name), code) for name, code in compiled_once(_sources(files)).items())
    return {f"{path.parent}/__pycache__/{path.stem}.{TAG}.pyc": code for path, code in codes}


def _library_archive(files: Files) -> bytes:
    def make() -> bytes:
        codes = compiled(_sources(files), level=2)
        rest = {name: data for name, data in files.items() if name not in codes}
        return _archive(rest | {f"{name}c": code for name, code in codes.items()})

    kind = "bytecode" if compiler() else "source"
    return cached(f"library-{__version__}-{kind}-{digest_of(files)}", make)


def _archive(files: Files) -> bytes:
    """Gzip of a line of JSON, with each file's path and size, and then the files."""
    names = sorted(files, key=lambda name: (PurePosixPath(name).suffix, name))
    listing = json.dumps([[name, len(files[name])] for name in names]).encode()
    return gzip.compress(b"".join([listing, b"\n", *map(files.__getitem__, names)]), mtime=0)


def _index(template: str, folder: str, carts: dict[str, Manifest], more: dict[str, object]) -> str:
    cards = list(carts.values())
    titles = ", ".join(card.title for card in cards)
    title, description = (titles, cards[0].description) if len(cards) == 1 else ("vconsole", titles)
    site = {
        "title": title,
        "author": ", ".join(dict.fromkeys(card.author for card in cards if card.author)),
        "carts": [
            {"name": card.name, "title": card.title, "players": card.players, "source": source}
            for source, card in carts.items()
        ],
    }
    return Template(template).substitute(
        title=html.escape(title),
        description=html.escape(description),
        page=folder,
        cover=f"{folder}/cover.png",
        site=json.dumps(site | more).replace("<", "\\u003c"),
    )
