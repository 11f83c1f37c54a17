"""Small Tiled and LDtk files."""

import io

import numpy as np
from PIL import Image

RED, GREEN, BLUE = [170, 0, 0, 255], [0, 170, 0, 255], [0, 0, 170, 255]


def sheet():
    """Red with a white top right corner, green, blue, and red."""
    pixels = np.array([[RED, GREEN, BLUE, RED]], np.uint8).repeat(8, 0).repeat(8, 1)
    pixels[0, 7] = 255
    Image.fromarray(pixels).save(file := io.BytesIO(), "png")
    return file.getvalue()


def layer(name, rows, more=""):
    cells = ",".join(str(cell) for row in rows for cell in row)
    return (
        f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}" {more}>'
        f'<data encoding="csv">{cells}</data></layer>'
    )


def tmx(body, width, height):
    return f"""<map orientation="orthogonal" width="{width}" height="{height}"
 tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/>
<tile id="0" type="solid"/><tile id="3" type="slope_up"/>
<tile id="1" class="coin"><animation>
<frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation></tile>
</tileset>{body}</map>"""


TMX = tmx(
    layer("Ground", [[0, 2, 4, 1], [1, 1, 1, 1]])
    + '<objectgroup name="Things"><object id="1" name="start" type="hero" x="1" y="2" width="3" '
    'height="4"/></objectgroup>',
    4,
    2,
)
_WALLS = {
    "__identifier": "Walls",
    "__cWid": 2,
    "__cHei": 1,
    "__gridSize": 8,
    "__tilesetDefUid": 2,
    "layerDefUid": 1,
    "intGridCsv": [1, 0],
    "autoLayerTiles": [{"px": [0, 0], "src": [0, 0]}, {"px": [0, 0], "src": [8, 0]}],
    "entityInstances": [
        {
            "__identifier": "Bat",
            "__pivot": [0.5, 1],
            "px": [8, 8],
            "width": 4,
            "height": 6,
            "fieldInstances": [{"__identifier": "hp", "__value": 3}],
        }
    ],
}
LDTK = {
    "defs": {
        "layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "rock"}]}],
        "tilesets": [{"uid": 2, "identifier": "T", "tileGridSize": 8, "relPath": "tiles.png"}],
    },
    "levels": [{"identifier": "Cave", "pxWid": 16, "pxHei": 8, "layerInstances": [_WALLS]}],
}
