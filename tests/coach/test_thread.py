import re
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_tui.coach.hints.thread import next_step, thread
from mastermind_tui.coach.method import Habit, method_guess
from mastermind_tui.game.notes import NO_NOTES, Mark, everywhere, in_the_code, settled
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn, contradictions, score
from mastermind_tui.game.text.wording import digits
from mastermind_tui.reasoning.facts import marks
from mastermind_tui.reasoning.telling import Argument
from tests.reasoning.reader import COUNT_WORDS, Reader, all_codes, check_chips, fitting, rows_named
from tests.support.games import CLASSIC, QUICK, SUPER, clues, code

BOARDS = [CLASSIC, CLASSIC, QUICK, Rules(4, 10, repeats=False), Rules(3, 10, 9), Rules(5, 10, 4)]
BOARDS += [Rules(1, 10, 4), Rules(2, 10, 2), Rules(6, 10, 3), Rules(5, 10, 5, repeats=False)]
SETTLED = "3462=3,0 6524=2,1 2326=3,0 6132=4,2"
_PROPOSES = re.compile("|".join(["^Put ", "^Fill up", *(habit.value for habit in Habit)]))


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


def texts(rows, rules=CLASSIC, notes=NO_NOTES):
    return [step.text for step in thread(rules, clues(rows), notes)]


def assert_ends_in_a_code_that_fits(rules, turns, steps):
    *before, last = steps
    assert not any(step.guess for step in before)
    assert rules.allows(last.guess)
    assert not contradictions(last.guess, turns)
    assert re.search(rf"(Try|the code is) {digits(last.guess)}\.$", last.text)
    assert len({step.text for step in steps}) == len(steps)
    for step in steps:
        assert len(step.text) <= 240
        check_chips(rules, step.text)


def assert_assumes_what_its_guess_does(turns, text, guess):
    for row, count, kind in re.findall(r"uess (\d+) has (\w+) (correct|in position)", text):
        assert turns[int(row) - 1].feedback[kind == "in position"] == COUNT_WORDS.index(count)
    for numbers in re.findall(r"Put (the .*?) where no guess has had", text):
        fresh = [n for p, n in enumerate(guess) if all(turn.guess[p] != n for turn in turns)]
        assert all(fresh.count(int(n)) >= numbers.count(n) for n in re.findall(r"\d", numbers))


@settings(max_examples=120)
@given(positions())
def test_every_step_follows_from_what_it_says_and_the_last_has_the_guess(position):
    rules, turns = position
    steps, reader, left = thread(rules, turns), Reader(rules, turns), fitting(rules, turns)
    assert_ends_in_a_code_that_fits(rules, turns, steps)
    guess = steps[-1].guess
    assert guess == method_guess(rules, turns)
    assert ("the code is" in steps[-1].text) == (len(left) == 1)
    for step in steps:
        if listed := re.search(r"only (.*) fit\.", step.text):
            assert set(map(code, re.findall(r"\d+", listed[1]))) == left
        elif _PROPOSES.search(step.text):
            assert_assumes_what_its_guess_does(turns, step.text, guess)
        else:
            reader.read(step)


@pytest.mark.parametrize(
    "text",
    [
        "Guess 2 has three correct. So there is no 1.",
        "Guess 1 has none correct, so there is no 3. Guess 1 has none correct. So there is no 1.",
        "Suppose position 1 is 3. But then guess 1 would be wrong. So position 1 is not 3.",
        "You know that there is no 1. Guess 1 has none correct. So there is no 2.",
        "Guess 1 has none correct. So the code is odd.",
        "Guess 1 has none correct. So the code is 3456.",
        "That leaves only 3 for position 1.",
    ],
)
def test_the_reader_refuses_a_bad_argument(text):
    with pytest.raises(AssertionError):
        Reader(CLASSIC, clues("1122=0,0 3445=3,1")).read(Argument(text, rows_named(text)))


@settings(max_examples=25)
@given(positions())
def test_noting_each_step_loses_nothing_and_repeats_nothing(position):
    rules, turns = position
    notes, told = NO_NOTES, []
    while not (told and told[-1].guess):
        told.append(next_step(rules, turns, notes, told))
        notes |= marks(rules, told[-1].facts)
    assert_ends_in_a_code_that_fits(rules, turns, told)
    assert not any(step.doubts for step in told)


