"""The yardstick: the least that a Textual app can be."""

from textual.app import App
from textual.widgets import Static


class Bare(App):
    def compose(self):
        yield Static("Ready")

    def on_key(self, event):
        self.query_one(Static).update(f" {event.key} ")


Bare().run()
