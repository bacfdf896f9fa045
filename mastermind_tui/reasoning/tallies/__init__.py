"""The kinds of argument, one to a file, and all their uses on the rows of a board."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from mastermind_tui.game.facts import contents, placings
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.reasoning.tallies.any_code import Copies, OnePerPosition
from mastermind_tui.reasoning.tallies.comparisons import ByNumbers, ByPlaces, Side
from mastermind_tui.reasoning.tallies.equal_counts import NoneMisplaced, NowhereElse
from mastermind_tui.reasoning.tallies.rest import Rest
from mastermind_tui.reasoning.tallies.row_counts import Correct, InPosition
from mastermind_tui.reasoning.tallies.tally import Tally

# Only the latest are combined, since pairs and triples of 98 rows would take seconds.
_ROWS_COMBINED = 10
_MOST_DIFFERENCES = 2  # A person would not compare rows that differ in more numbers.


def tallies(rules: Rules, turns: Sequence[Turn]) -> list[Tally]:
    rows = {turns.index(turn) + 1: turn for turn in turns}  # A repeated row adds nothing.
    latest = dict(list(rows.items())[-_ROWS_COMBINED:])
    return [
        *_of_any_code(rules),
        *(tally for row, turn in rows.items() for tally in _of_row(rules, row, turn)),
        *_rests(rules, latest),
        *_comparisons(rules, latest),
    ]


@lru_cache(maxsize=4)
def _of_any_code(rules: Rules) -> tuple[Tally, ...]:
    return (
        *(OnePerPosition(rules, place) for place in range(rules.length)),
        *(Copies(rules, number) for number in rules.numbers),
        Rest(rules, {}),
    )


def _of_row(rules: Rules, row: int, turn: Turn) -> Iterator[Tally]:
    correct, in_position = turn.feedback
    yield Correct(rules, row, turn)
    if correct:
        yield InPosition(rules, row, turn)
    if 0 < correct == in_position:
        yield NowhereElse(rules, row, turn)
        for number in sorted(set(turn.guess)):
            yield NoneMisplaced(rules, row, turn, number)


def _rests(rules: Rules, rows: Mapping[int, Turn]) -> Iterator[Tally]:
    finds = [(row, turn) for row, turn in rows.items() if turn.feedback.correct]
    for size in (1, 2, 3):
        for family in combinations(finds, size):
            numbers = [number for _, turn in family for number in set(turn.guess)]
            if len(numbers) == len(set(numbers)):
                yield Rest(rules, dict(family))


def _comparisons(rules: Rules, rows: Mapping[int, Turn]) -> Iterator[Tally]:
    by_numbers, by_places = [], []
    for row, (guess, (correct, in_position)) in rows.items():
        if correct:  # A row with none correct needs no other row to explain it.
            by_numbers.append(Side(row, guess, contents(rules, guess), correct))
            by_places.append(Side(row, guess, placings(guess), in_position))
    for kind, sides in ((ByNumbers, by_numbers), (ByPlaces, by_places)):
        for first, second in combinations(sides, 2):
            ours, theirs = _apart(first, second), _apart(second, first)
            differences = max(len(ours.claims), len(theirs.claims))
            if ours.claims != first.claims and 0 < differences <= _MOST_DIFFERENCES:
                yield kind(rules, ours, theirs)


def _apart(side: Side, other: Side) -> Side:
    return side._replace(claims=[fact for fact in side.claims if fact not in other.claims])
