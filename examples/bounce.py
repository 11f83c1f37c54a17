# bounce.py, a whole cart. A cart is one file, or a folder with cart.toml.
from vbios import Button, Cart, Screen, System


class Bounce(Cart):
    x: int = 160  # fields are the state

    def update(self, system: System) -> None:  # once a tick
        if system.pads[0].held(Button.LEFT):
            self.x = max(0, self.x - 2)

    def draw(self, screen: Screen) -> None:
        screen.clear(0)
        screen.text("HELLO", self.x, 96, 15)

    def check(self) -> None:  # optional invariants, for the fuzzer
        assert 0 <= self.x < 320
