"""The rules, a worked example, the method and the controls."""

from rich.table import Table
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.coach.method import Habit
from mastermind_tui.game.marks.signs import Sign
from mastermind_tui.game.scoring import score
from mastermind_tui.game.text import wording
from mastermind_tui.ui.keys import BACK, LEARN
from mastermind_tui.ui.screens.page import PAGE_DOWN, PAGE_UP, Page
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.frames import TitleBar, card
from mastermind_tui.ui.widgets.pieces import chip_row, gauge, legend, signed_chip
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
    "1 to 9": "put a number in the row; a dot leaves a gap",
    "Enter": "play the row",
    "← → Del": "edit it; Ctrl+U clears it; ↑ copies the last guess",
    "c": "Check: as you type, the played chips show what they would earn",
    "h": "a hint, from your row; Enter goes on, ← back, g to the best guess",
    "m  z": "the notes, to mark by keys; take back the latest mark",
    "r  n": "restart; set up a new game",
    "s  t  q": "statistics; theme; quit",
}
_SIGNS = {
    Sign.NO_PEG: "earns no peg",
    Sign.CORRECT: "correct, position unknown",
    Sign.WRONG_POSITION: "correct, wrong position",
    Sign.IN_POSITION: "in position",
}
_POINTER = {
    "a cell": "step through the numbers; right click steps back",
    "palette": "add a number, or drag it onto a cell",
    "a chip": "mark it ○, ✓, ● or not at all; drag it onto a cell to copy it",
}
_SCORING_KEYS = {
    "0 to 6": "correct, then in position; or click them",
    "Enter": "send the counts",
    "e": "change the guess to the one really played; or click its cells",
    "z": "take the latest counts back",
    "c": "when counts conflict or you win, give the real code to check them",
}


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
                    yield _card("Signs on played chips", _signs())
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

    async def action_learn(self) -> None:
        await self.app.run_action(LEARN.action)

    def action_quit(self) -> None:
        self.app.exit()


def _card(title: str, body: Content | Table | str) -> Static:
    return card(title, Static(body, markup=False))


def _method() -> Content:
    rules = (Content.assemble((f"{habit.value}. ", "bold"), habit.rule) for habit in Habit)
    return Content("\n").join(rules)


def _signs() -> Content:
    return as_content(*([signed_chip(4, sign, 5), Span(f" {_SIGNS[sign]}")] for sign in _SIGNS))


def _example() -> Content:
    feedback = score(_CODE, _GUESS)
    picture = as_content(
        [Span("Code  ", "$muted"), *chip_row(_CODE, gap=0)],
        [],
        [
            Span("Guess ", "$muted"),
            *chip_row(_GUESS, gap=0),
            space(),
            *gauge(feedback, len(_CODE), 2),
        ],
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
