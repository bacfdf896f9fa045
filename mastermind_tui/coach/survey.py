"""What is still possible, for the coach panel."""

from typing import NamedTuple

from mastermind_tui.coach.method import FEW
from mastermind_tui.game.notes import Mark, Notes
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.facts import Fact


class Findings(NamedTuple):
    codes: int  # that fit
    listed: list[Code]  # all of them, if they are few
    impossible: Notes


def survey(rules: Rules, turns: tuple[Turn, ...]) -> Findings:
    codes = codes_of(rules)
    fitting = codes.fitting(turns)
    impossible = frozenset(
        Mark(place, number)
        for place in range(rules.length)
        for number in rules.numbers
        if not codes.having(fitting, Fact(number, place))
    )
    few = fitting.bit_count() <= FEW
    return Findings(fitting.bit_count(), list(codes.each(fitting)) if few else [], impossible)
