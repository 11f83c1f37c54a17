import re
import runpy
from functools import partial

import pytest

import vbios
import vconsole
from tests.support import ROOT
from vconsole.testing import fuzz

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("carts/*/README.md")])
TUTORIAL, REFERENCE = ROOT / "docs" / "tutorial.md", ROOT / "docs" / "api.md"


def examples_in(page):
    return re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S)


EXAMPLES = [
    pytest.param(code, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, code in enumerate(examples_in(page))
    if page != TUTORIAL
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_the_examples_run(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "example.py").write_text(code, "utf-8")
    names = {"__name__": __name__}
    monkeypatch.setattr("vconsole.testing.fuzz", partial(fuzz, trials=2))
    exec(code, names)
    for test in (each for name, each in names.items() if name.startswith("test_")):
        test()
    if re.search(r"class \w+\(Cart\b", code):
        console = vconsole.Console(tmp_path / "example.py")
        console.press("right")
        console.run(30)
        console.cart.check()
        assert console.frame().any() == ("def draw" in code)
        console.restore(console.snapshot())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.parent.name}-{page.stem}")
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_tutorials_files_run_and_pass_its_tests(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for code in examples_in(TUTORIAL):
        with (tmp_path / re.match(r"# (\w+\.py)", code)[1]).open("a", encoding="utf-8") as file:
            file.write(code)
    first = vconsole.Console("first.py")
    first.press("right")
    first.run(20)
    assert first.frame()[100, 180].any()
    tests = [test for name, test in runpy.run_path("test_tanks.py").items() if name[:5] == "test_"]
    assert len(tests) == 2
    for test in tests:
        test()


def test_the_reference_names_all_that_is_public():
    named = set(
        re.findall(r"\w+", " ".join(re.findall(r"`+([^`]+)`+", REFERENCE.read_text("utf-8"))))
    )
    classes = (
        vbios.Cart,
        vbios.System,
        vbios.Screen,
        vbios.Pad,
        vbios.TileMap,
        vbios.Font,
        vbios.Link,
    )
    members = {name for each in (*classes, vconsole.Console) for name in dir(each)}
    public = {name for name in (*vbios.__all__, *vconsole.__all__, *members) if name[0] != "_"}
    assert public - named == set()
