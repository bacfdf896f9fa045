import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_tui.cli.real_board.row_arguments import given_rows
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.notation.reader import RowFlags, read_rows
from mastermind_tui.notation.symbols import read_alphabet
from tests.support.games import clues


def read(*words, pegs=None):
    """The turns that these arguments give, whether or not any code fits them."""
    text = words[0] if len(words) == 1 else given_rows(words).text
    return read_rows(text, RowFlags(pegs=pegs), any_code_fits=lambda *_: True).turns


@pytest.mark.parametrize(
    "row",
    [
        *("1122=3,1", "1122=3/1", "1122=3, 1", "1122=(3,1)", "1122:3,1"),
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
        *("1 1 2 2=3,1", "1,1,2,2=3,1", "１１２２＝３，１"),
        *("\ufeff1122=3,1\r\n", "Guess 1: 1122 = 1b2w", "1 1 2 2: BWW"),
        *("1122=BGGW", "1122=(B,G,G,W)", "1122=1b2g1w", "1122=RWW", "1122=B W W", "1122=[●, ◐, ◐]"),
        *("1 1 2 2 1b2w", "1,1,2,2 3,1", "[1, 1, 2, 2] BWW", "1 1 2 2 1 b 2 w"),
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
        ("1,1,2,2=0 3,3,4,4=1b", "1122=0,0 3344=1,1"),
        ("1 1 2 2=0 3 3 4 4=1b", "1122=0,0 3344=1,1"),
        ("1 1 2 2=0\n3 3 4 4=1b", "1122=0,0 3344=1,1"),
        ("1 1 2 2=0 0 3 3 4 4=1b", "1122=0,0 3344=1,1"),
        ("Guess 1: 12 W Guess 2: 34 W", "12=1,0 34=1,0"),
        ("R G B B , W", "1455=1,0"),
        ("1122=B\n1,2,3,4=W", "1122=1,1 1234=1,0"),
        ("1. 1122=B 2. 3344=0 3. 5566=W", "1122=1,1 3344=0,0 5566=1,0"),
        ("1122 1b\n3344 w", "1122=1,1 3344=1,0"),
        ("1122 1b\n3344=1w", "1122=1,1 3344=1,0"),
        ("112=1,1", "112=1,1"),
        ("1=0,0 2=1,1", "1=0,0 2=1,1"),
    ],
)
def test_where_one_row_ends_and_the_next_begins(text, meant):
    assert read(text) == read(*text.split()) == clues(meant)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1122=2A1B 3344=1B 5566=1A", "1122=3,2 3344=1,0 5566=1,1"),
        ("1122=1B 3344=0A2B", "1122=1,0 3344=2,0"),
        ("1122=1A", "1122=1,1"),
        ("1122=1A1B 3344=1 bull", "1122=2,1 3344=1,1"),
        ("1122=1A1B 3344=1b1w", "1122=2,1 3344=2,1"),
        ("1122=1B 3344=2C", "1122=1,1 3344=2,0"),
        ("1122=BGGW 3344=WWWW 5566=BWWW", "1122=3,1 3344=0,0 5566=1,1"),
        ("1122=4 white 3344=1 gray, 3 white", "1122=0,0 3344=1,0"),
        ("1122=BWWW 3344=WWWW", "1122=4,1 3344=4,0"),
        ("1122=●◐◐○ 3344=1b2w", "1122=3,1 3344=3,1"),
    ],
)
def test_the_notation_is_settled_for_all_rows_together(text, meant):
    assert read(text) == clues(meant)


@pytest.mark.parametrize(
    ("pegs", "feedback"),
    [
        *(("●○", "●○○"), ("●○", "1● 2○"), ("XO", "xoo"), ("X, O", "O X O"), ("XO", "XOO-")),
        *(
            ("+-", "+--"),
            ("+-", "-+-"),
            ("+-", "+1 -2"),
            ("+-", "+ --"),
            ("+-", "1+2-"),
            ("+−", "+––"),
        ),
        *(("⚫⚪", "⚫\ufe0f⚪\ufe0f⚪"), ("⚫\ufe0f⚪\ufe0f", "⚫ ⚪ ⚪"), ("🟩🟨⬛", "🟨🟩⬛🟨")),
        *(("WB", "WBB"), ("WB", "1w2b"), ("Xx", "Xxx"), ("210", "2110"), ("*o.", "*oo.")),
        *(("XO", "3,1"), ("XO", "1b2w"), ("^\\", "^\\\\")),
    ],
)
@pytest.mark.parametrize("sign", ["=", " "])
def test_marks_that_the_player_names(pegs, feedback, sign):
    row = f"1122{sign}{feedback}"
    assert read(row, row, pegs=pegs) == clues("1122=3,1 1122=3,1")


