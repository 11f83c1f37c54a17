"""Turns a model into inks: a depth buffer of four samples to a pixel, light, and outlines."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ... import ramps
from ...formats import Pixels
from ..banking import Anchored
from .model import Model, rotation
from .paints import Paint
from .shapes import Floats, unit

Whole = NDArray[np.int64]

SLANT = 35
_LIGHT = unit(np.array([-0.55, -0.62, 0.58]))
"""In the picture's axes: right, down, and towards the viewer."""
_GLINT = unit(_LIGHT + np.array([0, 0, 1]))
_FAR = -1000.0
_MARGIN = 3
_INDEX_BITS = 24
_AIR = Paint(ramps.GREY, 0, weight=0.95, outlined=False)
_NEIGHBOURS = ((0, 1), (1, 0), (0, -1), (-1, 0))


class _Image(NamedTuple):
    paint: Whole
    shade: Floats
    depth: Floats


class Camera:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._paints = list(dict.fromkeys([_AIR, *(part.paint for part in model.parts)]))
        self._traits = Paint(*np.array(self._paints, float).T)._asdict()
        points = np.concatenate([part.points for part in model.parts])
        # The ground, or the water, hides whatever sinks into it.
        shown = points[:, 2] >= 0
        self._points = np.ascontiguousarray(points[shown].T)
        self._normals = np.concatenate([part.normals for part in model.parts])[shown]
        self._paint = np.repeat(
            [self._paints.index(part.paint) for part in model.parts],
            [len(part.points) for part in model.parts],
        )[shown]

    def shoot(self, heading: float, slant: float = SLANT) -> Anchored:
        """The figure facing `heading` degrees clockwise from north, seen from `slant` above."""
        view = (rotation(1, 2, slant) @ rotation(1, 0, heading))[[0, 2, 1]] * [[1], [-1], [-1]]
        places = (view * self._model.zoom) @ self._points
        corner = np.floor(places[:2].min(1)) - _MARGIN - 0.5
        image = self._vote(self._sample(places, corner, view))
        pixels = self._ink(image)
        for paint, point, width, height in self._model.dots:
            x, y, depth = view @ point * self._model.zoom - (*corner, 0)
            if not (0 <= y < len(pixels) and 0 <= x < pixels.shape[1]) or point[2] < 0:
                continue
            if depth + 1.1 > image.depth[int(y), int(x)] > _FAR:
                left, top = int(x - width / 2 + 0.5), int(y - height / 2 + 0.5)
                ink = ramps.ink(paint.ramp, round(paint.shade))
                pixels[top : top + height, left : left + width] = ink
        return pixels, int(-corner[0]), int(-corner[1])

    def _sample(self, places: Floats, corner: Floats, view: Floats) -> _Image:
        x, y = ((places[:2] - corner[:, None]) * 2).astype(np.int64)
        width, height = (int(axis.max()) // 2 + 1 + _MARGIN for axis in (x, y))
        # Depth goes above the point's number, so the greatest key names the nearest point.
        keys = ((places[2] - _FAR) * 64).astype(np.int64) << _INDEX_BITS | np.arange(len(x))
        buffer = np.zeros(4 * width * height, np.int64)
        np.maximum.at(buffer, y * 2 * width + x, keys)
        nearest = buffer.reshape(height, 2, width, 2).swapaxes(1, 2).reshape(height, width, 4)
        hit = nearest > 0
        seen = nearest[hit] & (1 << _INDEX_BITS) - 1
        image = _Image(np.zeros_like(nearest), np.zeros(hit.shape), np.full(hit.shape, _FAR))
        image.paint[hit] = self._paint[seen]
        image.shade[hit] = self._light(self._paint[seen], unit(self._normals[seen] @ view.T))
        image.depth[hit] = places[2, seen]
        return image

    def _light(self, paint: Whole, normals: Floats) -> Floats:
        normals = normals * np.where(normals[:, 2:] < 0, -1, 1)
        lit = np.maximum(normals @ _LIGHT, -0.15) * 1.75 - 0.8
        glint = np.maximum(normals @ _GLINT, 0) ** 36
        # Metal mirrors a bright sky, a dark horizon, and light from the ground.
        mirrored = np.interp(
            normals[:, 1] + 0.45 * normals[:, 0],
            (-1, -0.15, 0.1, 0.45, 0.9),
            (0, 0.5, -1, -0.3, 1.3),
        )
        shade, contrast, gloss, metal = (
            self._traits[name][paint] for name in ("shade", "contrast", "gloss", "metal")
        )
        return np.asarray(shade + contrast * lit + gloss * glint + metal * mirrored)

    def _vote(self, samples: _Image) -> _Image:
        """Each pixel takes one paint, so that ramps never blend."""
        alike = samples.paint[..., None] == samples.paint[..., None, :]
        winner = (alike.sum(3) * self._traits["weight"][samples.paint]).argmax(2)
        paint = np.take_along_axis(samples.paint, winner[..., None], 2)
        own = samples.paint == paint
        shade, depth = ((values * own).sum(2) / own.sum(2) for values in samples[1:])
        return _Image(paint[..., 0], shade, depth)

    def _ink(self, image: _Image) -> Pixels:
        ramp = self._traits["ramp"][image.paint].astype(np.int64)
        outlined = self._traits["outlined"][image.paint] > 0
        solid = np.where(outlined, image.depth, _FAR)
        zoom = self._model.zoom
        # A line parts a limb from what is behind it, and each part shades those beneath it.
        step = np.max([np.roll(solid, shift, (0, 1)) for shift in _NEIGHBOURS], 0) - image.depth
        gloom = np.clip((step - 1.9 - 0.4 * zoom) * 1.6, 0, 3.4)
        reach = range(1, round(zoom * 1.5) + 1) if zoom > 1.6 else range(0)
        for far in reach:
            above = np.roll(solid, (far, (far + 1) // 2), (0, 1)) - image.depth
            gloom += np.clip((above - far * 1.2) / zoom, 0, 1) * 2.2 / len(reach)
        shade = image.shade - gloom * (self._traits["contrast"][image.paint] > 0)
        inks = np.where(image.paint > 0, 16 * ramp + np.clip(shade.round(), 1, 15), 0)
        for shift in _NEIGHBOURS:
            edge = np.roll(np.where(outlined, 16 * ramp + 1 + (min(shift) < 0), 0), shift, (0, 1))
            inks = np.where(inks > 0, inks, edge)
        return inks.astype(np.uint8)
