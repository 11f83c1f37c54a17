import math

import pytest

from vconsole.host.desktop.letterbox import letterbox, locate
from vconsole.shell.pacing import Pacer


class FakeClock:
    def __init__(self):
        self.time = self.slept = 0.0

    def now(self):
        return self.time

    def sleep(self, seconds):
        self.time += seconds + 0.0005  # a real sleep overshoots
        self.slept += seconds


@pytest.mark.parametrize("refresh", [49.92, 59.94, 70.09])
@pytest.mark.parametrize("monitor", [None, 30, 60, 144])
def test_sixty_ticks_a_second_on_any_monitor(refresh, monitor):
    clock, ticks = FakeClock(), 0
    pacer = Pacer(clock.now, clock.sleep)
    while clock.time < 100:
        ticks += pacer.next_frame(refresh)
        clock.time += 0.002
        if monitor:
            clock.time = math.ceil(clock.time * monitor) / monitor
    assert ticks == pytest.approx(6000, abs=3)


def test_without_vsync_the_loop_sleeps_and_shows_the_machines_rate():
    clock = FakeClock()
    pacer = Pacer(clock.now, clock.sleep)
    for _ in range(500):
        pacer.next_frame(50)
    assert clock.time == pytest.approx(10, abs=0.001)
    assert clock.slept > 9.5


def test_a_stall_is_not_made_up():
    clock = FakeClock()
    pacer = Pacer(clock.now, clock.sleep)
    clock.time += 3600
    assert [pacer.next_frame(60) for _ in range(2)] in ([15, 1], [15, 0])


def test_the_letterbox_is_four_by_three():
    assert letterbox(1920, 1080) == (240, 0, 1440, 1080)
    assert letterbox(1280, 620, pane=1, panes=2) == (640, 50, 640, 480)
    assert letterbox(400, 1000) == (0, 350, 400, 300)


@pytest.mark.parametrize("density", [1, 1.5, 2])
def test_the_mouse_is_found_in_the_picture_at_any_density(density):
    window, drawable = (1000, 600), (int(1000 * density), int(600 * density))
    box = letterbox(*drawable)
    assert locate((100, 0), window, drawable, box) == pytest.approx((0, 0), abs=0.001)
    assert locate((700, 150), window, drawable, box) == pytest.approx((0.75, 0.25), abs=0.001)
    assert locate((50, 0), window, drawable, box)[0] < 0
