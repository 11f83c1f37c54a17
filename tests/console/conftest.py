"""A real X server, for the tests that drive the window."""

import os
import queue
import shutil
import subprocess
import threading
import time

import pytest

from tests.support import COMMAND

PATIENCE = 30


@pytest.fixture(scope="session")
def display():
    missing = [tool for tool in ("Xvfb", "xdotool", "setxkbmap") if not shutil.which(tool)]
    if missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1100x800x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


class Session:
    """A vconsole process, its window, and the lines that its cart prints."""

    def __init__(self, command, title="", **options):
        """`title` finds a window that another process opens."""
        self.process = subprocess.Popen(
            [*map(str, command)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **options,
        )
        self.lines, self._environment = queue.Queue(), options.get("env")
        self._reader = threading.Thread(target=self._read)
        self._reader.start()
        sought = ("--name", title) if title else ("--pid", self.process.pid)
        self.window = self.xdotool("search --sync --onlyvisible", *sought).strip()
        self.xdotool("windowfocus --sync", self.window)

    def _read(self):
        for line in self.process.stdout:
            self.lines.put(line.strip())

    def xdotool(self, words, *more):
        command = ["xdotool", *words.split(), *map(str, more)]
        return subprocess.check_output(command, text=True, timeout=PATIENCE, env=self._environment)

    def expect(self, start):
        """Waits for a line that starts so, and returns it."""
        deadline = time.monotonic() + PATIENCE
        while not (line := self.lines.get(timeout=deadline - time.monotonic())).startswith(start):
            pass
        return line

    def wait_for_title(self, words):
        deadline = time.monotonic() + PATIENCE
        while words not in (title := self.xdotool("getwindowname", self.window)):
            assert time.monotonic() < deadline, title
            time.sleep(0.05)

    def end(self):
        """Asks it to close, as the window's button does; returns its status and its stderr."""
        self.process.terminate()
        self.process.wait(PATIENCE)
        self._reader.join()
        with self.process:
            return self.process.returncode, self.process.stderr.read()


@pytest.fixture
def start(display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    monkeypatch.delenv("SDL_VIDEODRIVER", raising=False)
    sessions = []

    def start(*arguments, layout="us"):
        subprocess.run(["setxkbmap", layout], check=True)
        sessions.append(Session([*COMMAND, *arguments]))
        return sessions[-1]

    yield start
    for session in sessions:
        if session.process.returncode is None:
            session.end()
