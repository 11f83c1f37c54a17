"""Finds what a cart's game can import, without running it, and refuses what the page lacks."""

import ast
import importlib.util
import sys
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from ...errors import ConsoleError
from ...runtime.diagnostics.source import nodes_of
from .cache import Files
from .library import BUILT_IN, RARE

_IMPORTERS = ("import_module", "__import__")
_NOT_THE_GAME = ("tests", "tools", "fuzz.py", "conftest.py")
_NEVER_TRUE = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")
_CATCH_IMPORTS = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
_OURS = ("vconsole", "vbios", "vcarts")


@dataclass(frozen=True)
class Import:
    module: str
    place: str
    needed: bool
    """False if it is a guess, or the cart is ready to do without it."""


def imports_of(files: Files, entry: str) -> list[Import]:
    """Those from outside the cart, in `entry` and in each module that it leads to."""
    found, waiting, trees = [], [entry], {}
    while waiting:
        if (name := waiting.pop()) in trees or name not in files:
            continue
        trees[name] = nodes_of(files[name])  # none if it is faulty, which the trial reports
        for module, line, needed in _imports(trees[name][:1]):
            if module == "*":
                waiting += [each for each in files if _may_be_game(each)]
            elif module.startswith("."):
                waiting += _paths(name, module)
            else:
                found.append(Import(module, f"{name}, line {line}", needed))
    nodes = [node for tree in trees.values() for node in tree]
    return found + [Import(module, "", False) for module in _implied(nodes)]


def check_imports(cart: str, imports: list[Import], page: Collection[str]) -> None:
    """`page` has the name of each module that has a file there."""
    lacking: dict[str, str] = {}
    for each in imports:
        if each.needed and (module := _lacking(each.module, page)):
            lacking.setdefault(module, each.place)
    if lacking:
        lines = [f"\n  {place}: {module}" for module, place in lacking.items()]
        raise ConsoleError(
            f"cannot export {cart}: it imports what a web page lacks{''.join(lines)}\n"
            "The page has vbios, numpy, msgspec and most of the standard library"
        )


def _lacking(module: str, page: Collection[str]) -> str:
    """After the first part of a name may come what is no module, as in `os.path` or `math.pi`."""
    top, *rest = module.split(".")
    if top not in page:
        known = top in BUILT_IN or (top.startswith("_") and top in sys.stdlib_module_names)
        return "" if known else top
    name = top
    for part in rest if top in (*_OURS, "numpy") else ():
        if (name := f"{name}.{part}") not in page:
            return name if _is_module_here(name) else ""
    return ""


def _is_module_here(name: str) -> bool:
    try:
        return importlib.util.find_spec(name) is not None
    except ImportError:
        return False


def _imports(roots: list[ast.AST]) -> Iterator[tuple[str, int, bool]]:
    """A name that is worked out as the cart runs is "*"."""
    waiting = [(root, True) for root in roots]
    while waiting:
        node, needed = waiting.pop()
        yield from ((name, getattr(node, "lineno", 0), needed) for name in _named(node))
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.If) and _is_never_true(node.test):
            children = [*node.orelse]
        guarded = _guarded(node)
        waiting += [(child, needed and child not in guarded) for child in reversed(children)]


def _is_never_true(test: ast.expr) -> bool:
    small = all(count < 8 for count, _ in enumerate(ast.walk(test)))
    return small and ast.unparse(test) in _NEVER_TRUE


def _named(node: ast.AST) -> list[str]:
    match node:
        case ast.Import(names):
            return [each.name for each in names]
        case ast.ImportFrom(module, names, level):
            start = "." * level + (f"{module}." if module else "")
            return [start + each.name for each in names]
        case ast.Call(function, [first, *_]) if _last_name(function) in _IMPORTERS:
            return [str(first.value) if isinstance(first, ast.Constant) else "*"]
    return []


def _guarded(node: ast.AST) -> list[ast.stmt]:
    """The statements in a node whose ImportError it catches."""
    caught: list[ast.AST] = []
    if isinstance(node, ast.Try):
        quiet = (each for each in node.handlers if not isinstance(each.body[-1], ast.Raise))
        caught = [each.type or ast.Name("BaseException") for each in quiet]
    elif isinstance(node, ast.With):
        calls = (each.context_expr for each in node.items)
        caught = [each for each in calls if _last_name(getattr(each, "func", each)) == "suppress"]
    names = {_last_name(part) for each in caught for part in ast.walk(each)}
    return getattr(node, "body", []) if names & _CATCH_IMPORTS else []


def _last_name(node: ast.AST) -> str:
    return str(getattr(node, "id", getattr(node, "attr", "")))


def _may_be_game(name: str) -> bool:
    parts = name.split("/")
    tested = parts[-1].startswith("test_") or any(part in _NOT_THE_GAME for part in parts)
    return name.endswith(".py") and not tested


def _paths(importer: str, module: str) -> Iterator[str]:
    """Each file that a relative import may run."""
    path, name = PurePosixPath(importer), module.lstrip(".")
    for _ in range(len(module) - len(name)):
        path = path.parent
    for part in name.split("."):
        yield from (str(path / "__init__.py"), str(path / f"{part}.py"))
        path /= part
    yield str(path / "__init__.py")


def _implied(nodes: list[ast.AST]) -> Iterator[str]:
    """Rare modules that load with no import statement: as `np.random`, or by a computed name."""
    aliases = [each for each in nodes if isinstance(each, ast.alias) and each.name == "numpy"]
    numpy = {"numpy", *(each.asname for each in aliases)}
    parts = {id(node.value): node.attr for node in nodes if isinstance(node, ast.Attribute)}
    every = [name for name in RARE if name.startswith("numpy.")]
    for node in nodes:
        if isinstance(node, ast.Name | ast.Attribute) and _last_name(node) in numpy:
            yield from [f"numpy.{parts[id(node)]}"] if id(node) in parts else every
        elif isinstance(node, ast.ImportFrom) and node.module == "numpy":
            yield from every if node.names[0].name == "*" else ()
    if any(_named(node) == ["*"] for node in nodes):
        yield from RARE
