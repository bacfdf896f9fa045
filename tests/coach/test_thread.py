import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_tui.coach.hints.thread import as_text, doubt_about, thread, warranted
from mastermind_tui.coach.method import Method
from mastermind_tui.game.dice import dice
from mastermind_tui.game.marks.facts import (
    Fact,
    copy_facts_of,
    placings,
    position_facts_of,
    with_implied,
)
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.markup import in_words
from mastermind_tui.game.text.wording import digits
from tests.reasoning.reader import all_codes, fitting, holds, read, texts
from tests.support.games import CLASSIC, QUICK, SUPER, clues, code, cross, game_of, tick

BOARDS = [CLASSIC, CLASSIC, QUICK, Rules(4, 10, repeats=False), Rules(3, 10, 9), Rules(5, 10, 4)]
BOARDS += [Rules(1, 10, 4), Rules(2, 10, 2), Rules(6, 10, 3), Rules(5, 10, 5, repeats=False)]
SETTLED = "3462=3,0 6524=2,1 2326=3,0 6132=4,2"
LONG_PROOF = "3223=2,1 5343=2,1 4326=3,1"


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


played = positions().filter(lambda position: position[1])
randoms = st.randoms(use_true_random=True)


def some_facts(rules, random, amount):
    facts = [
        fact
        for n in rules.numbers
        for fact in (*copy_facts_of(rules, n), *position_facts_of(rules, n))
    ]
    return random.choices([*facts, *(fact.opposite for fact in facts)], k=amount)


def cells(text):
    return tuple(None if cell == "." else int(cell) for cell in text)


@settings(max_examples=120)
@given(played, st.booleans(), randoms)
def test_each_step_follows_from_what_is_seen_and_they_end_in_the_guess(position, prove, random):
    rules, turns = position
    marks = some_facts(rules, random, random.choice([0, 0, 12]))
    steps = read(rules, turns, warranted(rules, turns, frozenset(marks)), prove=prove)
    assert steps[-1].proposal == Method(rules, turns).guess
    assert texts(steps)[-1].endswith(f" {digits(steps[-1].proposal)}.")
    assert steps[-1].candidates or len(fitting(rules, turns)) not in (2, 3, 4)
    assert all(step.question for step in steps[:-1])


@settings(max_examples=120)
@given(positions(), randoms)
def test_a_row_is_finished_if_it_can_be_and_else_loses_a_number(position, random):
    rules, turns = position
    left, method = fitting(rules, turns), Method(rules, turns)
    aim = random.choice(sorted(left))
    row = [random.choice([None, None, number, random.choice(rules.numbers)]) for number in aim]
    row[0] = row[0] or aim[0]
    known = warranted(rules, turns, frozenset(some_facts(rules, random, random.choice([0, 12]))))
    steps = read(rules, turns, known, tuple(row))
    ways = [each for each in left if all(n in (None, m) for n, m in zip(row, each, strict=True))]
    proposal = steps[-1].proposal
    if not ways:
        changed = [new for old, new in zip(row, proposal, strict=True) if new != old]
        assert changed == [None]
    elif None in row:
        assert proposal in ways
        assert bool(method.habit_broken_by(proposal)) == all(map(method.habit_broken_by, ways))
    else:
        assert proposal == method.repair(tuple(row))
    assert len(steps) <= 12 or rules.length > 4


