"""The review of a finished game."""

from typing import TYPE_CHECKING

from mastermind_tui.game.state import Game
from mastermind_tui.ui.drawing.review import review_lines
from mastermind_tui.ui.drawing.spans import Line, wrapped
from mastermind_tui.ui.screens.overlays import Page
from mastermind_tui.ui.thinking import think
from mastermind_tui.ui.widgets.canvas import Drawing

if TYPE_CHECKING:
    from mastermind_tui.solver.review import Step


class ReviewPage(Page):
    TITLE = "Review"

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.sub_title = game.title
        self._game = game
        self._steps: list[Step] = []

    def on_mount(self) -> None:
        think(self, self._review, self._show)

    def body(self, width: int) -> list[Line]:
        if not self._steps:
            return wrapped("Reviewing your guesses…", width, "muted")
        return review_lines(self._game, self._steps, width)

    def _review(self) -> list["Step"]:
        from mastermind_tui.solver.review import review

        return review(self._game.rules, self._game.turns)

    def _show(self, steps: list["Step"]) -> None:
        self._steps = steps
        self.query_one(Drawing).redraw()
