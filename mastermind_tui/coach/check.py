"""What the rows allow: whether one row could be the code, and all that is still possible."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mastermind_tui.game.facts import Fact, places_of
from mastermind_tui.game.rules import Code, Rules, has_repeats
from mastermind_tui.game.scoring import Cells, Turn, contradictions
from mastermind_tui.game.text.wording import difference, digits, listing
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.phrases import guesses, sentences

_MOST_SPELLED_OUT, _MOST_NAMED = 2, 12  # guesses
_MOST_LISTED = 12  # codes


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
    counts = ", and ".join(difference(row, number, turns[number - 1]) for number in first)
    others = [f"{_named(rest)} would differ too"] if rest else []
    return sentences(f"if {name} were the code, {counts}", *others)


def _named(rows: Sequence[int]) -> str:
    if len(rows) <= _MOST_NAMED:
        return guesses(rows)
    return f"guesses {listing([*rows[:_MOST_NAMED], f'{len(rows) - _MOST_NAMED} more'], 'and')}"


class Survey(NamedTuple):
    """What the coach panel shows."""

    codes: int  # that fit
    listed: list[Code]  # all of them, if they are few
    crosses: frozenset[Fact]  # every number that is ruled out, in a position or altogether


def survey(rules: Rules, turns: tuple[Turn, ...]) -> Survey:
    board = codes_of(rules)
    fitting = board.fitting(turns)
    facts = (fact for n in rules.numbers for fact in (Fact(n), *places_of(rules, n)))
    crosses = frozenset(fact.opposite for fact in facts if not board.having(fitting, fact))
    few = fitting.bit_count() <= _MOST_LISTED
    return Survey(fitting.bit_count(), list(board.each(fitting)) if few else [], crosses)
