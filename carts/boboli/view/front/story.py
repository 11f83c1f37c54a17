"""Why anyone would go: four pictures, with their words."""

from vbios import Screen

from ...ramps import BLACK, WHITE
from ...scenes import ALCOVES, Scene
from ..text import plaque, wrap, write
from .boxes import draw_prompt
from .stagecraft import (
    EAST,
    HEROIC,
    PALE,
    SOUTH,
    SOUTH_EAST,
    VILLAIN,
    backdrop,
    figure,
    lightning,
    portrait,
    stars,
)

CHAMPIONS = ("slimeking", "direwolf", "wyrm", "colossus", "bonelord")
_WORDS = (
    "Once there was a land where nothing ever happened, and everybody liked it that way. The "
    "lake was full of fish, the slimes kept to the ditches, and supper was at six.",
    "Then came the wizard Sylabulus, who had been left off the guest list of a turnip fair. He "
    "raised a keep, the dead and the price of bread, and he cancelled the morning.",
    "He shut five gates behind him, and gave the five keys to five champions, chosen for their "
    "size, their temper and their dislike of visitors.",
    "The king sent for his wisest knight, who was out. So he sent for his mightiest. "
    '"Will there be things to hit?" asked Boboli, and was gone before the answer.',
)
_BROTHER = " His brother went too."
_TEXT_TOP = 146
_LETTERS_A_TICK = 3


def draw_story(screen: Screen, sheet: int, ticks: int, linked: bool) -> None:
    (_peace, _wizard, _champions, _hero)[sheet](screen, ticks)
    if linked and sheet == len(_WORDS) - 1:
        portrait(screen, HEROIC, 268, 150, player=1)
    screen.fill_rect(0, _TEXT_TOP + 1, 320, 200, BLACK)
    plaque(screen, 0, _TEXT_TOP, 320, 200 - _TEXT_TOP)
    words = _WORDS[sheet] + _BROTHER * (linked and sheet == len(_WORDS) - 1)
    write(screen, "\n".join(wrap(words, 50))[: ticks * _LETTERS_A_TICK], 10, _TEXT_TOP + 8, WHITE)
    write(screen, "Shield skips" if linked else "Esc skips", 298, 189, PALE, "right")
    draw_prompt(screen, 311, 189)


def _peace(screen: Screen, ticks: int) -> None:
    backdrop(screen, Scene.MORNING, ticks, y=-52)
    for slime, kind in enumerate(("slime", "slimelet", "slimelet")):
        x = (ticks // 4 + 150 - 17 * slime) % 360 - 20
        figure(screen, kind, x, 138, EAST, ticks + 13 * slime)


def _wizard(screen: Screen, ticks: int) -> None:
    backdrop(screen, Scene.STORM, ticks)
    lightning(screen, ticks + 100, 140)
    for bat in range(4):
        x = (ticks * (2 + bat % 2) // 4 + 95 * bat) % 360 - 20
        figure(screen, "bat", x, 44 + bat * 29 % 50, EAST, ticks + 7 * bat)
    portrait(screen, VILLAIN, 270, 150)


def _champions(screen: Screen, ticks: int) -> None:
    backdrop(screen, Scene.HALL, ticks)
    for x, kind in zip(ALCOVES, CHAMPIONS, strict=True):
        figure(screen, kind, x, 114, SOUTH_EAST if x < 160 else SOUTH, ticks + x)


def _hero(screen: Screen, ticks: int) -> None:
    backdrop(screen, Scene.DUSK, ticks)
    stars(screen, ticks)
    portrait(screen, HEROIC, 56, 150)
