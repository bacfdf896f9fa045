from dataclasses import replace
from functools import partial

import pytest

from mastermind_tui.game.dice import dice
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.solver import book, make_book
from mastermind_tui.solver.book import proving
from mastermind_tui.solver.cost import LOSS, Choice
from mastermind_tui.solver.naming import Naming, standard
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.search import proven_best
from mastermind_tui.solver.strategy import best, best_with, play_all
from tests.support.games import CLASSIC, HARD, SUPER, clues


def random_turns(rules, amount):
    secret = rules.draw_code()
    guesses = (rules.draw_code() for _ in range(amount))
    return [Turn(guess, score(secret, guess)) for guess in guesses]


def telling_in_any_order(rules, turns):
    for turn in list(turns):
        others = [other for other in turns if other is not turn]
        if Position.of(rules, others).telling == Position.of(rules, [*others, turn]).telling:
            turns = others
    return turns


def renamed_at_random(rules, turns):
    numbers = dice.sample(rules.numbers, rules.symbols)
    naming = Naming(numbers, dice.sample(range(rules.length), rules.length))
    return [Turn(naming.rename(guess), feedback) for guess, feedback in turns]


def total(position):
    return sum(len(guesses) for _, guesses in play_all(position, best))


@pytest.mark.parametrize("name", ["2x8-hard", "5x5-no-repeats-hard"])
def test_the_book_holds_what_its_maker_finds(name):
    rules = make_book.boards()[name]
    assert book.read(rules) == make_book.entries(rules) != {}


def test_every_file_of_the_book_is_a_board_and_together_they_are_under_a_megabyte():
    files = list(book.FOLDER.iterdir())
    assert {file.stem for file in files} <= set(make_book.boards())
    assert sum(file.stat().st_size for file in files) < 1_000_000


def test_every_large_board_in_the_book_is_won_within_its_longest_game():
    for rules in make_book.boards().values():
        if longest := make_book.longest_game(rules):
            opening = book.look_up(book.read(rules), Position.of(rules).with_left(longest))
            assert opening.cost < LOSS, rules


def test_the_maker_refuses_a_longest_game_that_it_cannot_keep_to(monkeypatch):
    monkeypatch.setattr(make_book, "longest_game", lambda rules: 3)
    with pytest.raises(ValueError, match="no plan breaks every code in 3 guesses"):
        make_book.entries(Rules(5, 12, 5, repeats=False, hard=True))


def test_the_maker_names_a_board_that_it_does_not_know(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["make_book", "4x6", "6x10"])
    with pytest.raises(SystemExit):
        make_book.main()
    assert "no board '6x10'" in capsys.readouterr().err


def test_the_tenth_number_is_stored_as_0():
    choice = Choice((10, 1, 9), cost=2 * LOSS + 7, proven=False)
    stored = book.StoredChoice.of(choice)
    assert stored == ("019", 2, 7)
    assert stored.as_choice(proven=False) == choice


def test_a_stored_guess_beats_the_live_solver_and_is_not_called_proven():
    position = Position.of(SUPER, clues("11223=4,0"))
    live = sum(len(guesses) for _, guesses in play_all(position, partial(best_with, {})))
    stored = best(position)
    assert total(position) == len(position.codes) + stored.cost < live
    assert stored.cost <= 549
    assert not stored.proven


@pytest.mark.parametrize(("rules", "turns"), [(CLASSIC, "1123=2,1"), (HARD, "1122=1,0")])
def test_second_guesses_are_what_the_search_finds(rules, turns):
    position = Position.of(rules, clues(turns))
    assert book.read(rules)[book.key(position.telling)] == proving.entry(position)


@pytest.mark.parametrize("seed", range(10))
def test_a_renamed_entry_is_as_good_as_a_fresh_search(seed):
    dice.seed(seed)
    rules = replace(CLASSIC, guesses=dice.randint(4, 9), hard=seed % 2 == 0)
    position = Position.of(rules, random_turns(rules, 1))
    answer = best(position)
    misses = [after for after in position.replies(answer.guess) if not after.turns[-1].wins]
    reached = len(position.codes) + sum(best(after).cost for after in misses)
    assert answer.cost == reached == proven_best(position).cost


@pytest.mark.parametrize("seed", range(30))
def test_renaming_and_reordering_leave_the_standard_form_as_it_is(seed):
    dice.seed(seed)
    rules = dice.choice([HARD, Rules(3, 9, 3), Rules(5, 9, 4), Rules(6, 9, repeats=False)])
    turns = telling_in_any_order(rules, random_turns(rules, dice.randint(1, 4)))
    others = dice.sample(renamed_at_random(rules, turns), len(turns))
    ours, theirs = (standard(Position.of(rules, each)) for each in (turns, others))
    assert book.key(ours.telling) == book.key(theirs.telling)
    afresh = Position.of(rules, ours.turns)
    assert ours.codes.tolist() == theirs.codes.tolist() == afresh.codes.tolist()
    assert ours.guesses.tolist() == afresh.guesses.tolist()


def test_a_renamed_position_is_played_just_as_well():
    dice.seed(0)
    turns = clues("11223=2,1 44556=3,0")
    positions = (Position.of(SUPER, each) for each in (turns, renamed_at_random(SUPER, turns)))
    assert len({total(position) for position in positions}) == 1


def test_a_played_out_cost_is_what_the_coach_then_takes():
    start = Position.of(Rules(4, 12, 7, repeats=False))
    assert best(start).cost == total(start)


def test_super_opens_with_the_guess_that_plays_out_best():
    answer = best(Position.of(SUPER))
    assert (answer.guess, answer.proven) == ((1, 1, 2, 2, 3), False)
    assert answer.cost <= 178_550


def test_an_answer_for_guesses_to_spare_is_not_given_when_they_are_few():
    assert best(Position.of(replace(SUPER, guesses=4))).cost > LOSS
