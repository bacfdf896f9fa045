"""Lets only the left mouse button press things. Textual's widgets answer to every button."""

from textual import events
from textual.app import App
from textual.errors import NoWidget

from mastermind_tui.ui.widgets.drawing import Drawing

_LEFT = 1
_RIGHT = 3


class MouseButtons:
    """Picks out the clicks that should be ignored.

    Only left clicks are kept, with one exception. A right click on a `Drawing`, such as the board,
    is kept too, because it cycles the clicked item backwards.
    """

    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._right_is_down_on_drawing = False

    def drops(self, event: events.Event) -> bool:
        """Take note of the event, and return whether it should be dropped.

        Call this once for every input event, in order, since the answer depends on earlier events.
        """
        if not isinstance(event, events.MouseDown | events.MouseUp):
            return False
        if event.button == _LEFT:
            return False
        if event.button != _RIGHT:
            return True
        # A right press is kept only on a drawing. Its release is then kept or dropped with it,
        # even if the pointer has moved since.
        if isinstance(event, events.MouseDown):
            self._right_is_down_on_drawing = self._is_on_drawing(event)
        return not self._right_is_down_on_drawing

    def _is_on_drawing(self, press: events.MouseDown) -> bool:
        try:
            widget, _ = self._app.get_widget_at(*press.screen_offset)
        except NoWidget:
            return False
        return isinstance(widget, Drawing)
