"""Draws a round."""

from vbios import Screen

from .files import ENEMY, FONT, FOX, GOLD, HERO, OUTLINE, SKY, WHITE, WOOD
from .rules import DYING, ENEMY_BOXES, HERO_BOX, Round

COINS = len(WOOD.start().find("coin"))


def draw_world(screen: Screen, game: Round) -> None:
    screen.parallax(SKY, 0.125)
    game.level.draw(screen)  # the pines have their own parallax, which is set in Tiled
    for thing in game.level.objects():
        tile = thing.properties["lit_tile"] if thing.id == game.checkpoint else thing.tile
        if tile:
            screen.blit(WOOD.sprite(tile), thing.box.x, thing.box.y)
    for enemy in game.enemies:
        inset = ENEMY_BOXES[enemy.motion]
        frame = ENEMY.frame(enemy.motion, screen.ticks)
        screen.blit(frame, enemy.box.x - inset.x, enemy.box.y - inset.y, flip_x=enemy.speed < 0)
    draw_hero(screen, game)


def draw_hero(screen: Screen, game: Round) -> None:
    hero = game.hero
    x, y = hero.box.x - HERO_BOX.x, hero.box.y - HERO_BOX.y
    ticks = screen.ticks
    if game.dying:  # up, and then off the screen
        tag, since = "hurt", DYING - game.dying
        y += since * (since - 24) / 7
    elif game.won:
        tag = "idle"
    elif hero.in_air:
        tag = "jump" if hero.dy < 0 else "fall"
    elif hero.dx:  # one cycle in 48 pixels, so that the feet keep pace with the ground
        along = hero.box.x if hero.dx > 0 else -hero.box.x
        tag, ticks = "run", int(along % 48 / 48 * HERO.length("run"))
    else:
        tag = "idle"
    screen.blit(HERO.frame(tag, ticks), x, y, flip_x=hero.facing_left)


def draw_status(screen: Screen, game: Round) -> None:
    write(screen, f"Coins {game.coins}/{COINS}", 52, 6, GOLD)
    write(screen, clock(game), screen.width - 24, 6, WHITE)
    for sign in game.level.objects("sign"):
        if abs(sign.box.x - game.hero.box.x) < 40:
            write(screen, sign.properties["text"], screen.width // 2, 32, WHITE)


def draw_banner(screen: Screen, heading: str, line: str, prompt: str) -> None:
    middle = screen.width // 2
    write(screen, heading, middle, 39, FOX, scale=3)
    write(screen, heading, middle, 36, GOLD, scale=3)
    write(screen, line, middle, 80, WHITE)
    if screen.ticks % 60 < 45:
        write(screen, prompt, middle, 104, GOLD)


def write(screen: Screen, text: str, x: int, y: int, ink: int, scale: int = 1) -> None:
    """Centred, and outlined so that it reads on any background."""
    text = screen.name_keys(text)
    for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1), (1, 2)):
        screen.text(text, x + dx, y + dy, OUTLINE, FONT, scale=scale, align="center")
    screen.text(text, x, y, ink, FONT, scale=scale, align="center")


def clock(game: Round) -> str:
    minutes, seconds = divmod(game.ticks // 60, 60)
    return f"{minutes}:{seconds:02}"


def result(game: Round) -> str:
    return f"Coins {game.coins}/{COINS}    Deaths {game.deaths}    Time {clock(game)}"
