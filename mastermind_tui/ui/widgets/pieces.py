"""The pieces of the game: chips, the gauge of pegs, and sentences that show them."""

from collections.abc import Hashable

from textual.content import Content

from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Feedback, Peg
from mastermind_tui.game.text import markup, wording
from mastermind_tui.ui.widgets.spans import Line, Span, as_content, spaced

_PEG_STYLES = {Peg.BLACK: "$peg-right", Peg.GRAY: "$peg-wrong", Peg.WHITE: "$peg-none"}
_GUESSES = r"[Gg]uess \d+|[Gg]uesses \d+(?:, \d+)* and \d+"


def chip(number: int, width: int = 3, target: Hashable = None) -> Span:
    return Span(str(number).center(width), f"$chip-{number}", target)


def chips(code: Code, width: int = 3, gap: int = 1) -> Line:
    return spaced((chip(number, width) for number in code), gap)


def peg(kind: Peg, width: int) -> Span:
    return Span(f"{kind.value:^{width}}", _PEG_STYLES[kind])


def gauge(feedback: Feedback, length: int, width: int) -> Line:
    return [peg(kind, width) for kind in feedback.pegs(length)]


def legend(width: int, *, brief: bool = False) -> list[Line]:
    meanings = wording.PEG_MEANINGS | ({Peg.GRAY: "wrong pos."} if brief else {})
    return [[peg(kind, width), Span(f" {words}", "$muted")] for kind, words in meanings.items()]


def with_guesses_lit(sentence: str) -> Content:
    return Content(sentence).highlight_regex(_GUESSES, style="bold $primary")


def illustrated(text: str, *, rounded: bool) -> Content:
    """The coach's words, with their numbers as chips and their pegs as on the board."""

    def drawn(part: str | Code | list[Peg]) -> Content:
        if isinstance(part, str):
            return with_guesses_lit(part)
        if isinstance(part, list):
            return as_content([peg(kind, 1) for kind in part])
        line = chips(part, width=1, gap=0)
        if rounded:  # Spaces would do for padding, but a line may break at them.
            line = [Span("▐", f"$fill-{part[0]}"), *line, Span("▌", f"$fill-{part[-1]}")]
        return as_content(line)

    return Content().join(map(drawn, markup.parts(text)))
