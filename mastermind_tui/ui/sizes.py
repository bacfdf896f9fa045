"""Fits a screen to the window whenever that changes."""

from textual import events
from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Static

from mastermind_tui.ui.actions import QUIT, HasActions
from mastermind_tui.ui.widgets.buttons import KeyButton
from mastermind_tui.ui.widgets.following import Follower
from mastermind_tui.ui.window import window_of

_SMALLEST = Size(34, 12)
_KEYS_THAT_LEAVE = ("ctrl+c", "ctrl+q", "ctrl+z")


def fit_window(screen: Screen[object]) -> None:
    """Updates a screen for the window's size, and covers it if the window is too small."""
    is_covered = _is_too_small(screen.app.size)
    screen.update_classes(window_of(screen).classes | {"-covered": is_covered})
    screen.query(KeyButton).refresh(layout=True)  # Their labels depend on the width.
    # Children come before their parents, which may lay themselves out by them.
    for widget in reversed(screen.walk_children(with_self=True)):
        if isinstance(widget, Follower):
            widget.model_changed()
    if is_covered:
        _cover(screen)
    else:
        for cover in screen.query_children(TooSmall):
            cover.remove()


def _cover(screen: Screen[object]) -> None:
    if screen.query_children(TooSmall):
        return
    screen.app.capture_mouse(None)  # A drag ends here, since its release will be dropped.
    screen.mount(TooSmall(f"Too small. Mastermind needs {_SMALLEST.width}×{_SMALLEST.height}."))


def acts_unseen(event: events.Event, screen: Screen[object]) -> bool:
    """Whether this input would act behind the cover. A key that leaves the game does not count."""
    if not _is_too_small(screen.app.size):
        return False
    return not (isinstance(event, events.Key) and _leaves_game(event.key, screen))


def _leaves_game(key: str, screen: Screen[object]) -> bool:
    """Whether the key quits or suspends at once, with nothing to ask first."""
    if key in _KEYS_THAT_LEAVE:
        return True
    if key != QUIT.key or not isinstance(screen, HasActions):
        return False
    # Where a game is not saved, the same key runs another action, which asks.
    return any(action.runs == QUIT.runs and action.when(screen) for action in screen.ACTIONS)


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
