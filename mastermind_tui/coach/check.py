"""What the rows allow: whether one row could be the code, and all that is still possible."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mastermind_tui.coach.method import FEW
from mastermind_tui.game.notes import Mark, Notes
from mastermind_tui.game.rules import Code, Rules, has_repeats
from mastermind_tui.game.scoring import Cells, Turn, contradictions, score
from mastermind_tui.game.text.wording import digits, listing, spelled
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.facts import Fact
from mastermind_tui.reasoning.phrases import guesses, sentences

_MOST_SPELLED_OUT, _MOST_NAMED = 2, 12  # guesses


class Check(NamedTuple):
    text: str
    fits: bool
    broken: frozenset[int]  # the guesses, from 1, whose counts would differ


def check(
    rules: Rules, turns: Sequence[Turn], row: Code, spell: Callable[[Code], str] = digits
) -> Check:
    """Whether a full row could be the code and, if not, every reason why."""
    broken, name = contradictions(row, turns), spell(row)
    faults = []
    if _repeats_in_vain(rules, row):
        faults.append(f"{name} cannot be the code, which has no repeats.")
    if broken:
        faults.append(_differences("it" if faults else name, row, turns, broken))
    because = ": it would give every guess its counts" if turns else ""
    text = " ".join(faults) or f"{name} could be the code{because}."
    return Check(text, not faults, frozenset(broken))


def at_a_glance(rules: Rules, turns: Sequence[Turn], cells: Cells) -> Check:
    """The same in a few words, for a row that may still have gaps."""
    if _repeats_in_vain(rules, cells):
        return Check("Not the code: it has no repeats.", False, frozenset())
    if broken := contradictions(cells, turns):
        return Check(f"Not the code: see {_named(broken)}.", False, frozenset(broken))
    return Check("" if None in cells else "Could be the code.", True, frozenset())


def _repeats_in_vain(rules: Rules, cells: Cells) -> bool:
    return not rules.repeats and has_repeats(tuple(filter(None, cells)))


def _differences(name: str, row: Code, turns: Sequence[Turn], broken: Sequence[int]) -> str:
    first, rest = broken[:_MOST_SPELLED_OUT], broken[_MOST_SPELLED_OUT:]
    counts = ", and ".join(_difference(row, number, turns[number - 1]) for number in first)
    others = [f"{_named(rest)} would differ too"] if rest else []
    return sentences(f"if {name} were the code, {counts}", *others)


def _difference(row: Code, number: int, turn: Turn) -> str:
    """The first count of a guess that this code would change."""
    pairs = zip(("correct", "in position"), score(row, turn.guess), turn.feedback, strict=True)
    count, would, had = next(pair for pair in pairs if pair[1] != pair[2])
    return f"guess {number} would have {spelled(would)} {count}, not {spelled(had)}"


def _named(rows: Sequence[int]) -> str:
    if len(rows) <= _MOST_NAMED:
        return guesses(rows)
    return f"guesses {listing([*rows[:_MOST_NAMED], f'{len(rows) - _MOST_NAMED} more'], 'and')}"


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