@pytest.mark.parametrize(
    ("rows", "row", "words"),
    [
        ("1155=1,0 1555=1,1", "", "Both have a 1 in position 1, so there is no 1"),
        ("4356=3,1 1631=3,3", "", "They can share only the 3 and 6"),
        ("3156=1,0 4156=1,0 2252=3,2 6212=3,3 2212=3,2", "", "and nothing else from outside"),
        ("1124=1,0 5431=3,2", "", "guess 2 has two more correct than guess 1"),
        ("3451=2,0 4163=2,1", "5.2.", "as many correct as guess 1, and there is"),
        ("2245=2,1 2544=2,1", "", "though only guess 1 is right in position 2"),
        ("1362=2,2 1354=3,1 4622=2,0", "", "though it is wrong in position 4"),
        ("1315=2,2 4466=2,1", "", "With no number in common"),
        ("6161=1,1 2354=1,0", "", "Nothing is left but 3"),
        ("5536=3,2", "66..", "That leaves room for only one other number"),
        ("1123=1,1", "...5", "is in position, but position 4 is 5. So there is no 3."),
        ("2152=2,2 2246=1,0 3311=2,0", "16..", "a 1 would be one, as position 2 is 6."),
        ("1221=2,1", "", "Guess 1 can have no more in position"),
        ("1162=1,1 4232=1,1 1333=0,0 4564=1,1", "", "in some order"),
        ("4415=2,1 1412=3,2 1265=3,1", "", "That leaves none"),
        ("3566=2,0 5214=1,0", "", "Only 3 is left for position 3"),
        ("4446=2,1", "356.", "But the 4 has nowhere to go"),
        ("1125=3,0 3526=2,0 1266=2,0", "...3", "But no number is left for position 2"),
        ("1321=2,2", "..15", "But the 1s in positions 1 and 3 would be too many"),
        ("1612=2,2", ".1.6", "But guess 1 has none in the wrong position"),
        ("1255=2,1", "634.", "That makes five numbers"),
        ("2413=2,2 2361=3,1", ".4..", "Too few are left"),
        ("4131=2,1 3551=2,1 2352=2,0", ".6..", "slow to show"),
    ],
)
def test_each_of_the_rarer_arguments_is_sound(rows, row, words):
    assert words in " ".join(texts(read(CLASSIC, clues(rows), row=cells(row))))


@pytest.mark.parametrize(
    ("rows", "row"),
    [
        ("1123=2,0", ""),
        ("1122=1,1 3344=1,0 5566=2,1", ""),
        ("2523=1,1 6545=2,0 2466=3,0", ""),
        ("4636=1,0 5216=3,0", ""),
        ("1123=0,0 4456=3,2 4566=2,1", ""),
        (SETTLED, ""),
        ("1244=2,1 3455=2,1 1642=2,0 4365=2,2", ""),
        ("4415=2,1 1412=3,2 1265=3,1", ""),
        ("5424=3,1 5165=2,1 1512=3,1", ""),
        ("1123=2,0 3445=1,0", "23.."),
        ("2613=3,0 2523=2,1 2551=2,0", ".3.."),
    ],
)
def test_whole_threads(rows, row, snapshot):
    steps = read(CLASSIC, clues(rows), row=cells(row), prove=True)
    asked = [in_words(f"{step.question}\n    {step.words}") for step in steps]
    assert "\n".join([*asked, "", *as_text(CLASSIC, steps)]) == snapshot


def test_the_opening_asks_nothing():
    [step] = thread(CLASSIC, ())
    assert (step.question, step.proposal) == ("", code("1123"))
    assert in_words(step.words).endswith("open with three different numbers. Try 1123.")


def test_a_game_builds_the_code_where_its_proof_is_long():
    proof, hint = (read(CLASSIC, clues(LONG_PROOF), prove=prove) for prove in (True, False))
    assert len(hint) <= 12 < len(proof)
    assert hint[-1].proposal == proof[-1].proposal
    assert not any("Take it back" in step.words for step in hint)


def test_it_says_so_if_it_finds_no_proof(monkeypatch):
    monkeypatch.setattr("mastermind_tui.reasoning.planner._MOST_WORK", 0)
    steps = read(CLASSIC, clues(LONG_PROOF), prove=True)
    assert steps[0].words.startswith("Only one code fits, but no short proof")
    assert fitting(CLASSIC, clues(LONG_PROOF)) == {steps[-1].proposal}


def test_numbers_are_supposed_before_positions():
    ideas = re.findall(
        r"Say (\w+)", " ".join(texts(thread(CLASSIC, clues(LONG_PROOF), prove=True)))
    )
    assert ideas[0] == "there"
    assert "position" in ideas


def test_a_lock_with_ten_symbols_is_proved_in_ten_steps():
    turns = tuple(
        Turn(tuple(number + 1 for number in guess), counts)
        for guess, counts in clues("9486=2,0 1279=3,1 8512=2,0 9761=2,1")
    )
    assert len(thread(Rules(4, 10, 10), turns, prove=True)) <= 10


@pytest.mark.parametrize(
    ("row", "proposal", "words"),
    [
        ("2345", "2345", ["Your 2345 gives every guess its counts. Try 2345."]),
        ("2333", "233.", ["would get one from 2333.", "the 3 in position 4, so take it back."]),
        ("1.2.", "1...", ["would make two.", "so take that back. That alone will not be enough."]),
    ],
)
def test_what_becomes_of_a_row(row, proposal, words):
    steps = read(CLASSIC, clues("1123=2,0"), row=cells(row))
    assert steps[-1].proposal == cells(proposal)
    assert all(text.endswith(end) for text, end in zip(texts(steps), words, strict=True))