@pytest.mark.parametrize(
    "text",
    [
        "1122,3,1\n3344,0,0",
        "1122;3;1\r\n3344;0;0\r\n",
        "1122\t3\t1\n3344\t0\t0",
        '"1122","1b2w"\n"3344","0"',
        "Guess: 1122 -> 1b2w\nGuess: 3344 -> 0",
        "Sunday's game\n\n# with Grandma\n```\n1122=1b2w\n\n3344=0\n```\n",
        "guess,black,white\n1122,1,2\n3344,0,0\n,,\n",
        "My game\nGuess;Correct;In position\n1122;3;1\n3344;0;0",
        "guess white black\n1122 2 1\n3344 0 0",
        "| guess | black | white |\n|---|---|---|\n| 1122 | 1 | 2 |\n| 3344 | 0 | 0 |",
    ],
)
def test_a_file_as_people_save_it(run, text):
    assert run("solve -", text) == run("solve 1122=3,1 3344=0,0")


def test_counts_with_only_a_space_between_are_refused_if_they_have_two_meanings(run):
    status, out, [line] = run("solve '1122 1 0' '3344 1 1'")
    assert (status, out) == (2, [])
    assert "1122=1b0w 3344=1b1w" in line
    assert "1122=1,0 3344=1,1" in line
    assert run("solve '1122 3 1' '3344 0 0'") == run("solve 1122=3,1 3344=0,0")


def test_a_lone_mark_that_pegs_does_not_name_is_refused(run):
    rows = "--alphabet 0-9 --no-repeats '123 P' '456 B' '178 PP' '791 FF'"
    status, out, [line] = run(f"solve --pegs FP {rows}")
    assert (status, out) == (2, [])
    assert "--pegs FPB" in line
    assert "456: 0 correct" in run(f"solve --pegs FPB {rows}").err[1]


@pytest.mark.parametrize("sign", ["=", ":", " "])
@pytest.mark.parametrize("between", "-;.|\t")
def test_counts_with_any_other_separator_are_read_only_if_they_have_one_meaning(run, sign, between):
    assert run("solve -", f"1224{sign}3{between}1") == run("solve 1224=3,1")
    assert run("solve -", f"1224{sign}0{between}0") == run("solve 1224=0")
    status, out, [line] = run("solve -", f"1224{sign}1{between}1")
    assert (status, out) == (2, [])
    assert line.endswith("write: 1224=1b1w. For correct, then in position, write: 1224=1,1")


@pytest.mark.parametrize(
    "label", ["Try 2:", "1st guess:", "22nd:", "Versuch 4)", "Go 5:", "Round #6.", "TURN 10:"]
)
def test_any_word_and_a_number_label_a_row(label):
    assert read(f"{label} 1122=B {label} 3344 0") == clues("1122=1,1 3344=0,0")
    assert read(f"{label} RROO=B\n{label} YYGG 0") == clues("1122=1,1 3344=0,0")


def test_a_row_with_no_pegs_is_not_the_label_of_the_next():
    assert read("RROO 0. BBBB 1b") == clues("1122=0,0 5555=1,1")
    assert read("RO 0. BB 1b") == clues("12=0,0 55=1,1")


@pytest.mark.parametrize("row", ["dark-blue red=2w", "Dark-Blue,RED 2w", "[dark-blue, red] -> WW"])
def test_names_may_have_a_hyphen(run, row):
    assert run("solve --alphabet red,dark-blue,light-blue -", row).out[0] == "red,dark-blue"


@pytest.mark.parametrize(
    ("pegs", "text"),
    [
        *(("WB", "1122 2 white"), ("WB", "guess,white,black\n1122,1,1"), ("WK", "1122=1 black")),
        *(("⚪⚫", "1122=2w"), ("○●", "1122=1 red"), ("BGW", "1122=1 black, 2 white")),
    ],
)
def test_a_colour_is_refused_if_the_marks_give_it_another_meaning(pegs, text):
    with pytest.raises(Refusal, match="gives a colour a new meaning"):
        read(text, pegs=pegs)


@pytest.mark.parametrize(("pegs", "feedback"), [("RW", "1 red, 2 white"), ("🟩🟨⬛", "1b2w")])
def test_a_colour_is_read_if_the_marks_agree_with_it(pegs, feedback):
    assert read(f"1122={feedback}", pegs=pegs) == clues("1122=3,1")


@pytest.mark.parametrize(
    ("pegs", "text"),
    [("+-", "1122 - ++"), ("o.", "1122=o .."), ("XO", "R G B O X")],
)
def test_a_mark_is_never_taken_for_a_separator_or_a_colour(pegs, text):
    with pytest.raises(Refusal, match="Write GUESS="):
        read(text, pegs=pegs)


def test_a_named_mark_comes_before_its_usual_meaning():
    assert read("1122=- 3344=0", pegs="+-") == clues("1122=1,0 3344=0,0")
    assert read("1122=- 3344=----", pegs="XO-") == clues("1122=0,0 3344=0,0")


