"""What would be worth finding out, for when nothing short follows."""

from collections.abc import Sequence

from mastermind_tui.game.notes import Notes
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text.wording import listing
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.facts import Fact, places_of
from mastermind_tui.reasoning.phrases import a, statement


def advice(rules: Rules, turns: Sequence[Turn], notes: Notes) -> str:
    if not turns:
        return f"Nothing follows before the first guess. {_opening(rules)}"
    beyond = " beyond your notes" if notes else " yet"
    return f"Nothing short follows{beyond}. {_question(rules, turns, notes)}"


def _opening(rules: Rules) -> str:
    if rules.length == 1:
        return "Try any number, to find out whether it is the one."
    return "Start by finding out which numbers are in the code: try a few different ones."


def _question(rules: Rules, turns: Sequence[Turn], notes: Notes) -> str:
    codes = codes_of(rules)
    fitting = codes.fitting(turns)

    def doubt(fact: Fact) -> int:
        """How many codes an answer is sure to rule out."""
        true = codes.having(fitting, fact).bit_count()
        return min(true, fitting.bit_count() - true)

    if codes.left_by(notes).bit_count() == 1:
        return "They leave one code: check it against each guess, then try it."
    tried = {number for turn in turns for number in turn.guess}
    if untried := [n for n in rules.numbers if n not in tried and doubt(Fact(n))]:
        return (
            f"No guess has tried {listing(untried, 'or')}: it is worth finding out whether "
            f"{'they are' if untried[1:] else 'it is'} in the code."
        )
    number = max(rules.numbers, key=lambda number: doubt(Fact(number)))
    if doubt(Fact(number)):
        tip = "" if rules.hard else " Change just one number of an earlier guess, and compare."
        return f"It is worth finding out whether the code has {a(number)}.{tip}"
    cell = max((fact for n in rules.numbers for fact in places_of(rules, n)), key=doubt)
    if doubt(cell):
        return f"It is worth finding out whether {statement(rules, [cell])}."
    return "It is worth looking for a code that would give every guess its counts, and trying it."
