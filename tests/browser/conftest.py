"""The real page in Debian's Chromium."""

from pathlib import Path

import pytest

from tests.browser.driving import chromium, served, wait_for_frame
from vconsole.devtools.export.output import write_site
from vconsole.devtools.export.site import build_site
from vconsole.runtime.loading.loader import bundled_carts


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def web_root(tmp_path_factory):
    return tmp_path_factory.mktemp("web")


@pytest.fixture(scope="session")
def origin(web_root):
    with served(web_root) as url:
        yield url


@pytest.fixture(scope="session")
def export(web_root, origin):
    """`export(*carts)` gives the URL of a new site, or with `folder` of one that it replaces."""

    def export(*carts, relay="", folder=None):
        folder = folder or f"site{len(list(web_root.iterdir()))}"
        write_site(web_root / folder, build_site([str(cart) for cart in carts], relay))
        return f"{origin}/{folder}/"

    return export


@pytest.fixture(scope="session")
def site(export):
    """The URL of a site of all the bundled carts."""
    return export(*bundled_carts())


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_page(browser, request):
    """Opens a page in a new profile, or in an earlier page's `context`, and waits for a frame.

    An uncaught error in it, or a request to another origin, fails the test.
    """
    contexts, faults = [], []

    def open_page(query="", site=None, *, context=None, wait=True, before=None, **options):
        site = site or request.getfixturevalue("site")
        own = "/".join(site.split("/")[:3]) + "/"
        if context is None:
            contexts.append(context := browser.new_context(**options))
        page = context.new_page()

        def check(sent):
            if not sent.url.removeprefix("blob:").startswith((own, "data:")):
                faults.append(f"asked for {sent.url}")

        page.on("request", check)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("console", lambda message: print(f"page: {message.text}"))
        if before:
            before(page)
        page.goto(site + (query if query[:1] in "?#" else f"?{query}"))
        if wait:
            wait_for_frame(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
