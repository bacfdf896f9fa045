"""Finds every way of reading some lines of rows, and requires that there is exactly one.

A "reading" cuts a line into rows whose guesses all have the same length. On its own, `1 1 2 2 B` is
refused because it has two readings: the guess 1122 with the feedback `B`, and the guess 112 with
the feedback `2 B`. Beside the row `3344=0`, only the first reading has the right length.
"""

import re
from collections.abc import Callable, Sequence
from statistics import mode

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import LIMITS, PRESETS
from mastermind_tui.game.text.wording import quoted
from mastermind_tui.notation.faults import HOW_TO_WRITE, fault_in, fault_in_numbered_row
from mastermind_tui.notation.grammar import FoundRow, Grammar
from mastermind_tui.notation.written import SourceLine, WrittenRow

MOST_ROWS = LIMITS["guesses"][-1]
TOO_MANY_ROWS = f"There are over {MOST_ROWS} rows, more than a game can have."
# Two readings prove that a line is ambiguous, so no more than two are kept.
_ENOUGH_READINGS = 2
# With only two rows, the guesses often start with 1 and 2 by chance rather than as numbering.
_FEWEST_NUMBERED_ROWS = 3
_STARTS_WITH_LONE_DIGIT = re.compile(r"\d\W")

Reading = tuple[WrittenRow, ...]


def rows_in(lines: Sequence[SourceLine], grammar: Grammar, length: int | None) -> list[WrittenRow]:
    """Reads the rows in cleaned lines. `length` is the length of the code, if a flag gives it.

    If no single length of guess suits every line, each line gets its likeliest reading. The caller
    must then refuse any guess that has the wrong length.
    """
    if len(lines) > MOST_ROWS:
        raise Refusal(TOO_MANY_ROWS)
    parsed_lines = [_ParsedLine(line, grammar) for line in lines]
    lengths = [length] if length else LIMITS["length"]
    suitable_lengths = [each for each in lengths if _suits_all(each, parsed_lines)]
    rows: list[WrittenRow] = []
    for line in parsed_lines:
        if suitable_lengths:
            rows += line.only_reading(suitable_lengths)
        else:
            rows += line.likeliest_reading(rows_above=rows)
    if length is None and _first_symbols_may_be_turns(rows):
        raise rows[0].refusal(
            "The first number of each row may be its turn. If it is, put a full stop after it. "
            f"If it is part of the guess, give --length {len(rows[0].symbols)}."
        )
    return rows


def _first_symbols_may_be_turns(rows: list[WrittenRow]) -> bool:
    """Whether the first symbols of the guesses may really be turn numbers.

    They may be if each is a lone digit, and they run 1, 2, 3 down the rows or up them. Guesses of
    the classic length are exempt, because `1 1 2 2`, `2 2 3 3`, `3 3 4 4` is a common opening.
    """
    if all(len(row.symbols) == PRESETS["classic"].length for row in rows):
        return False
    if len(rows) < _FEWEST_NUMBERED_ROWS or not all(map(_may_start_with_turn, rows)):
        return False
    first_symbols = [row.symbols[0] for row in rows]
    turn_numbers = [str(turn) for turn in range(1, len(rows) + 1)]
    return first_symbols in (turn_numbers, turn_numbers[::-1])


def _may_start_with_turn(row: WrittenRow) -> bool:
    """Whether the first symbol of the row's guess could be a turn number.

    The row must have no turn number already, and must start with a lone digit that is followed by
    more symbols, as `1 1 1 2 2` does.
    """
    if row.turn is not None or len(row.symbols) == 1:
        return False
    return bool(_STARTS_WITH_LONE_DIGIT.match(row.line.text))


