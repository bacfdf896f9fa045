"""What lets the first screen show sooner."""

from textual import events
from textual.screen import Screen
from textual.widget import Widget


class QuickScreen(Screen[None]):
    BLANK = True  # it has nothing of its own to render

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        """Textual would style every widget a second time before the first frame."""
        event.refresh_styles = False


class UnseenScreen(Screen[None]):
    """Lies under all other screens, so launch need not wait for it to be laid out."""

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.prevent_default()

    def on_resize(self, event: events.Resize) -> None:
        event.prevent_default().stop()

    def _extend_compose(self, widgets: list[Widget]) -> None:
        """Nor does it need a rack for notifications."""
