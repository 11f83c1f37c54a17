"""The title picture, and the backdrops and figures that the story also uses."""

from vbios import Screen

from .. import ramps
from ..banks import BLANK, bank
from ..catalogue import ANCHOR_X, Scene
from ..palette import swap_ega_inks
from ..ramps import BLUE, GOLD, GREY, RED, WHITE, ink

HEROIC, VILLAIN, TRIUMPHANT = 4, 5, 6
EAST, SOUTH_EAST, SOUTH = 2, 3, 4
YELLOW, PALE = ink(GOLD, 12), ink(GREY, 12)
_AS_RED = bytes(ink(RED, each % 16) if each // 16 == BLUE else each for each in range(256))
_KNIGHT_REMAPS = (None, _AS_RED)

_FRAMES_PER_FACING, _FIRST_STEP, _STEPS = 32, 2, 8
_SILHOUETTE = bytes([ramps.BLACK] * 256)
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
    picture.draw(screen, x, y, _KNIGHT_REMAPS[player])


def figure(
    screen: Screen, kind: str, x: int, y: int, facing: int, clock: int, player: int = 0
) -> None:
    """It walks if it faces east, and otherwise stands."""
    entries, first = bank(kind), facing * _FRAMES_PER_FACING
    frame = clock // 30 % 2 if facing != EAST else _FIRST_STEP + clock // 5 % _STEPS
    picture = entries[first + frame]
    (entries[first] if picture is BLANK else picture).draw(screen, x, y, _KNIGHT_REMAPS[player])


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
