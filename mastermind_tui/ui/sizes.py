"""Fits a screen to the window whenever that changes."""

from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Static

from mastermind_tui.ui.widgets.buttons import KeyButton
from mastermind_tui.ui.widgets.following import LiveText
from mastermind_tui.ui.window import window_of

_SMALLEST = Size(34, 12)


def fit_window(screen: Screen[object]) -> None:
    """Bring the screen's classes, and the words that depend on them, up to the window's size."""
    size = screen.app.size
    screen.update_classes(window_of(screen).classes)
    screen.query(KeyButton).refresh(layout=True)
    for text in screen.query(LiveText):
        text.model_changed()
    covers = screen.query_children(TooSmall)
    if size.width >= _SMALLEST.width and size.height >= _SMALLEST.height:
        for cover in covers:
            cover.remove()
    elif not covers:
        screen.mount(TooSmall(f"Too small. Mastermind needs {_SMALLEST.width}×{_SMALLEST.height}."))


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
