"""The briefing, the hangar, a flight's result and the ending."""

from textwrap import wrap

from vbios import Display, MenuStyle, Screen

from ..rules import Kind
from ..rules.flight import Flight
from ..rules.geometry import SECOND
from ..rules.missions import MISSIONS, SECTORS
from ..ui.campaign import Campaign
from ..ui.pages import RIVAL, Page
from . import inks
from .camera import Camera, attitude
from .instruments import draw_dashboard
from .layout import MIDDLE, Box, Layout
from .lights import draw_lights
from .menus import draw_footer, draw_panel, draw_spinning_model, menu_style
from .scene import Scene, draw_space
from .sky import draw_sky
from .titles import Finish, draw_title

TEXT_PANEL, MENU_PANEL, ROWS = Box(6, 35, 308, 96), Box(14, 134, 160, 80), 5
RESULT_PANEL = Box(36, 72, 248, 76)
COLUMNS = 46
SPARRING = (
    f"{RIVAL} flies a Cobra like yours, and shows no mercy. The aliens attack you both. "
    "The last ship flying wins. A double arrow points to your rival."
)
UPGRADE_NOTES = (
    "Laser: each level hits 40% harder.",
    "Armour: each level stops 12% of every blow.",
    "Cooler: each level lets you fire for longer.",
    "Reload: a missile every 36, 18 or 12 seconds.",
    "On to the briefing.",
)
ENDING = (
    "The Queen burns for three days. Without her the swarms drift apart, and one by one the "
    "beacons of Halcyon come back on. Four hundred miners are waiting at the dock. "
    "Nobody mentions the paintwork."
)


def style(display: Display) -> MenuStyle:
    return menu_style(display, MENU_PANEL, ROWS)


def draw_base(screen: Screen, layout: Layout, state: Campaign, page: Page, seconds: float) -> None:
    mission, progress = MISSIONS[state.number], state.progress
    sector, subject, keys = mission.sector, Kind.COBRA, "↑↓ choose   ←→ change   Esc back"
    if page is Page.ENDING:
        sector, title, text, keys = 0, "VICTORY", ENDING, screen.name_keys("{@A} main menu")
        heading = f"THE WAR IS OVER. {progress.points:,} POINTS"
    elif page is Page.HANGAR:
        title, heading = "HANGAR", f"UPGRADES TO FIT: {progress.spare}"
        text = "Each new mission won earns one upgrade. You can take them out and move them.\n \n"
        text += UPGRADE_NOTES[state.menu.selected]
    elif state.sparring:
        sector, title, text = 0, "DUEL", SPARRING
        heading = "WON {}, LOST {}".format(*state.rounds)
    else:
        title, subject, text = SECTORS[sector], mission.subject, mission.briefing
        won = " ✓" * (state.number < progress.done)
        heading = f"{state.number + 1}/{len(MISSIONS)} {mission.name}{won}"
    draw_sky(screen, Camera(layout, (175, 200), axes=attitude(0, 0)), sector)
    draw_title(screen, layout, title, 18, 22, Finish.CHROME)
    centre = (110 if page is Page.ENDING else 222, 174)
    draw_spinning_model(screen, layout, subject, centre, 33, seconds)
    draw_panel(screen, layout, TEXT_PANEL)
    layout.write(screen, heading, 20, 51, inks.YELLOW, layout.large)
    for row, line in enumerate(line for part in text.split("\n") for line in _lines(part)):
        layout.write(screen, line, 20, 67 + 12 * row, inks.WHITE, layout.body)
    if page is not Page.ENDING:
        draw_panel(screen, layout, MENU_PANEL)
        state.menu.draw(screen, state.items(page), style(screen.display))
    draw_footer(screen, layout, keys)


def _lines(text: str) -> list[str]:
    return wrap(text, COLUMNS) or [""]


def draw_result(screen: Screen, layout: Layout, state: Campaign, flight: Flight, name: str) -> None:
    scene, tally = Scene(flight, layout, 0.0), flight.ship.tally
    draw_space(screen, scene)
    draw_lights(screen, scene)
    draw_dashboard(screen, scene, name, screen.name_keys("PRESS {@A} TO CONTINUE.").upper())
    if sortie := flight.sortie:
        won, ended = not sortie.failure, sortie.ended
        title = "MISSION WON" if won else "MISSION LOST"
        news = sortie.failure or ("You have earned an upgrade." if state.earned else "Well flown.")
    else:
        won, ended = flight.ship.alive, flight.world.time - flight.time_decided
        title = "ROUND WON" if won else "ROUND LOST" if flight.opponent.alive else "A DRAW"
        news = f"{name} {state.rounds[0]}, {RIVAL} {state.rounds[1]}"
    draw_title(screen, layout, title, 49, 22, Finish.CHROME if won else Finish.WIRE)
    draw_panel(screen, layout, RESULT_PANEL)
    layout.write(screen, news, MIDDLE, 88, inks.YELLOW, layout.body, "center")
    figures = (
        ("Score", str(tally.score)),
        ("Time", "{}:{:02}".format(*divmod(ended // SECOND, 60))),
        ("Accuracy", f"{100 * tally.hits // max(1, tally.shots)}%"),
    )
    for row, (label, value) in enumerate(figures):
        layout.write(screen, label, 100, 106 + 13 * row, inks.CYAN, layout.body)
        layout.write(screen, value, 220, 106 + 13 * row, inks.WHITE, layout.body, "right")
