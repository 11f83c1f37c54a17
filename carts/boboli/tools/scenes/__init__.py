"""Paints the pictures behind the title, the story and the ending."""

from ...view.catalogue import ANCHOR_X, Scene
from ..banks import bank_files
from . import backdrops, logo


def files() -> dict[str, bytes]:
    pictures = {
        Scene.DUSK: backdrops.dusk(),
        Scene.STORM: backdrops.storm(),
        Scene.MORNING: backdrops.dawn(ruin=False),
        Scene.DAWN: backdrops.dawn(ruin=True),
        Scene.HALL: backdrops.hall(),
        Scene.BOLT: backdrops.bolt(),
        Scene.LOGO: logo.logo(),
        Scene.GLINT: logo.glint(),
    }
    return bank_files("scenes", {scene: (each, ANCHOR_X, 0) for scene, each in pictures.items()})
