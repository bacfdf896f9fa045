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


def accepts_input(event: events.Event, screen: Screen[object]) -> bool:
    """Whether the screen should act on this key, paste or click.

    In too small a window the screen is covered, and accepts only the keys that leave the game.
    """
    if _is_too_small(screen.app.size):
        return isinstance(event, events.Key) and _leaves_game(event.key, screen)
    return True


def _leaves_game(key: str, screen: Screen[object]) -> bool:
    """Whether the key quits or suspends at once, with nothing to ask first."""
    if key in _KEYS_THAT_LEAVE:
        return True
    if key == QUIT.key and isinstance(screen, HasActions):
        # A screen whose game is not saved gives this key an action of its own, which asks first.
        usable_actions = [action for action in screen.ACTIONS if action.when(screen)]
        return any(action.runs == QUIT.runs for action in usable_actions)
    return False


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
