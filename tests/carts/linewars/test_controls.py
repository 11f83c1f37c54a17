import pytest

from tests.carts.linewars.test_cart import flying, ship
from vbios import Button


@pytest.mark.parametrize(("up_key", "dive"), [("dives", 30), ("climbs", -30)])
@pytest.mark.parametrize("key_damp", ["on", "off"])
def test_an_analogue_stick_sets_the_roll_and_dive_and_centres_them(up_key, dive, key_damp):
    console = flying(up_key=up_key, key_damp=key_damp)
    console.press(Button.RIGHT | Button.UP)  # as a stick that leans so far does
    console.tilt(0.5, -1)
    console.run(40)
    assert (ship(console).roll, ship(console).dive) == (15, dive)
    console.release(Button.RIGHT | Button.UP)
    console.tilt(0, 0)
    console.run(8)
    assert (ship(console).roll, ship(console).dive) == (0, 0)
