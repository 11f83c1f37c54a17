"""The exported site as a browser meets it: what it has, how it fails, and how it is kept."""

import json
import zipfile

import pytest

from tests.browser.driving import served, wait_for_frame
from vconsole.devtools.export.library import BUILT_IN
from vconsole.devtools.export.output import write_site
from vconsole.devtools.export.site import build_site
from vconsole.runtime.loading.loader import bundled_carts, load_cart

GAME = """\
from vbios import Cart

{}

class Game(Cart):
    def draw(self, screen):
        pass
"""
CONTROLLED = "() => navigator.serviceWorker.controller"
KEPT = """async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map((request) => request.url);
}"""


def python(page, source):
    """The value of its last line."""
    return json.loads(page.evaluate("(source) => vconsole.python.runPython(source)", source))


def digests_in(page):
    return python(
        page,
        "import js, json\nfrom vconsole.runtime.loading.loader import load_cart\n"
        "carts = json.loads(js.document.getElementById('site').textContent)['carts']\n"
        "json.dumps([load_cart(cart['source']).digest for cart in carts])",
    )


def game(folder, code="", name="game.py"):
    (folder / name).write_text(GAME.format(code))
    return folder / name


def test_the_bundled_carts_have_their_digests_and_every_module_imports(open_page):
    page = open_page()
    assert digests_in(page) == [load_cart(name).digest for name in bundled_carts()]
    faults, built_in = python(
        page,
        """
import json, pkgutil, sys
faults = []
def skipped(name):
    return name.endswith(("__main__", ".fuzz")) or name in ("this", "numpy._configtool")
def walk(path, prefix):
    for module in pkgutil.iter_modules(path, prefix):
        if not skipped(module.name):
            try:
                __import__(module.name)
            except ImportError as error:
                faults.append(f"{module.name}: {error}")
                continue
            if module.ispkg:
                walk(sys.modules[module.name].__path__, module.name + ".")
walk(None, "")
json.dumps([faults, [name for name in sys.builtin_module_names if name[0] != "_"]])
""",
    )
    assert built_in == BUILT_IN
    # Only the codecs of Windows, as on any other system.
    assert [fault for fault in faults if not fault.startswith("encodings.")] == []


def test_an_authors_carts_have_their_digests_and_the_rare_modules_that_they_use(
    export, open_page, tmp_path
):
    folder = tmp_path / "My Game"
    folder.mkdir()
    (folder / "cart.toml").write_text("")
    (folder / ".env").write_text("secret")
    (folder / "table.csv").write_text("1,2\n3,4\n")
    code = """
from pathlib import Path
from xml.etree import ElementTree
import importlib.metadata, plistlib, wave
import numpy as np

assert ElementTree.fromstring("<map width='7'/>").get("width") == "7"
assert np.random.RandomState(5).randint(100) == 99
assert np.fft.fft([1, 1])[0] == 2 and np.polynomial.Polynomial([1, 2])(3) == 7
assert np.median(np.unique(np.loadtxt(Path(__file__).with_name("table.csv"), delimiter=","))) == 2.5
assert "日本".encode("shift_jis") == b"\\x93\\xfa\\x96{"
"""
    carts = game(folder, code, "__init__.py").parent, game(tmp_path)
    page = open_page(site=export(*carts))
    assert digests_in(page) == [load_cart(cart).digest for cart in carts]
    assert not python(
        page,
        "import json, pathlib\nfrom vconsole.runtime.loading.loader import bundled_carts\n"
        "json.dumps([*bundled_carts(), *map(str, pathlib.Path('/tmp').rglob('.env'))])",
    )


def test_it_plays_offline_and_a_new_export_replaces_the_kept_one(open_page, tmp_path):
    out = tmp_path / "www/games/one"
    write_site(out, build_site([str(game(tmp_path, name="first.py"))]))
    with served(tmp_path / "www") as origin:
        url = f"{origin}/games/one/"
        page = open_page(site=url)
        page.wait_for_function(CONTROLLED)
        site = build_site([str(game(tmp_path, name="second.py"))])
        write_site(out, site)
        page.reload()
        wait_for_frame(page)
        assert page.evaluate("vconsole.state.cart.name") == "second"
        wanted = {url + name for name in site.keys() - {"index.html", "sw.js"}}
        for _ in range(600):
            if (kept := set(page.evaluate(KEPT))) == wanted:
                break
            page.wait_for_timeout(100)
        assert kept == wanted
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{url}index.html?machine=st")
    wait_for_frame(page)
    assert page.evaluate("vconsole.state.cart.name") == "second"


def test_a_zip_of_source_alone_plays_in_another_origins_frame(
    browser, web_root, origin, tmp_path, monkeypatch
):
    """As itch.io shows it, from a computer that has nothing to make bytecode with."""
    for module in ("bytecode", "site"):
        monkeypatch.setattr(f"vconsole.devtools.export.{module}.compiler", list)
    monkeypatch.setattr("vconsole.devtools.export.bytecode.recall", lambda _: None)
    write_site(tmp_path / "game.zip", build_site(["demo"]))
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        archive.extractall(web_root / "zipped")
    (tmp_path / "index.html").write_text(f'<iframe src="{origin}/zipped/index.html"></iframe>')
    with served(tmp_path) as other, browser.new_context() as context:
        page = context.new_page()
        page.goto(other.replace("127.0.0.1", "localhost"))
        wait_for_frame(page.frames[1])


@pytest.mark.parametrize(
    "answer", [{"status": 404}, {"body": "<p>Log in"}, {"body": b"\x1f\x8b\x08"}]
)
def test_a_failed_download_is_told(open_page, answer):
    def spoil(page):
        page.route("**/library-*", lambda route: route.fulfill(**answer))

    page = open_page(wait=False, before=spoil)
    page.get_by_text("could not be downloaded").wait_for()


@pytest.mark.parametrize(
    "script",
    [
        "delete window.DecompressionStream",
        "WebAssembly.compileStreaming = () => new WebAssembly.Module(new Uint8Array(8))",
    ],
)
def test_an_old_browser_is_told(open_page, script):
    page = open_page(wait=False, before=lambda page: page.add_init_script(script))
    page.get_by_text("too old").wait_for()
