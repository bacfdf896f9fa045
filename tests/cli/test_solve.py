import pytest

from tests.support.terminal import Terminal


def test_the_first_line_is_the_best_guess_alone(run):
    assert run("solve")[:2] == (0, ["1123", "1,296 codes still fit", "proven"])
    assert run("solve --strategy knuth").out == ["1122", "1,296 codes still fit", "estimated"]


def test_few_codes_are_listed(run):
    _, fit, label = run("solve 1122=3,1 --guesses 6 3344=0,0 1216=3,3").out
    assert (fit, label) == ("2 codes still fit: 1211 1215", "proven")
    assert run("solve 1215=4,4").out[0] == "1215"


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("1122", 2, "'1122' has no counts. Write GUESS=CORRECT,IN_POSITION"),
        ("1122=3", 2, "Write GUESS"),
        ("--length 4 112=1,1", 2, "Too short"),
        ("--preset classic 112=1,1", 2, "Too short"),
        ("1234=1,1 112=1,1 3456=1,1", 2, "'112=1,1': Too short"),
        ("1234561=1,1", 2, "Too long"),
        ("''", 2, "Write GUESS"),
        ("1122=XOO", 2, "--pegs"),
        ("--pegs X", 2, "--pegs: 1 mark given"),
        ("--pegs XOX", 2, "--pegs: 'X' is given twice"),
        ("--pegs X=", 2, "--pegs: '=' cannot be a mark"),
        ("--pegs 'X\x1b'", 2, r"--pegs: '\x1b' cannot be a mark"),
        ("--pegs 🟩🟨⬛ 1122=🟩🟨⬛", 2, "3 marks do not fit a code of length 4"),
        ("--pegs ●○ 1122=●◐◐○", 2, "not in --pegs"),
        ("--alphabet red,green 'red gren=1b'", 2, "'gren' in position 2 is not one of red,green"),
        ("--alphabet red,green 'red red=1b1w'", 1, "2 colours from red,green, repeats allowed"),
        ("1234=●●○○ 1234=2b2w", 1, "add --pegs ●○"),
        ("1172=1,1", 2, "use 1 to 6. If the game has more, give --symbols or --alphabet."),
        ("0123=1,1", 2, "'0' in position 1 is not one of 123456: give all of the game's symbols"),
        ("RGBW=1,1", 2, "'W' in position 4 is not one of ROYGBP"),
        ("RROO=1,1 1122=0,0", 2, "--alphabet"),
        ("--alphabet abc abd=1,1", 2, "--alphabet"),
        ("--alphabet abca", 2, "--alphabet: 'a' is given twice"),
        ("--alphabet abc --symbols 4", 2, "--alphabet: it has 3 symbols"),
        ("--alphabet abc --no-repeats", 2, "--alphabet: 4 numbers without repeats"),
        ("--preset super RROOY=1,1", 2, "--alphabet: give the letters for all 8 symbols."),
        ("RROO=2,1 RROO=0,0", 1, "guess 1 (RROO: 2 correct, 1 in position) and guess 2 (RROO"),
        ("--alphabet 0-9 999=2,1", 1, "3 digits from 0123456789, repeats allowed, can score"),
        ("1122=5,0", 2, "'5' is not a count here: use 0 to 4."),
        ("1122=1,2", 2, "correct includes the numbers in position"),
        ("--all 1122=1,1", 2, "--all"),
        ("1122=2,1 1122=0,0", 1, "guess 1 (1122: 2 correct, 1 in position) and guess 2 (1122"),
        ("--guesses 1 1122=2,1", 1, "no guesses are left after 1 guess: raise --guesses"),
        pytest.param("1122=0 " * 99, 1, "the most that a game can have", id="99 rows"),
        pytest.param("1122=0 " * 100, 2, "over 99 rows", id="100 rows"),
    ],
)
def test_bad_feedback(run, arguments, status, words):
    result = run(f"solve {arguments}")
    assert (result.status, result.out, len(result.err)) == (status, [], 1)
    assert words in result.err[0]


def test_pegs_are_not_counts(run):
    assert run("solve 1122=1b1w").out[1] == "208 codes still fit"
    status, out, err = run("solve 1122=1,1")
    assert (status, out[1]) == (0, "256 codes still fit")
    assert err == ["1122: 1 correct, 1 in position (1 black, 0 white)"]


@pytest.mark.parametrize("row", ["1122=3/1", "1122=3, 1", "'1122=3, 1'", "1122 = 1B 2W"])
def test_however_the_shell_splits_a_row(run, row):
    assert run(f"solve {row} 3344=0,0") == run("solve 1122=3,1 3344=0,0")


@pytest.mark.parametrize(
    ("flags", "rows"),
    [("", "1122=3,1 3344=0,0"), ("--alphabet red,green,black,white", "'black red red white=2b'")],
)
def test_how_the_rows_were_read_can_be_piped_back(run, flags, rows):
    first = run(f"solve {flags} {rows}")
    assert first.status == 0
    assert run(f"solve {flags} -", "\n".join(first.err)) == first


