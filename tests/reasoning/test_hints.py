from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_tui.game.notes import NO_NOTES, Mark, everywhere
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.reasoning.hints import Argument, reasoned_hint
from mastermind_tui.reasoning.offers import offers
from tests.reasoning.reader import all_codes, check, check_chips, fitting, rows_named
from tests.support.games import CLASSIC, QUICK, SUPER, clues, code

BOARDS = [CLASSIC, QUICK, Rules(4, 10, repeats=False), Rules(3, 10, 9), Rules(5, 10, 4)]
BOARDS += [Rules(1, 10, 4), Rules(2, 10, 2), Rules(6, 10, 3), Rules(5, 10, 5, repeats=False)]


@st.composite
def positions(draw):
    """Rows are often the last one changed a little, as the comparing rules need."""
    rules, random = draw(st.sampled_from(BOARDS)), draw(st.randoms(use_true_random=True))
    secret = random.choice(sorted(all_codes(rules)))
    rows, row = [], random.choices(rules.numbers, k=rules.length)
    for _ in range(random.randint(1, 5)):
        for place in random.choices(range(rules.length), k=random.choice([1, 2, 9, 9])):
            row[place] = random.choice(rules.numbers)
        rows.append(tuple(row))
    return rules, [Turn(row, score(secret, row)) for row in rows if row != secret]


def settled(place, number, rules=CLASSIC):
    return frozenset(Mark(place - 1, other) for other in rules.numbers if other != number)


def hint(text, rules=CLASSIC, notes=NO_NOTES):
    return reasoned_hint(rules, clues(text), notes)


@settings(max_examples=100)
@given(positions())
def test_every_step_follows_from_the_rows_that_it_names(position):
    rules, turns = position
    for argument, *_ in offers(rules, turns, NO_NOTES):
        left = check(rules, turns, argument)
        check_chips(rules, argument.text)
        assert argument.text.count(".") <= 5
        assert fitting(rules, [turns[row - 1] for row in argument.rows]) <= left


@pytest.mark.parametrize(
    "text",
    [
        "Guess 2 has three correct. So there is no 1.",
        "Guess 1 has none correct, so there is no 3. Guess 1 has none correct. So there is no 1.",
        "Suppose position 1 is 3. But then guess 1 would be wrong. So position 1 is not 3.",
        "Guess 1 has none correct. So the code is odd.",
    ],
)
def test_the_reader_refuses_a_bad_argument(text):
    with pytest.raises(AssertionError):
        check(CLASSIC, clues("1122=0,0 3445=3,1"), Argument(text, rows_named(text)))


@settings(max_examples=25)
@given(positions())
def test_noting_each_hint_brings_another_until_none_is_left(position):
    rules, turns = position
    notes = NO_NOTES
    while (argument := reasoned_hint(rules, turns, notes)).crossed:
        assert not argument.crossed <= notes
        notes |= argument.crossed
    check_chips(rules, argument.text)


