"""The buttons with which a player scores the computer's guess."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.widgets import Static

from mastermind_tui.game.model.breaker import QUESTIONS, Awaiting, BreakerModel
from mastermind_tui.ui.widgets.buttons import Button
from mastermind_tui.ui.widgets.following import Follower


class CountPicker(HorizontalGroup, Follower):
    """A button for each answer to one of the two questions."""

    DEFAULT_CSS = """
    CountPicker {
        align-horizontal: center;
        Static { width: 12; }
        &.-asked Static { color: $primary; text-style: bold underline; }
    }
    """

    model: BreakerModel

    def __init__(self, model: BreakerModel, question: int) -> None:
        super().__init__()
        self.model, self._question = model, question
        self._counts = [Button(str(n), focusable=False) for n in range(model.rules.length + 1)]

    def compose(self) -> ComposeResult:
        yield Static(QUESTIONS[self._question].capitalize())
        yield from self._counts

    def model_changed(self) -> None:
        model = self.model
        self.display = model.awaiting is Awaiting.ANSWER and not model.over
        self.set_class(model.asking == self._question, "-asked")
        for count, button in enumerate(self._counts):
            button.set_class(count == model.counts[self._question], "-chosen")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        count = next(n for n, button in enumerate(self._counts) if button is event.button)
        self.model.set_count(self._question, count)