def test_a_full_row_that_breaks_the_method_gives_way_to_the_nearest():
    [step] = read(CLASSIC, clues("1123=2,0"), row=code("2332"))
    assert "Try new numbers" in step.words
    assert step.proposal == Method(CLASSIC, clues("1123=2,0")).repair(code("2332")) != code("2332")


def test_a_repeat_is_a_dead_end_where_the_code_has_none():
    steps = read(QUICK, (), row=cells("22."))
    assert "the code has no repeats" in steps[0].words
    assert steps[-1].proposal == cells("2..")


def test_a_row_against_a_mark_is_taken_back_at_once():
    steps = read(CLASSIC, clues(SETTLED), with_implied(CLASSIC, [cross(5)]), cells(".5.."))
    assert texts(steps) == [
        "Say your row is right. But you know that there is no 5.",
        "Take back the 5 in position 2.",
    ]


def test_what_needs_no_assumption_is_sure_even_beside_a_row():
    first = read(CLASSIC, clues("1122=0,0"), row=cells("3..."))[0]
    assert cross(1) in first.findings.sure
    assert tick(3, 1) in first.findings.assumed - first.findings.sure


def test_steps_that_are_known_are_passed_over():
    def told(rows, *known):
        return read(CLASSIC, clues(rows), with_implied(CLASSIC, known))

    assert texts(told("1122=0,0"))[0] == "Guess 1 has none correct, so there is no 1 or 2."
    assert texts(told("1122=0,0", cross(1)))[0].endswith("so there is no 2.")
    solved = told(SETTLED, *placings(code("6231")))
    assert texts(solved) == ["Every position is settled. The code is 6231."]
    assert "positions 1, 2, 3 and 4 are 6, 2, 3 and 1" in next(as_text(CLASSIC, solved))


def test_the_text_of_a_step_does_not_depend_on_those_after_it():
    steps = thread(CLASSIC, clues(LONG_PROOF), prove=True)
    assert list(as_text(CLASSIC, steps[:5])) == list(as_text(CLASSIC, steps))[:5]


@pytest.mark.parametrize(
    ("guess", "words"),
    [("2634", "It was not 2634, so it is 3624."), ("2222", None), ("2111", "By guess 4, it was")],
)
def test_it_goes_on_from_the_codes_that_it_has_named(guess, words):
    game = game_of("3624", "4665 4416 3634")
    earlier = thread(CLASSIC, game.turns)
    assert "Only 2634 and 3624 fit" in texts(earlier)[-1]
    turns = game.play(code(guess)).turns
    steps = read(CLASSIC, turns, earlier=earlier)
    assert texts(steps)[0].startswith(words) if words else steps == thread(CLASSIC, turns)
    assert thread(CLASSIC, turns, earlier=earlier, prove=True) == thread(CLASSIC, turns, prove=True)


@pytest.mark.parametrize("rules", [CLASSIC, QUICK, Rules(3, 10, 9)])
@pytest.mark.parametrize("heeds", [1, 0.5])
def test_nothing_is_proved_twice_in_a_game(rules, heeds):
    dice.seed(0)
    for _ in range(8):
        game, known, earlier, proofs = Game.deal(rules), frozenset(), [], []
        while not game.over:
            steps = thread(rules, game.turns, known, earlier=earlier)
            assert len({step.words for step in steps}) == len(steps)
            proofs += [step.words for step in steps[:-1] if not step.findings.assumed]
            known, earlier = steps[-1].findings.sure, earlier + steps
            assert all(holds(fact, game.code) for fact in known)
            game = game.play(steps[-1].proposal if dice.random() < heeds else rules.draw_code())
        assert len(set(proofs)) == len(proofs)


@settings(max_examples=30)
@given(positions(), randoms)
def test_only_what_the_rows_prove_is_warranted_and_the_rest_is_doubted(position, random):
    rules, turns = position
    marks = tuple({fact for fact in some_facts(rules, random, 6) if not fact.is_positive})
    right = {mark for mark in marks if all(holds(mark, code) for code in fitting(rules, turns))}
    doubt = doubt_about(rules, turns, marks)
    assert warranted(rules, turns, frozenset(marks)) == with_implied(rules, right)
    assert set(doubt.marks if doubt else ()) == set(marks) - right


