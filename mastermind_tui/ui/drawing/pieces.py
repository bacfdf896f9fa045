"""The pieces of the game: chips, pegs and their legend."""

from mastermind_tui.game import wording
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Feedback, Peg
from mastermind_tui.ui.drawing.spans import Line, Span, Target, joined, space


def chip(number: int, width: int = 3, target: Target | None = None) -> Span:
    return Span(str(number).center(width), f"chip{number}", target)


def chips(code: Code, width: int = 3, gap: int = 1) -> Line:
    return joined((chip(number, width) for number in code), gap)


def pegs(feedback: Feedback, length: int, *, spaced: bool = True) -> Line:
    gap = " " * spaced
    return [*(Span(gap + peg.value, peg.name) for peg in feedback.pegs(length)), Span(gap, "WHITE")]


def legend_entries(*, spaced: bool = True) -> list[Line]:
    return [
        [Span(peg.value.center(3 if spaced else 1), peg.name), Span(f" {meaning}", "muted")]
        for peg, meaning in wording.PEG_MEANINGS.items()
    ]


def legend_line(*, spaced: bool) -> Line:
    return [span for entry in legend_entries(spaced=spaced) for span in (space(2), *entry)][1:]


def short_legend(*words: str) -> Line:
    pairs = zip(Peg, words, strict=True)
    return [
        part for peg, word in pairs for part in (Span(peg.value, peg.name), Span(word, "muted"))
    ]
