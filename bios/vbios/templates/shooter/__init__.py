"""A shoot-em-up for one or two. With `vconsole run . --watch`, each save shows at once."""

from vbios import Button, Cart, Local, Menu, MenuStyle, Screen, System

from .files import BLACK, CYAN, FONT, INKS, MUSIC, SOUNDS, WHITE
from .rules import HEIGHT, WIDTH, Battle, Body, new_battle
from .view import draw_battle, draw_body, draw_heading, draw_space

ITEMS = ["1 PLAYER", "2 PLAYERS"]
STYLE = MenuStyle(80, 136, 96, font=FONT, ink=WHITE, selected_ink=BLACK, bar_ink=CYAN)


# With players=2, reading both pads is all that link play needs.
class Game(Cart, canvas=(WIDTH, HEIGHT), inks=INKS, players=2):
    battle: Battle | None = None  # None on the title screen
    menu: Menu = Menu()  # not Local: linked consoles must agree on what is chosen
    ending: int = 0  # the ticks since the battle was decided
    best: Local[int] = 0  # Local: each console has its own high scores

    def on_start(self, system: System) -> None:
        self.best = max((score.points for score in system.scores.table()), default=0)

    def update(self, system: System) -> None:  # 60 times a second
        system.sound.music(MUSIC)
        if self.battle:
            self.play(system, self.battle)
        elif item := self.menu.update(system, ITEMS, STYLE):
            self.battle, self.ending = new_battle(ITEMS.index(item) + 1), 0
            system.scores.begin()

    def play(self, system: System, battle: Battle) -> None:
        wishes = [(pad.dx, pad.dy, pad.held(Button.A)) for pad in system.pads]
        for sound in sorted(battle.step(wishes, system.random)):
            system.sound.play(SOUNDS[sound])
        self.ending += battle.over
        if self.ending == 1:
            system.scores.submit(battle.score)
            self.best = max(self.best, battle.score)
            system.scores.set_progress(f"High score {self.best}")  # for the boot menu
        elif self.ending == 240:
            self.battle = None

    def draw(self, screen: Screen) -> None:  # changes nothing
        draw_space(screen)
        if self.battle:
            draw_battle(screen, self.battle)
            return
        draw_heading(screen, "STAR LANCER", 22)
        for kind, x, y in ("boss", 128, 90), ("blue", 56, 148), ("red", 200, 148):
            draw_body(screen, Body(kind, x, y))
        self.menu.draw(screen, ITEMS, STYLE)
        screen.text(f"HIGH SCORE {self.best:06}", WIDTH // 2, 182, WHITE, FONT, align="center")
        hint = screen.name_keys("HOLD {@A} TO FIRE")
        screen.text(hint, WIDTH // 2, 198, CYAN, FONT, align="center")

    def check(self) -> None:
        """What must always hold. `vconsole fuzz` hunts for a way to break it."""
        for player in self.battle.players if self.battle else []:
            assert 0 < player.ship.x < WIDTH, "a ship has left the screen"
            assert player.ship.health >= 0, "a ship was hit after it was lost"