@settings(max_examples=25)
@given(positions(), st.randoms(use_true_random=True))
def test_wrong_notes_are_named_first_and_once_and_never_leant_on(position, random):
    rules, turns = position
    cells = [Mark(*cell) for cell in product([None, *range(rules.length)], rules.numbers)]
    notes, left = frozenset(random.sample(cells, len(cells) // 2)), fitting(rules, turns)
    wrong = {
        (place, number)
        for place, number in notes
        if any(number not in c if place is None else c[place] == number for c in left)
    }
    steps = thread(rules, turns, notes)
    assert_ends_in_a_code_that_fits(rules, turns, steps)
    assert steps[0].doubts == wrong
    assert steps[bool(wrong) :] == thread(rules, turns, notes - wrong)


@pytest.mark.parametrize(
    ("notes", "doubt"),
    [
        (everywhere(3, 4), "the code can still have a 3"),
        (in_the_code(5), "nothing shows that the code has a 5"),
        ({Mark(0, 1), Mark(0, 4), Mark(2, 4)}, "a 4 can still be in positions 1 or 3"),
    ],
)
def test_a_doubt_names_the_mark(notes, doubt):
    first = texts("1122=0,0", notes=frozenset(notes))[0]
    assert first == f"Your notes go too far: {doubt}."


def test_a_thread_goes_from_the_numbers_to_their_positions():
    assert texts(SETTLED) == [
        "Guess 4 has all four correct, so the code has 1, 2, 3 and 6 but no 4 or 5. Guesses 1"
        " and 3 have none in position. So each of their numbers can be crossed out where it "
        "stands.",
        "You know that there is no 4 or 5, and position 3 is not 2. Guess 2 has one in "
        "position, which can now only be the 6, so position 1 is 6. You know that the code "
        "has a 2 and position 4 is not 2. That leaves only position 2 for the 2.",
        "You know that position 2 is 2 and position 4 is not 2. Guess 4 has two in position, "
        "which can now only be the 6 and 3. So position 3 is 3.",
        "You know that the code has a 1, and positions 1, 2 and 3 are not 1. That leaves only"
        " position 4 for the 1. So the code is 6231.",
    ]


@pytest.mark.parametrize(
    ("rows", "rules", "ending"),
    [
        (
            "",
            CLASSIC,
            "Try new numbers: nothing is known yet, so open with three different numbers, one of "
            "them twice. Try 1123.",
        ),
        (
            "",
            QUICK,
            "Try new numbers: nothing is known yet, so open with any three different numbers. Try"
            " 123.",
        ),
        (
            "1123=2,0",
            CLASSIC,
            "Make it fit: guess 1 has two correct and none in position. Say they are 2 and 3. Put"
            " the 2 and the 3 where no guess has had them. Try new numbers: fill up with 4 and 5."
            " Try 2345.",
        ),
        (
            "6412=2,1",
            CLASSIC,
            "Make it fit: guess 1 has two correct and one in position. Say they are 1 and 2, and "
            "do not move the 2. Put the 1 where no guess has had it. Try new numbers: fill up "
            "with 3 and 5. Try 1352.",
        ),
        (
            "4244=3,1",
            CLASSIC,
            "Make it fit: guess 1 has three correct and one in position. Say they are 2, 4 and 4,"
            " and do not move the 4 in position 4. Put the 2 and the other 4 where no guess has "
            "had them. Try new numbers: fill up with 1. Try 1424.",
        ),
        (
            "5654=1,1 3344=1,1",
            CLASSIC,
            "Make it fit: guess 1 has one correct, and in position. Say it is the 5 in position "
            "3. Guess 2 has one correct, and in position. Say it is the 3 in position 2. Try new "
            "numbers: fill up with 1 and 2. Try 1352.",
        ),
        (
            "1254=3,2 1514=3,1",
            CLASSIC,
            "Tell them apart: only 1152, 1241, 1453, 1455, 1456, 3154, 4154, 5154 and 6154 fit. "
            "From the others, 1453 gets five different answers, and none gets more. Try 1453.",
        ),
        (
            "4665=2,1 4416=2,0 3634=3,3",
            CLASSIC,
            "Make it fit: only 2634 and 3624 fit. Either is as good. Try 2634.",
        ),
    ],
)
def test_the_last_step_gives_the_idea_of_its_guess(rows, rules, ending):
    assert texts(rows, rules)[-1] == ending


def test_steps_that_the_notes_have_are_passed_over():
    assert texts("1122=0,0")[0] == "Guess 1 has none correct. So there is no 1 or 2."
    assert texts("1122=0,0", notes=everywhere(1, 4))[0].endswith("So there is no 2.")
    assert len(texts("1122=0,0", notes=everywhere(1, 4) | everywhere(2, 4))) == 1
    solved = frozenset().union(*(settled(*cell, CLASSIC) for cell in enumerate(code("6231"))))
    assert texts(SETTLED, notes=solved) == ["Every position is settled: the code is 6231."]


def test_after_the_last_step_it_only_recalls_the_guess():
    turns = clues(SETTLED)
    again = next_step(CLASSIC, turns, NO_NOTES, thread(CLASSIC, turns))
    assert (again.text, again.guess) == ("That was the last step: the code is 6231.", code("6231"))


def test_a_long_supposition_takes_two_steps():
    steps = texts("4532=2,0 6455=2,1 1356=1,1 4426=3,2")
    [second] = [number for number, text in enumerate(steps) if "You saw that if" in text]
    assert "Suppose" in steps[second - 1]


def test_a_long_proof_gives_way_to_the_sets_of_numbers():
    assert texts("4635=3,1 3425=3,0 2653=3,1 4356=3,1") == [
        "Going by what is correct in guesses 1, 2 and 3, the numbers are 2346 or 2456, in some "
        "order. Only 2346 has an order that gives every guess its counts. "
        "So the code has 2, 3, 4 and 6.",
        "You know that the code has 2, 3, 4 and 6. Going by what is in position in guesses 1 and "
        "4, their order is 2436 or 4263. Only one of these gives every guess its counts. "
        "So the code is 4263.",
    ]


@pytest.mark.parametrize(
    ("rules", "secret", "different"),
    [(replace(SUPER, guesses=99), "81187", 90), *((Rules(6, 99, 9), "912887", n) for n in (3, 90))],
)
def test_the_largest_boards_with_the_most_rows(rules, secret, different):
    rows = [rules.numbered_code(7919 * (n % different) ** 2) for n in range(98)]
    turns = tuple(Turn(row, score(code(secret), row)) for row in rows)
    assert_ends_in_a_code_that_fits(rules, turns, thread(rules, turns))
