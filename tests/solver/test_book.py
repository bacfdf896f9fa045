import json
import random
from dataclasses import replace

import pytest

from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.solver import book, make_book
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.search import Search
from mastermind_tui.solver.strategy import best
from tests.support.games import CLASSIC, HARD, clues

STORED = json.loads(book.PATH.read_text())["proven"]


def test_the_book_has_the_positions_that_its_maker_lists():
    assert list(STORED) == [book.key(*at) for at in make_book.positions()]


@pytest.mark.parametrize(
    ("rules", "turns"),
    [(CLASSIC, "1123=2,1"), (HARD, "1122=1,0"), (replace(CLASSIC, repeats=False), "")],
)
def test_entries_are_what_the_search_finds(rules, turns):
    entry = make_book.entry(rules, clues(turns))
    assert STORED[book.key(rules, clues(turns))] == [list(answer) for answer in entry]


@pytest.mark.parametrize("seed", range(10))
def test_a_renamed_entry_is_as_good_as_a_fresh_search(seed):
    random.seed(seed)
    rules = replace(CLASSIC, guesses=random.randint(4, 9), hard=seed % 2 == 0)
    secret, guess = rules.draw_code(), rules.draw_code()
    position = Position.of(rules, [Turn(guess, score(secret, guess))])
    answer = best(position)
    misses = [after for after in position.replies(answer.guess) if not after.turns[-1].wins]
    reached = len(position.codes) + sum(best(after).cost for after in misses)
    assert answer.cost == reached == Search(position).best().cost
