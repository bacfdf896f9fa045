"""The rules, a worked example, the method and the controls."""

from rich.table import Table
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.coach.method import Habit
from mastermind_tui.game.scoring import score
from mastermind_tui.game.text import wording
from mastermind_tui.ui.keys import BACK
from mastermind_tui.ui.messages import Learn
from mastermind_tui.ui.screens.page import PAGE_DOWN, PAGE_UP, Page
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.frames import TitleBar, card
from mastermind_tui.ui.widgets.pieces import chips, gauge, legend
from mastermind_tui.ui.widgets.spans import Span, as_content, space

_QUIT = Binding("q", "quit", "Quit")
_LEARN = Binding("l", "learn", "Learn")
_RULES = (
    "The computer hides a code of numbers. Break it before your guesses run out. "
    f"Each guess gets two counts. {wording.COUNTS_EXPLAINED}\n\n"
    "New to it? Learn (l) has five lessons of two minutes each."
)
_SCORING = (
    "Think of a code, and score each guess against it.\n\n"
    "In position: count the numbers that stand in the same position as in your code.\n"
    "Correct: add those that your code has elsewhere. Each number of the code counts once.\n\n"
    "With a real board, in position is the black key pegs, and correct is black and white together."
)
_CODE, _GUESS = (1, 2, 3, 4), (1, 5, 5, 2)
_EXAMPLE = (
    "The 1 is in position, the 2 is in the wrong position, and the code has no 5. "
    "The order of the pegs does not say which number earned which."
)
_KEYS = {
    "1 to 9": "put a number in the row; pasting fills it",
    "Enter": "submit the row",
    "← → Del": "edit it; Ctrl+U clears it",
    "↑": "copy the previous guess",
    "h": "the next step of a hint; with a full row, could it be the code?",
    "← x u g": "in a hint: step back; note it; use its guess; the best guess",
    "m": "notes: a number crosses itself out, y ticks instead, ← → choose where",
    "c": "the coach: what is still possible",
    "r  n": "restart; set up a new game",
    "s  t  q": "statistics; theme; quit",
}
_MARKS = {
    "4✓": "in the code",
    "4×": "wrong where it stands",
    "4◐": "both of those",
    "4●": "settled there",
    "?4": "only assumed, by a hint",
}
_POINTER = {
    "a cell": "step through the numbers; right click steps back",
    "palette": "add a number, or drag it onto a cell",
    "a chip": "copy it to the same position",
    "notes": "cross a number out, or take that back; right click ticks",
}
_SCORING_KEYS = {
    "0 to 6": "correct, then in position; or click them",
    "Enter": "send the answer",
    "e": "change the guess to the one really played; or click its cells",
    "u": "take an answer back",
    "c": "when answers conflict or you win, give the real code to check them",
}


class HelpScreen(Page):
    DEFAULT_CSS = """
    HelpScreen {
        VerticalScroll { align: center middle; }
        #columns { max-width: 150; }
        .card { padding: 0 1; }
        &.-narrow #columns { layout: vertical; }
        &.-tall .card { padding: 1 3; }
    }
    """
    BINDINGS = [BACK.with_key("question_mark,f1,enter"), _LEARN, _QUIT]

    def __init__(self, *, scoring: bool = False) -> None:
        """With `scoring`, it is the help for a player who hides the code."""
        super().__init__()
        self._scoring = scoring

    def compose(self) -> ComposeResult:
        yield TitleBar("How to score" if self._scoring else "How to play")
        with VerticalScroll(), HorizontalGroup(id="columns"):
            with VerticalGroup():
                yield _card("Rules", _SCORING if self._scoring else _RULES)
                yield _card("Example", _example())
                if not self._scoring:
                    yield _card("Notes on the chips", _table(_MARKS))
            with VerticalGroup():
                if self._scoring:
                    yield _card("Keys", _table(_SCORING_KEYS))
                else:
                    yield _card("Keys", _table(_KEYS))
                    yield _card("Click or tap", _table(_POINTER))
                    yield _card("The method", _method())
        yield KeyBar(BACK, _LEARN, PAGE_UP, PAGE_DOWN, _QUIT)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Offer no way out of a game of Computer breaks, which is not saved."""
        return not (self._scoring and action in (_LEARN.action, _QUIT.action))

    def action_learn(self) -> None:
        self.post_message(Learn())

    def action_quit(self) -> None:
        self.app.exit()


def _card(title: str, body: Content | Table | str) -> Static:
    return card(title, Static(body, markup=False))


def _method() -> Content:
    rules = (Content.assemble((f"{habit.value}. ", "bold"), habit.rule) for habit in Habit)
    return Content("\n").join(rules)


def _example() -> Content:
    feedback = score(_CODE, _GUESS)
    picture = as_content(
        [Span("Code  ", "$muted"), *chips(_CODE, gap=0)],
        [],
        [Span("Guess ", "$muted"), *chips(_GUESS, gap=0), space(), *gauge(feedback, len(_CODE), 2)],
        [],
        *legend(3),
    )
    return picture + f"\n\n{wording.feedback(feedback)}. {_EXAMPLE}"


def _table(entries: dict[str, str]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    for entry in entries.items():
        table.add_row(*entry)
    return table
