"""Workarounds for single widgets."""

from textual import events
from textual.binding import Binding
from textual.widget import Widget
from textual.widgets import Input


def measure_again(widget: Widget) -> None:
    """Lay the widget out afresh.

    Textual caches a height by the width alone, so it misses a change in the height's limit.
    """
    widget.refresh(layout=True)
    if isinstance(widget.parent, Widget):
        widget.parent.refresh(layout=True)


def time_now() -> float:
    """The time on the clock that stamps input events, which Textual keeps private."""
    return events.Event().time


class TextField(Input):
    """An input with a shell's Alt keys. It leaves a paste to its screen, which gets every line."""

    BINDINGS = [
        Binding("alt+b,alt+left", "cursor_left_word"),
        Binding("alt+f,alt+right", "cursor_right_word"),
        # Textual binds these to deleting the word on the right.
        Binding("alt+backspace,ctrl+backspace", "delete_left_word"),
        Binding("alt+d,alt+delete", "delete_right_word"),
    ]

    def on_paste(self, event: events.Paste) -> None:
        """Keep `Input` from inserting the paste's first line, so that the screen gets it all."""
        event.prevent_default()
