from contextlib import ExitStack, closing

import pytest

from tests.console.shell.driver import Driver
from vconsole.host.desktop.windowed import WindowedDesktop
from vconsole.shell.frame_loop import FrameLoop


@pytest.fixture
def loop_of(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    with ExitStack() as stack:

        def loop_of(cart=None):
            host, driver = stack.enter_context(closing(WindowedDesktop(1))), Driver(cart)
            loop = FrameLoop(host, driver.shell)
            host.start_gamepads()
            host.on_stall = lambda: loop.advance(1, 0)
            return loop, driver

        yield loop_of
