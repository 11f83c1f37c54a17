import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the user's real saves."""
    monkeypatch.setenv("VCONSOLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
