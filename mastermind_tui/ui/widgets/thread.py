"""The steps of the hint so far, beside the board."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.coach.hints import Hinter
from mastermind_tui.game.model import GameModel
from mastermind_tui.ui.widgets.following import Follower
from mastermind_tui.ui.widgets.pieces import illustrated


class ThreadPanel(VerticalScroll, Follower, can_focus=False):
    DEFAULT_CSS = """
    ThreadPanel {
        Static { padding: 0 1; }
    }
    """
    BORDER_TITLE = "The steps so far"

    def __init__(self, model: GameModel, hinter: Hinter) -> None:
        super().__init__(classes="card")
        self.model, self._hinter = model, hinter
        self._shown: list[str] = []

    def compose(self) -> ComposeResult:
        yield Static()

    def model_changed(self) -> None:
        if (texts := [step.text for step in self._hinter.told]) != self._shown:
            self._shown = texts
            steps = (illustrated(text, rounded=False) for text in texts)
            self.query_one(Static).update(Content("\n\n").join(steps))
            self.scroll_end(animate=False)
