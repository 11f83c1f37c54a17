"""A cart does in the page exactly what it does on the desktop."""

import json
from pathlib import Path

import pytest

from tests.browser import traces
from tests.picture_cart import write_gallery
from tests.support import ROOT, vconsole
from vconsole.runtime.loading.loader import bundled_carts

EXAMPLES = {path.stem: path for path in sorted((ROOT / "examples").glob("*.py"))}
TEMPLATES = ["platformer", "shooter", "adventure"]
NAMES = [*bundled_carts(), *EXAMPLES, *TEMPLATES, "gallery"]
AUTOPLAYING = {*bundled_carts(), "sumo"}
TRACE = """([code, name, autoplay]) => {
  const { python, page } = window.vconsole, globals = python.toPy({});
  python.runPython(code, { globals });
  return globals.get("trace")(page.site.carts.find((cart) => cart.name === name).source, autoplay);
}"""


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    gallery = write_gallery(tmp_path_factory.mktemp("carts") / "gallery")
    made = {name: gallery.parent / name for name in TEMPLATES}
    for name, folder in made.items():
        assert vconsole("new", folder, "--template", name).returncode == 0
    return {name: name for name in bundled_carts()} | EXAMPLES | made | {"gallery": gallery}


@pytest.fixture(scope="module")
def every_cart(export, sources):
    return export(*sources.values())


def finished(page):
    page.wait_for_function("() => vconsole.report || vconsole.error", timeout=120_000)
    return page.evaluate("vconsole.report ?? vconsole.error")


@pytest.mark.parametrize("name", NAMES)
def test_the_headless_report(name, sources, every_cart, open_page):
    options = [("machine", "st"), ("seed", 5), ("ticks", 300)]
    options += [("set", "autoplay=on")] * (name in AUTOPLAYING)
    query = "".join(f"&{key}={value}" for key, value in options)
    page = open_page(f"?cart={name}{query}", every_cart, wait=False)
    native = vconsole("run", sources[name], "--headless", *(f"--{k}={v}" for k, v in options))
    assert finished(page) == json.loads(native.stdout)


def test_worlds_pictures_and_sound_on_every_machine(sources, every_cart, open_page):
    page = open_page("?cart=bounce&ticks=1", every_cart)
    finished(page)
    code = Path(traces.__file__).read_text("utf-8")
    for name, source in sources.items():
        in_page = page.evaluate(TRACE, [code, name, name in AUTOPLAYING])
        native = traces.trace(str(source), name in AUTOPLAYING)
        assert json.loads(in_page) == json.loads(native), name
