"""Mends for single widgets."""

from textual import events
from textual.widget import Widget


def measure_again(widget: Widget) -> None:
    """Textual caches a container's height by its width alone, even if that height has a limit."""
    for container in (widget, widget.parent):
        if isinstance(container, Widget):
            container.refresh(layout=True)


def time_now() -> float:
    """On the clock that stamps input events, which Textual keeps private."""
    return events.Event().time