@pytest.mark.parametrize(
    "text",
    [
        "RROO=B BBBB=BB",
        "rroo=1b bbbb=2b",
        "RROO B BBBB BB",
        "RROO=1b B B B B=2b",
        "R R O O=B B B B B=B B",
        "(R,R,O,O)=(R) (B,B,B,B)=(R,R)",
        "Red Red Orange Orange 1b\nBlue Blue Blue Blue 2 red",
        "R R O O 1 b B B B B 2 b",
        "red red orange orange: 1 black, Blue, Blue, Blue, Blue: 2 black",
        "red red orange orange: 1 red\nblue blue blue blue: 2 red",
    ],
)
def test_colours_are_not_taken_for_key_pegs(text):
    assert read(text) == clues("1122=1,1 5555=2,2")


@pytest.mark.parametrize("text", ["blue green blue red 0", "B G B R 0"])
def test_a_last_colour_is_not_taken_for_the_name_of_a_count(text):
    assert read(text) == clues("5451=0,0")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1122=", "'1122=' has no counts. Write GUESS="),
        ("1122=31", "'1122=31': '31' is not counts or pegs"),
        ("1122=3 1234=1,1", "'1122=3': '3' is not counts or pegs"),
        ("1122=3,1 3344", "'3344' has no counts"),
        ("1122=3,1,0", "Write GUESS="),
        ("1122=1x2o", "--pegs names other marks"),
        ("1122=RRBB", "name your marks with --pegs"),
        ("1122: one number is correct and well placed", "Write GUESS="),
        ("1 1 2 2", "Write GUESS="),
        ("1 1 2 2 B", "Write GUESS="),
        ("R G Y B", "Write GUESS="),
        ("1 1 2 2=3\n1 3 3 4 4=1b", "line 1: '1 1 2 2=3': '3' is not counts or pegs"),
        ("1 1 2\n3 3 4=1b", "line 1: '1 1 2' does not show where the guess ends."),
        ("My game\n\n1122 1x\n3344=0", "line 3: '1122 1x': '1x' is not counts or pegs"),
        ("1122\n3344=0", "line 1: '1122' has no counts"),
        ("1122=1b\nand then\n3344=0", "line 2: 'and then': 'and' is not a guess"),
        ("# 1122=1b\n3344=0", "line 1: '# 1122=1b' looks like a row"),
        ("guess,black,white\n#N/A,1,2\n3344,0,0", "line 2: '#N/A"),
        ("try,good,near\n1122,1,0", "line 2: The header 'try,good,near' does not say"),
        ("1122=1A1B 3344=1b1w 5566=1B", "'5566=1B': B has two meanings"),
        ("1122=BGGW 3344=BW", "'3344=BW': Here white is no match"),
        pytest.param("1122=w" + " 1w" * 60 + "x", "'w' in position 2", id="endless counts"),
        pytest.param("1122=0 " * 100, "over 99 rows", id="too many rows"),
        pytest.param("-" * 20_001, "over 20,000 characters", id="too long"),
        ("1122 3344=0,0", "'1122' has no counts."),
        ("112 233=1,1", "'112' has no counts."),
        ("11 22=3,1", "starts with a stray 11"),
        ("01,01,02,02=3,1", "has symbols in groups"),
        ("=1,1", "is not a guess with its counts"),
        ("1 123=1b", "starts with a stray 1. If that numbers the row"),
        ("R G B B=1", "'1' is not counts or pegs"),
        ("3 1b", "does not show where the guess ends"),
        ("RGBY 1: RGBB=1b", "'RGBY 1:'"),
        ("1122: 1 correct, 1 in position (1 black, 1 white)", "The counts and the pegs disagree"),
        ("1122=1,1 (1 black, 1 white)", "is not a guess"),
        ("1122=1A2W", "Give both counts"),
        ("1122=3b2w", "5 pegs are too many"),
        ("1122=1b1b", "counted twice"),
        ("1122=2 correct", "Give both counts"),
        ("1122=2c", "Give both counts"),
        ("1122=●○", "Here ○ is no match"),
        ("1122=●○", "add --pegs ●○"),
        ("1 2 12 4=1,1", "has symbols in groups"),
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
        ("RGB YKW", "RGBYKW"),
        ("red, green, black", "red,green,black"),
        ("8 9 10 11", "8,9,10,11"),
        ("dark-blue, red, x-ray", "dark-blue,red,x-ray"),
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
        ("red,green,Red", "'Red' is given twice"),
        ("red,gr\x1ben", r"'\x1b' is not a letter"),
        ("red, light blue", "'light blue' is two words"),
        ("9-0", "Give one rising range"),
        ("1-10", "Give one rising range"),
        ("a-c,x-z", "Give one rising range"),
        ("red-green-blue", "with commas"),
        ("red-,blue", "'-' is not a letter"),
    ],
)
def test_bad_alphabets(text, reason):
    with pytest.raises(Refusal) as refusal:
        read_alphabet(text)
    assert reason in str(refusal.value)


def test_a_classic_game_whose_guesses_start_1_2_3_is_not_taken_for_numbered_rows(run):
    spaced = run("solve -", "1 1 2 2 1b\n2 2 3 3 1w\n3 3 4 4 1w\n")
    assert (spaced.status, spaced) == (0, run("solve 1122=1b 2233=1w 3344=1w"))
