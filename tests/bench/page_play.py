"""Each game under autoplay in Chromium, with its sound: frames a second, the worst, and gaps."""

import argparse
import tempfile
from pathlib import Path

from tests.browser.driving import chromium, served, wait_for_frame
from vconsole.devtools.export.output import write_site
from vconsole.devtools.export.site import build_site
from vconsole.runtime.loading.loader import bundled_carts

# The console cuts a tick's sound short when too much is queued, which is heard as a gap too.
MEASURE = """async (seconds) => {
    const { sound } = vconsole.page, queue = sound.queue.bind(sound);
    const [frames, gaps, start] = [vconsole.frames, sound.gaps, performance.now()];
    let [last, worst, cuts] = [start, 0, 0];
    sound.queue = (samples) => ((cuts += samples.length < 200), queue(samples));
    while (last - start < seconds * 1000) {
        await new Promise(requestAnimationFrame);
        worst = Math.max(worst, performance.now() - last);
        last = performance.now();
    }
    return [vconsole.frames - frames, (last - start) / 1000, worst, sound.gaps - gaps + cuts];
}"""


def thread_seconds(devtools):
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(each["value"] for each in metrics if each["name"] == "ThreadTime")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("carts", nargs="*", default=bundled_carts())
parser.add_argument("--seconds", type=float, default=60)
parser.add_argument("--machine", default="vga")
options = parser.parse_args()

print(f"{'cart':<10}{'frames/s':>9}{'worst ms':>10}{'CPU ms':>8}{'gaps':>6}")
with tempfile.TemporaryDirectory() as folder, served(folder) as origin, chromium() as browser:
    write_site(Path(folder, "site"), build_site(options.carts))
    for cart in options.carts:
        with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
            page = context.new_page()
            page.goto(
                f"{origin}/site/?cart={cart}&machine={options.machine}&seed=1&set=autoplay=on"
            )
            wait_for_frame(page)
            page.locator("#title").click()
            page.wait_for_function("vconsole.page.sound.queued > 0")
            devtools = context.new_cdp_session(page)
            devtools.send("Performance.enable")
            before = thread_seconds(devtools)
            frames, seconds, worst, gaps = page.evaluate(MEASURE, options.seconds)
            cost = (thread_seconds(devtools) - before) / frames * 1000
            print(f"{cart:<10}{frames / seconds:9.1f}{worst:10.0f}{cost:8.1f}{gaps:6}", flush=True)
