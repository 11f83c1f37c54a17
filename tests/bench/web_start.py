"""Each game as a web site: its size, and the time to its first frame in Chromium."""

import gzip
import tempfile
from importlib.util import find_spec
from pathlib import Path
from shutil import which
from statistics import median

from tests.browser.driving import chromium, served, wait_for_frame
from vconsole.devtools.export.output import write_site
from vconsole.devtools.export.site import build_site
from vconsole.runtime.loading.loader import bundled_carts

RUNS, PLAY_SECONDS = 3, 10
WATCH = """const watch = setInterval(() => {
    if (window.vconsole?.frames) (window.shown = performance.now() / 1000), clearInterval(watch);
}, 5)"""


def visit(context, url, stay=0):
    with context.new_page() as page:
        page.add_init_script(WATCH)
        page.goto(url)
        wait_for_frame(page)
        seconds = page.wait_for_function("() => window.shown").json_value()
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.wait_for_timeout(1000 * stay)
        return seconds


def visits(url):
    """With a profile on disk, as a player has: a private window keeps no machine code."""
    with tempfile.TemporaryDirectory() as profile, chromium(profile=profile) as context:
        return visit(context, url, PLAY_SECONDS), visit(context, url)


def main():
    print(f"Targets: 10 MB, 5 s and 2.5 s. Medians of {RUNS}, over loopback.")
    with tempfile.TemporaryDirectory() as folder, served(folder) as origin:
        for name in bundled_carts():
            write_site(Path(folder, name), site := build_site([name]))
            size = sum(len(gzip.compress(data, 6)) for data in site.values())
            runs = [visits(f"{origin}/{name}/") for _ in range(RUNS)]
            first, second = map(median, zip(*runs, strict=True))
            print(
                f"{name:<9} {size / 1e6:4.1f} MB gzipped, first frame after {first:.2f} s,"
                f" and {second:.2f} s on a second visit",
                flush=True,
            )


if which("chromium") and find_spec("ziglang"):
    main()
else:
    print("This needs Chromium and the web extra: `make test-browser` installs the extra.")
