"""A text is read in just one way, or refused with its cause."""

from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.text.wording import digits
from mastermind_tui.notation.patterns import Token
from tests.cli.test_files import refusal_of
from tests.cli.test_notation import read
from tests.support.games import clues


@pytest.mark.parametrize(
    "text",
    [
        "Turn  Guess     Result\n1     1 1 2 2   1b2w\n2     3 3 4 4   0",
        "Turn Guess Result\n1  1 1 2 2  1b2w\n2  3 3 4 4  0",
        "Guess Black White\n1122  1 2\n3344  0 0",
        "Turn Guess Result\n1 1122 1b2w\n2 3344 no pegs",
        "#  Guess  Black  White\n1  1122   1      2\n2  3344   0      0",
        "Guess Black White Notes\n1122 1 2 a good start\n3344 0 0",
        "note,black,white,guess\nfirst,1,2,1122\n#oops I slipped,0,0,3344",
        "p1,p2,p3,p4,black,white\n1,1,2,2,1,2\n3,3,4,4,0,0",
        "try,Peg 4,Peg 3,Peg 2,Peg 1,result\n1,2,2,1,1,BWW\n2,4,4,3,3,0",
        "guess,black,white,\n1122,1,2,a note\n3344,0,0,",
        "guess,black,white,hint,sure\n1122,1,2,y,n\n3344,0,0,n,y",
        "Guess,Black,White,Notes; ideas\n1122,1,2,ok\n3344,0,0,hm",
        'guess,black,white,notes\n1122,1,2,"a note\non two lines"\n3344,0,0,',
        "attempt,code,black,white\n1,1122,1,2\n2,3344,0,0",
        "code,guess,black,white\n1215,1122,1,2\n1215,3344,0,0",
        "guess,result,turn\n1122,1b2w,1\n3344,0,2",
        "guess,correct,in position\n1122;3;1\n3344;0;0",
        "(1) 1122 1b2w\n[2] 3344 no pegs",
        "1: 1122 1b2w\n2: 3344 0",
        "1-1-2-2 - 1b2w\n3-3-4-4 - 0",
        "- 1122=1b2w\n- 3344=0",
        "Guess = 1122  Bulls = 1  Cows = 2\nGuess = 3344  Bulls = 0  Cows = 0",
        "3 March 2026\n1122=1b2w\n3344=0",
        "1 1 2 2 B W W\n3 3 4 4 none",
        "turn,guess,black,white\n2,3344,0,0\n1,1122,1,2",
        "Turn no.,guess,black,white\n2nd,3344,0,0\n1st,1122,1,2",
        "#,guess,black,white\n2,3344,0,0\n1,1122,1,2",
        "Guess 2: 3344 0\nGuess 1: 1122 1b2w",
        "2026-3-1\n1122=1b2w\n3344=0",
        "2026-03\n1122=1b2w\n3344=0",
        "3/2026\n1122=1b2w\n3344=0",
        "2026/3/1 9:05\n1122=1b2w\n3344=0",
        ",guess,black,white\n2,3344,0,0\n1,1122,1,2",
        ",guess,black,white\n1,3344,0,0\n0,1122,1,2",
        "| | guess | result |\n| 2 | 3344 | 0 |\n| 1 | 1122 | 1b2w |",
        "code,left,black,white\n1122,36,1,2\n3344,12,0,0",
    ],
)
def test_what_has_one_reading_is_read(text):
    assert read(text) == clues("1122=3,1 3344=0,0")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Guess,Result,,Notes\n1122,0,1,ok\n3345,0,2,hm", "'1' has no heading"),
        ("Guess,Result,Notes\n1122,0,1\n3345,0,2", "may run on into 'notes'"),
        ("Guess Result Turn Notes\n1122 1b 2w 1\n3344 0 2", "may run on into 'turn'"),
        ("Guess Black White Turn\n1122            2    1", "the cell under 'black' is empty"),
        ("Guess Black White Turn\n1122 2 1", "it has 3 cells, but the header has 4 columns"),
        ("code,attempt,black,white\n1215,1122,1,2", "The columns 'code' and 'attempt' could each"),
        ("guess,black,white\n1122,1,2\n# a note", "so move a comment above it"),
        ('guess,black,white,notes\n1122,1,2,"\n3344,0,0,"', "a quote is left open"),
        ('guess,black,white\n"1,122",1,2', "'1,122' has symbols in groups"),
        ("1. 1122=0\n12. 3344=0\n3. 5566=1b", "The rows are numbered 1, 12, 3"),
        ("1 1 2 2 B", "can be read as '112=2 B' or as '1122=B'"),
        ("1     1 1 2 2   1b1w", "starts with a stray 1"),
        ("[yelow yellow red]=1w\n[red red red]=0", "line 1: "),
        ("# 1 3,2,5,2 -> 1w\n2461=1b", "looks like a row"),
        ("# 2 [1,1,2,2]: 1w\n2461=1b", "looks like a row"),
        ("guess,black,white,turn\n1122,2,1\n3344,0,0,2", "it has too few cells"),
        ("1122=●◐◐w", "is not counts or pegs"),
        ("1 1,1,2,2 = 1b2w", "starts with a stray 1"),
        ("1 1,2,1,2,3 = 1b", "starts with a stray 1"),
        ("1 1 1 2 2 1b1w\n2 3 3 4 4 1b\n3 1 3 5 6 2w", "may be its turn"),
        ("3,1,3,5,6=2w\n2,3,3,4,4=1b\n1,1,1,2,2=1b1w", "may be its turn"),
        (",guess,black,white\n5,3344,0,0\n1,1122,1,2", "The rows are numbered 5, 1"),
        (",code,black,white\n1122,1215,1,2", "'code' and one with no heading could each"),
    ],
)
def test_what_has_no_reading_or_several_is_refused(text, reason):
    assert reason in refusal_of(text)


