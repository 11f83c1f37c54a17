"""The main menu, and the settings, help and high-score pages."""

from functools import lru_cache
from math import sin

from vbios import Display, MenuStyle, Score, Screen, SettingsMenu, Surface

from ..rules import Kind
from ..rules.bodies import POINTS
from ..rules.geometry import METRE, SECOND
from ..saves import PAGE_ROWS, Standings
from . import inks
from .camera import FOCAL_LENGTH, Camera, attitude
from .cockpit import panel
from .layout import MIDDLE, Box, Layout, layout_for
from .mesh import draw_solid
from .models import model
from .sky import draw_dust, draw_glow, draw_planet, draw_stars, planet_art
from .titles import Finish, draw_title

MAIN_PANEL = Box(206, 82, 104, 112)
SETTINGS_PANEL, SETTINGS_ROWS = Box(30, 35, 260, 163), 12
FOOTER = Box(-8, 217, 336, 32)
PANEL_MARGIN = 9
MENU_SHIPS = (Kind.COBRA, Kind.DART, Kind.MANTA, Kind.HORNET, Kind.LANCER, Kind.BASTION)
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
    "Wireframe draws lines alone, as in 1990.",
    "Music while you fly.",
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
    camera = Camera(layout, (36, 186))
    draw_planet(screen, camera, (0, 0, 1), 0.22, planet_art(inks.OCEAN, True))
    turn, moment = divmod(seconds, SHOW_SECONDS)
    kind = MENU_SHIPS[int(turn) % len(MENU_SHIPS)]
    # Each ship flies in from the distance, and leaves the same way.
    nearness = min(1.0, 2 * (moment if turn else 1), 2 * (SHOW_SECONDS - moment))
    draw_spinning_model(screen, layout, kind, (122, 130), 1 + 55 * nearness**2, seconds)
    draw_title(screen, layout, "LINEWARS", 38, 37, Finish.CHROME)
    layout.tag(screen, "COBRA IV SPACE COMBAT", MIDDLE, 71, inks.SILVER, layout.body)
    draw_panel(screen, layout, MAIN_PANEL)
    if best_score:
        x = MAIN_PANEL.x + MAIN_PANEL.w / 2
        layout.tag(screen, f"BEST {best_score}", x, 202, inks.YELLOW, layout.body)
    draw_footer(screen, layout, line or "After the 1990 game by Patrick Aalto")


def draw_settings(screen: Screen, layout: Layout, seconds: float, menu: SettingsMenu) -> None:
    draw_backdrop(screen, layout, seconds)
    draw_title(screen, layout, "SETTINGS", 18, 22, Finish.CHROME)
    draw_panel(screen, layout, SETTINGS_PANEL)
    menu.draw(screen, settings_style(screen.display))
    note = SETTING_NOTES[menu.menu.selected]
    layout.tag(screen, note, MIDDLE, 207, inks.YELLOW, layout.body)
    draw_footer(screen, layout, "↑↓ choose   ←→ change   Esc back")


def draw_backdrop(screen: Screen, layout: Layout, seconds: float) -> None:
    camera = Camera(
        layout, (MIDDLE, 120), (0, 0, CRUISE_SPEED * seconds * SECOND), attitude(0, 0, seconds / 25)
    )
    draw_stars(screen, camera)
    draw_dust(screen, camera, (0, 0, CRUISE_SPEED))
    draw_glow(screen, layout)
    screen.pointer()


