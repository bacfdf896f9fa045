"""Apart from the other mends, since Textual's input is slow to import."""

from textual import events
from textual.widgets import Input


class InputWithoutPaste(Input):
    """Leaves a paste to its screen, since Textual's input would keep only the first line."""

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
