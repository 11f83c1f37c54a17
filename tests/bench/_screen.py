"""An X server for the benchmarks that open a window."""

import os
import subprocess
import tempfile
from contextlib import contextmanager


@contextmanager
def virtual_screen():
    """Gives the environment for it. It is so small that our window is 640 pixels wide."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "700x560x24"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server,
        tempfile.TemporaryDirectory() as home,
    ):
        try:
            yield os.environ | {
                "DISPLAY": f":{int(server.stdout.readline())}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_AUDIODRIVER": "dummy",
                "VCONSOLE_HOME": home,
                "PYTHONDONTWRITEBYTECODE": "",  # an installed package has bytecode
                "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            }
        finally:
            server.terminate()
