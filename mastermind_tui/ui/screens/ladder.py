"""The ladder of puzzles, from which any level can be played.

The player's *standing* is their present level and their progress towards the next.
"""

from textual.content import Content

from mastermind_tui.game.ladder import LEVELS, Level, Standing
from mastermind_tui.ui.messages import PlayPuzzle
from mastermind_tui.ui.screens.menu import Menu
from mastermind_tui.ui.widgets.pieces import rung
from mastermind_tui.ui.widgets.spans import Line, Span, as_content, padded
from mastermind_tui.ui.window import window_of

_ABOUT = "One code fits a few rows, and you have one guess to name it."
_ADVICE_BY_ARGUMENT = {
    "counting": "take one row at a time",
    "supposing": "try an idea, and follow it",
    "combining": "set two rows side by side",
}
_RUNG_COLUMNS = 27
_BOARD_COLUMNS = 14


class LadderScreen(Menu):
    """Lists the levels like the rungs of a ladder, with level 1 at the bottom."""

    DEFAULT_CSS = "LadderScreen.-shortest #about { display: none; }"

    def __init__(self, standing: Standing) -> None:
        highest_first = range(len(LEVELS), 0, -1)
        super().__init__(title="Puzzles", caption="The ladder", numbers=highest_first)
        self._standing = standing

    def on_mount(self) -> None:
        how_to_climb = self._standing.outlook
        self.about.update(f"{_ABOUT} {how_to_climb}")
        self._fit_to_window()
        self.highlight(self._standing.number)

    def on_resize(self) -> None:
        self._fit_to_window()

    def choose(self, number: int) -> None:
        self.post_message(PlayPuzzle(LEVELS[number - 1]))

    def _status_text(self) -> str:
        """The text on the right of the title bar, which normally gives the player's level.

        At the top level, what matters is the *run* of puzzles solved in a row. The run is normally
        given under the list, but the shortest windows hide that text, so they show the run here.
        """
        standing = self._standing
        if standing.at_top and window_of(self).shortest:
            return f"Top: run {standing.top_run}, best {standing.best_top_run}"
        return f"Level {standing.number} of {len(LEVELS)}"

    def _fit_to_window(self) -> None:
        self.status.update(self._status_text())
        entries = [self._entry(level) for level in reversed(LEVELS)]
        self.picker.show(entries, divided=window_of(self).taller)

    def _entry(self, level: Level) -> Content:
        """A level's line in the list: its name and, if there is room, its board and some advice."""
        name_line = rung(level, self._standing)
        if window_of(self).narrow:
            return as_content(name_line)
        advice = Span(_ADVICE_BY_ARGUMENT[level.argument], "$muted")
        board = padded(_small_board(level), _BOARD_COLUMNS)
        return as_content([*padded(name_line, _RUNG_COLUMNS), *board, advice])


def _small_board(level: Level) -> Line:
    """A square for each position of the level's code, in the colours of 1, 2, 3 and so on."""
    return [Span("■ ", f"$ink-{number}") for number in range(1, level.length + 1)]
