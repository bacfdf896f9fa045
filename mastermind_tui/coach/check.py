"""Check and the marks, in words. They count what a row would earn, and never look ahead."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.signs import Picture
from mastermind_tui.game.rules import Code, Rules, has_repeats
from mastermind_tui.game.scoring import Cells, Turn, contradictions
from mastermind_tui.game.text.markup import chips
from mastermind_tui.game.text.wording import codes_fit, difference, listing
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.phrases import guesses, sentences, statement

_MOST_SPELLED_OUT, _MOST_NAMED = 2, 12  # guesses


class Assessment(NamedTuple):
    right: bool
    reason: str


def check(rules: Rules, turns: Sequence[Turn], row: Code) -> Assessment:
    """Whether a full row could be the code and, if not, every reason why."""
    broken, name = contradictions(row, turns), chips(*row)
    faults = []
    if _repeats_in_vain(rules, row):
        faults.append(f"{name} cannot be the code, which has no repeats.")
    if broken:
        faults.append(_differences("it" if faults else name, row, turns, broken))
    because = ": it would give every guess its counts" if turns else ""
    return Assessment(not faults, " ".join(faults) or f"{name} could be the code{because}.")


def remark(rules: Rules, turns: tuple[Turn, ...], cells: Cells, picture: Picture) -> str:
    """What Check says under the board, as the row is typed."""
    fit = f"{codes_fit(codes_of(rules).fitting(turns).bit_count())}."
    broken = picture.broken_rows(rules, turns)
    if _repeats_in_vain(rules, cells):
        return "The code has no repeats: take something back."
    if broken:
        fault = "Too many in" if None in picture.findings.row(rules.length) else "It does not fit"
        return f"{fault} {_named(broken)}: take something back."
    return fit if None in cells else f"{chips(*filter(None, cells))} fits. {fit}"


def meaning(mark: Fact) -> str:
    """Says what a mark means, so that no sign has to be looked up."""
    sign = ("○ no peg", "✓ correct") if mark.place is None else ("out", "● in position")
    return f"Marked {sign[mark.holds]}: {statement([mark])}."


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
