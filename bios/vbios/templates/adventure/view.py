"""Drawing. It reads the quest, and changes nothing."""

from vbios import Box, Camera, Screen, Surface

from .files import DARK, FONT, HERO, ITEMS, MONSTERS, RED, VILLAGERS, WHITE, YELLOW
from .rules import HEARTS, STUNNED_TICKS, Quest


def draw_world(screen: Screen, quest: Quest, camera: Camera) -> None:
    screen.camera(camera.x, camera.y)
    quest.level.draw(screen, "Ground", "Things")
    for box, picture in sorted(figures(quest, screen.ticks), key=lambda figure: figure[0].y):
        x, y = box.x + (box.w - picture.width) // 2, box.y + (box.h - picture.height) // 2
        screen.blit(picture, x, y)
    quest.level.draw(screen, "Treetops")
    screen.camera()


def figures(quest: Quest, ticks: int) -> list[tuple[Box, Surface]]:
    """Each picture is drawn with its middle on that of its box."""
    items = [it for it in quest.level.objects("Item") if str(it.id) not in quest.found]
    shown = [(it.box, ITEMS.frame(it.name, ticks)) for it in items]
    shown += [(it.box, VILLAGERS.frame(it.name, ticks)) for it in quest.level.objects("Villager")]
    for monster in quest.monsters:
        if monster.health <= 0:
            shown.append((monster.box, MONSTERS.frame("puff", STUNNED_TICKS - monster.stunned)))
        elif monster.stunned % 4 < 2:
            shown.append((monster.box, MONSTERS.frame(monster.name, ticks)))
    if quest.swing is not None:
        shown.append((quest.hero, HERO.frame(f"swing_{quest.facing}", quest.swing)))
    elif quest.pages or quest.safe % 8 < 4:  # blinks after a bite
        doing = "walk" if quest.walking else "stand"
        shown.append((quest.hero, HERO.frame(f"{doing}_{quest.facing}", ticks)))
    return shown


def draw_status(screen: Screen, quest: Quest) -> None:
    screen.fill_rect(0, 0, 128, 9, DARK)
    screen.text("♥" * quest.hearts + "♡" * (HEARTS - quest.hearts), 2, 0, RED, FONT)
    screen.text(quest.place, 127, 1, WHITE, FONT, align="right")
    for number, name in enumerate(sorted(quest.found & {"key", "bell"})):
        screen.blit(ITEMS.frame(name), 110 - 14 * number, 9)
    if quest.pages:
        height = FONT.measure(quest.pages[0], wrap=108)[1] + 10
        draw_panel(screen, 126 - height, height)
        screen.text(quest.pages[0], 7, 131 - height, WHITE, FONT, wrap=108)
        screen.text("▼", 117, 115 + screen.ticks // 20 % 2, YELLOW, FONT)


def draw_card(screen: Screen, heading: str, words: str) -> None:
    """The title and the ending."""
    draw_panel(screen, 2, 38)
    screen.blit(ITEMS.frame("bell", screen.ticks), 54, 4)
    screen.text(heading, 65, 20, YELLOW, FONT, scale=2, align="center")
    draw_panel(screen, 100, 26)
    screen.text(screen.name_keys(words), 64, 105, WHITE, FONT, align="center", wrap=116)


def draw_panel(screen: Screen, top: int, height: int) -> None:
    screen.fill_rect(2, top, 124, height, DARK)
    screen.rect(3, top + 1, 122, height - 2, YELLOW)
