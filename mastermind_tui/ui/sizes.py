"""Fits a screen to the window whenever that changes."""

from textual import events
from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Static

from mastermind_tui.ui.actions import QUIT
from mastermind_tui.ui.widgets.buttons import KeyButton
from mastermind_tui.ui.widgets.following import Follower
from mastermind_tui.ui.window import window_of

_SMALLEST = Size(34, 12)
_QUITS = (QUIT.binding.action, QUIT.runs)
_WAYS_OUT = ("ctrl+c", "ctrl+q", "ctrl+z")


def fit_window(screen: Screen[object]) -> None:
    """Brings the screen's classes, and all that follows a model, up to the window's size."""
    covered = _is_too_small(screen.app.size)
    screen.update_classes(window_of(screen).classes | {"-covered": covered})
    screen.query(KeyButton).refresh(layout=True)
    for follower in reversed(screen.walk_children(with_self=True)):
        if isinstance(follower, Follower):
            follower.model_changed()
    covers = screen.query_children(TooSmall)
    if not covered:
        for cover in covers:
            cover.remove()
    elif not covers:
        screen.app.capture_mouse(None)  # A drag ends here, since its release will be dropped.
        screen.mount(TooSmall(f"Too small. Mastermind needs {_SMALLEST.width}×{_SMALLEST.height}."))


def acts_unseen(event: events.Event, screen: Screen[object]) -> bool:
    """Whether input would act behind the cover. A key that only leaves the game still may."""
    if not _is_too_small(screen.app.size):
        return False
    if not isinstance(event, events.Key):
        return True
    bound = screen.active_bindings.get(event.key)
    return not (event.key in _WAYS_OUT or (bound and bound.binding.action in _QUITS))


def _is_too_small(size: Size) -> bool:
    return size.width < _SMALLEST.width or size.height < _SMALLEST.height


class TooSmall(Static):
    """Covers a screen while the window is below the smallest size."""

    DEFAULT_CSS = """
    TooSmall {
        layer: cover;
        dock: top;
        width: 100%;
        height: 100%;
        content-align: center middle;
        text-align: center;
        background: $background;
    }
    """