@pytest.mark.parametrize("name", ["my guess", "Your guess", "guessed", "move", "played", "input"])
def test_the_secret_is_never_read_as_the_guess(name):
    table = f"code,{name},black,white\n1234,1122,1,1\n1234,3344,1,1"
    assert f"The columns 'code' and '{name.lower()}' could each hold" in refusal_of(table)


@pytest.mark.parametrize(
    ("flags", "rows"),
    [
        ("--length 4", "1 1 2 2=0\n2 3 3 4=1b\n3 4 5 6=2w"),
        ("", "1. 1 1 2 2=0\n2. 2 3 3 4=1b\n3. 3 4 5 6=2w"),
        ("", "[1,1,2,2]=0\n[2,3,3,4]=1b\n[3,4,5,6]=2w"),
    ],
)
def test_guesses_may_start_with_1_2_3_if_those_cannot_be_turns(run, flags, rows):
    result = run(f"solve {flags} -", rows)
    assert result.status == 0
    assert result == run("solve 1122=0 2334=1b 3456=2w")


def test_a_year_and_a_month_may_be_a_guess_if_0_is_a_symbol(run):
    status, _, [line] = run("solve --alphabet 0-9 -", "1.2026\n1122=1b2w")
    assert (status, "If it is a title, put # before it." in line) == (2, True)


def test_a_cell_of_two_words_does_not_fill_an_empty_column():
    table = "Black  White  Code           When\n1      0      orange purple"
    assert read(table) == clues("26=1,1")


def test_a_length_that_is_given_settles_where_a_guess_ends(run):
    assert run("solve --length 4 '1 1 2 2 B'") == run("solve 1122=1b")


def test_a_review_goes_by_the_order_of_the_turns(run):
    table = "turn,guess,black,white\n3,4365,4,0\n2,3445,1,2\n1,1122,0,0"
    assert run("review -", table) == run("review 1122=0 3445=1b2w 4365=4b")


def test_two_dashes_that_may_be_pegs_are_never_dropped(run):
    status, _, [line] = run("solve --pegs +- 1122 = + --")
    assert (status, "-- may be two pegs" in line) == (2, True)
    assert run("solve --pegs +- -- 1122 = + --") == run("solve 1122=1b2w")
    assert run("solve 1122=1b -- 3344=0") == run("solve 1122=1b 3344=0")


@pytest.mark.parametrize("flags", ["--code=--", "--length=--", "solve --pegs=--"])
def test_two_dashes_are_no_value(run, flags):
    status, _, [line] = run(flags)
    assert (status, line.endswith("'--' cannot be its value.")) == (2, True)


@pytest.mark.parametrize("flags", ["--alphabet 0-9", "--symbols 10"])
@pytest.mark.parametrize("rows", ["123=1b 4567=0", "4567=0 123=1b"])
def test_a_short_guess_may_have_lost_its_zero(run, flags, rows):
    status, _, [line] = run(f"solve {flags} {rows}")
    assert status == 2
    assert "'123=1b': It is shorter than 4567. A spreadsheet may have dropped a 0" in line


def test_bare_counts_after_a_table_of_pegs_are_refused(run):
    status, _, [line] = run("solve - 3344=1,1", "guess,black,white\n1122,1,2")
    assert (status, "write pegs" in line) == (2, True)


def test_the_longest_text_is_read(run):
    text = "1122=1b\n#".ljust(20_000, "x")
    assert run("solve -", text) == run("solve 1122=1b")
    assert "over 20,000 characters" in run("solve -", text + "x").err[0]


@pytest.mark.parametrize("comment", ["# a b c, 1 2 3\n", "1 ", "red "])
def test_the_work_grows_only_with_the_text(comment):
    def tokens_tried(repeats):
        with patch.object(Token, "extend", autospec=True, side_effect=Token.extend) as extend:
            read(f"1122=1b\n# {comment * repeats}")
        return extend.call_count

    few, more, most = map(tokens_tried, (12, 14, 16))
    assert most - more == more - few


CODES = st.tuples(*[st.integers(1, 6)] * 4)
FEEDBACK_FORMS = [
    "{black}b{white}w",
    "{correct},{black}",
    "{black}A{white}B",
    "{black} bulls {white} cows",
    "{correct} correct, {black} in position",
]


@given(
    code=CODES,
    guesses=st.lists(CODES, min_size=1, max_size=4),
    label=st.sampled_from(["", "{}. ", "Try {}: "]),
    divider=st.sampled_from(["=", ": ", " -> ", ",", ";", "\t", " "]),
    form=st.sampled_from(FEEDBACK_FORMS),
    between=st.sampled_from(["\n", " "]),
)
def test_rows_are_read_as_they_were_meant(code, guesses, label, divider, form, between):
    turns = tuple(Turn(guess, score(code, guess)) for guess in guesses)
    rows = []
    for number, (guess, (correct, black)) in enumerate(turns, 1):
        feedback = form.format(correct=correct, black=black, white=correct - black)
        rows.append(label.format(number) + digits(guess) + divider + feedback)
    assert read(between.join(rows)) == turns