def draw_spinning_model(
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


HELP_PANEL = Box(6, 37, 308, 176)
HELP_COLUMNS = (22, 90, 220)
CONTROLS = (
    ("", "KEYBOARD", "MOUSE"),
    ("Roll", "{@LEFT}, {@RIGHT}", "Left, right"),
    ("Dive", "{@UP}, {@DOWN}", "Down, up"),
    ("Laser", "{@A*}", "Left button"),
    ("Missile", "{@B*}", "Right button"),
    ("Faster", "{@Y*}", "Wheel up"),
    ("Slower", "{@X*}", "Wheel down"),
    ("Pause", "Esc, {@START}", ""),
)
MOUSE_OFF = {0: "MOUSE", 1: "Off. Turn it", 2: "on under", 3: "Control, in", 4: "SETTINGS."}
TIPS = (
    "Roll a foe above the sights, then pull up.",
    "The steady arrow points to the nearest foe.",
    "Fire in bursts, or the laser overheats.",
    "Fly near supply pods to reel them in.",
)
DUEL_PAUSE = ("Pause", "Pause, {@START}", "")
DUEL_TIPS = (
    "The double arrow points to the other pilot.",
    "Just type to chat. Return ends the line.",
    "The aliens attack you both.",
    "Esc leaves the duel.",
)
FOES = {
    Kind.DART: "Charges head on, then breaks away.",
    Kind.HORNET: "Corkscrews, and runs when stung.",
    Kind.MANTA: "Works round to your tail.",
    Kind.LANCER: "Stands off and launches missiles.",
    Kind.BASTION: "Slow, armoured, and fires all round.",
}


def draw_controls(surface: Screen, layout: Layout, seconds: float, duel: bool, mouse: bool) -> None:
    _draw_page(surface, layout, seconds, "CONTROLS", HELP_PANEL, "{@A} next page   Esc back")
    for row, cells in enumerate((*CONTROLS[:-1], DUEL_PAUSE) if duel else CONTROLS):
        shown = cells if mouse else (*cells[:2], MOUSE_OFF.get(row, ""))
        for column, (x, text) in enumerate(zip(HELP_COLUMNS, shown, strict=True)):
            ink = inks.YELLOW if row == 0 else inks.CYAN if column == 0 else inks.WHITE
            layout.write(surface, surface.name_keys(text), x, 53 + 12 * row, ink, layout.body)
    left, y, width, _ = layout.pixels(Box(HELP_COLUMNS[0], 149, 2 * (MIDDLE - HELP_COLUMNS[0]), 0))
    surface.fill_rect(left, y, width, 1, inks.STEEL)
    for row, tip in enumerate(DUEL_TIPS if duel else TIPS):
        layout.write(surface, tip, MIDDLE, 160 + 12 * row, inks.GREEN, layout.body, "center")


def draw_foes(surface: Screen, layout: Layout, seconds: float) -> None:
    _draw_page(surface, layout, seconds, "ALIENS", HELP_PANEL, "{@LEFT} controls   Esc back")
    for row, (kind, habit) in enumerate(FOES.items()):
        y = 61 + 31.5 * row
        draw_spinning_model(surface, layout, kind, (44, y), 17, seconds + row)
        layout.write(surface, kind.name, 78, y - 6, model(kind).ink, layout.large)
        layout.write(
            surface, f"{POINTS[kind]} points", 298, y - 6, inks.YELLOW, layout.body, "right"
        )
        layout.write(surface, habit, 78, y + 6, inks.SILVER, layout.body)


def _draw_page(
    surface: Screen, layout: Layout, seconds: float, title: str, box: Box, keys: str
) -> None:
    draw_backdrop(surface, layout, seconds)
    draw_title(surface, layout, title, 18, 22, Finish.CHROME)
    draw_panel(surface, layout, box)
    draw_footer(surface, layout, surface.name_keys(keys))


SCORES_PANEL = Box(14, 37, 292, 176)
HEADINGS = ("RANK", "CODENAME", "WAVE", "POINTS")
SCORE_COLUMNS = ((59, "center"), (98, "left"), (214, "right"), (286, "right"))
HEADING_Y, FIRST_ROW_Y, ROW_PITCH = 52, 69, 14.4
RULE = Box(26, 59, 268, 0)
PODIUM_INKS = (inks.YELLOW, inks.WHITE, inks.ORANGE)


def draw_scores(surface: Screen, layout: Layout, seconds: float, standings: Standings) -> None:
    keys = "Esc back" if standings.pages == 1 else "←→ ranked or practice   Esc back"
    _draw_page(surface, layout, seconds, "SCORES", SCORES_PANEL, keys)
    if standings.table:
        _draw_table(surface, layout, standings)
    else:
        draw_spinning_model(surface, layout, Kind.COBRA, (MIDDLE, 98), 46, seconds)
        layout.write(surface, "NO ACES YET", MIDDLE, 163, inks.YELLOW, layout.large, "center")
        invitation = "Choose ENDLESS and take first place."
        layout.write(surface, invitation, MIDDLE, 182, inks.CYAN, layout.body, "center")


def _draw_table(surface: Surface, layout: Layout, standings: Standings) -> None:
    _write_row(surface, layout, HEADINGS, HEADING_Y, inks.GREEN)
    left, top, width, _ = layout.pixels(RULE)
    surface.fill_rect(left, top, width, 1, inks.STEEL)
    for row in range(PAGE_ROWS):
        place, y = standings.page * PAGE_ROWS + row, FIRST_ROW_Y + ROW_PITCH * row
        if place >= len(standings.table):
            _write_row(surface, layout, ("-",) * len(SCORE_COLUMNS), y, inks.STEEL)
            continue
        score = standings.table[place]
        ink = _ink_of(score, place)
        if place == standings.place:
            bar = Box(RULE.x, y - ROW_PITCH / 2 + 1, RULE.w, ROW_PITCH - 1)
            surface.fill_rect(*layout.pixels(bar), inks.SELECTED)
            ink = inks.ON_SELECTED
        rank = "PRACTICE" if score.practice else str(place + 1)
        _write_row(surface, layout, (rank, score.name, score.note, f"{score.points:,}"), y, ink)


def _ink_of(score: Score, place: int) -> int:
    if score.practice:
        return inks.SILVER
    return PODIUM_INKS[place] if place < len(PODIUM_INKS) else inks.CYAN


def _write_row(
    surface: Surface, layout: Layout, cells: tuple[str, ...], y: float, ink: int
) -> None:
    for (x, align), text in zip(SCORE_COLUMNS, cells, strict=True):
        layout.write(surface, text, x, y, ink, layout.body, align)
