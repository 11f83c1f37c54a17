"""A browser and a plain static server, for the tests and the benchmark."""

import shutil
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Handler(SimpleHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):  # a page was closed
            super().handle()

    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    """Gives the origin."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def chromium(*flags, profile=None):
    """Gives the browser, or with a folder for its `profile`, its one context."""
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium")
    assert path, "install Chromium: apt install chromium"
    with sync_playwright() as playwright:
        kind = playwright.chromium
        launch = partial(kind.launch_persistent_context, profile) if profile else kind.launch
        browser = launch(executable_path=path, args=flags)
        yield browser
        browser.close()


def wait_for_frame(page):
    over = "() => window.vconsole?.frames > 0 || window.vconsole?.error"
    page.wait_for_function(over, timeout=120_000, polling=50)
    assert not (error := page.evaluate("vconsole.error")), error
