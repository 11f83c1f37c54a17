"""A top-down adventure. With `vconsole run . --watch`, each save in an editor shows at once."""

from vbios import Button, Camera, Cart, Screen, System

from .files import INKS, MUSIC, SOUNDS
from .rules import Quest, new_quest
from .view import draw_card, draw_status, draw_world


class Game(Cart, canvas=(128, 128), inks=INKS):
    # Typed fields are the whole state: snapshots, rewind and replays follow from them.
    quest: Quest = new_quest()
    camera: Camera = Camera(128, 128)
    started: bool = False

    @property
    def ended(self) -> bool:
        return self.quest.won and not self.quest.pages

    def on_start(self, system: System) -> None:
        self.follow_hero()

    def update(self, system: System) -> None:  # 60 times a second
        pad = system.pads[0]
        if self.started and not self.ended:
            for event in self.quest.step(pad.dx, pad.dy, pad.pressed(Button.A), system.random):
                system.sound.play(SOUNDS[event])
            line = "The bell is home" if self.quest.won else f"Reached: {self.quest.place}"
            system.scores.set_progress(line)  # for the boot menu
        elif system.confirmed:
            self.quest, self.started = new_quest(), not self.started
        self.follow_hero()
        system.sound.music(MUSIC)

    def follow_hero(self) -> None:
        hero, level = self.quest.hero, self.quest.level
        self.camera.follow(hero.x + hero.w / 2, hero.y, level, slack=(8, 4))

    def draw(self, screen: Screen) -> None:  # changes nothing
        draw_world(screen, self.quest, self.camera)
        if not self.started:
            draw_card(screen, "The Lost Bell", "{@A} talks and swings the sword\nPress it to begin")
        elif self.ended:
            draw_card(screen, "The End", "The bell rings out, and all the village comes to supper.")
        else:
            draw_status(screen, self.quest)

    def check(self) -> None:
        self.quest.check()

    def fuzz_progress(self) -> tuple[str, int, int, int]:
        """The fuzzer goes on from each new value, and so explores the levels."""
        quest = self.quest
        return quest.place, int(quest.hero.x // 48), int(quest.hero.y // 48), len(quest.found)
