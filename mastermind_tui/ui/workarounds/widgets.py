"""Workarounds for single widgets."""

from textual import events
from textual.binding import Binding
from textual.widget import Widget
from textual.widgets import Input


def measure_again(widget: Widget) -> None:
    """Lay it out afresh: Textual caches a height by the width alone, even if it has a limit."""
    for container in (widget, widget.parent):
        if isinstance(container, Widget):
            container.refresh(layout=True)


def time_now() -> float:
    """The time on the clock that stamps input events, which Textual keeps private."""
    return events.Event().time


class TextField(Input):
    """An input with a shell's Alt keys. It leaves a paste to its screen, which gets every line."""

    BINDINGS = [
        Binding("alt+b,alt+left", "cursor_left_word"),
        Binding("alt+f,alt+right", "cursor_right_word"),
        Binding("alt+backspace,ctrl+backspace", "delete_left_word"),  # Textual's deletes rightward
        Binding("alt+d,alt+delete", "delete_right_word"),
    ]

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
