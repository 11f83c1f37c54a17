"""`make gallery [ARGS="CART..."]`: every cart on every machine, as contact sheets in build/gallery.

`ARGS=--golden` draws the golden frames afresh instead. Look at them before you commit them.
"""

import sys

from PIL import Image, ImageDraw

from tests.support import FIXTURES, MACHINES, ROOT
from vconsole import Console
from vconsole.runtime.loading.loader import bundled_carts

GOLDEN = FIXTURES / "golden"
GOLDEN_MACHINES = {
    "boboli": ("vga", "cga"),
    "demo": ("ecs", "falcon"),
    "linewars": ("vga", "ega64"),
    "molecule": ("st", "ega-mono"),
    "valency": ("tt", "mcga"),
    "xhess": ("aga", "vga-mono"),
}
SCENES = {"title": ("off", 150), "early": ("on", 500), "later": ("on", 2250)}
"""Whether autoplay is on, and for how many ticks."""
GOLDEN_SCENE = "early"
GLASS, COLUMNS, LABEL = (640, 480), 4, 18


def frames(cart, scene, machines):
    autoplay, ticks = SCENES[scene]
    console = Console(cart, seed=1, settings={"autoplay": autoplay})
    console.run(ticks)
    for machine in machines:
        console.switch(machine)
        console.run(2)
        yield machine, console.frame(captions=False)


def contact_sheet(cart, scene):
    width, height = GLASS[0] + 4, GLASS[1] + LABEL
    sheet = Image.new("RGB", (COLUMNS * width, -(-len(MACHINES) // COLUMNS) * height), "gray")
    for place, (machine, frame) in enumerate(frames(cart, scene, MACHINES)):
        left, top = place % COLUMNS * width, place // COLUMNS * height
        on_glass = Image.fromarray(frame).resize((1920, 1440), Image.NEAREST).reduce(3)
        sheet.paste(on_glass, (left, top + LABEL))
        ImageDraw.Draw(sheet).text((left + 2, top), machine, "white", font_size=14)
    return sheet


def main(arguments):
    folder = GOLDEN if "--golden" in arguments else ROOT / "build" / "gallery"
    folder.mkdir(parents=True, exist_ok=True)
    for cart in [each for each in arguments if each != "--golden"] or bundled_carts():
        if folder == GOLDEN:
            shown = frames(cart, GOLDEN_SCENE, GOLDEN_MACHINES[cart])
            pictures = {machine: Image.fromarray(frame) for machine, frame in shown}
        else:
            pictures = {scene: contact_sheet(cart, scene) for scene in SCENES}
        for name, picture in pictures.items():
            picture.save(folder / f"{cart}-{name}.png", optimize=folder == GOLDEN)
            print((folder / f"{cart}-{name}.png").relative_to(ROOT))


if __name__ == "__main__":
    main(sys.argv[1:])
