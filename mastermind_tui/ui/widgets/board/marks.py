"""What is known of each played chip, marked on it as one would on paper."""

from mastermind_tui.game.facts import Fact
from mastermind_tui.game.model.notice import Findings
from mastermind_tui.game.rules import Code
from mastermind_tui.ui.widgets.pieces import chip
from mastermind_tui.ui.widgets.spans import Span

OUT, IN_CODE, WRONG_HERE, ELSEWHERE, SETTLED, ASSUMED = " ", "✓", "×", "◐", "●", "?"
# A chip of one column has no room for a sign.
_STYLES = {IN_CODE: "underline", WRONG_HERE: "strike", ELSEWHERE: "strike underline", SETTLED: "uu"}


def marked_chip(guess: Code, place: int, findings: Findings, width: int) -> Span:
    """The number, with a sign on its right, and `?` on its left if the sign is only assumed."""
    number, sign = guess[place], _sign(guess, place, findings.sure | findings.assumed)
    if not sign:
        return chip(number, width)
    doubt = " " if sign == _sign(guess, place, findings.sure) else ASSUMED
    style = "$muted" if sign == OUT else chip(number).style
    if width < 3:
        style += " italic" * (doubt == ASSUMED) + f" {_STYLES.get(sign, '')}" * (width == 1)
        return Span(f"{number}{sign}"[:width], style)
    return Span(f"{doubt}{number}{sign}".center(width), style)


def _sign(guess: Code, place: int, facts: frozenset[Fact]) -> str:
    number, here = guess[place], Fact(guess[place], place)

    def likelihood(other: int) -> tuple[bool, bool, int]:
        return Fact(number, other) in facts, Fact(number, other, holds=False) not in facts, -other

    # If the code has only one 4 and the row has two, the less likely one is the second copy.
    twins = [other for other, each in enumerate(guess) if each == number]
    copy = sum(likelihood(other) >= likelihood(place) for other in twins)
    if here in facts:
        return SETTLED
    if any(Fact(number, copies=copies + 1, holds=False) in facts for copies in range(copy)):
        return OUT
    if here.opposite in facts:
        return ELSEWHERE if Fact(number, copies=copy) in facts else WRONG_HERE
    return IN_CODE if Fact(number) in facts else ""
