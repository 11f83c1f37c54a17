"""The German for every English text, and the texts that are put together from parts."""

import re
from collections.abc import Callable
from functools import cache

from vbios.widgets import Strings

from ..rules.board import Level
from ..rules.game import Mode

Translate = Callable[..., str]

GERMAN = {
    # Menus
    "Mode": "Modus",
    "Records": "Rekorde",
    "Hint": "Tipp",
    "Take back": "Zurück",
    "Restart level": "Level neu starten",
    "Play": "Spielen",
    "Play level {n}": "Level {n} spielen",
    "Load level…": "Level laden…",
    "Abort game": "Spiel abbrechen",
    "Quit program": "Programm beenden",
    "Solitaire": "Solitär",
    "Tournament": "Turnier",
    "Tournament level…": "Turnierstufe…",
    "Fallout level…": "Fallout-Stufe…",
    "Music": "Musik",
    "Deutsch": "English",
    "Save configuration": "Einstellung sichern",
    "Highscore": "Bestenliste",
    "Show highscore": "Bestenliste zeigen",
    "Ten best games": "Die zehn besten Spiele",
    "Your Valency-IQ": "Dein Valency-IQ",
    "Erase highscore file…": "Bestenliste löschen…",
    "Game overview": "Überblick",
    "Board structure": "Spielfeld",
    "Keyboard and pad": "Tastatur und Pad",
    "Mouse": "Maus",
    "Docking rules": "Andockregeln",
    "Atom types": "Atomsorten",
    "Game variants": "Spielvarianten",
    "Points calculation": "Punkteberechnung",
    "Hardware support": "Hardware",
    "After the Atari game by Jens Schulz": "Nach dem Atari-Spiel von Jens Schulz",
    # Dialogs
    "Load level": "Level laden",
    "Level 0 to {n}": "Level 0 bis {n}",
    "Paused": "Pause",
    "{n} atoms": "{n} Atome",
    "{n} seconds an atom": "{n} Sekunden je Atom",
    "{n} seconds a dock": "{n} Sekunden je Zug",
    "no time limit": "ohne Zeitlimit",
    "No games yet.\nSolve a level without a hint.": "Noch keine Spiele.\nLöse ein Level ohne Tipp.",
    "practice": "Übung",
    "Solve a level without a hint to get a Valency-IQ.": (
        "Löse ein Level ohne Tipp,\ndann bekommst du einen Valency-IQ."
    ),
    "Levels solved: {n} of {all}": "Gelöste Level: {n} von {all}",
    "Lower is better.": "Je kleiner, desto besser.",
    "Configuration": "Einstellung",
    "It could not be saved.": "Das Sichern ist fehlgeschlagen.",
    "Saved for the next start.": "Für den nächsten Start gesichert.",
    "Erase all your scores for good?": "Alle Ergebnisse endgültig löschen?",
    "Erase": "Löschen",
    "Leave the laboratory?": "Das Labor verlassen?",
    "Quit": "Beenden",
    "Time is up": "Die Zeit ist um",
    "Atoms still missing: {n}": "Fehlende Atome: {n}",
    "Try again": "Nochmal",
    "Title page": "Titelbild",
    "Next level": "Nächstes Level",
    "Level {n} solved": "Level {n} gelöst",
    "A new record!": "Ein neuer Rekord!",
    "Well done!": "Gut gemacht!",
    "Marked as practice": "Als Übung gewertet",
    "From below": "Von unten",
    "Sideways": "Seitlich",
    "Blocked": "Blockiert",
    # Chapters and medals
    "Chapters": "Kapitel",
    "Chapters…": "Kapitel…",
    "First bonds": "Erste Bindung",
    "School lab": "Schullabor",
    "Solvent shelf": "Lösungsmittel",
    "Small rings": "Kleine Ringe",
    "Medicine chest": "Hausapotheke",
    "Code of life": "Erbgut",
    "Coffee break": "Kaffeepause",
    "Protein parts": "Aminosäuren",
    "Scent and dye": "Duft und Farbe",
    "The pharmacy": "Arzneimittel",
    "Long chains": "Lange Ketten",
    "The giants": "Die Riesen",
    "Silver": "Silber",
    # The level
    "Penalty": "Strafe",
    "Levelscore": "Levelwert",
    "Best": "Beste",
    "Rotate": "Drehen",
    "Scroll frame": "Rahmen",
    # The professor
    "Up": "Hoch",
    "Down": "Runter",
    "Left": "Links",
    "Right": "Rechts",
    "Fire the framed atom up into the ring: press {@UP}, or click its column.": (
        "Schieße das Atom im Rahmen in den Ring: mit {@UP} oder Klick auf die Spalte."
    ),
    "Atoms dock from below. Rotate with {@DOWN} until the ring hangs under the ball.": (
        "Atome docken von unten an. Drehe mit {@DOWN}, bis der Ring unten hängt."
    ),
    "{@X} and {@Y}, or a click, move the frame. Be quick: a lower score is better!": (
        "{@X}, {@Y} oder ein Klick schieben den Rahmen. Flott: Weniger Punkte sind besser!"
    ),
    "{@LEFT} and {@RIGHT} pick an atom.": "{@LEFT} und {@RIGHT} wählen das Atom.",
    "{@UP} fires it at a ring.": "{@UP} schießt es ab.",
    "{@DOWN} rotates the board.": "{@DOWN} dreht das Feld.",
    "{@X} and {@Y} move the frame.": "{@X} und {@Y} schieben den Rahmen.",
    "A lower score is better.": "Wenig Punkte sind besser.",
    "That fits!": "Das passt!",
    "Splendid! {n} in a row.": "Prächtig! {n} in Folge.",
    "Docked sideways!": "Seitlich angedockt!",
    "Wrong atom!": "Falsches Atom!",
    "Blocked column!": "Spalte blockiert!",
    "Empty column!": "Leere Spalte!",
    "Too slow: fallout!": "Zu langsam: Fallout!",
    "Taken back.": "Atom wieder abgelöst.",
    "No way on. Take an atom back.": "Sackgasse. Nimm ein Atom zurück.",
    "Walled in! Take an atom back.": "Eingemauert! Nimm ein Atom zurück.",
    "Rotate {n}x with {key}.": "Drehe {n}x mit {key}.",
    "Move the frame with {key}.": "Schiebe den Rahmen mit {key}.",
    "Pick {element} with {key}.": "Wähle {element} mit {key}.",
    "Now fire with {key}!": "Jetzt Schuss mit {key}!",
    "carbon": "Kohlenstoff",
    "hydrogen": "Wasserstoff",
    "oxygen": "Sauerstoff",
    "nitrogen": "Stickstoff",
    "sulfur": "Schwefel",
    "iodine": "Jod",
    "Eureka!": "Heureka!",
    "Hurry!": "Schnell!",
}
_STRINGS = Strings(de=GERMAN)
_PREFIX = re.compile(r"[^- ]{1,5}-")


@cache
def translator(language: str) -> Translate:
    return _STRINGS.translator(language)


def level_name(level: Level, language: str) -> str:
    name = level.name_de if language == "de" else level.name
    # A prefix such as "tert-" or "2-" stays as it is; the name proper takes the capital.
    start = prefix.end() if (prefix := _PREFIX.match(name)) else 0
    return name[:start] + name[start].upper() + name[start + 1 :]


def mode_name(mode: Mode, language: str) -> str:
    t = translator(language)
    if mode.is_solitaire():
        return t("Solitaire")
    return f"{t(mode.variant.value.capitalize())} {mode.time_level}"


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
