"""Tiled's XML files in the shape of its JSON ones, so that one reader serves both."""

import re
from typing import Any
from xml.etree.ElementTree import Element, fromstring

import msgspec

from ...errors import ConsoleError

Json = dict[str, Any]

_TEXTS = {"name", "type", "class", "source", "template", "version", "tiledversion", "trans"}
_LAYERS = {"layer": "tilelayer"} | {tag: tag for tag in ("objectgroup", "imagelayer", "group")}
_LISTS = {"object": "objects", "tile": "tiles", "tileset": "tilesets"}


def document(text: str) -> Json:
    """A map, tileset or template in either form."""
    if not text.lstrip().startswith("<"):
        return msgspec.json.decode(text, type=Json)
    if "<!ENTITY" in text or "<!ATTLIST" in text:
        raise ConsoleError("it declares XML entities or attributes, which Tiled never does")
    root = fromstring(text.lstrip())
    found = _converted(root)
    if root.tag == "template":
        return {"object": found["objects"][0], "tileset": found.get("tilesets", [None])[0]}
    return found


def _attributes(element: Element) -> Json:
    return {key: text if key in _TEXTS else _number(text) for key, text in element.items()}


def _number(text: str) -> object:
    if re.fullmatch(r"-?\d+", text):
        return int(text)
    return float(text) if re.fullmatch(r"-?\d+(\.\d*)?(e[-+]?\d+)?", text) else text


def _converted(element: Element) -> Json:
    found = _attributes(element)
    for child in element:
        if child.tag in _LAYERS:
            found.setdefault("layers", []).append(_converted(child) | {"type": _LAYERS[child.tag]})
        elif child.tag in _LISTS:
            found.setdefault(_LISTS[child.tag], []).append(_converted(child))
        else:
            found |= _part(child)
    return found


def _part(element: Element) -> Json:
    match element.tag:
        case "properties":
            return {"properties": [_property(each) for each in element]}
        case "image":
            if element.find("data") is not None:
                raise ConsoleError("a picture is embedded in it: save that as a file")
            return {"image": element.get("source"), "transparentcolor": element.get("trans")}
        case "data":
            chunks = [_attributes(each) | _data(each) for each in element.findall("chunk")]
            return dict(element.attrib) | ({"chunks": chunks} if chunks else _data(element))
        case "animation":
            return {"animation": [_attributes(each) for each in element]}
        case "polygon" | "polyline":
            points = (each.split(",") for each in element.get("points", "").split())
            return {element.tag: [{"x": float(x), "y": float(y)} for x, y in points]}
        case "text":
            return {"text": {"text": element.text or ""}}
    return {"tileoffset": _attributes(element)} if element.tag == "tileoffset" else {}


def _data(element: Element) -> Json:
    tiles = [int(each.get("gid", 0)) for each in element.findall("tile")]
    return {"data": tiles or (element.text or "").strip()}


def _property(element: Element) -> Json:
    kind, text = element.get("type", "string"), element.get("value", element.text or "")
    value: object = text
    if kind == "class":
        value = {each["name"]: each["value"] for each in map(_property, element.findall("*/*"))}
    elif kind == "list":
        value = [_property(each)["value"] for each in element]
    elif kind in ("int", "object", "float"):
        value = float(text) if kind == "float" else round(float(text))
    elif kind == "bool":
        value = text in ("true", "1")
    return {"name": element.get("name", ""), "type": kind, "value": value}
