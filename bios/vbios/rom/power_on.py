"""The two-second power-on screen, in the style of each family of machines."""

from vconsole import __version__
from vconsole.blitter import Surface
from vconsole.blitter.fonts import FONT_8X8, FONT_8X16

from ..api.screen import Screen
from ..graphics.sprites import sprite

TICKS = 130
MEMORY_COUNTED_AT = 60
BLACK, BLUE, GREY, DARK, CYAN, YELLOW, WHITE = 0, 1, 7, 8, 11, 14, 15
RAINBOW = (12, 14, 10, 11, 9, 13)
CARTRIDGE = sprite("""
    ..88888888888888888888..
    .87777777777777777777f8.
    8f7878787878787878787778
    8f7878787878787878787778
    8f7777777777777777777778
    8f7ffffffffffffffffff778
    8f7f1111111111111111f778
    8f7f1cc11111111111ccf778
    8f7f11ee111111111ee1f778
    8f7f111aa1111111aa11f778
    8f7f1111bb11111bb111f778
    8f7f1111199111991111f778
    8f7f111111dd1dd11111f778
    8f7f1111111fff111111f778
    8f7f1111111111111111f778
    8f7ffffffffffffffffff778
    8f7777777777777777777778
    8f7777777888887777777778
    8f7777777788877777777778
    8f7777777778777777777778
    .8888888888888888888888.
    ...6e6e6e6e6e6e6e6e6e6..
    ...6e6e6e6e6e6e6e6e6e6..
""")


def draw_power_on(screen: Screen, machine: str, tick: int) -> None:
    page = Surface(320, 200)
    {"atari": _atari, "amiga": _amiga, "pc": _pc}[screen.display.family](page, machine, tick)
    scale = screen.width // 320, screen.height // 200
    screen.clear(page.get(0, 0))
    screen.blit(page, 0, (screen.height - 200 * scale[1]) // 2, scale=scale, transparent=None)


def wordmark(surface: Surface, x: int, y: int, scale: tuple[int, int], phase: int = 0) -> None:
    """The name, centred on `x`, in bands of colour over a shadow."""
    band = 2 * scale[1]
    surface.text(
        "vconsole", x + scale[0], y + scale[1], BLACK, FONT_8X16, scale=scale, align="center"
    )
    for row in range(8):
        surface.clip(0, y + row * band, surface.width, band)
        ink = RAINBOW[(row + phase) % len(RAINBOW)]
        surface.text("vconsole", x, y, ink, FONT_8X16, scale=scale, align="center")
    surface.clip()


def _pc(page: Surface, machine: str, tick: int) -> None:
    memory = min(tick * 640 // MEMORY_COUNTED_AT, 640) // 16 * 16
    lines = [
        (0, WHITE, f"vconsole BIOS {__version__}"),
        (0, GREY, machine),
        (0, GREY, ""),
        (0, GREY, f"{memory:3} KB OK"),
        (68, GREY, "Timer   8253 .......... OK"),
        (78, GREY, "COM1    16550 ......... OK"),
        (88, GREY, ""),
        (92, CYAN, "Reading the cartridge slot"),
    ]
    shown = [(ink, text) for since, ink, text in lines if tick >= since]
    for row, (ink, text) in enumerate(shown):
        page.text(text, 12, 14 + 11 * row, ink, FONT_8X8)
    if tick // 8 % 2:
        page.fill_rect(12, 20 + 11 * len(shown), 8, 2, GREY)
    page.blit(CARTRIDGE, 258, 12, scale=2)
    page.text("Press any key to skip", 12, 182, GREY, FONT_8X8)


def _atari(page: Surface, machine: str, tick: int) -> None:
    page.clear(WHITE)
    page.fill_rect(20, 46, 280, 76, BLACK)
    wordmark(page, 160, 50, (4, 4), phase=-(tick // 5))
    page.text(machine, 160, 132, BLACK, FONT_8X8, align="center")
    page.rect(78, 150, 164, 10, BLACK)
    for block in range(min(tick * 20 // 100, 20)):
        page.fill_rect(81 + 8 * block, 152, 6, 6, BLACK)


def _amiga(page: Surface, machine: str, tick: int) -> None:
    if tick < 30:  # each grey is a test passed
        page.clear((DARK, GREY, WHITE)[tick // 10])
        return
    page.clear(BLUE)
    wordmark(page, 112, 66, (3, 3))
    page.text(machine, 112, 122, WHITE, FONT_8X8, align="center")
    page.text(f"ROM {__version__}", 112, 134, GREY, FONT_8X8, align="center")
    slide = min(max(tick - 50, 0), 50)
    page.blit(CARTRIDGE, 230, 36 + slide * slide // 42, scale=3)
    page.fill_rect(218, 140, 96, 30, GREY)
    page.fill_rect(218, 140, 96, 2, WHITE)
    page.fill_rect(218, 168, 96, 2, DARK)
    page.fill_rect(228, 140, 76, 3, BLACK)
    for vent in range(6):
        page.fill_rect(226 + 6 * vent, 152, 3, 10, DARK)
    page.fill_rect(292, 154, 14, 5, YELLOW if slide == 50 else BLACK)
