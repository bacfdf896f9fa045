"""Mends for single widgets."""

from textual import events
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


class InputWithoutPaste(Input):
    """Leaves a paste to its screen, since Textual's input would keep only the first line."""

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
