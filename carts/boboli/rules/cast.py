"""The characters, shots, spells and pickups, as `cast.toml` defines them."""

import tomllib
import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from .geometry import UNIT
from .terrain import BARRED, FLAGS, KEYS, START
from .world import Actor

VERSION = 1
MAX_CHARACTERS, MAX_LINE = 64 << 10, 500
KNIGHT = "knight"

Amount = Annotated[int, Meta(ge=0, le=10_000)]
Positive = Annotated[int, Meta(ge=1, le=10_000)]
Few = Annotated[int, Meta(ge=0, le=24)]
Pixels = Annotated[int, Meta(ge=0, le=200)]
Speed = Annotated[int, Meta(ge=0, le=5 * UNIT)]
"""Sixteenths of a pixel a tick. Anything quicker could pass through a wall's corner."""
Letter = Annotated[str, Meta(max_length=1)]
Mind = Literal["still", "hop", "lunge", "snipe", "swoop", "lurk", "fence", "blink", "pound"]


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Breed(Entry, frozen=True):
    """The fields are explained at the top of `cast.toml`."""

    title: str
    life: Positive
    letter: Letter = ""
    mind: Mind = "still"
    moves: Literal["walk", "fly", "swim"] = "walk"
    speed: Speed = 0
    radius: Pixels = 6
    weight: Positive = 2
    sight: Pixels = 104
    reach: Pixels = 12
    damage: Amount = 0
    crushes: bool = False
    windup: Positive = 24
    recover: Positive = 18
    rest: Amount = 30
    skill: Amount = 0
    shot: str = ""
    volley: Few = 1
    ring: Few = 0
    casts_every: Amount = 0
    summons: str = ""
    brood: Few = 0
    warded: bool = False
    splits: str = ""
    drops: dict[str, Annotated[int, Meta(ge=0, le=100)]] = {}
    champion: bool = False
    final: bool = False
    cry: str = ""
    below: Annotated[int, Meta(ge=1, le=100)] = 100
    phases: list[dict[str, Any]] = []

    @property
    def barred(self) -> int:
        return BARRED[self.moves]


class ShotKind(Entry, frozen=True):
    speed: Annotated[int, Meta(ge=1, le=5 * UNIT)]
    damage: Amount
    lasts: Positive = 120
    blast: Pixels = 0
    homing: bool = False


class Spell(Entry, frozen=True):
    title: str
    effect: Literal["shoot", "mend", "frost", "lightning", "summon"]
    cost: Amount
    power: Amount = 0
    range: Pixels = 0
    makes: str = ""


class Pickup(Entry, frozen=True):
    title: str
    effect: Literal["life", "magic", "skill", "heart", "key", "spell"]
    amount: Amount
    letter: Letter = ""


class _File(Entry, frozen=True):
    format: int
    guys: dict[str, Breed]
    shots: dict[str, ShotKind]
    spells: Annotated[list[Spell], Meta(min_length=1, max_length=8)]
    pickups: dict[str, Pickup]


@dataclass(frozen=True, eq=False)
class Cast:
    forms: dict[str, list[Breed]]
    """For each kind of character, how it is in each of its phases."""
    shots: dict[str, ShotKind]
    spells: list[Spell]
    pickups: dict[str, Pickup]
    letters: dict[str, str]
    """The character or pickup that each letter of the map stands for."""

    def breed_of(self, actor: Actor) -> Breed:
        forms = self.forms[actor.kind]
        return forms[actor.phase] if actor.phase < len(forms) else forms[-1]


def read_cast(text: str) -> Cast:
    """Raises ValueError, naming the entry at fault."""
    if len(text) > MAX_CHARACTERS:
        raise ValueError(f"longer than the limit of {MAX_CHARACTERS:,} characters")
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE:  # tomllib's work grows with the square of a dotted key
            raise ValueError(f"line {number} is longer than the limit of {MAX_LINE} characters")
    try:
        table = tomllib.loads(unicodedata.normalize("NFC", text))
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if table.get("format") != VERSION:
        raise ValueError(f"the first line must be `format = {VERSION}`")
    for group, kind in (("guys", Breed), ("shots", ShotKind), ("pickups", Pickup)):
        entries = table.get(group)
        for name, entry in entries.items() if isinstance(entries, dict) else ():
            _converted(entry, kind, f"{group}.{name}")
    file: _File = _converted(table, _File, "the cast")
    forms = {name: _forms(name, breed) for name, breed in file.guys.items()}
    cast = Cast(forms, file.shots, file.spells, file.pickups, _letters(file))
    _check_names(cast)
    return cast


def _converted(table: object, kind: type, place: str) -> Any:
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        raise ValueError(f"{place}: {error}".replace("`$.", "`")) from None


def _forms(name: str, breed: Breed) -> list[Breed]:
    forms = [breed]
    for number, changes in enumerate(breed.phases, 1):
        place = f"guys.{name}, phase {number}"
        if fixed := sorted({"life", "moves", "letter", "phases"} & changes.keys()):
            raise ValueError(f"{place}: a phase cannot change `{fixed[0]}`")
        forms.append(_converted(msgspec.structs.asdict(forms[-1]) | changes, Breed, place))
        if forms[-1].below >= forms[-2].below:
            raise ValueError(f"{place}: `below` must be less than {forms[-2].below}")
    return forms


def _letters(file: _File) -> dict[str, str]:
    if both := sorted(file.guys.keys() & file.pickups.keys()):
        raise ValueError(f"{both[0]!r} names both a character and a pickup")
    entries: dict[str, Breed | Pickup] = {**file.guys, **file.pickups}
    uses = Counter([*FLAGS, START, " ", ";", *(entry.letter for entry in entries.values())])
    for name, entry in entries.items():
        if entry.letter and uses[entry.letter] > 1:
            raise ValueError(f"{name}: the letter {entry.letter!r} stands for something else too")
    return {entry.letter: name for name, entry in entries.items() if entry.letter}


def _check_names(cast: Cast) -> None:
    if KNIGHT not in cast.forms:
        raise ValueError(f"there is no [guys.{KNIGHT}]")
    monsters = cast.forms.keys() - {KNIGHT}
    for name, forms in cast.forms.items():
        for form in forms:
            _need(f"guys.{name}", {form.summons, form.splits} - {""} - monsters, "monster")
            _need(f"guys.{name}", {form.shot} - {""} - cast.shots.keys(), "shot")
            _need(f"guys.{name}", form.drops.keys() - cast.pickups.keys(), "pickup")
    for spell in cast.spells:
        makeable = {"shoot": set(cast.shots), "summon": monsters}.get(spell.effect, {spell.makes})
        _need(spell.title, {spell.makes} - makeable, "shot or monster")
    for name, pickup in cast.pickups.items():
        most = {"key": len(KEYS), "spell": len(cast.spells)}.get(pickup.effect)
        if most and not 1 <= pickup.amount <= most:
            raise ValueError(f"pickups.{name}: `amount` must be from 1 to {most}")


def _need(place: str, missing: set[str], sort: str) -> None:
    if missing:
        raise ValueError(f"{place}: there is no {sort} called {min(missing)!r}")
