"""The title and the menus, and the backdrops and figures that the story also uses."""

from vbios import Score, Screen

from ...rules.world import DIFFICULTIES
from ...ui import ROW_HEIGHT, UiState, clock_time, menu_box
from .. import ramps
from ..banks import BLANK, bank
from ..catalogue import ANCHOR_X, Scene
from ..palette import KNIGHTS, swap_ega_inks
from ..ramps import BLACK, BLUE, GOLD, GREY, RED, WHITE, ink
from ..widgets import YELLOW, draw_frame, fitted, wrap, write

HEROIC, VILLAIN, TRIUMPHANT = 4, 5, 6
EAST, SOUTH_EAST, SOUTH = 2, 3, 4
PALE = ink(GREY, 12)

_FRAMES_PER_FACING, _FIRST_STEP, _STEPS = 32, 2, 8
_SILHOUETTE = bytes([BLACK] * 256)
_FLASH = bytes(
    ink(ramps.SLATE, each % 16 + 2) if each // 16 == ramps.SLATE else each for each in range(256)
)


def show(screen: Screen, scene: Scene, y: int = 0) -> None:
    bank("scenes")[scene].draw(screen, ANCHOR_X, y)


def backdrop(screen: Screen, scene: Scene, clock: int, y: int = 0) -> None:
    show(screen, scene, y)
    for ramp, pace in ((ramps.WATER, 9), (ramps.LAVA, 7)):
        screen.cycle_inks([ink(ramp, shade) for shade in ramps.CYCLED], clock // pace)
    swap_ega_inks(screen)


def stars(screen: Screen, clock: int) -> None:
    for star in range(46):
        x, y = (star * star * 37 + star * 101) % 320, star * star * 13 % 53
        phase = (clock // 7 + star * 11) % 40
        if phase < 3:
            screen.line(x - 1, y, x + 1, y, ink(BLUE, 10))
            screen.line(x, y - 1, x, y + 1, ink(BLUE, 10))
        screen.pixel(x, y, WHITE if phase < 8 else ink(BLUE, 9 + star % 6))


def lightning(screen: Screen, clock: int, period: int) -> None:
    if clock % period >= period - 12:
        show(screen, Scene.BOLT)
        screen.remap_rect(0, 0, screen.width, screen.height, _FLASH)


def portrait(screen: Screen, which: int, x: int, y: int, player: int = 0) -> None:
    """Outlined, for in four colours the wizard is the colour of the sky."""
    picture = bank("portraits")[which]
    for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        picture.draw(screen, x + dx, y + dy, _SILHOUETTE)
    picture.draw(screen, x, y, KNIGHTS[player])


def figure(
    screen: Screen, kind: str, x: int, y: int, facing: int, clock: int, player: int = 0
) -> None:
    """It walks if it faces east, and otherwise stands."""
    entries, first = bank(kind), facing * _FRAMES_PER_FACING
    frame = clock // 30 % 2 if facing != EAST else _FIRST_STEP + clock // 5 % _STEPS
    picture = entries[first + frame]
    (entries[first] if picture is BLANK else picture).draw(screen, x, y, KNIGHTS[player])


_GLINT_PERIOD, _GLINT_WIDTH = 260, 12


def draw_title(screen: Screen, clock: int) -> None:
    backdrop(screen, Scene.DUSK, clock)
    stars(screen, clock)
    lightning(screen, clock, 420)
    portrait(screen, VILLAIN, 272, 192)
    portrait(screen, HEROIC, 52, 193)
    draw_logo(screen, clock)


def draw_logo(screen: Screen, clock: int) -> None:
    show(screen, Scene.LOGO)
    sweep = clock % _GLINT_PERIOD * 5
    for top in range(0, 60, 4):
        screen.clip(sweep - top // 2, top, _GLINT_WIDTH, 4)
        show(screen, Scene.GLINT)
    screen.clip()


_CONTROLS = (
    ("", "Keys", "Pad"),
    ("Walk", "{@MOVE}", "Directions"),
    ("Sword", "{@A*}", "A"),
    ("Shield (hold)", "{@B}", "B"),
    ("Cast a spell", "{@X}", "X"),
    ("Next spell", "{@Y}", "Y"),
    ("Map", "{@START}", "Start"),
)
_LEAVE = ("Save and leave", "Esc", "")
_ADVICE = (
    "Beat each champion for the key to the next gate.",
    "Monsters wind up before they strike. A shield raised just in time parries.",
    "Kills and gems earn Skill, and Skill earns levels. Scrolls teach spells.",
    "Shrines heal. Walk up to villagers for errands, and spend gold in the shop.",
)


def draw_title_menu(screen: Screen, state: UiState) -> None:
    left, top, width, height = menu_box(state.page, len(state.items))
    draw_frame(screen, left - 5, top - 5, width + 10, height + 10)
    _rows(screen, state)


def draw_question(screen: Screen, state: UiState, question: str) -> None:
    left, top, width, height = menu_box(state.page, len(state.items))
    draw_frame(screen, left - 20, top - 32, width + 40, height + 40)
    write(screen, question, left + width // 2, top - 22, WHITE, "center")
    _rows(screen, state)


def _rows(screen: Screen, state: UiState) -> None:
    left, top, width, _ = menu_box(state.page, len(state.items))
    for row, item in enumerate(state.items):
        y, selected = top + row * ROW_HEIGHT, row == state.row
        if selected:
            bar = screen.fill_rect if screen.display.shades >= 16 else screen.rect
            bar(left, y - 1, width, ROW_HEIGHT + 1, ink(RED, 5))
            for edge, inward in ((left + 1, 1), (left + width - 2, -1)):
                x = edge + inward * (state.clock // 20 % 2)
                screen.fill_triangle(x, y + 1, x, y + 7, x + 3 * inward, y + 4, YELLOW)
        write(screen, item, left + width // 2, y + 2, WHITE if selected else YELLOW, "center")


def _sheet(screen: Screen, heading: str, height: int = 128) -> None:
    draw_frame(screen, 30, 70, 260, height)
    write(screen, heading, 160, 77, YELLOW, "center")
    screen.line(44, 86, 275, 86, ink(GOLD, 8))
    draw_prompt(screen, 280, 70 + height - 11)


def draw_prompt(screen: Screen, x: int, y: int) -> None:
    """An arrow that says that a button goes on."""
    screen.fill_triangle(x - 5, y - 2, x - 5, y + 6, x + 1, y + 2, BLACK)
    screen.fill_triangle(x - 4, y - 1, x - 4, y + 5, x - 1, y + 2, YELLOW)


def draw_help(screen: Screen, sheet: int, linked: bool) -> None:
    _sheet(screen, "HOW TO STAY ALIVE" if sheet else "HOW TO PLAY")
    y = 93
    if sheet:
        for advice in _ADVICE:
            lines = wrap(advice, 37)
            screen.fill_circle(45, y + 2, 1, YELLOW)
            write(screen, "\n".join(lines), 52, y, WHITE)
            y += 8 * len(lines) + 6
        return
    for row, cells in enumerate(_CONTROLS if linked else (*_CONTROLS, _LEAVE)):
        for x, cell, colour in zip((39, 130, 223), cells, (YELLOW, WHITE, WHITE), strict=True):
            words = fitted(screen.name_keys(cell), 15)
            write(screen, words, x, y + 12 * row, colour if row else PALE)


def draw_times(screen: Screen, times: list[Score], difficulty: int) -> None:
    _sheet(screen, f"BEST TIMES - {DIFFICULTIES[difficulty].title.upper()} FOES")
    if not times:
        words = "Nobody has beaten Sylabulus yet.\nHe is very smug."
        write(screen, words, 160, 124, WHITE, "center")
    for place, score in enumerate(times[:10]):
        y = 91 + 10 * place
        write(screen, "*" if score.practice else f"{place + 1}.", 60, y, PALE, "right")
        write(screen, clock_time(score.points), 102, y, YELLOW, "right")
        write(screen, "practice" if score.practice else score.note, 116, y, WHITE)


def draw_error(screen: Screen, error_text: str) -> None:
    lines = wrap(error_text, 39)[:10]
    _sheet(screen, "ALAS!", 40 + 8 * len(lines))
    write(screen, "\n".join(lines), 160, 93, WHITE, "center")


def draw_demo_label(screen: Screen, clock: int) -> None:
    if clock % 90 < 60:
        write(screen, "DEMO - press a button", 120, 140, YELLOW, "center")
