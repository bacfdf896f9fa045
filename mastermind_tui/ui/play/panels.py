"""The panels beside the board: the coach panel, and the steps of a hint so far."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.coach.check import Findings, at_a_glance, survey
from mastermind_tui.coach.hints.hinter import Hinter
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.notes import NO_NOTES
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.ui.play.notes import NumberGrid
from mastermind_tui.ui.thinking import think
from mastermind_tui.ui.widgets.following import Follower, LiveText
from mastermind_tui.ui.widgets.pieces import illustrated


class CoachPanel(VerticalScroll, Follower, can_focus=False):
    """What is still possible, and whether the row that is being typed agrees with it."""

    DEFAULT_CSS = """
    CoachPanel {
        Static { text-align: center; }
        #fit { text-style: bold; }
        #listed { color: $muted; }
    }
    """
    BORDER_TITLE = "Coach"

    model: GameModel

    def __init__(self, model: GameModel) -> None:
        super().__init__(classes="card")
        self.model = model
        self._surveyed: tuple[Turn, ...] | None = None
        self._impossible = NO_NOTES

    def compose(self) -> ComposeResult:
        yield Static(id="fit")
        yield NumberGrid(self.model, lambda: self._impossible)
        yield LiveText(self.model, self._row_check, id="check")
        yield Static(id="listed")

    def model_changed(self) -> None:
        game = self.model.game
        if self._surveyed != game.turns:
            self._surveyed = game.turns
            self.query_one("#fit", Static).update("Counting…")
            think(self, lambda: survey(game.rules, game.turns), self._show)

    def _show(self, findings: Findings) -> None:
        self._impossible = findings.impossible
        self.query_one(NumberGrid).redraw()
        self.query_one("#fit", Static).update(wording.codes_fit(findings.codes))
        self.query_one("#listed", Static).update(" ".join(map(wording.digits, findings.listed)))

    def _row_check(self) -> Content:
        text, fits, _ = at_a_glance(self.model.rules, self.model.game.turns, self.model.draft.cells)
        return Content.styled(text, "$success" if fits else "$warning")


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
