"""A cable inside one process that can be cut."""

from contextlib import contextmanager


@contextmanager
def cut(consoles, carrier=True):
    """All that is sent meanwhile is lost. Without `carrier`, both ends can tell."""
    cables = [console._core.line.cable for console in consoles]
    for cable in cables:

        def receive(most, cable=cable):
            type(cable).receive(cable, most)
            cable.connected = carrier
            return b""

        cable.receive = receive
    try:
        yield
    finally:
        for cable in cables:
            del cable.receive
