"""Makes a double click act only once, except on things that are meant to be clicked repeatedly.

Otherwise the second click would repeat the action, or press whatever the first click had opened. A
*taker* is a widget, or a part of a `Drawing`, that wants both clicks. A taker has an attribute
`takes_double_clicks` that is true.
"""

from typing import NamedTuple

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.geometry import Offset

from mastermind_tui.ui.widgets.drawing import Drawing

_COLUMNS_A_HAND_MAY_SLIP = 1


class _Click(NamedTuple):
    button: int
    spot: Offset
    time: float
    taker: object  # What was clicked, if it takes double clicks. Otherwise it is None.


class DoubleClicks:
    """Picks out the second click of a double click, so that it can be dropped."""

    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._last_click: _Click | None = None  # The latest one that was not dropped.
        self._press_was_dropped = False

    def drops(self, event: events.Event) -> bool:
        """Take note of the event, and return whether it should be dropped.

        Call this once for every input event, in order, since the answer depends on earlier events.
        """
        if isinstance(event, events.MouseDown):
            return self._drops_press(event)
        if isinstance(event, events.MouseUp):
            return self._drops_release(event)
        # After a key or a paste, the next click is not part of a double click.
        if not isinstance(event, events.MouseEvent):
            self._last_click = None
        return False

    def _drops_press(self, press: events.MouseDown) -> bool:
        """Whether to drop the press. A press that is kept is remembered as a first click."""
        self._press_was_dropped = self._is_unwanted_second_click(press)
        if not self._press_was_dropped:
            spot = press.screen_offset
            self._last_click = _Click(press.button, spot, press.time, self._taker_at(spot))
        return self._press_was_dropped

    def _drops_release(self, release: events.MouseUp) -> bool:
        """Take note of a release, and return True if it must be dropped because its press was."""
        if self._press_was_dropped:
            self._press_was_dropped = False
            return True
        # The time allowed for a second click runs from the release of the first.
        if self._last_click is not None:
            self._last_click = self._last_click._replace(time=release.time)
        return False

    def _is_unwanted_second_click(self, press: events.MouseDown) -> bool:
        first = self._last_click
        if first is None or press.button != first.button:
            return False
        shift = press.screen_offset - first.spot
        is_near = shift.y == 0 and abs(shift.x) <= _COLUMNS_A_HAND_MAY_SLIP
        is_soon = press.time - first.time <= self._app.CLICK_CHAIN_TIME_THRESHOLD
        if not (is_near and is_soon):
            return False
        # This is a second click. It is wanted only if the first click hit a taker, and the same
        # taker is still at that spot.
        is_wanted = first.taker is not None and self._taker_at(first.spot) == first.taker
        return not is_wanted

    def _taker_at(self, spot: Offset) -> object:
        """The widget or the drawn thing at this spot if it takes double clicks, or else None."""
        try:
            widget, region = self._app.get_widget_at(*spot)
        except NoWidget:
            return None
        target: object = widget
        if isinstance(widget, Drawing):
            target = widget.target_at(spot - region.offset)
        return target if getattr(target, "takes_double_clicks", False) else None
