"""`play`, and what is pasted: the rows of a puzzle from elsewhere."""

import shlex
import subprocess
import sys
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_tui.cli.arguments import read_launch
from mastermind_tui.coach.pasted import game_from_paste
from mastermind_tui.game.daily_puzzle import daily_puzzle
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.share import puzzle_share_text
from mastermind_tui.game.state import GameKind
from mastermind_tui.game.text.wording import digits
from tests.game.test_puzzles import PINNED_ID
from tests.support.terminal import GAME, Terminal

LOCK = "682=1b 614=1w 206=2w 738=0 380=1w"


@pytest.mark.parametrize(
    ("arguments", "first_guess", "code"),
    [
        (f"--alphabet 0-9 {LOCK}", "682", "042"),
        (f"--symbols 10 {LOCK}", "682", "042"),
        (LOCK, "682", "042"),
        (f"—symbols 10 —no-repeats {LOCK}", "682", "042"),
        ("RO=2w", "12", "21"),
        ("--alphabet GBYROP GR=2w", "41", "14"),
        ("--alphabet orange,red 'red orange=2w'", "12", "21"),
    ],
)
def test_rows_open_as_a_puzzle_in_the_same_digits(run, arguments, first_guess, code):
    status, out, err = run(f"play {arguments}", code)
    assert (status, err, out[-1]) == (0, [], "You solved the puzzle!")
    assert any(line.startswith(f"Guess #1 was {first_guess}: ") for line in out)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("1122=1b1w", 1, "208 codes fit these rows, and a puzzle needs just one."),
        ("--symbols 3 12=1b 22=0", 1, "2 codes fit"),
        ("--symbols 3 12=1b 22=0", 1, "If the code has no repeats, one is left"),
        ("1122=2b 1122=0", 1, "No code of 4 numbers from 1 to 6, repeats allowed, fits"),
        ("--symbols 4 1221=2,0 3311=2,0 4421=1,0 2334=0,0", 1, "do fit as black and white pegs"),
        ("--alphabet xyz xy=2w", 2, "no chips for 'xyz'"),
        ("--alphabet 0-5 01=2w", 2, "no chips for '012345'"),
        ("--symbols 6 17=2w", 2, "out of range"),
        ("1122=0 3456=4b", 2, "Guess 2 is the code itself"),
        ("12=2w " * 99, 2, "leaves no guess for the answer"),
        ("1122=1x", 2, "is not counts or pegs"),
        ("", 2, "holds no rows"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_puzzle(run, arguments, status, words):
    result = run(f"play {arguments}")
    assert (result.status, result.out, len(result.err)) == (status, [], 1)
    assert words in result.err[0]


def test_the_same_rows_are_the_same_puzzle():
    puzzle = game_from_paste(LOCK)
    assert (puzzle.kind, puzzle.rules) == (GameKind.POSTED_PUZZLE, Rules(3, 6, symbols=10))
    assert game_from_paste(f"mastermind-tui play --alphabet 0-9 {LOCK}").id == puzzle.id
    assert game_from_paste(f"mastermind-tui play --no-repeats {LOCK}").id != puzzle.id
    assert game_from_paste(f"{LOCK} 111=0").id != puzzle.id
    assert puzzle.id.startswith("posted 8d26d9a6e4e618aa")  # A stored puzzle is found by its ID.


@pytest.mark.parametrize(
    ("text", "symbols", "code"),
    [
        ("12 ◐ ◐", 6, "21"),
        ("guess,black,white\n18,0,2", 8, "81"),
        ("12=0 34=0 56=0 78=0 99=0", 10, "00"),
    ],
)
def test_pasted_rows_get_the_numbers_that_they_need(text, symbols, code):
    puzzle = game_from_paste(text)
    assert (puzzle.rules.symbols, digits(puzzle.code)) == (symbols, code)


def shared_lock():
    puzzle = game_from_paste(f"mastermind-tui play --no-repeats {LOCK}")
    return puzzle, puzzle_share_text(puzzle.play(puzzle.code))


@given(
    width=st.integers(3, 90),
    line_break=st.sampled_from(["\n", "\r\n> ", " "]),
    dashes=st.sampled_from(["--", "—", "–", "-"]),
    chat=st.sampled_from(["", "\n12:45 Ann: too hard!"]),
)
def test_a_share_text_opens_however_a_chat_has_mangled_it(width, line_break, dashes, chat):
    puzzle, text = shared_lock()
    text = text.replace("--", dashes).replace("\n", " ")
    pieces = [text[start : start + width] for start in range(0, len(text), width)]
    assert game_from_paste(line_break.join(pieces) + chat).id == puzzle.id


def test_play_and_challenge_take_a_share_text(run):
    puzzle, text = shared_lock()
    assert run(f"play {shlex.quote(text)}", "042").out[-1] == "You solved the puzzle!"
    assert read_launch(["--challenge", text]).launch.ready_made.id == puzzle.id


def test_the_share_text_of_a_daily_puzzle_opens_that_day(run, set_clock):
    set_clock("2026-03-02T12:00")
    puzzle = daily_puzzle(date(2026, 3, 1))
    text = puzzle_share_text(replace(puzzle, resigned=True))
    assert game_from_paste(text).id == puzzle.id
    assert read_launch(["—daily-puzzle", "yesterday"]).launch.ready_made.id == puzzle.id
    assert "2026-03-01" in run(f"play {shlex.quote(text)}", "quit").out[0]


def test_a_challenge_is_pasted_as_before():
    assert game_from_paste(PINNED_ID).code == (1, 2, 1, 5)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("ABCD-EFGH-JKMN", "is mistyped"),
        ("mastermind-tui --daily 2999-01-01", "is in the future"),
        ("1122=1x", "is not counts or pegs"),
        ("rroo 1b1w", "208 codes fit"),
        ("Mastermind Classic: 4/10\n● ○ ○ ○", "include its last line"),
        ("1122 ●◐○○", "208 codes fit"),
        ("mastermind-tui play 12=0b2w\nmastermind-tui play 13=0b2w", "2 different puzzles"),
        ("mastermind-tui play --preset hard 12=2w", "'hard' is no preset"),
    ],
)
def test_a_paste_is_refused_as_what_it_was_meant_to_be(text, reason):
    with pytest.raises(Refusal, match=reason):
        game_from_paste(text)


def test_a_puzzle_opens_without_numpy():
    program = (
        "import sys; from mastermind_tui.cli.main import main; "
        f"main(['play', '{LOCK}']); sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], input=b"042", capture_output=True, check=True)


def test_piped_rows_with_no_terminal_are_refused(run):
    status, _, [line] = run("play -", LOCK)
    assert (status, "no terminal to play on" in line) == (2, True)


@pytest.mark.parametrize("flags", ["", "--plain"])
def test_after_piped_rows_the_keys_come_from_the_terminal(flags):
    script = f'echo {LOCK} | "$0" play - {flags}'
    with Terminal("", command=["sh", "-c", script, *GAME]) as terminal:
        terminal.sees("Posted puzzle")
        terminal.send("042\r")
        terminal.sees("You solved the puzzle!")
