"""Bugs to plant in the bundled games, one at a time, for the fuzzer to find.

Each can be reached in play, and shows as an exception, a failed check, a hang or a desync.
"""

import shutil
from pathlib import Path
from typing import Literal, NamedTuple

CARTS = Path(__file__).parents[2] / "carts"


class Bug(NamedTuple):
    name: str
    cart: str
    kind: Literal["menu", "early", "late", "saves", "link"]
    file: str
    old: str
    new: str


BUGS = [
    Bug(
        "lost-target",
        "linewars",
        "early",
        "rules/damage.py",
        "if target is None or world.time >= missile.expires:",
        "if world.time >= missile.expires:",
    ),
    Bug(
        "sixth-wave",
        "linewars",
        "late",
        "rules/aliens.py",
        "FIGHTERS[(wave + place) % len(FIGHTERS)]",
        "FIGHTERS[wave + place % len(FIGHTERS)]",
    ),
    Bug(
        "old-scores",
        "linewars",
        "saves",
        "view/menus.py",
        "if place == standings.place:",
        "if score.points == standings.latest.points:",
    ),
    Bug(
        "odd-digits",
        "linewars",
        "link",
        "link/codes.py",
        "byte != HELLO_ENDS or len(digits) % 2:",
        "byte != HELLO_ENDS:",
    ),
    Bug(
        "menu-edge",
        "boboli",
        "menu",
        "ui.py",
        "0 <= mouse.y - top < height",
        "0 <= mouse.y - top <= height",
    ),
    Bug(
        "overhealed",
        "boboli",
        "early",
        "rules/knights.py",
        "min(body.life + body.max_life * amount // 100, body.max_life)",
        "body.life + body.max_life * amount // 100",
    ),
    Bug(
        "undead-minions",
        "boboli",
        "late",
        "rules/combat.py",
        "fall(ctx, minion)",
        "minion.life = 0",
    ),
    Bug(
        "random-sound",
        "boboli",
        "link",
        "cart.py",
        "for effect in sound.effects_for(events, world.actors[self.listener]):\n"
        "            system.sound.play(effect)",
        "if heard := list(sound.effects_for(events, world.actors[self.listener])):\n"
        "            system.sound.play(system.random.choice(heard))",
    ),
    Bug(
        "last-help-page",
        "molecule",
        "menu",
        "cart.py",
        "(self.help_page + spot[1]) % len(HELP_PAGES)",
        "max(self.help_page + spot[1], 0)",
    ),
    Bug(
        "trapped-ray",
        "molecule",
        "early",
        "rules/rays.py",
        "dx, dy = -dx, -dy",
        "dx, dy = dx, -dy",
    ),
    Bug(
        "clock-runs-on",
        "molecule",
        "late",
        "rules/game.py",
        "if puzzle.open and puzzle.started:",
        "if puzzle.started:",
    ),
    Bug(
        "level-as-note",
        "molecule",
        "late",
        "ui/scores.py",
        'Score(game.score, "", str(game.level), practice)',
        'Score(game.score, "", game.level, practice)',
    ),
    Bug(
        "stale-slot",
        "valency",
        "early",
        "ui/play.py",
        "if self.slot >= count:",
        "if self.slot > count:",
    ),
    Bug(
        "first-atom-falls",
        "valency",
        "early",
        "rules/game.py",
        "is not Status.PLAYING or len(game.solid) == 1:",
        "is not Status.PLAYING:",
    ),
    Bug(
        "last-level",
        "valency",
        "late",
        "cart.py",
        "(self.level + 1) % len(LEVELS)",
        "self.level + 1",
    ),
    Bug(
        "wrong-setting",
        "valency",
        "saves",
        "cart.py",
        'settings["time_level"]',
        'settings["level"]',
    ),
    Bug(
        "delete-at-title",
        "xhess",
        "menu",
        "ui/commands.py",
        "if session and session.name and not",
        "if session.name and not",
    ),
    Bug(
        "drawn-game",
        "xhess",
        "late",
        "ui/play.py",
        "    if winner is None:\n        return sound.draw()\n",
        "",
    ),
    Bug(
        "rematch-reason",
        "xhess",
        "link",
        "link.py",
        "self._share(link, new_game(starting_money), NEW)",
        "self._share(link, new_game(starting_money), _AGAIN)",
    ),
    Bug(
        "linked-undo",
        "xhess",
        "link",
        "ui/session.py",
        "return self.free and len(self.game.turns)",
        "return self.lesson is None and len(self.game.turns)",
    ),
]


def plant(bug: Bug, folder: Path) -> Path:
    """Copies the bug's cart into `folder`, edits the copy, and returns its path."""
    cart = folder / bug.cart
    shutil.copytree(CARTS / bug.cart, cart, ignore=shutil.ignore_patterns("tools", "__pycache__"))
    path = cart / bug.file
    source = path.read_text(encoding="utf-8")
    if (count := source.count(bug.old)) != 1:
        raise ValueError(f"{bug.name}: {bug.old!r} occurs {count} times in {bug.file}")
    path.write_text(source.replace(bug.old, bug.new), encoding="utf-8")
    return cart
