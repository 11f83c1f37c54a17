"""Draws the pages that have a world: the story, the game and the ending."""

from vbios import Screen

from ...assets import CAST
from ...rules import World, read_map
from ...ui import ENDING_INPUT_DELAY, Page, UiState, clock_time
from ..catalogue import ALCOVES, Scene
from ..map_screen import draw_map
from ..panel import draw_legend, draw_panel
from ..playfield import draw_lights, draw_notices, draw_playfield, paint_ahead
from ..ramps import BLACK, WHITE
from ..sites import draw_journal
from ..widgets import YELLOW, draw_frame, wrap, write
from . import title
from .title import backdrop, draw_logo, draw_prompt, figure, lightning, portrait, stars

_SAVED = {True: "\nYour game is saved.", False: "\nYour game could NOT be saved.", None: ""}


def draw_game(screen: Screen, state: UiState, world: World) -> None:
    if state.page is Page.STORY:
        draw_story(screen, state.sheet, state.page_ticks, state.linked)
        if state.page_ticks > 1:  # a sheet's first frame has its own art to load
            paint_ahead(screen, world)
    elif state.page is Page.ENDING:
        draw_ending(screen, state, world)
    else:
        draw_playfield(screen, world, screen.player)
        draw_hud(screen, world, screen.player)
        if state.page is not Page.LEAVING and not world.knights[screen.player].reading:
            draw_lights(screen, world)
        if state.page is Page.LEAVING:
            saved = _SAVED[state.saved_games.saved]
            title.draw_question(screen, state, f"Boboli takes a breather.{saved}")
        elif state.page is Page.DEMO:
            title.draw_demo_label(screen, state.page_ticks)


def draw_hud(screen: Screen, world: World, player: int) -> None:
    if (knight := world.knights[player]).reading:
        if knight.journal:
            draw_journal(screen, world, read_map(world.map_text, CAST), player)
        else:
            draw_map(screen, world, player)
        turn = screen.name_keys("{@Y}: map" if knight.journal else "{@Y}: errands")
        screen.fill_rect(117 - 3 * len(turn), 191, 6 * len(turn) + 5, 9, BLACK)
        write(screen, turn, 120, 193, YELLOW, "center")
        draw_legend(screen, world, player)
    else:
        draw_notices(screen, world, player)
        draw_panel(screen, world, player)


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
_LETTERS_PER_TICK = 3


def draw_story(screen: Screen, sheet: int, ticks: int, linked: bool) -> None:
    (_peace, _wizard, _champions, _hero)[sheet](screen, ticks)
    if linked and sheet == len(_WORDS) - 1:
        portrait(screen, title.HEROIC, 268, 150, player=1)
    screen.fill_rect(0, _TEXT_TOP + 1, 320, 200, BLACK)
    draw_frame(screen, 0, _TEXT_TOP, 320, 200 - _TEXT_TOP)
    words = _WORDS[sheet] + _BROTHER * (linked and sheet == len(_WORDS) - 1)
    write(screen, "\n".join(wrap(words, 50))[: ticks * _LETTERS_PER_TICK], 10, _TEXT_TOP + 8, WHITE)
    write(screen, "Shield skips" if linked else "Esc skips", 298, 189, title.PALE, "right")
    draw_prompt(screen, 311, 189)


def _peace(screen: Screen, ticks: int) -> None:
    backdrop(screen, Scene.MORNING, ticks, y=-52)
    for slime, kind in enumerate(("slime", "slimelet", "slimelet")):
        x = (ticks // 4 + 150 - 17 * slime) % 360 - 20
        figure(screen, kind, x, 138, title.EAST, ticks + 13 * slime)


def _wizard(screen: Screen, ticks: int) -> None:
    backdrop(screen, Scene.STORM, ticks)
    lightning(screen, ticks + 100, 140)
    for bat in range(4):
        x = (ticks * (2 + bat % 2) // 4 + 95 * bat) % 360 - 20
        figure(screen, "bat", x, 44 + bat * 29 % 50, title.EAST, ticks + 7 * bat)
    portrait(screen, title.VILLAIN, 270, 150)


def _champions(screen: Screen, ticks: int) -> None:
    backdrop(screen, Scene.HALL, ticks)
    for x, kind in zip(ALCOVES, CHAMPIONS, strict=True):
        figure(screen, kind, x, 114, title.SOUTH_EAST if x < 160 else title.SOUTH, ticks + x)


def _hero(screen: Screen, ticks: int) -> None:
    backdrop(screen, Scene.DUSK, ticks)
    stars(screen, ticks)
    portrait(screen, title.HEROIC, 56, 150)


_PARADE = (
    "knight", "slimelet", "slime", "slimeking", "wolf", "direwolf", "goblin", "bat", "golem",
    "colossus", "skeleton", "bonelord", "acolyte", "sylabulus",
)  # fmt: skip
_PARADE_GAP, _ROAD = 44, 191
_ENDING_WORDS = (
    "Sylabulus is undone, and the sun is up, rather late. Boboli asks if there is breakfast."
)
_CREDITS = (
    ("After the game of 1996 by", "Mike Hommel"),
    ("Made anew by", "The vconsole project"),
    ("The monsters will be back.", "Play on!"),
)


def draw_ending(screen: Screen, state: UiState, world: World) -> None:
    backdrop(screen, Scene.DAWN, state.clock)
    portrait(screen, title.TRIUMPHANT, 62, 176, screen.player)
    _parade(screen, state.clock, len(world.knights))
    if state.sheet:
        draw_logo(screen, state.clock)
        _credits(screen)
    else:
        write(screen, "VICTORY!", 62, 20, YELLOW, "center", 2)
        _tally(screen, world, state.saved_games.place)
    if state.page_ticks >= ENDING_INPUT_DELAY:
        draw_prompt(screen, 305, 133 if state.sheet else 88)


def _parade(screen: Screen, clock: int, knights: int) -> None:
    marchers = [("knight", 1)] * (knights - 1) + [(kind, 0) for kind in _PARADE]
    length = _PARADE_GAP * (len(marchers) + 1)
    for place, (kind, player) in enumerate(marchers):
        x = (clock // 2 - _PARADE_GAP * place) % length - 40
        if x < 360:
            figure(screen, kind, x, _ROAD, title.EAST, clock + 11 * place, player)


def _tally(screen: Screen, world: World, place: int | None) -> None:
    draw_frame(screen, 124, 4, 190, 96)
    write(screen, "\n".join(wrap(_ENDING_WORDS, 29)), 132, 11, WHITE)
    knight = world.knights[screen.player]
    rank = "" if place is None else f"  (best times: {place + 1})"
    rows = (
        ("Time", clock_time(world.won_at) + rank),
        ("Level", knight.level),
        ("Kills", knight.kills),
        ("Deaths", knight.deaths),
        ("Gems", knight.gems),
    )
    for row, (label, value) in enumerate(rows):
        write(screen, label, 132, 50 + 9 * row, title.PALE)
        write(screen, str(value), 174, 50 + 9 * row, YELLOW)


def _credits(screen: Screen) -> None:
    draw_frame(screen, 134, 72, 180, 72)
    for row, (part, name) in enumerate(_CREDITS):
        write(screen, part, 224, 79 + 21 * row, title.PALE, "center")
        write(screen, name, 224, 87 + 21 * row, YELLOW, "center")