class _ParsedLine:
    """All the rows that a line may hold. Refuses a line that cannot be cut into rows."""

    def __init__(self, line: SourceLine, grammar: Grammar) -> None:
        self._line = line
        self._grammar = grammar
        # This maps an index in the line to the rows that could start there. The keys are added in
        # rising order, which `_readings_where` relies on.
        self._rows_from: dict[int, list[FoundRow]] = {}
        # A row can only start where the line does, or where another row ends.
        reached_indexes = {0}
        for start in range(len(line.text)):
            if start in reached_indexes:
                # A row is left out if nothing, such as `=` or a gap, shows where its guess ends.
                found_rows = [
                    each for each in grammar.rows_at(line, start) if each.shows_end_of_guess
                ]
                self._rows_from[start] = found_rows
                reached_indexes.update(each.end for each in found_rows)
        if len(line.text) not in reached_indexes:  # No series of rows gets to the line's end.
            unread_text = line.text[max(reached_indexes) :]
            raise line.refusal(fault_in(unread_text, grammar))

    def readings(self, length: int) -> list[Reading]:
        """The readings of the line whose guesses have this length.

        A row may have a label, such as the `1.` and `2.` of `1. 1122=0 2. 3344=0`. In one reading,
        either every row has a label or no row has. That keeps the `2.` from being read as a count.
        """

        def has_length(found: FoundRow) -> bool:
            return len(found.row.symbols) == length

        labelled = self._readings_where(lambda found: has_length(found) and found.has_label)
        unlabelled = self._readings_where(lambda found: has_length(found) and not found.has_label)
        return labelled + unlabelled

    def only_reading(self, lengths: list[int]) -> Reading:
        """The reading whose guesses have one of these lengths. Refuses an ambiguous line."""
        readings: list[Reading] = []
        for length in lengths:
            readings += self.readings(length)
        return self._the_only_one(readings)

    def likeliest_reading(self, rows_above: list[WrittenRow]) -> Reading:
        """The reading to use when no single length of guess suits every line.

        It prefers the commonest length among the rows above, so that a later error about length
        points to the guess that differs from the others. Failing that, it accepts guesses of any
        length.
        """
        if rows_above:
            usual_length = mode(len(row.symbols) for row in rows_above)
            if readings := self.readings(usual_length):
                return self._the_only_one(readings)
        return self._the_only_one(self._readings_where(lambda _: True))

    def _readings_where(self, is_allowed: Callable[[FoundRow], bool]) -> list[Reading]:
        """Up to two different ways of cutting the whole line into rows that are allowed."""
        # This maps an index to the readings of the text before that index. Working from left to
        # right, each row extends the readings that end where the row starts.
        readings_up_to: dict[int, list[Reading]] = {0: [()]}
        for start, found_rows in self._rows_from.items():
            for found in filter(is_allowed, found_rows):
                readings_before = readings_up_to.get(start, [])
                extended = [(*reading, found.row) for reading in readings_before]
                if any(len(reading) > MOST_ROWS for reading in extended):
                    raise Refusal(TOO_MANY_ROWS)
                kept = readings_up_to.setdefault(found.end, [])
                kept += [reading for reading in extended if reading not in kept]
                del kept[_ENOUGH_READINGS:]
        return readings_up_to.get(len(self._line.text), [])

    def _the_only_one(self, readings: list[Reading]) -> Reading:
        """The reading on which all of `readings` agree. Refuses the line if they differ.

        It also refuses a reading of several rows, if the line could be one row after a number.
        """
        first = readings[0]
        for other in readings[1:]:
            if other != first:
                raise self._line.refusal(_ambiguity_message(first, other))
        # `1 1,1,2,2=1b` is read as the two rows `1 1,1,2` and `2=1b`, but the player probably meant
        # the row `1,1,2,2=1b` with its turn in front.
        has_several_rows = len(first) > 1
        if has_several_rows and (fault := fault_in_numbered_row(self._line.text, self._grammar)):
            raise self._line.refusal(fault)
        return first


def _suits_all(length: int, lines: list[_ParsedLine]) -> bool:
    """Whether every line has a reading whose guesses have this length."""
    return all(line.readings(length) for line in lines)


def _ambiguity_message(first: Reading, second: Reading) -> str:
    """The error for a line with two different readings. It shows the first row that differs."""
    pairs_of_rows = zip(first, second, strict=False)
    one, other = next((one, other) for one, other in pairs_of_rows if one != other)
    # The two rows may end at different places. The longer text shows all that is in doubt.
    text = max(one.line.text, other.line.text, key=len)
    return f"{quoted(text)} can be read as {_shown(one)} or as {_shown(other)}. {HOW_TO_WRITE}"


def _shown(row: WrittenRow) -> str:
    """The row in quotes, with `=` after its guess. Symbols that are words get commas between."""
    joiner = "," if any(len(symbol) > 1 for symbol in row.symbols) else ""
    return quoted(f"{joiner.join(row.symbols)}={row.feedback.text}")
