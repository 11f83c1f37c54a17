"""Hooks that could not be called are refused at the start: a traceback would not show them."""

from inspect import iscoroutinefunction, isgeneratorfunction, signature

from vconsole.errors import StateError
from vconsole.runtime.diagnostics.source import declared_at, placed

from ..cart import Cart

_HOOKS = {
    name: list(signature(hook).parameters)
    for name, hook in vars(Cart).items()
    if callable(hook) and not name.startswith("_") and hasattr(hook, "__code__")
}


def checked_hooks(cart: type[Cart]) -> set[str]:
    """The names of the hooks that the cart defines."""
    blank = cart()
    for name, parameters in _HOOKS.items():
        hook = getattr(blank, name)
        try:
            given = signature(hook).bind(*parameters[1:]).arguments
        except (TypeError, ValueError):
            fault = "has the wrong parameters"
        else:
            if iscoroutinefunction(hook) or isgeneratorfunction(hook):
                fault = "would never run, since it is async or yields"
            elif name == "update" and "screen" in given:
                fault = "is given the system, and only draw the screen"
            else:
                continue
        cure = f"write `def {name}({', '.join(parameters)}):`"
        raise StateError(placed(f"{cart.__name__}.{name} {fault}: {cure}", declared_at(cart, name)))
    return {name for each in cart.__mro__ if each is not Cart for name in vars(each)}
