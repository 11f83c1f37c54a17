import re
import runpy

import pytest

import vbios
import vconsole
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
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
    exec(code, {"__name__": __name__})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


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
