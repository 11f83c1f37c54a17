"""Paints the pictures behind the title, the story and the ending."""

from ...scenes import ANCHOR_X, Scene
from ..banking import bank_files
from . import hall, logo, outlooks


def files() -> dict[str, bytes]:
    pictures = {
        Scene.DUSK: outlooks.dusk(),
        Scene.STORM: outlooks.storm(),
        Scene.MORNING: outlooks.dawn(ruin=False),
        Scene.DAWN: outlooks.dawn(ruin=True),
        Scene.HALL: hall.hall(),
        Scene.BOLT: outlooks.bolt(),
        Scene.LOGO: logo.logo(),
        Scene.GLINT: logo.glint(),
    }
    return bank_files("scenes", {scene: (each, ANCHOR_X, 0) for scene, each in pictures.items()})
