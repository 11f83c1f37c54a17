import numpy as np
import pytest

from tests.support import MACHINES, colours_in
from vbios import Cart, Local
from vbios.registers import amiga, atari, pc
from vconsole import Console, Machine


def frames(machine, count, serve):
    for _ in range(count):
        while (source := machine.next_interrupt()) != "vblank":
            serve(source)
        serve(source)


@pytest.mark.parametrize("name", MACHINES)
def test_what_a_scanline_interrupt_writes_shows_from_that_row_down(name):
    machine = Machine(name)
    video, rows = machine.video, []
    first, second = video.palette[0], video.palette[1] if len(video.palette) > 1 else 0x31
    if name == "ega-mono":
        second = 0x18
    video.interrupt_rows = [77]

    def serve(source):
        rows.extend([video.row] * (source == "scanline"))
        video.palette[0] = second if source == "scanline" else first

    frames(machine, 3, serve)
    frame = video.scanout()
    assert rows == [77] * 3
    assert len(colours_in(frame[:77])) == len(colours_in(frame[77:])) == 1
    assert colours_in(frame[:77]) != colours_in(frame[77:])


@pytest.mark.parametrize(("name", "mode"), [("ste", "low"), ("vga", "13h"), ("ecs", "lores")])
def test_start_in_a_scanline_interrupt_sends_the_picture_there(name, mode):
    machine = Machine(name)
    video = machine.video
    video.set_mode(mode)
    video.vram[:] = np.random.default_rng(0).integers(0, 256, len(video.vram))
    whole, video.interrupt_rows = video.scanout(), [120]
    frames(machine, 2, lambda source: setattr(video, "start", 0))
    assert np.array_equal(video.scanout()[:160], np.vstack([whole[:120], whole[:40]]))


@pytest.mark.parametrize("name", ["st", "ecs", "cga", "vga"])
def test_a_loop_that_waits_for_the_beam_ends(name):
    bus = Machine(name).bus
    read = {
        "st": lambda: bus.peek8(atari.VCOUNTMID) > 0x40,
        "ecs": lambda: bus.peek8(amiga.VHPOSR) == 0xF0,
    }.get(name, lambda: not bus.inb(pc.INPUT_STATUS_1) & 9)
    seen = [bool(read()) for _ in range(4000)]
    assert (any(seen[:64]), any(seen)) == (False, True)


class Drawer(Cart, present=False):
    """Its draw puts two sprites on each other. Only every 50th tick does its update."""

    hits: Local[list[int]] = []

    def on_machine(self, system):
        self.place(system.machine.bus, 0x90)

    def update(self, system):
        self.hits.append(system.machine.bus.peek16(amiga.CLXDAT) >> 9 & 1)
        self.place(system.machine.bus, 0x60 if system.ticks % 50 < 5 else 0x90)

    def draw(self, screen):
        self.place(screen.machine.bus, 0x60)
        screen.machine.video.palette[0] = 0xF00

    def place(self, bus, x):
        for first, position in ((amiga.SPR0POS, 0x60), (amiga.SPR2POS, x)):
            for word, value in enumerate((position, 0, 0xFFFF)):
                bus.poke16(first + 2 * word, value)


def test_draw_reaches_the_hardware_and_no_tick_can_tell():
    watched, unwatched = Console(Drawer, "ecs"), Console(Drawer, "ecs")
    for _ in range(60):
        watched.run()
        assert watched.frame()[0, 0].tolist() == [255, 0, 0]
    unwatched.run(60)
    assert watched.cart.hits == unwatched.cart.hits
    assert 5 < sum(watched.cart.hits) < 15
    assert watched.snapshot() == unwatched.snapshot()


def test_what_is_presented_does_not_reach_the_collisions():
    class Painter(Cart):
        hits: Local[int] = 0

        def on_machine(self, system):
            system.machine.bus.poke16(amiga.CLXCON, 0x41)

        def update(self, system):
            self.hits += system.machine.bus.peek16(amiga.CLXDAT) & 1

        def draw(self, screen):
            screen.pixels[:] = np.arange(320) % 256

    console = Console(Painter, "ecs")
    for _ in range(10):
        console.run()
        assert len(colours_in(console.frame())) > 16
    assert console.cart.hits == 0


@pytest.mark.parametrize(
    ("present", "message"), [(True, "present=False"), (False, "reaches only the video")]
)
def test_draw_cannot_reach_the_rest(present, message):
    class Noisy(Cart, present=present):
        def draw(self, screen):
            screen.machine.bus.outb(pc.PORT_B, 3)

    with pytest.raises((RuntimeError, ValueError), match=message):
        Console(Noisy).frame()


@pytest.mark.parametrize(
    ("name", "call", "message"),
    [
        ("ecs", lambda bus: bus.poke16(0xDFF020, 0), "DFF020h is not modelled on the Amiga ECS"),
        ("ecs", lambda bus: bus.poke8(0x80000, 0), "80000h is not modelled"),
        ("ecs", lambda bus: bus.peek16(amiga.COLOR00), "can only be written"),
        ("ecs", lambda bus: bus.poke16(1, 0), "odd address"),
        ("ecs", lambda bus: bus.load(0x7FFFF, b"ab"), "past the end"),
        ("st", lambda bus: bus.poke8(atari.HSCROLL, 1), "not modelled on the Atari ST"),
        ("st", lambda bus: bus.outb(pc.PORT_B, 1), "port 61h is not modelled"),
        ("cga", lambda bus: bus.poke8(0xA0000, 1), "A0000h is not modelled"),
        ("vga", lambda bus: bus.outw(pc.SC_INDEX, 9), "09h of the sequencer is not modelled"),
        ("vga", lambda bus: bus.poke8(0xA0000, 256), "does not fit 8 bits"),
    ],
)
def test_a_wrong_access_names_the_cause(name, call, message):
    with pytest.raises(ValueError, match=message):
        call(Machine(name).bus)
