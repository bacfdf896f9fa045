"""Files of rows: their paths, titles, comments and tables."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_tui.game.refusal import Refusal
from tests.cli.test_notation import read
from tests.support.games import clues


def refusal_of(text):
    with pytest.raises(Refusal) as refusal:
        read(text)
    return str(refusal.value)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("command", ["solve", "explain", "review"])
@pytest.mark.parametrize("name", ["game.txt", "my game", "day=3.csv"])
def test_a_path_is_read(run, folder, command, name):
    (folder / name).write_text("guess,black,white\r\n1122,1,2\r\n", encoding="utf-8-sig")
    result = run(f"{command} '{name}' 3344=0")
    assert result.status == 0
    assert result == run(f"{command} 1122=1b2w 3344=0")


def test_a_row_is_not_taken_for_a_file_of_that_name(run, folder):
    (folder / "1122=1b").write_text("3344=0")
    assert run("solve 1122=1b").err[0].startswith("1122: 1 correct")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("game1122.csv", "cannot read 'game1122.csv': No such file or directory."),
        ("./game", "cannot read './game': No such file or directory."),
        ("game", "'game' is no row and no file."),
        (".", "cannot read '.': "),
        ("wide.txt", "Byte 0xFF at character 1 is not UTF-8"),
    ],
)
def test_a_file_that_cannot_be_read(run, folder, name, reason):
    (folder / "wide.txt").write_text("1122=1b", encoding="utf-16")
    status, out, [line] = run(f"solve {name}")
    assert (status, out) == (2, [])
    assert reason in line


@pytest.mark.parametrize(
    "text",
    [
        "black,white\n1122,1,1\n3344,1,0",
        "Attempt Black White\n1122 1,1\n3344 1,0",
        "Guess (white, black)\n1122=1,1\n3344=0,1",
        "turn,guess,black,white\n1,1122,1,1\n2,3344,1,0",
        "try,guess,black,white\n1,1122,1,1\n2,3344,1,0",
        "Guess #,Guess,Black pegs,White pegs\n1,1122,1,1\n2,3344,1,0",
        "#\tGuess\tBulls\tCows\n1\t1122\t1\t1\n2\t3344\t1\t0",
        ",guess,in_position,correct\n0,1122,1,2\n1,3344,1,1",
        'guess,black,white,remarks\n1122,1,1,"good, try 1234=1b"\n3344,1,0',
        "WHITE;Black;GUESS\n1;1;1122\n0;1;3344",
        "Turn  Guess  Black  White\n1     1122   1      1\n2     3344   1      0",
        "| # | **Guess** | A | B |\n|--:|---|--|--|\n| 1 | `1122` | 1 | 1 |\n| 2 | 3344 | 1 | 0 |",
        'round,guess,feedback,notes\n1,1122,"1 black, 1 white",\n2,3344,B,close',
        "sep=;\nSunday;;\n;;\nguess;black;white;\n1122;1;1;\n3344;1;0;",
    ],
)
def test_a_header_says_what_the_counts_are(text):
    assert read(text) == clues("1122=2,1 3344=1,1")


@given(
    columns=st.permutations(["turn", "guess", "black", "white", "remarks"]),
    delimiter=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    remark=st.text('xyz ,;"', max_size=8),
    black=st.integers(0, 2),
    white=st.integers(0, 2),
)
def test_what_csv_writes_is_read_back(columns, delimiter, quoting, remark, black, white):
    file = io.StringIO()
    writer = csv.DictWriter(file, columns, delimiter=delimiter, quoting=quoting)
    writer.writeheader()
    writer.writerow({"turn": 1, "guess": 1234, "black": black, "white": white, "remarks": remark})
    assert read(file.getvalue()) == clues(f"1234={black + white},{black}")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("guess,black,white\n1122,1,", "line 2: '1122,1,': the cell under 'white' is empty."),
        ("guess\tblack\twhite\n1122\t\t1", "the cell under 'black' is empty."),
        ("guess,time,black,white\n1122,1,1", "the cell under 'white' is empty."),
        ("1122,1,", "'1122,1,' has an empty count"),
        ("n,guess,black,white\n1,1122,1.0,0", "'1.0' under 'black' is not a count."),
        ("n,guess,black,white\n1,1122,1,0,3344,0,0", "more cells than the header's 4"),
        ("try,numbers,black,white\n1,1122,1,0", "'1' under 'try' is no whole guess."),
        ("guess,,,,black,white\n1,1,2,2,1,0", "'1' has no heading"),
        ("guess,feedback,notes\n1122,1 black, 2 white", "may run on into 'notes'"),
        ('guess,black,white,notes\n1122,1,0,"not\n3344,0,0"', "line 2"),
        ("guess,black,misplaced\n1122,1,1", "does not say"),
        ("guess,result\n1122,1,1", "more cells than the header's 2"),
        ("guess,result\n1122,1 1", "can be read in two ways"),
        ("guess,black,white\n1122,1,1\nguess,white,black\n3344,0,1", "'guess' is not a guess"),
        ("guess,result,guess,result\n1122,1b,3344,0", "could each hold the guesses"),
        ("guess,red,black\n1122,1,1", "counted twice"),
    ],
)
def test_a_table_that_leaves_a_doubt_is_refused(text, reason):
    assert reason in refusal_of(text)


@pytest.mark.parametrize("row", ["1234\t3\t1", "1122 = 1,1"])
@pytest.mark.parametrize(
    "header",
    [
        *("Guess Hits Misses", "Guess | Exact | Partial", "Versuch,Schwarz,Weiß", "Guess X O"),
        *("Right place, wrong place", "Position Colour", "guess,black,white (no match)"),
        *("# black first", "# guess,black,white"),
    ],
)
def test_bare_counts_are_refused_under_a_header_that_is_not_understood(header, row):
    assert refusal_of(f"{header}\n{row}").startswith("line 2: The header")
    assert read(f"{header}\n1122=1b") == clues("1122=1,1")


@pytest.mark.parametrize("text", ["1122=1,1 # black, white", "1122=1,1\n# bulls, then cows"])
def test_a_later_comment_may_contradict_bare_counts_too(text):
    assert "does not say what the two counts are" in refusal_of(text)


def test_any_title_may_be_the_header_of_rows_with_no_sign(run):
    assert "can be read in two ways" in run("solve -", "Versuch Schwarz Weiß\n1122,1,1").err[0]
    assert run("solve -", "Sunday's game\n1122,3,1") == run("solve 1122=3,1")


@pytest.mark.parametrize(
    "title",
    [
        *("Sunday's game", "Game 3", "Game 1: Sunday", "Game with Bob", "Guess the code"),
        *("Sunday, March 3, 2024", "Mastermind 2024-03-01 14:30", "# Puzzle 417"),
        *("# 1122 was a bad start", "# correct, then in position"),
    ],
)
def test_a_title_or_a_comment_is_passed_over(title):
    assert read(f"{title}\n1122=1,1") == clues("1122=1,1")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        *((first, "3344=1b") for first in ("Guess 1122 XO", "first: 1122, one black", "#1122 XO")),
        *((first, "3344=1b") for first in ("first 1192 XO", "first 11 22 XO", "guess,1122,3344")),
        *((first, "3344=1b") for first in ("Guess # 1: 1122 XO", "Guess 1122 black white")),
        *((first, "3344=1b") for first in ("# was 1122=1b", "5566=0 # 1122=1b")),
        *((first, "RGBB=1b") for first in ("first rgby xo", "RGBX xo", "Guess R G B B", "#RGBY=0")),
        ("first: red green blue red, one black", "RGBB=1b"),
        ("red gren blue red, one black", "RGBB=1b"),
        ("first 12 XO", "34=1b"),
        ("R G", "RB=1b"),
    ],
)
def test_a_line_that_may_hold_a_guess_is_never_passed_over(first, second):
    assert refusal_of(f"{first}\n{second}").startswith("line 1: ")


WORDS = st.lists(st.sampled_from(["first", "Guess", "black", "white", "XO", "one", "try"]))


@given(WORDS, WORDS, st.sampled_from([" ", ",", ": ", "\t", " | "]))
def test_no_words_around_a_guess_can_hide_it(before, after, between):
    try:
        first = read(between.join([*before, "1122", *after]) + "\n3344=0")[0].guess
    except Refusal:
        first = None
    assert first in (None, (1, 1, 2, 2))


def test_a_year_may_be_a_guess_if_the_alphabet_has_a_zero(run):
    assert (
        "line 1: 'first 2024 XO'" in run("solve --alphabet 0-9 -", "first 2024 XO\n1122=0").err[0]
    )


@pytest.mark.parametrize(
    ("row", "echo"),
    [("Guess 1: red black=0b0w", "red,black: 0 correct"), ("red=B", "red: 1 correct")],
)
def test_a_row_in_the_names_of_pegs_is_no_header(run, row, echo):
    assert run("solve --alphabet red,green,black,white -", row).err[0].startswith(echo)
