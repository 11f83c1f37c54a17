"""Renders the characters: small jointed figures, seen from eight sides."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..banking import Anchored, bank_files
from . import bat, blobs, goblin, golems, knight, mages, serpents, undead, wolves
from .camera import Camera
from .frames import BASIC, CAST, DIE, FACINGS, FRAMES, GUARD, HURT, STAND
from .model import Joint, Model
from .portraits import PORTRAITS


class Figure(NamedTuple):
    build: Callable[[Joint, int], None]
    frames: Sequence[int] = BASIC
    facings: Sequence[int] = range(FACINGS)


_CASTER, _ALL = (*BASIC, *CAST), (*BASIC, *CAST, *GUARD)
FIGURES = {
    "knight": Figure(knight.knight, _ALL),
    "urn": Figure(blobs.urn, (*STAND, *HURT, *DIE), (4,)),
    "slime": Figure(blobs.slime),
    "slimelet": Figure(blobs.slimelet),
    "wolf": Figure(wolves.wolf),
    "goblin": Figure(goblin.goblin),
    "bat": Figure(bat.bat),
    "serpent": Figure(serpents.serpent, _ALL),
    "skeleton": Figure(undead.skeleton, (*BASIC, *GUARD)),
    "acolyte": Figure(mages.acolyte, _CASTER),
    "golem": Figure(golems.golem),
    "slimeking": Figure(blobs.slimeking, _CASTER),
    "direwolf": Figure(wolves.direwolf, _CASTER),
    "wyrm": Figure(serpents.wyrm, _ALL),
    "colossus": Figure(golems.colossus, _CASTER),
    "bonelord": Figure(undead.bonelord, _ALL),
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
