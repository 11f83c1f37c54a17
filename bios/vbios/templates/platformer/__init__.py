"""A platform game. With `vconsole run . --watch`, edited tiles and art show at once."""

from vbios import Button, Camera, Cart, Screen, System

from . import view
from .files import INKS, MUSIC, SOUNDS
from .rules import Round, new_round

WIDTH, HEIGHT = 320, 256


class Game(Cart, canvas=(WIDTH, HEIGHT), inks=INKS):
    # Typed fields are the whole state: snapshots, rewind and replays follow from them.
    round: Round = new_round()
    camera: Camera = Camera(WIDTH, HEIGHT)
    started: bool = False

    def update(self, system: System) -> None:  # 60 times a second
        pad = system.pads[0]
        if not self.started:
            self.started = system.confirmed
        elif not self.round.won:
            press, hold = pad.pressed(Button.A), pad.held(Button.A)
            for event in self.round.step(pad.dx, press, hold, drop=pad.held(Button.DOWN)):
                system.sound.play(SOUNDS[event])
            if self.round.won:  # a line for the boot menu
                system.scores.set_progress(f"Home with {self.round.coins} of {view.COINS} coins")
        elif pad.pressed(Button.START):
            self.round = new_round()
        hero, level = self.round.hero.box, self.round.level
        self.camera.follow(hero.x + 24, hero.y, level, slack=(12, 32))
        system.sound.music(None if self.round.won else MUSIC)

    def draw(self, screen: Screen) -> None:  # changes nothing
        screen.camera(self.camera.x, self.camera.y)
        view.draw_world(screen, self.round)
        screen.camera()
        if not self.started:
            title = self.round.level.properties["title"]
            view.draw_banner(screen, title, "Night is falling. Run home!", "Press {@A}")
        elif self.round.won:
            view.draw_banner(screen, "Home!", view.result(self.round), "{@START} plays again")
        else:
            view.draw_status(screen, self.round)

    def check(self) -> None:
        """What must always hold. `vconsole fuzz` hunts for a way to break it."""
        level, box = self.round.level, self.round.hero.box
        assert not level.touching(box.x, box.y, box.w, box.h, "solid"), "the hero is in a wall"
        assert self.round.coins + len(level.find("coin")) == view.COINS, "a coin is miscounted"

    def fuzz_progress(self) -> int:
        return int(self.round.hero.box.x) // 64
