"""Paints the pictures behind the title, the story and the ending."""

from ...view.catalogue import ANCHOR_X, Scene
from ..banks import bank_files
from . import hall, logo, outdoors


def files() -> dict[str, bytes]:
    pictures = {
        Scene.DUSK: outdoors.dusk(),
        Scene.STORM: outdoors.storm(),
        Scene.MORNING: outdoors.dawn(ruin=False),
        Scene.DAWN: outdoors.dawn(ruin=True),
        Scene.HALL: hall.hall(),
        Scene.BOLT: outdoors.bolt(),
        Scene.LOGO: logo.logo(),
        Scene.GLINT: logo.glint(),
    }
    return bank_files("scenes", {scene: (each, ANCHOR_X, 0) for scene, each in pictures.items()})
