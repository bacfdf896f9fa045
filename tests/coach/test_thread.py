import random
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_tui.coach.hints.hinter import Hinter
from mastermind_tui.coach.hints.thread import as_text, thread, warning
from mastermind_tui.coach.method import Method
from mastermind_tui.game.facts import Fact, placings
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.markup import in_words
from mastermind_tui.game.text.wording import counts, digits
from mastermind_tui.reasoning.links import Step
from tests.reasoning.reader import Reader, all_codes, check_chips, fitting, holds, rows_named
from tests.support.games import CLASSIC, QUICK, SUPER, clues, code, game_of

BOARDS = [CLASSIC, CLASSIC, QUICK, Rules(4, 10, repeats=False), Rules(3, 10, 9), Rules(5, 10, 4)]
BOARDS += [Rules(1, 10, 4), Rules(2, 10, 2), Rules(6, 10, 3), Rules(5, 10, 5, repeats=False)]
SETTLED = "3462=3,0 6524=2,1 2326=3,0 6132=4,2"


@st.composite
def positions(draw):
    """Rows are often the last one changed a little, as the comparing rules need."""
    rules, random = draw(st.sampled_from(BOARDS)), draw(st.randoms(use_true_random=True))
    secret = random.choice(sorted(all_codes(rules)))
    rows, row = [], random.choices(rules.numbers, k=rules.length)
    for _ in range(random.randint(0, min(6, rules.guesses - 1))):
        for place in random.choices(range(rules.length), k=random.choice([1, 2, 9, 9])):
            row[place] = random.choice(rules.numbers)
        rows.append(tuple(row))
    return rules, tuple(Turn(row, score(secret, row)) for row in rows if row != secret)


def texts(rows, rules=CLASSIC, notes=()):
    return [in_words(step.words) for step in thread(rules, clues(rows), notes)]


def assert_ends_in_the_methods_guess(rules, turns, steps):
    *before, last = steps
    assert not any(step.guess for step in before)
    assert last.guess == Method(rules, turns).guess
    assert in_words(last.words).endswith(f" {digits(last.guess)}.")
    for step in steps:
        check_chips(step.words)


def read_whole(rules, turns):
    steps, reader, left = thread(rules, turns), Reader(rules, turns), fitting(rules, turns)
    assert_ends_in_the_methods_guess(rules, turns, steps)
    guess, last = steps[-1].guess, in_words(steps[-1].words)
    reader.read(steps[:-1] if steps[-1].candidates else steps)
    assert reader.current == {guess}
    assert steps[-1].candidates or len(left) not in (2, 3, 4)
    if steps[-1].candidates:
        assert set(steps[-1].candidates) == left
        assert all(digits(each) in last for each in left)
    if last.startswith("Tell them apart"):
        assert all(f"{counts(score(c, guess))} from {digits(c)}" in last for c in left - {guess})
    return steps


@settings(max_examples=120)
@given(positions().filter(lambda position: position[1]))
def test_every_step_follows_from_what_it_says_and_together_they_build_the_guess(position):
    read_whole(*position)


@pytest.mark.parametrize(
    "text",
    [
        "Guess 2 has three correct, so there is no 1.",
        "Guess 1 has none correct, so there is no 3.",
        "Guess 1 has one correct, so there is no 1.",
        "Say position 1 is 3. But guess 1 would be wrong. Take it back: position 1 is not 3.",
        "You know that there is no 1. Guess 1 has none correct, so there is no 2.",
        "Guess 1 has none correct, so the code is odd.",
        "Guess 1 has none correct, so there is no 1. The code is 3456.",
        "That leaves only 3 for position 1.",
        "The counts need nothing more, so fill up with 3, 4, 5 and 6.",
    ],
)
def test_the_reader_refuses_a_bad_argument(text):
    with pytest.raises(AssertionError):
        Reader(CLASSIC, clues("1122=0,0 3445=3,1")).read([Step(text, rows_named(text))])


@settings(max_examples=30)
@given(positions(), st.randoms(use_true_random=True))
def test_wrong_notes_are_named_and_never_leant_on(position, random):
    rules, turns = position
    squares = product(rules.numbers, [None, *range(rules.length)])
    notes = tuple(Fact(*square, holds=False) for square in random.sample(list(squares), 3))
    left = fitting(rules, turns)
    wrong = tuple(mark for mark in notes if not all(holds(mark, code) for code in left))
    doubt, steps = warning(rules, turns, notes), thread(rules, turns, notes)
    assert (doubt.doubts if doubt else ()) == wrong
    assert_ends_in_the_methods_guess(rules, turns, steps)
    for step in steps:
        true_of = left if not step.assumed else ()
        assert all(holds(fact, code) for fact in step.rests_on + step.facts for code in true_of)