@pytest.mark.parametrize("command", ["solve", "review"])
def test_rows_are_piped_in_with_a_dash(run, command):
    expected = run(f"{command} 1122=0 3344=1b")
    assert run(f"{command} -", "\ufeff1 1 2 2=0\r\n\r\n3 3 4 4=1b\r\n") == expected
    assert run(f"{command} - 3344=1b", "1122=0") == expected
    assert run(f"{command} 1122 - 0 3344 - 1b", "5566=0") == expected
    assert run(f"{command} - --pegs XO", "1122=0 3344=X") == expected


@pytest.mark.parametrize(
    ("piped", "words"),
    [
        (b"", "holds no rows"),
        ("1122=0".encode("utf-16"), "is not UTF-8"),
        pytest.param("🟩" * 30_000, "over 20,000 characters", id="too long"),
    ],
)
def test_piped_input_that_is_not_rows(run, piped, words):
    status, out, [line] = run("review -", piped)
    assert (status, out) == (2, [])
    assert words in line


@pytest.mark.parametrize(
    ("arguments", "piped", "words"),
    [("", "1122=0", "To pipe rows in: mastermind-tui solve -"), ("-", "\n", "input held no rows")],
)
def test_with_no_rows_solve_gives_the_opening_and_says_why(run, arguments, piped, words):
    status, out, [line] = run(f"solve {arguments}", piped)
    assert (status, out[0]) == (0, "1123")
    assert words in line


@pytest.mark.parametrize(
    ("arguments", "doubt"),
    [
        ("1122=●○○○", "add --pegs ●○."),
        ("1122=●◐◐○ 1212=BBWW", "write all the rows alike."),
        ("1122=●○○○ 3344=◐○○○", None),
        ("--pegs ●○ 1234=●○○○", None),
        ("--pegs ●◐○ 1122=●○○○", None),
        ("1122=BGGW 3344=WWWW", None),
    ],
)
def test_a_reading_that_no_row_settles_is_owned_up_to(run, arguments, doubt):
    warnings = [line for line in run(f"solve {arguments}").err if line.startswith("mastermind")]
    assert [line.endswith(doubt) for line in warnings] == ([True] if doubt else [])


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("RROO=3,1 YYGG=0,0 BBPP=1,0 RROB=4,2 ORRB=4,2", "RORB"),
        ("rroo=3,1 yygg=0,0 bbpp=1,0 rrob=4,2 orrb=4,2", "RORB"),
        ("--alphabet 0123456789 682=1,1 614=1,0 206=2,0 738=0,0 380=1,0", "042"),
        ("--alphabet 0-9 --symbols 10 682=1b 614=1w 206=2w 738=0 380=1w", "042"),
        ("--alphabet xyz XY=2w", "yx"),
        ("--symbols 2 RO=2w", "OR"),
        ("--alphabet red,green,black,white 'Black white=2 white'", "white,black"),
        ("--alphabet red,green,black,white white,black 2w", "black,white"),
        ("--alphabet up,down 'up down 2w'", "down,up"),
        ("--alphabet up,down pn=2w", "np"),
    ],
)
def test_answers_come_back_in_the_alphabet(run, arguments, code):
    assert run(f"solve {arguments}")[:2] == (0, [code, f"1 code still fits: {code}", "proven"])


def test_all_plays_in_the_alphabet(run):
    assert run("solve --all --alphabet AB --length 1").out == ["A: A", "B: A B"]


@pytest.mark.parametrize(
    ("rows", "status", "as_pegs"),
    [
        ("1221=2,0 3311=2,0 4421=1,0 2334=0,0", 1, "1221=2b0w 3311=2b0w 4421=1b0w 2334=0b0w"),
        ("1122=1,2 3344=1,0", 2, "1122=1b2w 3344=1b0w"),
    ],
)
def test_counts_that_make_sense_only_as_pegs(run, rows, status, as_pegs):
    refused = run(f"solve --symbols 4 {rows}")
    assert (refused.status, refused.out) == (status, [])
    assert refused.err[0].endswith(f"If you meant those, write: {as_pegs}")
    assert run(f"solve --symbols 4 {as_pegs}").status == 0


@pytest.mark.parametrize("rows", ["1122=2,1 1122=0,0", "1122=2b 1122=1b", "1122=2,3"])
def test_pegs_are_not_suggested_where_they_would_not_help(run, rows):
    assert "pegs" not in run(f"solve {rows}").err[0]


def test_help_explains_the_counts_in_pegs(run):
    assert "one black peg and two white ones" in " ".join(run("solve --help").out)


def test_all_prints_a_line_for_each_code(run):
    status, out, err = run("solve --all --preset quick")
    assert (status, len(out), out[0]) == (0, 120, "123: 123")
    assert sum(line[:3] == line[-3:] for line in out) == 45
    assert err[0].startswith("45 of 120 codes broken; 352 guesses in total")
    assert err[-1].split()[:2] == ["lost", "75"]


def test_all_shows_progress_on_a_terminal():
    with Terminal("solve --all --preset quick") as terminal:
        assert terminal.status() == 0
        assert b"Played 65 of 120" in terminal.output


def test_a_slow_knuth_shows_progress_on_a_terminal_and_can_be_stopped():
    with Terminal("solve --symbols 9 --strategy knuth 123456=3,0 224578=3,1") as terminal:
        terminal.sees("Tried")
        terminal.send("\x03")
        assert terminal.status() == 1
        assert "Tried" not in terminal.text
