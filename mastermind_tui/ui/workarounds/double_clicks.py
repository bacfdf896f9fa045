"""Makes a double click act once, except on what is meant to be clicked again and again."""

from typing import NamedTuple

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.geometry import Offset

from mastermind_tui.ui.widgets.drawing import Drawing


class _Click(NamedTuple):
    spot: Offset
    target: object  # What was pressed, if it takes a second click.
    time: float


class DoubleClicks:
    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._first: _Click | None = None
        self._dropping = False

    def drops(self, event: events.Event) -> bool:
        """Whether to drop the event as a second click. It must see all input, in order."""
        if isinstance(event, events.MouseDown):
            self._dropping = self._is_doubled(event)
            if not self._dropping:
                spot = event.screen_offset
                self._first = _Click(spot, self._target_at(spot), event.time)
            return self._dropping
        if isinstance(event, events.MouseUp):
            dropped, self._dropping = self._dropping, False
            if self._first and not dropped:
                self._first = self._first._replace(time=event.time)
            return dropped
        # After a key, the next click is not part of a double click.
        if not isinstance(event, events.MouseEvent):
            self._first = None
        return False

    def _is_doubled(self, press: events.MouseDown) -> bool:
        if self._first is None:
            return False
        spot, target, time = self._first
        across, down = press.screen_offset - spot
        return (
            press.time - time <= self._app.CLICK_CHAIN_TIME_THRESHOLD
            and abs(across) <= 1  # A hand may slip by one column.
            and down == 0
            and (target is None or self._target_at(spot) != target)
        )

    def _target_at(self, spot: Offset) -> object:
        """What is there, if it `takes_double_clicks`: a widget, or a thing that a widget draws."""
        try:
            widget, region = self._app.get_widget_at(*spot)
        except NoWidget:
            return None
        part = widget.target_at(spot - region.offset) if isinstance(widget, Drawing) else widget
        return part if getattr(part, "takes_double_clicks", False) else None
