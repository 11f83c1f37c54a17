"""A proportional alphabet of pen strokes, so that it is sharp at every resolution.

A stroke is a run of points, each two digits: x from the left, and y from 0 down to the baseline, 6.
"""

from typing import TypeAlias

HEIGHT = 7
Stroke: TypeAlias = list[tuple[int, int]]

_RING = "103041453616050110"
_DRAWINGS = {
    "A": "060110304146 0444", "B": "033342413000063645443303", "C": "4130100105163645",
    "D": "00304145360600", "E": "40000646 0333", "F": "400006 0333",
    "G": "4130100105163645 454323", "H": "0006 4046 0343", "I": "0020 1016 0626",
    "J": "4045361605", "K": "0006 401346 0313", "L": "000646", "M": "0600336066",
    "N": "0006 4046 0145", "O": _RING, "P": "06003041423303", "Q": f"{_RING} 2446",
    "R": "06003041423303 334446", "S": "413010010213334445361605", "T": "0040 2026",
    "U": "000516364540", "V": "0004264440", "W": "0006336660", "X": "00014546 40410506",
    "Y": "0001234140 2326", "Z": "004041050646", "0": f"{_RING} 2323", "1": "112026 1636",
    "2": "0110304142 420646", "3": "01103041423323 334445361605", "4": "3630030444",
    "5": "400002324345361605", "6": "3010010516364544 443303", "7": "0040412326",
    "8": "13020110304142331304051636454433", "9": "1636454130100102 021343",
    ".": "0606", ":": "0202 0505", "!": "0004 0606", "?": "01103041422324 2626",
    ",": "1506", "-": "0333", "+": "0343 2125", "/": "0640", "*": "2125 0244 4204", " ": "",
}  # fmt: skip
STROKES: dict[str, list[Stroke]] = {
    character: [
        [(int(x), int(y)) for x, y in zip(stroke[::2], stroke[1::2], strict=True)]
        for stroke in drawing.split()
    ]
    for character, drawing in _DRAWINGS.items()
}
ADVANCES = {
    character: 2 + max((x for stroke in strokes for x, _ in stroke), default=2)
    for character, strokes in STROKES.items()
} | {"1": 6}  # as wide as the other digits, so that a running clock keeps still


def text_width(text: str) -> int:
    return sum(ADVANCES[character] for character in drawable(text))


def drawable(text: str) -> str:
    """A saved name may have been edited to hold anything."""
    return "".join(character if character in STROKES else "?" for character in text.upper())
