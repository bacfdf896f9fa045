"""The coach panel: what is still possible, and whether the row being typed agrees with it."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.game.model import GameModel
from mastermind_tui.game.notes import NO_NOTES, Mark, Notes
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Turn, first_contradiction
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.ui.thinking import think
from mastermind_tui.ui.widgets.following import Follower, LiveText
from mastermind_tui.ui.widgets.notes import NumberGrid

_MOST_LISTED = 12


class _Findings(NamedTuple):
    codes: int
    listed: list[Code]
    impossible: Notes


class CoachPanel(VerticalScroll, Follower, can_focus=False):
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
            think(self, lambda: _survey(game), self._show)

    def _show(self, findings: _Findings) -> None:
        self._impossible = findings.impossible
        self.query_one(NumberGrid).redraw()
        self.query_one("#fit", Static).update(wording.codes_fit(findings.codes))
        self.query_one("#listed", Static).update(" ".join(map(wording.digits, findings.listed)))

    def _row_check(self) -> Content:
        draft = self.model.draft
        if number := first_contradiction(draft.cells, self.model.game.turns):
            return Content.styled(f"Not the code: see guess {number}.", "$warning")
        return Content.styled("Could be the code." if draft.full else "", "$success")


def _survey(game: Game) -> _Findings:
    from mastermind_tui.solver.hints import fitting_codes, survey

    codes, numbers_by_place = survey(game.rules, game.turns)
    impossible = frozenset(
        Mark(place, number)
        for place, possible in enumerate(numbers_by_place)
        for number in game.rules.numbers
        if number not in possible
    )
    return _Findings(codes, fitting_codes(game.rules, game.turns, _MOST_LISTED), impossible)
