"""Tells an Alt key from Escape and a key. A terminal sends the same bytes for both."""

from textual import events
from textual.screen import Screen
from textual.widgets import Input


class EscapeAndKey(events.InputEvent):
    """Escape, and a key that arrived together with it."""

    def __init__(self, escape: events.Key, key: events.Key) -> None:
        super().__init__()
        self.escape, self.key = escape, key

    def keys_on(self, screen: Screen[object]) -> list[events.Key]:
        """One Alt key where there is text to edit, and to lose. Elsewhere Alt has no use."""
        if screen.query(Input):
            return [events.Key(f"alt+{self.key.key}", None)]
        return [self.escape, self.key]
