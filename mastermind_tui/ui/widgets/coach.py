"""The coach panel: what is still possible, and whether the row being typed agrees with it."""

from typing import TYPE_CHECKING

from mastermind_tui.game import wording
from mastermind_tui.game.model import GameModel
from mastermind_tui.game.scoring import Turn, first_contradiction
from mastermind_tui.ui.drawing.spans import Line, Span, at_least, flowed, stacked, wrapped
from mastermind_tui.ui.thinking import think
from mastermind_tui.ui.widgets.canvas import Canvas

if TYPE_CHECKING:
    from mastermind_tui.solver.hints import Survey

_LINES_BESIDES_PLACES = 12


class CoachPanel(Canvas):
    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        self._surveyed: tuple[Turn, ...] | None = None  # the turns that the survey is for
        self._survey: Survey | None = None

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if self._surveyed != self._model.game.turns:
            self._start_survey()
        super().redraw()

    def draw(self, width: int) -> list[Line]:
        survey = self._survey
        fit = wrapped(wording.codes_fit(survey.codes) if survey else "Counting…", width, "strong")
        places = list(enumerate(survey.numbers_by_place if survey else [], 1))
        # Under the board, or beside a low one, every line counts.
        if self.styles.is_auto_height or self.size.height < len(places) + _LINES_BESIDES_PLACES:
            brief = [[Span(f"{n}:", "muted"), Span(wording.digits(tuple(p)))] for n, p in places]
            return fit + flowed(brief, width) + self._row_check(width)
        grid = [[self._place(place, numbers, width)] for place, numbers in places]
        lines = stacked(
            [
                [[Span("Coach", "accent")]],
                fit,
                [[Span("Possible by position", "muted")]],
                stacked(grid, gap=int(self.size.height > 2 * len(grid) + _LINES_BESIDES_PLACES)),
                at_least(self._row_check(width), 4),
            ]
        )
        return at_least([], (self.size.height - len(lines)) // 2) + lines

    def _place(self, place: int, possible: list[int], width: int) -> Line:
        numbers = self._model.game.rules.numbers
        size = min((width - 2) // len(numbers), 3)
        cells = (
            Span(str(n).center(size), f"chip{n}")
            if n in possible
            else Span("·".center(size), "muted")
            for n in numbers
        )
        return [Span(f"{place} ", "muted"), *cells]

    def _row_check(self, width: int) -> list[Line]:
        game, draft = self._model.game, self._model.draft
        if game.over:
            return []
        if number := first_contradiction(draft.cells, game.turns):
            guess = wording.digits(game.turns[number - 1].guess)
            return wrapped(f"Row contradicts guess {number} ({guess}).", width, "error")
        if draft.full:
            return wrapped("Row fits all the feedback.", width, "good")
        return wrapped("No contradiction so far.", width, "muted")

    def _start_survey(self) -> None:
        game = self._model.game
        self._surveyed, self._survey = game.turns, None

        def work() -> "Survey":
            from mastermind_tui.solver.hints import survey

            return survey(game.rules, game.turns)

        think(self, work, self._show)

    def _show(self, survey: "Survey") -> None:
        self._survey = survey
        self.redraw()
