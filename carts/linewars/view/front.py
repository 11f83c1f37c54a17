"""The main menu and the settings page."""

from functools import lru_cache
from math import sin

from vbios import Display, MenuStyle, Screen, SettingsMenu, Surface

from ..rules import Kind
from ..rules.space import METRE, SECOND
from . import inks
from .camera import FOCAL_LENGTH, Camera, attitude
from .layout import MIDDLE, Box, Layout, layout_for
from .lettering import Finish, draw_title
from .metalwork import panel
from .models import model
from .planets import draw_planet, ringed_giant
from .sky import draw_dust, draw_stars
from .solids import draw_solid

MAIN_PANEL = Box(206, 88, 104, 103)
SETTINGS_PANEL, SETTINGS_ROWS = Box(30, 41, 260, 151), 10
FOOTER = Box(-8, 217, 336, 32)
PANEL_MARGIN = 9
SHOWPIECES = (Kind.COBRA, Kind.DART, Kind.MANTA, Kind.HORNET, Kind.LANCER, Kind.BASTION)
SHOW_SECONDS = 7
CRUISE_SPEED = 60
SETTING_NOTES = (
    "Your name in the cockpit. Return edits it.",
    "With the mouse, the nose follows the pointer.",
    "On: the stick centres when you let go.",
    "A joystick dives when it is pushed forward.",
    "Steps of the world a second. The pace is the same.",
    "Auto is Duel with a cable, and Single without.",
    "A BBS door greets its caller, and obeys Ctrl-X.",
    "The same at both ends. Below 1200 the duel slows.",
    "For noisy lines. Needs 9600 baud at both ends.",
    "Changes are saved at once.",
)


def menu_style(display: Display, box: Box, rows: int) -> MenuStyle:
    layout = layout_for(display.width, display.height)
    inset = PANEL_MARGIN
    x, y, width, height = layout.pixels(
        Box(box.x + inset, box.y + inset, box.w - 2 * inset, box.h - 2 * inset)
    )
    font, scale = layout.large
    return MenuStyle(
        x, y, width, (height + 2) // rows, font, scale, inks.CYAN, inks.ON_SELECTED, inks.SELECTED
    )


def main_style(display: Display, rows: int) -> MenuStyle:
    return menu_style(display, MAIN_PANEL, rows)


def settings_style(display: Display) -> MenuStyle:
    return menu_style(display, SETTINGS_PANEL, SETTINGS_ROWS)


def draw_main(screen: Screen, layout: Layout, seconds: float, best_score: int, line: str) -> None:
    draw_backdrop(screen, layout, seconds)
    studio = Camera(layout, (36, 186))
    draw_planet(screen, studio, (0, 0, 1), 0.22, ringed_giant())
    turn, moment = divmod(seconds, SHOW_SECONDS)
    kind = SHOWPIECES[int(turn) % len(SHOWPIECES)]
    # Each ship flies in from the distance, and leaves the same way.
    nearness = min(1.0, 2 * (moment if turn else 1), 2 * (SHOW_SECONDS - moment))
    draw_showpiece(screen, layout, kind, (122, 130), 1 + 55 * nearness**2, seconds)
    draw_title(screen, layout, "LINEWARS", 38, 37, Finish.CHROME)
    layout.tag(screen, "COBRA IV SPACE COMBAT", MIDDLE, 71, inks.SILVER, layout.body)
    draw_panel(screen, layout, MAIN_PANEL)
    if best_score:
        x = MAIN_PANEL.x + MAIN_PANEL.w / 2
        layout.tag(screen, f"BEST {best_score}", x, 202, inks.YELLOW, layout.body)
    draw_footer(screen, layout, line or "After the 1990 game by Patrick Aalto")


def draw_settings(screen: Screen, layout: Layout, seconds: float, menu: SettingsMenu) -> None:
    draw_backdrop(screen, layout, seconds)
    draw_title(screen, layout, "SETTINGS", 21, 22, Finish.CHROME)
    draw_panel(screen, layout, SETTINGS_PANEL)
    menu.draw(screen, settings_style(screen.display))
    note = SETTING_NOTES[menu.menu.selected]
    layout.tag(screen, note, MIDDLE, 204, inks.YELLOW, layout.body)
    draw_footer(screen, layout, "↑↓ choose   ←→ change   Esc back")


def draw_backdrop(surface: Surface, layout: Layout, seconds: float) -> None:
    camera = Camera(
        layout, (MIDDLE, 120), (0, 0, CRUISE_SPEED * seconds * SECOND), attitude(0, 0, seconds / 25)
    )
    draw_stars(surface, camera)
    draw_dust(surface, camera, (0, 0, CRUISE_SPEED))


def draw_showpiece(
    surface: Surface,
    layout: Layout,
    kind: Kind,
    centre: tuple[float, float],
    size: float,
    seconds: float,
) -> None:
    """A model on a turntable, about `size` units in radius."""
    camera, distance = Camera(layout, centre), 200 * METRE
    axes = attitude(2.3 + 0.8 * seconds, 0.5, 0.25 * sin(0.9 * seconds))
    position = (0.0, 0.0, distance)
    draw_solid(surface, camera, model(kind), position, axes, distance * size / FOCAL_LENGTH)


def draw_panel(surface: Surface, layout: Layout, box: Box) -> None:
    x, y, width, height = layout.pixels(box)
    area = (x, y, width + 2, height + 2)
    surface.blit(_panel_art(layout, box), x, y, area=area)


def draw_footer(surface: Surface, layout: Layout, text: str) -> None:
    draw_panel(surface, layout, FOOTER)
    layout.write(surface, text, MIDDLE, 231.5, inks.SILVER, layout.body, "center")


@lru_cache(maxsize=8)
def _panel_art(layout: Layout, box: Box) -> Surface:
    surface = Surface(layout.width, layout.height)
    panel(surface, layout, box)
    return surface
