import numpy as np
import pytest

from tests.console.shell.driver import Driver
from vbios import Cart, Inks
from vconsole.hardware.profiles import PROFILES


class Small(Cart, canvas=(128, 128), inks=Inks([0x000000, 0xFFFFFF])):
    mouse: tuple[int, int] = (0, 0)

    def update(self, system):
        self.mouse = system.mouse.x, system.mouse.y

    def draw(self, screen):
        screen.clear(1)


@pytest.mark.parametrize("machine", PROFILES)
def test_a_small_canvas_fills_the_height_whole_and_the_mouse_follows(machine):
    driver = Driver(Small)
    driver.shell.switch(machine)
    core = driver.shell.runner.core
    core.notices.show("")
    whole, [shown] = core.frame(), driver.shell.frames(0)
    lit = shown.any(axis=2)
    assert lit.sum() == whole.any(axis=2).sum()
    assert lit.any(axis=1).mean() > 0.9 or lit.any(axis=0).mean() > 0.9
    assert np.divide(*lit.shape) == pytest.approx(np.divide(*whole.shape[:2]), rel=0.01)
    rows, columns = np.nonzero(lit)
    driver.shell.point(
        *(np.percentile(at, 25) / n for at, n in zip((columns, rows), lit.shape[::-1], strict=True))
    )
    driver.run(2)
    assert driver.cart.mouse == pytest.approx((32, 32), abs=1)
