"""The page that shows all the steps of an explanation, together with the played rows.

An *explanation* is a whole hint, such as a puzzle's Solution. A *step* is one piece of it.
"""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.coach.hints.thread import Step, as_text
from mastermind_tui.game.state import Game
from mastermind_tui.ui.actions import QUIT, Action, bindings
from mastermind_tui.ui.screens.page import PAGE_DOWN, PAGE_UP, Page
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.frames import TitleBar
from mastermind_tui.ui.widgets.pieces import chip_row, gauge, with_guesses_lit
from mastermind_tui.ui.widgets.spans import Span, as_content, space

_LONGEST_CODE_WITH_WIDE_PEGS = 4  # For a longer code, wide pegs would make the rows too wide.
_BACK = Action[object]("back", "escape,w,enter", "Back", runs="dismiss")


class StepsScreen(Page):
    """In a wide window the rows stand beside the steps, and stay in view as the steps scroll."""

    DEFAULT_CSS = """
    StepsScreen {
        align-horizontal: center;
        VerticalScroll { max-width: 100; }
        #rows { width: auto; margin: 0 0 1 1; }
        .number { width: 4; color: $muted; }
        .step { width: 1fr; margin-right: 1; }
        &.-tall HorizontalGroup { margin-bottom: 1; }
        &.-wide #rows { dock: left; margin: 0; padding: 1 2 0 1; }
        &.-wide #steps { margin-top: 1; }
    }
    """
    ACTIONS = (_BACK, PAGE_UP, PAGE_DOWN, QUIT)
    BINDINGS = bindings(ACTIONS)

    def __init__(self, title: str, game: Game, steps: Sequence[Step]) -> None:
        super().__init__()
        self._title = title
        self._game = game
        self._steps = steps

    def compose(self) -> ComposeResult:
        yield TitleBar(self._title)
        with VerticalScroll():
            yield Static(self._rows(), id="rows")
            with VerticalGroup(id="steps"):
                for number, words in enumerate(as_text(self._game.rules, self._steps), 1):
                    with HorizontalGroup():
                        yield Static(f"{number:2}.", classes="number")
                        yield Static(with_guesses_lit(words), classes="step")
        yield KeyBar(*self.ACTIONS)

    def _rows(self) -> Content:
        """The played rows with their pegs. The first guess is at the bottom, as on the board."""
        length = self._game.rules.length
        peg_width = 2 if length <= _LONGEST_CODE_WITH_WIDE_PEGS else 1
        lines = []
        for number, turn in enumerate(self._game.turns, 1):
            label = Span(f"{number:2} ", "$muted")
            pegs = gauge(turn.feedback, length, peg_width)
            lines.append([label, *chip_row(turn.guess, gap=0), space(), *pegs])
        return as_content(*reversed(lines))
