"""Renders the characters: small jointed figures, seen from eight sides."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ..banks import Anchored, bank_files
from . import animals, knight, limbless, mages, monsters
from .model import Camera, Joint, Model
from .portraits import PORTRAITS
from .poses import BASIC, CAST, DIE, FACINGS, FRAMES, GUARD, HURT, STAND


class Figure(NamedTuple):
    build: Callable[[Joint, int], None]
    frames: Sequence[int] = BASIC
    facings: Sequence[int] = range(FACINGS)


_CASTER, _ALL = (*BASIC, *CAST), (*BASIC, *CAST, *GUARD)
FIGURES = {
    "knight": Figure(knight.knight, _ALL),
    **{
        f"knight-{name}": Figure(partial(knight.knight, weapon=name), _ALL)
        for name in knight.WEAPONS
    },
    "urn": Figure(limbless.urn, (*STAND, *HURT, *DIE), (4,)),
    "slime": Figure(limbless.slime),
    "slimelet": Figure(limbless.slimelet),
    "wolf": Figure(animals.wolf),
    "goblin": Figure(monsters.goblin),
    "bat": Figure(animals.bat),
    "serpent": Figure(limbless.serpent, _ALL),
    "skeleton": Figure(monsters.skeleton, (*BASIC, *GUARD)),
    "acolyte": Figure(mages.acolyte, _CASTER),
    "golem": Figure(monsters.golem),
    "slimeking": Figure(limbless.slimeking, _CASTER),
    "direwolf": Figure(animals.direwolf, _CASTER),
    "wyrm": Figure(limbless.wyrm, _ALL),
    "colossus": Figure(monsters.colossus, _CASTER),
    "bonelord": Figure(monsters.bonelord, _ALL),
    "sylabulus": Figure(mages.sylabulus, _ALL),
}


def render(name: str, frame: int, facings: Sequence[int]) -> list[Anchored]:
    """One frame of a figure, from each of the sides asked for."""
    model = Model()
    FIGURES[name].build(model.ground(), frame)
    camera = Camera(model)
    return [camera.shoot(facing * 360 / FACINGS) for facing in facings]


def files() -> dict[str, bytes]:
    made = bank_files("portraits", {number: paint() for number, paint in enumerate(PORTRAITS)})
    for name, (_, frames, facings) in FIGURES.items():
        entries = {
            FRAMES * facing + frame: picture
            for frame in frames
            for facing, picture in zip(facings, render(name, frame, facings), strict=True)
        }
        made |= bank_files(name, entries)
    return made
