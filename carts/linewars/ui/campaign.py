"""The briefing, the hangar and the pages after a flight, for the campaign and for sparring."""

from vbios import Button, Menu, MenuStyle, Record, System

from ..rules.bodies import LOW_SHIELD
from ..rules.flight import TICK_RATE, Flight, new_mission, new_sparring
from ..rules.missions import MISSIONS
from ..rules.sortie import TOP_LEVEL, Sortie
from ..saves import Progress
from .pages import SKILLS, Page

LAUNCH, BACK = "LAUNCH", "BACK"
UPGRADE_NAMES = ("LASER", "ARMOUR", "COOLER", "RELOAD")
READING_TICKS = TICK_RATE  # a finger still on the trigger must not skip a result
DRAW_TIME = 250  # milliseconds between two deaths, as in a linked duel


def spare_the_winner(flight: Flight) -> None:
    """A round that is won must not become a draw while the loser's ship breaks up."""
    if flight.time_decided >= DRAW_TIME:
        flight.world.cease_fire()
        for ship in flight.world.survivors():
            ship.energy = max(ship.energy, LOW_SHIELD)


class Campaign(Record):
    """It comes from saves, so keep it in a Local field."""

    progress: Progress = Progress()
    number: int = 0  # the mission on offer
    skill: int = 1
    sparring: bool = False  # the duel against the computer is on offer instead
    rounds: tuple[int, int] = (0, 0)  # won and lost, in that duel
    earned: bool = False  # the last flight won an upgrade
    menu: Menu = Menu()

    def open(self, system: System, sparring: bool) -> None:
        self.progress = Progress.read(system)
        self.number = min(self.progress.done, len(MISSIONS) - 1)
        self.skill = SKILLS.index(system.settings["difficulty"])
        self.sparring, self.rounds, self.menu = sparring, (0, 0), Menu()

    def items(self, page: Page) -> list[str]:
        if page is Page.HANGAR:
            levels = zip(UPGRADE_NAMES, self.progress.levels, strict=True)
            return [*(f"{name:6} {level}/{TOP_LEVEL}" for name, level in levels), "DONE"]
        skill = f"SKILL: {SKILLS[self.skill].upper()}"
        if self.sparring:
            return [LAUNCH, skill, BACK]
        return [LAUNCH, "HANGAR", f"MISSION {self.number + 1}", skill, BACK]

    def new_flight(self, system: System) -> Flight:
        seed, frame_rate = system.random.bits(), system.settings["frame_rate"]
        if self.sparring:
            return new_sparring(seed, frame_rate)
        return new_mission(seed, frame_rate, Sortie(self.number, self.skill, self.progress.levels))

    def finish(self, system: System, flight: Flight) -> None:
        if sortie := flight.sortie:
            self.earned = not sortie.failure and sortie.number == self.progress.done
            if self.earned:
                self.progress.done += 1
                self.progress.points += flight.ship.tally.score
                self.progress.write(system)
        elif flight.ship.alive != flight.opponent.alive:
            self.rounds = self.rounds[0] + flight.ship.alive, self.rounds[1] + flight.opponent.alive

    def update(self, system: System, page: Page, ticks: int, style: MenuStyle) -> Page:
        """Returns the page to show next. For DEBRIEF, see `after`."""
        if page is Page.ENDING:
            answered = system.confirmed or system.cancelled
            return Page.MENU if answered and ticks > READING_TICKS else page
        items, pad = self.items(page), system.pads[0]
        chosen = self.menu.update(system, items, style)
        step = pad.pressed(Button.RIGHT) - pad.pressed(Button.LEFT) or int(chosen is not None)
        if system.cancelled or chosen == items[-1]:
            self.menu = Menu()
            return Page.BRIEFING if page is Page.HANGAR else Page.MENU
        if page is Page.BRIEFING:
            return self._brief(system, items[self.menu.selected], chosen, step)
        if step and self.menu.selected < len(UPGRADE_NAMES):
            self.progress.refit(self.menu.selected, step, wrap=chosen is not None)
            self.progress.write(system)
        return page

    def after(self, flight: Flight) -> Page:
        """The page that follows a flight's result."""
        self.menu = Menu()
        if flight.sortie is None or flight.sortie.failure:
            return Page.BRIEFING
        if self.number + 1 == len(MISSIONS):
            return Page.ENDING
        self.number += 1
        return Page.HANGAR if self.progress.spare else Page.BRIEFING

    def _brief(self, system: System, row: str, chosen: str | None, step: int) -> Page:
        if chosen in (LAUNCH, "HANGAR"):
            self.menu = Menu()
            return Page.FLYING if chosen == LAUNCH else Page.HANGAR
        if row.startswith("MISSION"):
            self.number = (self.number + step) % min(self.progress.done + 1, len(MISSIONS))
        elif row.startswith("SKILL") and step:
            self.skill = (self.skill + step) % len(SKILLS)
            system.settings.store("difficulty", SKILLS[self.skill])
        return Page.BRIEFING
