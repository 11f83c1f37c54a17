"""Shrinks a failing list of steps by delta debugging, which beats Hypothesis on flat lists."""

from collections.abc import Callable

from ..runtime.contract.steps import Run, Step


def shrink(steps: list[Step], fails: Callable[[list[Step]], bool]) -> list[Step]:
    """`fails` may start saying False to everything, when it has had enough."""
    while True:
        smaller = _shorten_runs(_drop_chunks(_drop_kinds(steps, fails), fails), fails)
        if smaller == steps:
            return steps
        steps = smaller


def merged(steps: list[Step]) -> list[Step]:
    result: list[Step] = []
    for step in steps:
        if isinstance(step, Run) and result and isinstance(result[-1], Run):
            result[-1] = Run(result[-1].ticks + step.ticks)
        else:
            result.append(step)
    return result


def _drop_kinds(steps: list[Step], fails: Callable[[list[Step]], bool]) -> list[Step]:
    """Removes every copy of one step at once, which leaves the timing as it was."""
    for unwanted in dict.fromkeys(step for step in steps if not isinstance(step, Run)):
        candidate = merged([step for step in steps if step != unwanted])
        if fails(candidate):
            steps = candidate
    return steps


def _drop_chunks(steps: list[Step], fails: Callable[[list[Step]], bool]) -> list[Step]:
    size = len(steps)
    while size:
        start = len(steps) - size
        while start > -size:
            candidate = merged(steps[: max(start, 0)] + steps[start + size :])
            if len(candidate) < len(steps) and fails(candidate):
                steps = candidate
            start = min(start, len(steps)) - size
        size = size // 2 if size > 4 else size - 1
    return steps


def _shorten_runs(steps: list[Step], fails: Callable[[list[Step]], bool]) -> list[Step]:
    for place, step in enumerate(steps):
        low, high = 1, step.ticks if isinstance(step, Run) else 1
        while low < high:
            middle = (low + high) // 2
            candidate = [*steps[:place], Run(middle), *steps[place + 1 :]]
            if fails(candidate):
                steps, high = candidate, middle
            else:
                low = middle + 1
    return steps
