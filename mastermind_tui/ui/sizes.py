"""The classes by which a screen's CSS knows the size of the window."""

from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Static

from mastermind_tui.ui.widgets.buttons import KeyButton
from mastermind_tui.ui.widgets.following import LiveText

_SMALLEST = Size(34, 12)


def size_classes(size: Size) -> dict[str, bool]:
    """Unlike Textual's breakpoints they add up: a huge window is wide too."""
    return {
        "-narrow": size.width < 78,
        "-wide": size.width >= 78,
        "-huge": size.width >= 120,
        "-cramped": size.height < 16,
        "-short": size.height < 22,
        "-high": size.height >= 22,
        "-tall": size.height >= 38,
    }


def fit_window(screen: Screen[object]) -> None:
    """Bring the screen's classes, and the words that depend on them, up to the window's size."""
    size, before = screen.app.size, screen.classes
    screen.update_classes(size_classes(size))
    if screen.classes != before:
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
