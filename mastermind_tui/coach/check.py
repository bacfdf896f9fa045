"""The check of a row: could it be the code?"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mastermind_tui.game.rules import Code, Rules, has_repeats
from mastermind_tui.game.scoring import Cells, Turn, contradictions, score
from mastermind_tui.game.text.wording import COUNT_WORDS, digits, listing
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
    return f"guess {number} would have {COUNT_WORDS[would]} {count}, not {COUNT_WORDS[had]}"


def _named(rows: Sequence[int]) -> str:
    if len(rows) <= _MOST_NAMED:
        return guesses(rows)
    return f"guesses {listing([*rows[:_MOST_NAMED], f'{len(rows) - _MOST_NAMED} more'], 'and')}"
