"""Workarounds for single widgets."""

from textual import events
from textual.binding import Binding
from textual.widget import Widget
from textual.widgets import Input


def measure_again(widget: Widget) -> None:
    """Make Textual work out the heights of the widget and its parent again.

    Textual caches a widget's height, and normally works it out again only when the width changes.
    The cached height is therefore stale after a change to a limit such as `max-height`.
    """
    widget.refresh(layout=True)
    if isinstance(widget.parent, Widget):
        widget.parent.refresh(layout=True)


def time_now() -> float:
    """The current time on the clock that stamps input events.

    Textual keeps that clock private, so the time is read from a newly made event.
    """
    return events.Event().time


class TextField(Input):
    """An input field with the Alt keys of a shell, which lets its screen handle pasted text."""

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
