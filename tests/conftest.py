import gc
import os
from datetime import datetime

import pytest
from hypothesis import settings

from mastermind_tui.game import clock
from mastermind_tui.storage.store import Store
from tests.reasoning.guard import fail_on_false_threads

fail_on_false_threads()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since some test is nearly always waiting for a terminal."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """Collecting garbage would otherwise take a fifth of the time."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test, and every process that it starts, gets its own data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MASTERMIND_TUI_HOME", str(folder))
    monkeypatch.setenv("COLORTERM", "truecolor")
    # Off here and in those processes, but for the tests of motion.
    monkeypatch.setenv("TEXTUAL_ANIMATIONS", "none")
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "none")
    for name in ("STY", "TMUX", "NO_COLOR", "COLUMNS", "LINES", "TEXTUAL", "TEXTUAL_DRIVER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)  # It hides failures to flush at exit.
    return folder


@pytest.fixture
def store():
    return Store()


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(moment):
        monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat(moment + "+13:00"))

    return set_to
