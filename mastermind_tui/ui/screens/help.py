"""A page of help: two columns of cards, which stand one above the other in a narrow window."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rich.table import Table
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.game.scoring import score
from mastermind_tui.game.text import wording
from mastermind_tui.ui.actions import LEARN, QUIT, Action, bindings
from mastermind_tui.ui.screens.page import PAGE_DOWN, PAGE_UP, Page
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.frames import TitleBar, card
from mastermind_tui.ui.widgets.pieces import chip_row, gauge, legend
from mastermind_tui.ui.widgets.spans import Span, as_content, space

_EXAMPLE_CODE = (1, 2, 3, 4)
_EXAMPLE_GUESS = (1, 5, 5, 2)
_EXAMPLE_WORDS = (
    "The 1 is in position, the 2 is in the wrong position, and the code has no 5. "
    "The order of the pegs does not say which number earned which."
)


class HelpCard(NamedTuple):
    title: str
    body: Content | Table | str


def _may_leave_game(screen: "HelpScreen") -> bool:
    return screen.game_is_saved


_BACK = Action[object]("back", "escape,question_mark,f1,enter", "Back", runs="dismiss")
_LEARN = Action("learn", LEARN.keys, LEARN.label, runs=LEARN.runs, when=_may_leave_game)
_QUIT = Action("quit", QUIT.keys, QUIT.label, runs=QUIT.runs, when=_may_leave_game)


class HelpScreen(Page):
    DEFAULT_CSS = """
    HelpScreen {
        VerticalScroll { align: center middle; }
        #columns { max-width: 150; }
        .card { padding: 0 1; }
        &.-narrow #columns { layout: vertical; }
        &.-tallest .card { padding: 1 3; }
    }
    """
    ACTIONS = (_BACK, _LEARN, PAGE_UP, PAGE_DOWN, _QUIT)
    BINDINGS = bindings(ACTIONS)

    def __init__(
        self,
        title: str,
        left: Sequence[HelpCard],
        right: Sequence[HelpCard],
        *,
        game_is_saved: bool = True,
    ) -> None:
        """`left` and `right` are the cards of the two columns.

        Learn and Quit both leave the current game, so they are offered only if `game_is_saved`.
        """
        super().__init__()
        self._title = title
        self._columns = (left, right)
        self.game_is_saved = game_is_saved

    def compose(self) -> ComposeResult:
        yield TitleBar(self._title)
        with VerticalScroll(), HorizontalGroup(id="columns"):
            for column in self._columns:
                with VerticalGroup():
                    for title, body in column:
                        yield card(title, Static(body, markup=False))
        yield KeyBar(*self.ACTIONS)


def keys_card(typing: Mapping[str, str], actions: Sequence[Action[Any]]) -> HelpCard:
    """The card that lists the keys: first the entries of `typing`, then each action that has help.

    `typing` maps something that can be typed, such as "two counts", to what it does.
    """
    help_by_key = {action.key_name: action.help for action in actions if action.help}
    return table_card("Keys", {**typing, **help_by_key})


def table_card(title: str, entries: Mapping[str, str]) -> HelpCard:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    for name, meaning in entries.items():
        table.add_row(name, meaning)
    return HelpCard(title, table)


def example_card() -> HelpCard:
    """The card that shows how one guess is scored, with a legend for the pegs."""
    feedback = score(_EXAMPLE_CODE, _EXAMPLE_GUESS)
    pegs = gauge(feedback, len(_EXAMPLE_CODE), width=2)
    code_line = [Span("Code  ", "$muted"), *chip_row(_EXAMPLE_CODE, gap=0)]
    guess_line = [Span("Guess ", "$muted"), *chip_row(_EXAMPLE_GUESS, gap=0), space(), *pegs]
    diagram = as_content(code_line, [], guess_line, [], *legend(width=3))
    return HelpCard("Example", diagram + f"\n\n{wording.feedback(feedback)}. {_EXAMPLE_WORDS}")