@settings(max_examples=30)
@given(positions(), st.randoms(use_true_random=True))
def test_wrong_notes_are_never_leant_on(position, random):
    rules, turns = position
    cells = [Mark(*cell) for cell in product(range(rules.length), rules.numbers)]
    argument = reasoned_hint(rules, turns, frozenset(random.sample(cells, len(cells) // 2)))
    if argument.rows:
        check(rules, turns, argument)
    else:
        assert argument.text.startswith("Nothing")


def test_a_hint_has_its_rows_and_its_marks():
    assert hint("1122=0,0 3445=3,1 3446=3,0") == Argument(
        "Guesses 2 and 3 differ only in position 4. With 5 there, one more is in position than "
        "with 6. So position 4 is 5.",
        rows=frozenset({2, 3}),
        crossed=settled(4, 5),
    )
    assert hint("1122=0,0").crossed == everywhere(1, 4) | everywhere(2, 4)


@pytest.mark.parametrize(
    ("rows", "text"),
    [
        ("1122=0,0", "Guess 1 has none correct. So there is no 1 or 2."),
        ("1111=2,2", "Guess 1 has two correct. So the code has 1 exactly twice."),
        (
            "1511=2,1",
            "Without a 1, guess 1 could have only one correct (the 5), not two, and a third 1 "
            "would make three. So the code has 1 once or twice.",
        ),
        ("1223=4,1", "Guess 1 has all four correct. So there is no 4, 5 or 6."),
        (
            "6234=2,1 4435=3,2",
            "Without a 4, guess 2 could have only two correct (the 3 and 5), not three. "
            "So the code has a 4.",
        ),
        (
            "4316=3,1 4653=2,1",
            "With 1 instead of 5, guess 1 has one more correct than guess 2. "
            "So the code has a 1 but no 5.",
        ),
        (
            "1122=2,1 3344=2,1",
            "Guesses 1 and 2 share no number and have four correct between them, which fills "
            "the code. So there is no 5 or 6.",
        ),
        (
            "6566=0,0 4132=3,2",
            "Guess 1 has none correct, so there is no 5 or 6. With three correct in guess 2, the "
            "code has exactly one number from outside it. "
            "So that number is another copy of a correct one.",
        ),
        (
            "5611=1,0 6362=2,2",
            "Suppose position 2 is 1. Guess 1 has only one correct (the 1), so there is no 6. But "
            "then guess 2 could have only one in position (the 2), not two. "
            "So position 2 is not 1.",
        ),
    ],
)
def test_wording(rows, text):
    assert hint(rows).text == text


def test_no_repeats_is_used_and_said():
    noted = hint("456=1,0", QUICK).crossed
    assert hint("456=1,0", QUICK, noted).text == (
        "With one correct in guess 1, the code has exactly two numbers from outside it. "
        "So two of 1, 2 and 3 are in the code."
    )
    assert hint("624=1,1 644=1,1", QUICK).text.startswith("With no repeats")
    assert hint("624=1,1 644=1,1", QUICK).crossed == everywhere(2, 3)


def test_without_notes_the_news_comes_before_an_easier_old_fact():
    assert 2 in hint("1122=0,0 3345=2,0").rows


@pytest.mark.parametrize(
    ("rows", "rules"), [("1234=3,1", CLASSIC), ("4325=2,1", CLASSIC), ("56881=2,1", SUPER)]
)
def test_a_count_is_not_restated_as_a_deduction(rows, rules):
    assert hint(rows, rules).text.startswith("Nothing short follows yet. No guess has tried")


def test_an_older_deduction_is_better_than_a_count_restated():
    assert hint("11122=0,0 34567=3,1", SUPER).text.endswith("So there is no 1 or 2.")
    noted = everywhere(3, 4) | everywhere(4, 4)
    assert hint("1122=3,1 3344=0,0", notes=noted).rows == {1}


@pytest.mark.parametrize("rows", ["1123=4,1 4455=0,0", "1123=4,2 4456=0,0"])
def test_what_earlier_rows_gave_at_once_is_not_credited_to_the_latest(rows):
    texts = [offer.argument.text for offer in offers(CLASSIC, clues(rows), NO_NOTES)]
    assert "Guess 1 has all four correct. So there is no 4, 5 or 6." in texts
    assert hint(rows).rows == {1}


def test_a_row_with_none_in_position_is_read_out_whole_but_for_what_is_noted():
    rows = "1122=2,0 3345=1,0 1356=3,0"
    assert hint(rows).crossed == {Mark(0, 1), Mark(1, 3), Mark(2, 5), Mark(3, 6)}
    assert "position 1 is not 1, position 2 is not 3" in hint(rows).text
    about_guess_3 = [
        offer.argument.crossed
        for offer in offers(CLASSIC, clues(rows), frozenset({Mark(0, 1)}))
        if offer.argument.rows == {3}
    ]
    assert about_guess_3 == [{Mark(1, 3), Mark(2, 5), Mark(3, 6)}]


def test_when_guesses_teach_nothing_the_old_facts_take_turns():
    rows = "1122=0,0 3445=3,1 3446=3,0"
    assert len({hint(rows + " 3446=3,0" * again).text for again in range(3)}) == 3


def test_what_is_noted_is_not_said_again():
    assert hint("1122=0,0", notes=everywhere(1, 4)).text.endswith("So there is no 2.")
    noted = hint("4316=3,1 4653=2,1").crossed
    assert not hint("4316=3,1 4653=2,1", notes=noted).text.endswith("So the code has a 1.")


@pytest.mark.parametrize(
    ("rows", "notes", "advice"),
    [
        ("", NO_NOTES, "Nothing follows before the first guess. Start by finding out which"),
        ("1122=0,0", everywhere(1, 4) | everywhere(2, 4), "No guess has tried 3, 4, 5 or 6"),
        ("1234=4,1", everywhere(5, 4) | everywhere(6, 4), "finding out whether position"),
        ("1234=4,0", frozenset().union(*map(settled, (1, 2, 3, 4), (2, 1, 4, 3))), "one code"),
    ],
)
def test_with_nothing_to_deduce_it_says_what_to_find_out(rows, notes, advice):
    argument = hint(rows, notes=notes)
    assert argument.text.startswith("Nothing")
    assert advice in argument.text
    assert not argument.rows
    assert not argument.crossed


@pytest.mark.parametrize(
    ("rules", "secret"), [(replace(SUPER, guesses=99), "81187"), (Rules(6, 99, 9), "912887")]
)
def test_the_largest_boards_with_the_most_rows(rules, secret):
    secret = code(secret)
    rows = [rules.numbered_code(7919 * (n % 90) ** 2) for n in range(98)]
    argument = reasoned_hint(rules, [Turn(row, score(secret, row)) for row in rows])
    check_chips(rules, argument.text)
    assert argument.crossed
    assert not argument.crossed & {Mark(*cell) for cell in enumerate(secret)}
