"""Fits a screen to the window whenever the window's size changes."""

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
    """Updates a screen for the window's size.

    The screen is covered by a message if the window is too small, and is uncovered otherwise.
    """
    is_covered = _is_too_small(screen.app.size)
    screen.update_classes(window_of(screen).classes | {"-covered": is_covered})
    screen.query(KeyButton).refresh(layout=True)  # A button's text depends on the window's width.
    _update_followers(screen)
    if is_covered:
        _cover(screen)
    else:
        for cover in screen.query_children(TooSmall):
            cover.remove()


def _update_followers(screen: Screen[object]) -> None:
    """Updates each widget that shows a model, since what it shows may depend on the window."""
    # Children are updated first, since a parent's layout may depend on its children.
    for widget in reversed(screen.walk_children(with_self=True)):
        if isinstance(widget, Follower):
            widget.model_changed()


def _cover(screen: Screen[object]) -> None:
    """Covers the screen with the message that the window is too small."""
    is_already_covered = bool(screen.query_children(TooSmall))
    if is_already_covered:
        return
    # A covered screen ignores all input, so it would never learn that the mouse button was
    # released. Any drag that is under way is therefore ended now.
    screen.app.capture_mouse(None)
    screen.mount(TooSmall(f"Too small. Mastermind needs {_SMALLEST.width}×{_SMALLEST.height}."))


def acts_unseen(event: events.Event, screen: Screen[object]) -> bool:
    """Whether this input would act on a screen that is covered because the window is too small.

    A key that leaves the game does not count, since the player must always be able to leave.
    """
    if not _is_too_small(screen.app.size):
        return False
    leaves_game = isinstance(event, events.Key) and _leaves_game(event.key, screen)
    return not leaves_game


def _leaves_game(key: str, screen: Screen[object]) -> bool:
    """Whether the key quits or suspends at once, with nothing to ask first."""
    if key in _KEYS_THAT_LEAVE:
        return True
    if key != QUIT.key or not isinstance(screen, HasActions):
        return False
    # On most screens, `q` runs the QUIT action and so quits at once. But on a screen whose game is
    # not saved, `q` runs a different action, which first asks the player to confirm.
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
