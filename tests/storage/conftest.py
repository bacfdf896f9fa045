import pytest

from mastermind_tui.storage import database


@pytest.fixture
def impatient(monkeypatch):
    """A lock is given up on at once."""
    monkeypatch.setattr(database, "_TIMEOUT", 0)
    monkeypatch.setattr(database, "_TIMEOUT_AFTER_TROUBLE", 0)
