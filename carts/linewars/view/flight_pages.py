"""The pages that are seen from the cockpit: flight, pause and GAMEOVER."""

from vbios import Display, MenuStyle, Screen

from ..rules.flight import Flight
from ..rules.geometry import SECOND
from ..saves import Standings
from ..ui.pages import RIVAL
from . import inks
from .duel_pages import STRIP_Y, draw_shield
from .hud import draw_hud
from .instruments import draw_dashboard
from .layout import MIDDLE, Box, Layout
from .lights import draw_lights
from .menus import draw_panel, menu_style
from .scene import Scene, draw_space
from .titles import Finish, draw_title

PAUSE_PANEL, PAUSE_ROWS = Box(105, 88, 110, 52), 2
REPORT_PANEL = Box(44, 80, 232, 82)
REPORT_COLUMNS = ((60, 152), (168, 260))


def pause_style(display: Display) -> MenuStyle:
    return menu_style(display, PAUSE_PANEL, PAUSE_ROWS)


def draw_flight(
    screen: Screen, layout: Layout, flight: Flight, codename: str, message: str
) -> None:
    scene = Scene(flight, layout, screen.subtick)
    draw_space(screen, scene)
    draw_lights(screen, scene)
    if flight.ship.alive:
        draw_hud(screen, scene)
    draw_dashboard(screen, scene, codename, screen.name_keys(message).upper())
    sortie = flight.sortie
    if flight.rival or (sortie and len(flight.world.ships) > 1):
        other = flight.opponent
        draw_shield(screen, layout, other.kind.name if sortie else RIVAL, other.energy)
    if sortie and sortie.stage.seconds and not sortie.ended:
        clock = f"TIME {sortie.time_left(flight.world) // SECOND}"
        layout.tag(screen, clock, 66, STRIP_Y, inks.YELLOW, layout.compact)


def draw_paused(screen: Screen, layout: Layout, flight: Flight, codename: str) -> None:
    scene = Scene(flight, layout, subtick=0.0)
    draw_space(screen, scene)
    draw_lights(screen, scene)
    draw_dashboard(screen, scene, codename, "ESC RESUMES")
    draw_title(screen, layout, "PAUSED", 60, 24, Finish.CHROME)
    draw_panel(screen, layout, PAUSE_PANEL)


def draw_gameover(
    screen: Screen,
    layout: Layout,
    flight: Flight,
    codename: str,
    standings: Standings,
    shown: float,
) -> None:
    """The letters open out as `shown` goes from 0 to 1, and then the report appears."""
    scene = Scene(flight, layout, screen.subtick)
    draw_space(screen, scene)
    draw_lights(screen, scene)
    keys = screen.name_keys("{@A} FLIES AGAIN. ESC FOR THE MENU.").upper()
    draw_dashboard(screen, scene, codename, keys if shown >= 1 else "")
    draw_title(screen, layout, "GAMEOVER", 50, 29, Finish.WIRE, 1.5 * shown)
    if shown >= 1:
        _draw_report(screen, layout, flight, standings)


def _draw_report(screen: Screen, layout: Layout, flight: Flight, standings: Standings) -> None:
    tally = flight.ship.tally
    minutes, seconds = divmod(flight.ship.hurt_at // SECOND, 60)
    figures = (
        ("Wave", flight.world.wave),
        ("Time", f"{minutes}:{seconds:02}"),
        ("Aliens", tally.aliens),
        ("Asteroids", tally.asteroids),
        ("Accuracy", f"{100 * tally.hits // max(1, tally.shots)}%"),
        ("Best", standings.best),
    )
    draw_panel(screen, layout, REPORT_PANEL)
    _draw_result(screen, layout, standings)
    for place, (name, value) in enumerate(figures):
        (left, right), y = REPORT_COLUMNS[place % 2], 117 + 13 * (place // 2)
        layout.write(screen, name, left, y, inks.CYAN, layout.body)
        layout.write(screen, str(value), right, y, inks.WHITE, layout.body, "right")


def _draw_result(screen: Screen, layout: Layout, standings: Standings) -> None:
    score, place = standings.latest, standings.place
    assert score is not None
    headline, y = f"SCORE {score.points}", 98
    if place is None and not score.practice:
        layout.write(screen, headline, MIDDLE, y, inks.YELLOW, layout.large, "center")
        return
    verdict = "PRACTICE" if place is None or score.practice else f"RANK {place + 1}"
    layout.write(screen, headline, REPORT_COLUMNS[0][0], y, inks.YELLOW, layout.large)
    layout.write(screen, verdict, REPORT_COLUMNS[1][1], y, inks.GREEN, layout.large, "right")
