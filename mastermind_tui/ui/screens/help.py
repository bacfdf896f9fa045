"""The rules, a worked example and the controls."""

from textual.binding import Binding

from mastermind_tui.game import wording
from mastermind_tui.game.scoring import score
from mastermind_tui.ui.drawing.pieces import chips, legend_entries, pegs
from mastermind_tui.ui.drawing.spans import Line, Span, labelled, space, stacked, wrapped
from mastermind_tui.ui.screens.board import BoardScreen
from mastermind_tui.ui.screens.overlays import Page
from mastermind_tui.ui.widgets.bars import key_name

_RULES = (
    "The computer hides a code of numbers. Break it before your guesses run out. "
    "Each guess gets two counts, which the pegs show too."
)
_CODE, _GUESS = (1, 2, 3, 4), (1, 5, 5, 2)
_EXAMPLE = (
    "The 1 is in the right place, the 2 is in the wrong place, and the code has no 5. "
    "The order of the pegs does not say which number earned which."
)
_POINTER = [
    ("a cell", "step through the numbers; right click steps back"),
    ("the palette", "add that number, or drag it onto a cell"),
    ("a played chip", "copy it to the same place"),
    ("Guess #N", "submit the row"),
]
_MODES = [
    ("Hard mode", "each guess must fit all the feedback so far"),
    ("Daily", "one classic code a day, the same for everyone"),
    ("Computer breaks", "you think of the code and give the counts"),
]


class HelpPage(Page):
    TITLE = "How to play"
    BINDINGS = [Binding("question_mark,f1,enter", "close", show=False)]

    def body(self, width: int) -> list[Line]:
        feedback = score(_CODE, _GUESS)
        keys = [
            (key_name(binding), binding.tooltip)
            for binding in BoardScreen.BINDINGS
            if isinstance(binding, Binding) and binding.tooltip
        ]
        keys = [("1 to 9", "put a number in the row"), ("paste", "fill the whole row"), *keys]
        return stacked(
            [
                wrapped(f"{_RULES} {wording.COUNTS_EXPLAINED}", width),
                legend_entries(),
                [[Span("Example", "accent")], [Span("Code   ", "muted"), *chips(_CODE)]],
                [
                    [
                        Span("Guess  ", "muted"),
                        *chips(_GUESS),
                        space(),
                        *pegs(feedback, 4, spaced=width > 34),
                    ]
                ],
                wrapped(f"{wording.feedback(feedback)}. {_EXAMPLE}", width),
                _table("Keys", keys, width),
                _table("Click or tap", _POINTER, width),
                _table("More to play", _MODES, width),
            ]
        )


def _table(heading: str, entries: list[tuple[str, str]], width: int) -> list[Line]:
    column = max(len(name) for name, _ in entries) + 2
    lines = [[Span(heading, "accent")]]
    for name, meaning in entries:
        if 5 * column > 2 * width:  # too narrow for two columns
            lines += [[Span(name, "strong")], *labelled(Span(""), 2, meaning, width)]
        else:
            lines += labelled(Span(name, "strong"), column, meaning, width)
    return lines
