"""The pieces of the game: chips, the gauge of pegs, and sentences that show them."""

import re
from collections.abc import Hashable

from textual.content import Content

from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Feedback, Peg
from mastermind_tui.game.text import wording
from mastermind_tui.ui.widgets.spans import Line, Span, as_content, spaced

_PEG_STYLES = {Peg.BLACK: "$peg-right", Peg.GRAY: "$peg-wrong", Peg.WHITE: "$peg-none"}
_LIST = r"\d+(?:, \d+)* (?:and|or|to) \d+"
_GUESSES = rf"[Gg]uesses {_LIST}|[Gg]uess \d+"
# The coach writes counts as words, so any other digit on its own is a number of the code.
_MENTIONS = re.compile(
    rf"{_GUESSES}|[Pp]ositions {_LIST}|[Pp]osition \d|\d+ to \d|\d guesses"
    r"|(?P<number>(?<!\d)(?<!\d[.,])\d(?![\d%]|[.,]\d))|(?P<peg>[●◐○])"
)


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


def illustrated(argument: str, *, rounded: bool) -> Content:
    """An argument with the code's numbers as chips, which are one column wide unless rounded."""

    def drawn(mention: re.Match[str]) -> Line:
        if mention["peg"]:
            return [peg(Peg(mention[0]), 1)]
        face = chip(int(mention[0]), 1)
        # Half blocks, since a line may break at a space.
        left, right = (Span(half, f"$fill-{face.text}") for half in "▐▌")
        return [left, face, right] if rounded else [face]

    parts, done = [], 0
    for mention in _MENTIONS.finditer(argument):
        if mention["number"] or mention["peg"]:
            parts += [
                with_guesses_lit(argument[done : mention.start()]),
                as_content(drawn(mention)),
            ]
            done = mention.end()
    return Content().join([*parts, with_guesses_lit(argument[done:])])
