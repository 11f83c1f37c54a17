"""Draws the game. Nothing here changes it."""

from vbios import Screen

from .files import (
    ANIMATIONS,
    BLACK,
    CYAN,
    EXPLOSION,
    FONT,
    NEBULA,
    ORANGE,
    RED,
    STARS,
    WHITE,
    YELLOW,
)
from .rules import HEALTH, SHIELD, TOP, WIDTH, Battle, Body


def draw_space(screen: Screen) -> None:
    screen.camera(0, -screen.ticks)
    screen.parallax(NEBULA, 0.125, wrap_y=True)
    screen.parallax(STARS, 0.5, wrap_y=True)
    screen.camera()


def draw_body(screen: Screen, body: Body) -> None:
    screen.blit(ANIMATIONS[body.kind].frame(body.kind, screen.ticks), *body.corner())


def draw_heading(screen: Screen, words: str, y: int) -> None:
    for drop, ink in ((4, BLACK), (2, RED), (0, YELLOW)):
        screen.text(words, WIDTH // 2, y + drop, ink, FONT, scale=(2, 3), align="center")


def draw_battle(screen: Screen, battle: Battle) -> None:
    # screen.random is no part of the world, so shakes and sparks cannot upset a link game.
    jitter = screen.random.randint
    if any(player.shield > SHIELD - 20 for player in battle.players) and battle.blasts:
        screen.camera(jitter(-3, 3), jitter(-3, 3))
    for body in battle.enemies + battle.bolts:
        draw_body(screen, body)
    for player in battle.alive:
        if drone := player.drone():
            draw_body(screen, drone)
        draw_body(screen, player.ship)
        if player.shield % 8 > 3:
            screen.circle(player.ship.x, player.ship.y, 16, CYAN)
    for blast in battle.blasts:
        if blast.age >= 0:
            screen.blit(EXPLOSION.frame(ticks=blast.age), blast.x - 16, blast.y - 16)
            for _ in range(6):
                x, y = jitter(-blast.age, blast.age), jitter(-blast.age, blast.age)
                screen.pixel(blast.x + x, blast.y + y, YELLOW)
    for bolt in battle.bolts:
        if not bolt.health:  # it has just hit something
            screen.fill_circle(bolt.x, bolt.y - 4, jitter(3, 5), WHITE)
    for body in battle.drifting:  # last, so that nothing hides a shot
        draw_body(screen, body)
    screen.camera()
    draw_status(screen, battle)


def draw_status(screen: Screen, battle: Battle) -> None:
    screen.fill_rect(0, 0, WIDTH, TOP, BLACK)
    screen.text(f"{battle.score:06}", WIDTH // 2, 2, WHITE, FONT, align="center")
    for player, x, ink in zip(battle.players, (4, WIDTH - 36), (CYAN, RED), strict=False):
        screen.text("♥" * player.ship.health, x, 2, ink, FONT)
    for enemy in battle.enemies:
        if enemy.kind in ("boss", "furious"):
            screen.rect(62, TOP, 132, 7, WHITE)
            screen.fill_rect(64, TOP + 2, 128 * enemy.health / HEALTH["boss"], 3, ORANGE)
    if battle.over:
        draw_heading(screen, "VICTORY!" if battle.won else "GAME OVER", 100)
