from datetime import date, timedelta
from functools import reduce
from hashlib import sha256
from itertools import combinations
from operator import and_

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_tui.game.daily_puzzle import daily_puzzle
from mastermind_tui.game.puzzles import Disguise, Puzzle
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.state import GameKind
from mastermind_tui.reasoning.codes import codes_of
from tests.game.canonical import canonical_form

A_MONDAY = date(2018, 1, 1)
CYCLE = 260 * 7  # After so many days the lists start again.


def days(amount):
    return [A_MONDAY + timedelta(days=offset) for offset in range(amount)]


def puzzle_of(day):
    game = daily_puzzle(day)
    return Puzzle(game.code, [turn.guess for turn in game.turns])


@pytest.mark.parametrize(
    ("day", "line"),
    [
        ("2024-02-29", "1466 1562 4161 4633 5656"),
        ("2025-12-28", "55416 78176 55211 74255 85362"),
        ("2025-12-29", "536 656 621 263"),
    ],
)
def test_daily_puzzles_never_change(day, line):
    assert puzzle_of(date.fromisoformat(day)).line == line


def test_no_puzzle_of_the_whole_cycle_ever_changes():
    lines = "\n".join(puzzle_of(day).line for day in days(CYCLE))
    assert sha256(lines.encode()).hexdigest()[:16] == "f62925402eaaabc5"


def test_it_is_that_of_the_local_date_and_a_future_one_is_refused(set_clock):
    set_clock("2026-03-02T00:01")
    game = daily_puzzle()
    assert (game.id, game.day) == ("daily puzzle 2026-03-02", date(2026, 3, 2))
    assert (game.kind, game.title) == (GameKind.DAILY_PUZZLE, "Daily puzzle 2026-03-02")
    assert game.ladder_level is None
    with pytest.raises(Refusal, match="2026-03-03 is in the future"):
        daily_puzzle(date(2026, 3, 3))


def test_one_code_fits_and_every_row_is_needed_and_fits_the_smallest_window():
    for game in map(daily_puzzle, days(CYCLE)):
        codes = codes_of(game.rules)
        allowed = [codes.scoring(codes.all, turn) for turn in game.turns]
        assert reduce(and_, allowed) == codes.only(game.code)
        assert game.guesses_left == 1
        assert not game.over
        assert len(game.turns) <= 7
        for all_but_one in combinations(allowed, len(allowed) - 1):
            assert reduce(and_, all_but_one).bit_count() > 1


def test_no_puzzle_comes_twice_in_any_year_or_in_the_whole_cycle_even_in_disguise():
    last_seen, gaps = {}, set()
    for day in days(CYCLE + 366):
        form = canonical_form(*puzzle_of(day))
        if form in last_seen:
            gaps.add((day - last_seen[form]).days)
        last_seen[form] = day
    assert gaps == {CYCLE}


@given(st.sampled_from(days(70)), st.data())
def test_the_canonical_form_sees_through_any_disguise(day, data):
    puzzle, rules = puzzle_of(day), daily_puzzle(day).rules
    names = data.draw(st.permutations(rules.numbers))
    places = data.draw(st.permutations(range(rules.length)))
    secret, guesses = puzzle.in_disguise(Disguise(names, places))
    assert canonical_form(secret, data.draw(st.permutations(guesses))) == canonical_form(*puzzle)
