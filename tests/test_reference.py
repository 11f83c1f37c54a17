"""Each call in docs/api.md is spelt as the code has it."""

import inspect
import re

import vbios
import vconsole
from tests.support import ROOT
from vconsole.testing import fuzz


def spellings():
    """Every public callable's parameters by its name, with a * before those that must be named."""
    system = vconsole.Console("linewars")._core.program._system
    devices = (system.keyboard, system.mouse, system.sound, system.settings, system.pads[0])
    classes = (vbios.Cart, vbios.Screen, vbios.TileMap, vbios.Font, vconsole.Console)
    classes += (vbios.Animation, vbios.Box, vbios.Camera, vbios.graphics.maps.MapFile)
    found = [("fuzz", fuzz), ("Console", vconsole.Console), ("Machine", vconsole.Machine)]
    for owner in (vbios, system, *devices, *classes):
        found += [(name, getattr(owner, name, None)) for name in dir(owner) if name[0] != "_"]
    known = {}
    for name, each in found:
        if callable(each) and not name.endswith("Error") and name != "Local":
            words = []
            for part in inspect.signature(each).parameters.values():
                words += ["*"] * (part.kind is part.KEYWORD_ONLY and "*" not in "".join(words))
                if part.name != "self" and part.name[0] != "_":
                    optional = "=" * (part.default is not part.empty)
                    words.append("*" * (part.kind is part.VAR_POSITIONAL) + part.name + optional)
            known.setdefault(name, []).append(words)
    return known


def test_the_signatures_are_true():
    tables = (ROOT / "docs" / "api.md").read_text("utf-8").partition("\n## ")[2]
    calls, known = re.findall(r"(\w+)\(([a-z*][^)]*)?\):?`", tables), spellings()
    wrong = [
        (name, told, known[name])
        for name, told in calls
        if re.findall(r"(?:^|, )([*\w]+=?)", told) not in known[name]
    ]
    assert (wrong, len(calls) > 70) == ([], True)