@pytest.mark.parametrize(
    ("notes", "doubt"),
    [
        ([Fact(3, holds=False)], "the code can still have a 3"),
        ([Fact(5)], "nothing shows that the code has a 5"),
        ([Fact(5, 1)], "nothing shows that position 2 is 5"),
        (
            [Fact(1, 0, holds=False), Fact(4, 0, holds=False), Fact(4, 2, holds=False)],
            "a 4 can still be in positions 1 or 3",
        ),
    ],
)
def test_a_doubt_names_the_mark(notes, doubt):
    step = warning(CLASSIC, clues("1122=0,0"), tuple(notes))
    assert in_words(step.words) == f"Your notes go too far: {doubt}."


@pytest.mark.parametrize(
    "rows",
    [
        "",
        "1123=2,0",
        "1122=1,1 3344=1,0 5566=2,1",
        "2523=1,1 6545=2,0 2466=3,0",
        "4665=2,1 4416=2,0 3634=3,3",
        SETTLED,
        "1244=2,1 3455=2,1 1642=2,0 4365=2,2",
    ],
)
def test_whole_threads(rows, snapshot):
    steps = read_whole(CLASSIC, clues(rows)) if rows else thread(CLASSIC, ())
    assert "\n".join(as_text(CLASSIC, steps)) == snapshot


def test_steps_that_the_notes_have_are_passed_over():
    assert texts("1122=0,0")[0] == "Guess 1 has none correct, so there is no 1 or 2."
    assert texts("1122=0,0", notes=(Fact(1, holds=False),))[0].endswith("so there is no 2.")
    solved = tuple(placings(code("6231")))
    assert texts(SETTLED, notes=solved) == ["Every position is settled. The code is 6231."]


def follow(model, hinter):
    """The words of a whole thread, as the player gets them."""
    told = []
    while not model.notice.proposal:
        hinter.next_step()
        told.append(in_words(model.notice.text))
    return told


def test_after_a_miss_among_named_codes_it_takes_the_short_way():
    hinter = Hinter(model := GameModel(game_of("3624", "4665 4416 3634")))
    assert "Only 2634 and 3624 fit" in follow(model, hinter)[-1]
    model.submit_text("2634")
    assert follow(model, hinter) == ["It was not 2634, so it is 3624."]


@pytest.mark.parametrize("rules", [CLASSIC, QUICK, Rules(3, 10, 9)])
@pytest.mark.parametrize("heeds", [1, 0.5])
def test_no_step_but_an_unplayed_ending_comes_twice_in_a_game(rules, heeds):
    random.seed(0)
    for _ in range(12):
        hinter, seen = Hinter(model := GameModel(Game.deal(rules))), []
        while not model.game.over:
            *steps, ending = follow(model, hinter)
            assert set(seen) & {*steps, ending} == set()
            seen += steps
            guess = model.notice.proposal if random.random() < heeds else rules.draw_code()
            seen += [ending] * (guess == model.notice.proposal)
            assert model.notice.findings.row(rules.length) == model.notice.proposal
            assert all(holds(fact, model.game.code) for fact in model.notice.findings.sure)
            model.submit_text(digits(guess))


def test_what_a_thread_has_proved_does_not_reach_the_next_game():
    hinter = Hinter(model := GameModel(game_of("3456", "1122")))
    first = follow(model, hinter)
    model.start(game_of("3456", "1122"))
    assert follow(model, hinter) == first


def test_filling_up_with_a_double_is_not_called_trying_new_numbers():
    assert "nothing more, so fill up with 6 and 6" in texts("1413=1,0 4522=2,0")[-1]
    assert "Try new numbers: fill up with 4 and 5" in texts("1123=2,0")[-1]


@pytest.mark.parametrize(
    ("rules", "secret", "different"),
    [(replace(SUPER, guesses=99), "81187", 90), *((Rules(6, 99, 9), "912887", n) for n in (3, 90))],
)
def test_the_largest_boards_with_the_most_rows(rules, secret, different):
    rows = [rules.numbered_code(7919 * (n % different) ** 2) for n in range(98)]
    turns = tuple(Turn(row, score(code(secret), row)) for row in rows)
    assert_ends_in_the_methods_guess(rules, turns, thread(rules, turns))
