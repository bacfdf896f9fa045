"""The coach panel, beside the board."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.coach.check import Survey, at_a_glance, survey
from mastermind_tui.game.facts import Fact
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.ui.play.notes import NumberGrid
from mastermind_tui.ui.thinking import think
from mastermind_tui.ui.widgets.following import Follower, LiveText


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
        self._crosses = frozenset[Fact]()

    def compose(self) -> ComposeResult:
        yield Static(id="fit")
        yield NumberGrid(self.model, lambda: self._crosses)
        yield LiveText(self.model, self._row_check, id="check")
        yield Static(id="listed")

    def model_changed(self) -> None:
        game = self.model.game
        if self._surveyed != game.turns:
            self._surveyed = game.turns
            self.query_one("#fit", Static).update("Counting…")
            think(self, lambda: survey(game.rules, game.turns), self._show)

    def _show(self, findings: Survey) -> None:
        self._crosses = findings.crosses
        self.query_one(NumberGrid).redraw()
        self.query_one("#fit", Static).update(wording.codes_fit(findings.codes))
        self.query_one("#listed", Static).update(" ".join(map(wording.digits, findings.listed)))

    def _row_check(self) -> Content:
        text, fits, _ = at_a_glance(self.model.rules, self.model.game.turns, self.model.draft.cells)
        return Content.styled(text, "$success" if fits else "$warning")
