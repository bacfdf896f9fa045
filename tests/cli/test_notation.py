import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_tui.cli.real_board.alphabets import COLOURS, read_alphabet
from mastermind_tui.cli.real_board.notation import find_rows, length_of, read_turns
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text.alphabet import Alphabet
from tests.support.games import clues

SIX = Alphabet("123456")


def read(*words, alphabet=SIX):
    rows = find_rows(words)
    return read_turns(rows, alphabet, length_of(rows) or 4)


@pytest.mark.parametrize(
    "row",
    [
        *("1122=3,1", "1122=3/1", "1122=3, 1", "1122 = 3 1", "1122=3-1", "1122=(3,1)", "1122:3;1"),
        *(
            "1122=1b2w",
            "1122=2W1B",
            "1122=1b,2w",
            "1122=b1w2",
            "1122=1r2w",
            "1122=BWW",
            "1122=wbw-",
        ),
        *("1122 -> 1 black, 2 whites", "1122 → 1 red peg and 2 white pegs.", "1122 => B: 1, W: 2"),
        *("1122: 1 bull 2 cows", "1122=1B2C", "1122=1A2B", "1122 3,1", "1122 - 1b 2w"),
        *("1122=●◐◐○", "1122 ● ◐ ◐ ○", "1122=●◐◐", "1122: 1 black, 2 gray, 1 white"),
        *("1 1 2 2=3,1", "1,1,2,2=3,1", "11 22=3,1", "01,01,02,02=3,1", "１１２２＝３，１"),
        *("\ufeff1122=3,1\r\n", "Guess 1: 1122 = 1b2w", "1 1 2 2: BWW"),
        *("[1, 1, 2, 2] -> 1 Black 2 White", "1-1-2-2=3,1"),
        "1122: 3 correct, 1 in position (1 black, 2 white)",
        "Guess #1 was 1122: 3 numbers correct, 1 number in correct position",
    ],
)
def test_forms_that_read_the_same(row):
    assert read(row) == read(*row.split()) == clues("1122=3,1")
    assert read(f"{row}\n{row}") == read(row, row) == clues("1122=3,1 1122=3,1")
    assert read(*row.split(), *row.split()) == clues("1122=3,1 1122=3,1")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1122=2b 3344=1W 5566=0 1111=none 2222=-", "1122=2,2 3344=1,0 5566=0,0 1111=0,0 2222=0,0"),
        ("1122=3,1,3344=0,0; 1216=3,3.", "1122=3,1 3344=0,0 1216=3,3"),
        ("1122=1b 2 2 3 3=1w", "1122=1,1 2233=1,0"),
        ("1122=0 3344=0", "1122=0,0 3344=0,0"),
        ("1122=●○○○", "1122=1,1"),
        ("1. 1122 1b2w\n2. 3344 0", "1122=3,1 3344=0,0"),
        ("1) 1 1 2 2: BWW 2) 3 3 4 4: B", "1122=3,1 3344=1,1"),
        ("112=1,1", "112=1,1"),
        ("1=0,0 2=1,1", "1=0,0 2=1,1"),
    ],
)
def test_where_one_row_ends_and_the_next_begins(text, meant):
    assert read(text) == clues(meant)


@pytest.mark.parametrize(
    "text",
    [
        "RROO=B BBBB=BB",
        "rroo=1b bbbb=2b",
        "RROO B BBBB BB",
        "RROO=1b B B B B=2b",
        "red red orange orange: 1 black, Blue, Blue, Blue, Blue: 2 black",
        "red red orange orange: 1 red\nblue blue blue blue: 2 red",
    ],
)
def test_colours_are_not_taken_for_key_pegs(text):
    assert read(text, alphabet=COLOURS) == clues("1122=1,1 5555=2,2")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1122=", "'1122=': Write GUESS="),
        ("1122=31", "'1122=31': Write GUESS="),
        ("1122=3 1234=1,1", "'1122=3': Write GUESS="),
        ("1122=3,1 3344", "'3344': Write GUESS="),
        ("1122=3,1,0", "Write GUESS="),
        ("1122=1x2o", "Write GUESS="),
        ("1122 3344=0,0", "'1122' has no feedback."),
        ("112 233=1,1", "Too long: 6 numbers given, 4 needed."),
        ("=1,1", "Too short"),
        ("1122=3b2w", "5 pegs are too many"),
        ("1122=1b1b", "counted twice"),
        ("1122=2 correct", "Give both counts"),
        ("1122=2c", "Give both counts"),
        ("1122=●○", "Here ○ is no match"),
        ("1 2 12 4=1,1", "'12' in position 3 is not one of 123456"),
        ("1?22=1,1", "'?' in position 2"),
        ("12\udcff4=1,1", "is not UTF-8"),
    ],
)
def test_refusals_name_the_row_and_the_cause(text, reason):
    with pytest.raises(Refusal) as refusal:
        read(text)
    assert reason in str(refusal.value)


SCRAPS = [*"0123 ,=:bwBW●◐○-(\n\x1bİıſK", "1122", "=1b", " black", " in position", "guess 1:"]


@given(st.lists(st.sampled_from(SCRAPS) | st.characters()).map("".join))
def test_any_text_gives_turns_or_a_printable_reason(text):
    try:
        sound = all(0 <= placed <= correct <= len(guess) for guess, (correct, placed) in read(text))
    except Refusal as refusal:
        sound = str(refusal).isprintable()
    assert sound


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("RGBYKW", "RGBYKW"),
        ("r, g, b", "rgb"),
        ("0-9", "0123456789"),
        ("A..F", "ABCDEF"),
        ("R-G-B", "RGB"),
        ("КЖЗС", "КЖЗС"),
    ],
)
def test_alphabets(text, symbols):
    assert read_alphabet(text).symbols == symbols


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("a", "1 symbol given: use 2 to 10"),
        ("a-z", "26 symbols given"),
        ("abA", "'A' is given twice"),
        ("ab*", "'*' is not a letter or a digit"),
        ("1-4AB", "Give one rising range"),
        ("9-0", "Give one rising range"),
    ],
)
def test_bad_alphabets(text, reason):
    with pytest.raises(Refusal) as refusal:
        read_alphabet(text)
    assert reason in str(refusal.value)
