"""The sentences of Check, the aid that tells a player whether a row could be the code.

Check only compares the row with the counts of earlier guesses. It does not work out whether a
partly filled row can be completed.

A *mark* is a fact that the player has set down, such as "there is no 3". A *picture* holds what
follows from the marks and the typed row, including the peg that each played number would earn. A
guess is *broken* if the row or the marks contradict its counts.
"""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_tui.game.marks.marking import tried
from mastermind_tui.game.marks.signs import Picture, tally
from mastermind_tui.game.rules import Code, Rules, has_repeats
from mastermind_tui.game.scoring import Cells, Feedback, Turn, contradictions
from mastermind_tui.game.text.markup import chips
from mastermind_tui.game.text.wording import codes_fit, difference, listing, spelled
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.phrases import guesses, sentences

_MOST_GUESSES_EXPLAINED = 2
_MOST_GUESSES_NAMED = 12
_NO_REPEATS = "The code has no repeats: take something back."


class Assessment(NamedTuple):
    right: bool  # Whether the row could be the code.
    reason: str


def check(rules: Rules, turns: Sequence[Turn], row: Code) -> Assessment:
    """Whether a full row could be the code and, if not, every reason why."""
    shown_row = chips(*row)
    broken_guesses = contradictions(row, turns)
    if _has_forbidden_repeat(rules, row):
        reason = f"{shown_row} cannot be the code, which has no repeats."
        if broken_guesses:
            reason += " " + _differences("it", row, turns, broken_guesses)
        return Assessment(False, reason)
    if broken_guesses:
        return Assessment(False, _differences(shown_row, row, turns, broken_guesses))
    if turns:
        return Assessment(
            True, f"{shown_row} could be the code: it would give every guess its counts."
        )
    return Assessment(True, f"{shown_row} could be the code.")


def remark(rules: Rules, turns: tuple[Turn, ...], cells: Cells, picture: Picture) -> str:
    """What Check says under the board as the row is typed.

    `cells` is the row so far, with None for each gap. `picture` holds what follows from that row
    and from the player's marks.
    """
    if _has_forbidden_repeat(rules, cells):
        return _NO_REPEATS
    broken_guesses = picture.broken_rows(rules, turns)
    if broken_guesses:
        return _on_broken_counts(rules, cells, picture, broken_guesses)
    fitting = codes_of(rules).fitting(turns)  # It has one bit for each code that fits.
    how_many_fit = codes_fit(fitting.bit_count())
    if None in cells:
        return f"{how_many_fit}."
    return f"{chips(*_numbers_in(cells))} fits. {how_many_fit}."


def _on_broken_counts(
    rules: Rules, cells: Cells, picture: Picture, broken_guesses: Sequence[int]
) -> str:
    """Names the guesses whose counts the row and the marks contradict.

    "Too many" means that a guess would earn more pegs than it was given.
    """
    guess_names = _named(broken_guesses)
    is_row_empty = not any(cells)
    if is_row_empty:
        return f"Your marks give {guess_names} too many: undo one, or change it."
    # Each position may be filled by a typed number or by a mark.
    filled_in = picture.findings.row(rules.length)
    if None in filled_in:
        # While a position is open, only a count with too many pegs is sure to be broken.
        return f"Too many in {guess_names}: take something back."
    return f"It does not fit {guess_names}: take something back."


def on_part(rules: Rules, turns: tuple[Turn, ...], cells: Cells) -> str:
    """Checks a partly filled row for a screen reader: a summary, then a line for each guess.

    For example, "No count is broken so far." and then "Guess 1: one of two correct; in position is
    met."
    """
    picture = tried(rules, cells)  # This is what the board would show with this row typed.
    has_a_fault = _has_forbidden_repeat(rules, cells) or picture.broken_rows(rules, turns)
    summary = remark(rules, turns, cells, picture) if has_a_fault else "No count is broken so far."
    lines = [summary]
    for number, turn in enumerate(turns, 1):
        counts_so_far = tally(picture.signs(rules, turn))
        lines.append(f"Guess {number}: {_tally_in_words(counts_so_far, turn.feedback)}.")
    return "\n".join(lines)


def _tally_in_words(found: Feedback, given: Feedback) -> str:
    """Compares the counts `found` for the row so far with those that the guess was `given`.

    For example, "one of two correct; in position is met".
    """
    if found == given:
        return "both counts are met"
    correct = _count_in_words("correct", found.correct, given.correct)
    in_position = _count_in_words("in position", found.in_position, given.in_position)
    return f"{correct}; {in_position}"


def _count_in_words(name: str, found_count: int, given_count: int) -> str:
    if found_count == given_count:
        return f"{name} is met"
    if found_count > given_count:
        return f"too many {name}, {spelled(found_count)} instead of {spelled(given_count)}"
    return f"{spelled(found_count)} of {spelled(given_count)} {name}"


def _numbers_in(cells: Cells) -> Code:
    return tuple(number for number in cells if number is not None)


def _has_forbidden_repeat(rules: Rules, cells: Cells) -> bool:
    return not rules.repeats and has_repeats(_numbers_in(cells))


def _differences(name: str, row: Code, turns: Sequence[Turn], broken: Sequence[int]) -> str:
    """Says which counts would change if the row were the code.

    `name` is what the sentence calls the row. `broken` has the numbers, from 1, of the guesses that
    the row does not fit.
    """
    explained = broken[:_MOST_GUESSES_EXPLAINED]
    others = broken[_MOST_GUESSES_EXPLAINED:]
    changes = [difference(row, number, turns[number - 1]) for number in explained]
    clauses = [f"if {name} were the code, {', and '.join(changes)}"]
    if others:
        clauses.append(f"{_named(others)} would differ too")
    return sentences(*clauses)


def _named(numbers: Sequence[int]) -> str:
    """Names these guesses: `guess 2`, `guesses 1 and 3`, or `guesses 1, 2, … 12 and 5 more`."""
    named = numbers[:_MOST_GUESSES_NAMED]
    unnamed_count = len(numbers) - len(named)
    if not unnamed_count:
        return guesses(named)
    return "guesses " + listing([*named, f"{unnamed_count} more"], "and")
