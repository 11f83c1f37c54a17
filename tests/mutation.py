"""Damage that gets past a checksum, for fuzzing the readers of stored files."""

import msgspec
from hypothesis import strategies as st

JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**64 - 1)
    | st.integers(-2, 300)
    | st.floats()
    | st.text(max_size=5)
    | st.binary(max_size=9),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=3,
)


def mutated(value, data):
    """Replaces one part, also inside bytes that are themselves MessagePack."""
    if isinstance(value, bytes) and value[:1] and value[0] >> 4 == 8:
        return msgspec.msgpack.encode(mutated(msgspec.msgpack.decode(value), data))
    if isinstance(value, (dict, list)) and value and data.draw(st.integers(0, 9)):
        key = data.draw(
            st.sampled_from(list(value if isinstance(value, dict) else range(len(value))))
        )
        value[key] = mutated(value[key], data)
        return value
    return data.draw(st.integers(-2, 70000) | JUNK)
