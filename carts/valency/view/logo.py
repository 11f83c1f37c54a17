"""The name of the game, built like a model kit: tubes for strokes and atoms at the joints."""

from functools import lru_cache
from itertools import cycle

from vbios import Surface

from .inks import GOLD, PAINTS, STEEL
from .shading import Point, centred, outlined, sphere, tubes

# Each letter is 4 units wide and 6 high.
_STROKES: dict[str, list[list[Point]]] = {
    "A": [[(0, 6), (2, 0), (4, 6)], [(0.7, 4.2), (3.3, 4.2)]],
    "C": [[(3.8, 0.7), (2, 0), (0, 1.5), (0, 4.5), (2, 6), (3.8, 5.3)]],
    "E": [[(3.6, 0), (0, 0), (0, 6), (3.6, 6)], [(0, 3), (2.6, 3)]],
    "L": [[(0.3, 0), (0.3, 6), (3.7, 6)]],
    "N": [[(0, 6), (0, 0), (4, 6), (4, 0)]],
    "O": [[(2, 0), (0, 1.5), (0, 4.5), (2, 6), (4, 4.5), (4, 1.5), (2, 0)]],
    "V": [[(0, 0), (2, 6), (4, 0)]],
    "Y": [[(0, 0), (2, 3.2), (4, 0)], [(2, 3.2), (2, 6)]],
    "!": [[(1, 0), (1, 3.6)], [(1, 5.9), (1, 6)]],
}
_MARGIN, _HEIGHT = 1.2, 8.4
_TUBE, _JOINT = 0.68, 1.9
_PITCH = {"V": 5.0, "L": 5.9, "E": 5.9, "C": 5.9, "N": 6.3, "!": 2.0}
_USUAL_PITCH = 6.0


@lru_cache(maxsize=32)
def word(text: str, height: int, aspect: float, atoms: bool) -> Surface:
    """Gold with `atoms` on the ends of its strokes, or plain steel. `height` is in pixels."""
    down = height / _HEIGHT
    across = down / aspect
    pitches = [_PITCH.get(letter, _USUAL_PITCH) for letter in text]
    picture = Surface(round((sum(pitches[:-1]) + 4 + 2 * _MARGIN) * across) + 2, height + 2)
    elements, left = cycle("OHNI"), 0
    for letter, pitch in zip(text, pitches, strict=True):
        strokes = [[(x + _MARGIN, y + _MARGIN) for x, y in line] for line in _STROKES[letter]]
        size = (round((4 + 2 * _MARGIN) * across), height)
        inks = tubes(strokes, _TUBE, size, (across, down), GOLD if atoms else STEEL[6:])
        picture.blit(outlined(inks), left, 0)
        for x, y in (strokes[0][0], strokes[0][-1]) if atoms else ():
            shades = PAINTS[next(elements)].shades
            joint = sphere(shades, round(_JOINT * across), round(_JOINT * down))
            centred(picture, joint, left + x * across + 1, y * down + 1)
        left += round(pitch * across)
    return picture