@pytest.mark.parametrize(
    ("marks", "doubt"),
    [
        ([cross(3)], "the code can still have a 3"),
        ([tick(5)], "nothing shows that there is a 5"),
        ([tick(5, 2)], "nothing shows that position 2 is 5"),
        ([cross(1, 1), cross(4, 1), cross(4, 3)], "a 4 can still be in position 1 or 3"),
        ([Fact(4, copies=2)], "nothing shows that the code has two 4s"),
        ([Fact(4, copies=2, is_positive=False)], "the code can still have two 4s"),
    ],
)
def test_a_doubt_names_the_mark(marks, doubt):
    words = doubt_about(CLASSIC, clues("1122=0,0"), marks).text
    assert in_words(words) == f"Your marks go too far: {doubt}."


def test_a_mark_that_a_row_refutes_is_called_refuted():
    turns = game_of("2112", "1122 1221").turns
    doubt = doubt_about(CLASSIC, turns, [tick(1, 1)])
    assert in_words(doubt.text) == "Guess 2 refutes your mark that position 1 is 1."
    assert (doubt.marks, doubt.rows) == ((tick(1, 1),), {2})


@pytest.mark.parametrize(
    ("rules", "rows", "marks", "words"),
    [
        (CLASSIC, "1122=0,0 1133=1,0", [cross(3)], "Guesses 1 and 2 together refute your mark"),
        (CLASSIC, "1122=0,0", [tick(5), tick(1)], "there is a 1. Other marks go too far as well."),
        (Rules(3, 5, 3, repeats=False), "", [cross(3)], "The rules of this game refute your mark"),
    ],
)
def test_a_refutation_says_what_it_takes(rules, rows, marks, words):
    assert words in in_words(doubt_about(rules, clues(rows), marks).text)


@pytest.mark.parametrize(
    ("rows", "grade", "words"),
    [
        (
            "5424=3,1 5165=2,1 1512=3,1",
            "hard",
            "only the 5. That leaves no room outside those guesses. So there is at most one 1.",
        ),
        ("1555=2,0 1366=3,1 4412=1,0 1446=2,1", "easy", "The other can now only be the 1."),
        ("5335=1,0 2542=4,2 2111=1,0", "easy", "The other 2 can now only go in position 3."),
    ],
)
def test_a_step_says_only_what_is_new(rows, grade, words):
    assert words in " ".join(texts(read(CLASSIC, clues(rows), prove=True, grade=grade)))


def test_an_overlap_names_the_one_number_that_it_rules_out():
    rows = clues("5213=3,0 2165=3,1 2317=3,1 4752=3,0")
    words = " ".join(texts(read(Rules(4, 10, 7, repeats=False), rows, prove=True)))
    assert "no room outside those guesses. So there is a 1 but no 4." in words
    assert "nothing from outside" not in words


def test_the_screen_says_an_8_and_writes_the_tenth_number_as_0():
    steps = read(Rules(4, 10, 10), clues("1122=0,0 3344=0,0 8899=1,0 0055=1,0"))
    assert "Say it is an <8>" in " ".join(step.words for step in steps)
    assert "no 0" in " ".join(texts(steps))


def test_filling_up_with_a_double_is_not_called_trying_new_numbers():
    assert "needed, so fill up with a 6" in texts(thread(CLASSIC, clues("1413=1,0 4522=2,0")))[-1]
    assert "new numbers: fill up with 4 and 5" in texts(thread(CLASSIC, clues("1123=2,0")))[-1]


@pytest.mark.parametrize(
    ("rules", "secret", "different"),
    [(replace(SUPER, guesses=99), "81187", 90), *((Rules(6, 99, 9), "912887", n) for n in (3, 90))],
)
def test_the_largest_boards_with_the_most_rows(rules, secret, different):
    rows = [rules.code_at(7919 * (n % different) ** 2) for n in range(98)]
    turns = tuple(Turn(row, score(code(secret), row)) for row in rows)
    steps = thread(rules, turns)
    assert steps[-1].proposal == Method(rules, turns).guess
    assert texts(steps)[-1].endswith(f" {digits(steps[-1].proposal)}.")
