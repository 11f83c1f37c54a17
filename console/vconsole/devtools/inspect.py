"""What `vconsole inspect` prints: the fields in a file, or the changes to one of them."""

from collections.abc import Callable
from typing import Any

from ..errors import ConsoleError, unknown
from ..runtime.contract.rom import load_rom
from ..runtime.debugging.rerun import Rerun
from ..runtime.debugging.tracer import Line, tracing
from ..runtime.debugging.values import (
    ABSENT,
    FieldPath,
    Name,
    as_json,
    fingerprint,
    follow,
    keys_of,
    preview,
    spelled,
)
from ..runtime.diagnostics.failure import describe
from ..runtime.diagnostics.source import placed
from ..runtime.stored.envelope import SAVE, Save
from ..runtime.stored.snapshot import SNAPSHOT, Snapshot

Report = dict[str, Any]
MAX_WATCHED_BYTES, MAX_WRITES = 16 << 20, 20


def of_save(data: bytes) -> Report:
    save = SAVE.unpack(data, Save)
    value = as_json(load_rom().stored_value(save.value))
    return {"kind": "save", "state_version": save.state_version, "value": value}


def of_snapshot(data: bytes) -> Report:
    snapshot = SNAPSHOT.unpack(data, Snapshot)
    facts = {"kind": "snapshot", "cart": snapshot.cart, "machine": snapshot.machine.name}
    fields = as_json(load_rom().stored_fields(snapshot.program))
    return facts | {"tick": snapshot.ticks, "fields": fields}


def of_replay(rerun: Rerun, tick: int | None) -> Report:
    _play(rerun, tick, lambda: None)
    cart = rerun.core.program.cart
    return _facts(rerun) | {"fields": {key: as_json(getattr(cart, key)) for key in keys_of(cart)}}


def of_field(start: Callable[[], Rerun], path: FieldPath, tick: int | None) -> Report:
    """One run finds the ticks that change it, and a second traces only those."""
    rerun, changed, size = start(), list[int](), 0
    seen, nearest = fingerprint(_value(rerun, path)), _nearest(rerun, path)

    def look() -> None:
        nonlocal seen, size, nearest
        if nearest[0] < len(path):
            nearest = max(nearest, _nearest(rerun, path), key=lambda each: each[0])
        before, seen = seen, fingerprint(_value(rerun, path))
        if seen != before:
            changed.append(rerun.position)
            if (size := size + len(seen)) > MAX_WATCHED_BYTES:
                raise ConsoleError(
                    f"the changes to {spelled(path)} come to over {MAX_WATCHED_BYTES >> 20} MB by "
                    f"tick {rerun.core.ticks}: watch a part of it, or stop sooner with --tick"
                )

    _play(rerun, tick, look)
    if nearest[0] < len(path):
        raise _missing(path, *nearest)
    again = start()
    changes = [_change(again, path, position) for position in dict.fromkeys(changed)]
    return _facts(rerun) | {"field": spelled(path), "changes": changes}


def _play(rerun: Rerun, tick: int | None, look: Callable[[], None]) -> None:
    first, going = rerun.core.ticks, True
    while going and rerun.core.ticks != tick:
        going = rerun.advance()
        first = max(first, rerun.core.ticks - 1) if rerun.position == 1 else first  # by Continue
        look()
    if tick is not None and rerun.core.ticks != tick:
        ending = "where the cart fails" if rerun.fault else "where it ends"
        raise ConsoleError(
            f"there is no tick {tick}: the replay runs from {first} to {rerun.core.ticks}, {ending}"
        )


def _facts(rerun: Rerun) -> Report:
    core = rerun.core
    facts: Report = {"kind": "replay", "cart": core.cartridge.manifest.name}
    facts |= {"machine": core.machine.name, "tick": core.ticks}
    if rerun.fault:
        failure = describe(rerun.fault)
        facts["fault"] = placed(failure.summary, failure.place)
    if rerun.first_difference is not None:
        facts["first_difference"] = rerun.first_difference
    return facts


def _value(rerun: Rerun, path: FieldPath) -> Any:
    return follow(rerun.core.program.cart, path)


def _nearest(rerun: Rerun, path: FieldPath) -> tuple[int, Any]:
    """How much of the path there is, and the keys on offer at that place."""
    depth = next(n for n in range(len(path), -1, -1) if _value(rerun, path[:n]) is not ABSENT)
    return depth, keys_of(_value(rerun, path[:depth]))[:50]


def _missing(path: FieldPath, depth: int, keys: Any) -> ConsoleError:
    if keys and isinstance(keys[0], Name):
        names = [spelled((*path[:depth], key)) for key in keys]
        return unknown("field", spelled(path[: depth + 1]), names)
    others = f"; it has {preview([*keys])}" if keys and not isinstance(keys, range) else ""
    return ConsoleError(f"{spelled(path[:depth])} never has {spelled(path[depth:][:1])}{others}")


def _change(rerun: Rerun, path: FieldPath, position: int) -> Report:
    rerun.advance_to(position - 1)
    old = _value(rerun, path)
    was, seen, writes = _json(old), fingerprint(old), list[tuple[Line | None, object]]()

    def ran(line: Line | None) -> None:
        nonlocal seen
        before, seen = seen, fingerprint(value := _value(rerun, path))
        if seen != before:
            writes.append((line, preview(value) if keys_of(value) else _json(value)))

    with tracing(rerun.core.cartridge.program.__module__, ran):
        whole = rerun.advance()
    tick = rerun.core.ticks + (not whole and rerun.fault is not None)
    change = {"tick": tick, "old": was, "new": _json(_value(rerun, path))}
    change |= _place(writes[-1][0] if writes else None)
    if len(writes) > 1:
        change["writes"] = [{"new": new} | _place(line) for line, new in writes[-MAX_WRITES:]]
    return change


def _json(value: Any) -> Any:
    return {"$": "absent"} if value is ABSENT else as_json(value)


def _place(line: Line | None) -> Report:
    facts = (line.file, line.number, line.source) if line else (None, None, None)
    return dict(zip(("file", "line", "source"), facts, strict=True))
