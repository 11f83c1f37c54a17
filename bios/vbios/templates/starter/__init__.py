"""A cart to start from. With `vconsole run . --watch`, each save shows at once."""

from vbios import FONT_8X16, Button, Cart, Screen, System

from .assets import LEVEL, MUSIC, SHEET, SOUNDS, STANDING, STRIDING
from .rules import Round, new_round


class Game(Cart):
    # Typed fields are the whole state: snapshots, rewind and replays follow from them.
    round: Round = new_round(LEVEL)
    running: bool = False

    def update(self, system: System) -> None:  # 60 times a second
        pad = system.pads[0]
        edited = self.round.plan != LEVEL  # --watch keeps the fields, and so the old level
        if edited or (self.round.won and pad.pressed(Button.START)):
            self.round = new_round(LEVEL)
        self.running = pad.dx != 0
        for event in self.round.step(pad.dx, pad.pressed(Button.A | Button.UP)):
            system.sound.play(SOUNDS[event])
            if self.round.won:  # a line for the boot menu
                system.scores.set_progress(f"Every coin in {self.round.ticks / 60:.1f} s")
        system.sound.music(MUSIC)

    def draw(self, screen: Screen) -> None:  # changes nothing
        game = self.round
        draw_night(screen)
        screen.camera(follow(game.x, 320, game.level.width), follow(game.y, 200, game.level.height))
        game.level.draw(screen, SHEET)
        striding = not game.grounded or (self.running and screen.ticks // 6 % 2)
        screen.blit(STRIDING if striding else STANDING, game.x, game.y, flip_x=game.facing_left)
        screen.camera()
        screen.text(f"Coins {game.coins}", 22, 4, 14)
        screen.text(f"{game.ticks / 60:.1f} s", 298, 4, 15, align="right")
        if game.won:
            screen.fill_rect(70, 98, 180, 42, 0)
            screen.text("Every coin!", 160, 104, 14, FONT_8X16, align="center")
            screen.text(screen.name_keys("{@START} plays again"), 160, 126, 15, align="center")

    def check(self) -> None:
        self.round.check()


def follow(hero: float, view: int, level: int) -> int:
    """Where the view begins, in a level that is larger than the screen."""
    return max(0, min(int(hero) - view // 2, level - view))


def draw_night(screen: Screen) -> None:
    for star in range(40):
        screen.pixel(star * 97 % 320, 16 + star * star * 7 % 130, 15 if star % 3 else 7)
    screen.fill_circle(160, 38, 13, 15)
    screen.fill_circle(166, 34, 12, 0)
    with screen.dither(0.5):
        for x, height in ((40, 70), (150, 46), (270, 84)):
            screen.fill_ellipse(x, 190, 90, height, 1)
