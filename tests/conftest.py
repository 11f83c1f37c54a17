from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from hypothesis import settings

from vconsole.host.desktop import store

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the user's real saves and loudspeakers."""
    monkeypatch.setenv("VCONSOLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return tmp_path / "home"


class PromptWorker(ThreadPoolExecutor):
    def submit(self, job):
        future = super().submit(job)
        wait([future])
        return future


@pytest.fixture(autouse=True)
def prompt_disk(monkeypatch):
    """A test plays five seconds in an instant, so an autosave ends before the next tick."""
    monkeypatch.setattr(store, "ThreadPoolExecutor", PromptWorker)
