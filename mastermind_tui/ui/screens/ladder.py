"""The ladder of puzzles, from which any level can be played."""

from textual.content import Content

from mastermind_tui.game.ladder import LEVELS, Level, Standing
from mastermind_tui.ui.messages import PlayPuzzle
from mastermind_tui.ui.screens.menu import Menu
from mastermind_tui.ui.widgets.pieces import rung
from mastermind_tui.ui.widgets.spans import Span, as_content, padded
from mastermind_tui.ui.window import window_of

_NEEDS = {"easy": "counting", "medium": "combining counts", "hard": "supposing"}
_ABOUT = "One code fits a few rows, and you have one guess to name it."


class LadderScreen(Menu):
    """The first level is at the foot, as the first guess is on the board."""

    DEFAULT_CSS = "LadderScreen.-shortest #about { display: none; }"

    def __init__(self, standing: Standing) -> None:
        super().__init__("Puzzles", "The ladder", range(len(LEVELS), 0, -1))
        self._standing = standing

    def on_mount(self) -> None:
        self.status.update(f"Level {self._standing.number} of {len(LEVELS)}")
        self.about.update(f"{_ABOUT} {self._standing.outlook}")
        self.on_resize()
        self.picker.highlighted = len(LEVELS) - self._standing.number

    def on_resize(self) -> None:
        self.picker.show(map(self._entry, LEVELS[::-1]), divided=window_of(self).taller)

    def choose(self, number: int) -> None:
        self.post_message(PlayPuzzle(LEVELS[number - 1]))

    def _entry(self, level: Level) -> Content:
        line = rung(level, self._standing)
        if window_of(self).wide:
            board = [Span("■ ", f"$ink-{number + 1}") for number in range(level.length)]
            line = [*padded(line, 25), *padded(board, 14), Span(_NEEDS[level.grade], "$muted")]
        return as_content(line)
