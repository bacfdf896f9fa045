import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from mastermind_tui.game.dice import dice
from mastermind_tui.game.ladder import classic_level
from mastermind_tui.game.text import wording
from mastermind_tui.reasoning.puzzles import new_puzzle
from tests.game.test_puzzles import PINNED_ID
from tests.storage.helpers import guesses, locked, puzzle_of
from tests.support.games import cross, game_of, marks_of
from tests.support.terminal import GAME, Terminal

CLASSIC_1215 = "--preset classic --code 1215"


def test_a_whole_game_and_nothing_stored(run, home):
    assert run("--code 1215", "\n1122\n1215\n") == (
        0,
        [
            "Number of guesses (1 to 99, default 3):",
            "Pattern length is 4. Maximum number of guesses is 3.",
            "The code is 4 numbers from 1 to 6, repeats allowed. Type a guess, hint, help or quit.",
            "Guess #1:",
            "3 numbers correct, 1 number in correct position",
            "Guess #2:",
            "4 numbers correct, 4 numbers in correct position",
            "You broke the code in 2 guesses!",
        ],
        [],
    )
    assert not home.exists()


def test_it_asks_for_the_length_and_then_the_guesses(run):
    status, out, _ = run("--symbols 4", "7\n5\n2\nmany\n1\n11\n")
    assert "Pattern length cannot be 7: use 1 to 6." in out
    assert out[3].startswith("5 numbers without repeats need at least 5 to choose from")
    assert "Number of guesses cannot be 'many': use 1 to 99." in out
    assert "Pattern length is 2. Maximum number of guesses is 1." in out
    assert out[-1].startswith("You were unable to break the code in 1 guess. Code pattern is: ")
    assert status == 0


@pytest.mark.parametrize(
    "piped", ["\ufeff1 1 2 2\r\n\r\n１２１５", "1,1,2,2\r 1;2;1;5 \r", "\n1\t1\t2\t2\n \n1215"]
)
def test_any_form_of_input_plays_the_same(run, piped):
    assert run(CLASSIC_1215, piped) == run(CLASSIC_1215, "1122\n1215\n")


def test_refusals_cost_no_guess(run):
    piped = b"123\n1274\n1x\n\xff\xfe\n" + b"1" * 5000 + b"\n" + b" " * 996 + b"1215\n"
    _, out, _ = run(CLASSIC_1215, piped)
    assert [line.split(":")[0] for line in out[3:13:2]] == [
        "Too short",
        "7 in position 3 is out of range",
        "'x' in position 2 is not a number",
        "Byte 0xFF at character 1 is not UTF-8",
        "Too long",
    ]
    assert out[2:13:2] == ["Guess #1:"] * 6
    assert out[-1] == "You broke the code in 1 guess!"


def test_hints_help_and_quit(run):
    status, out, _ = run(CLASSIC_1215, "3344\nhint\nHINT\nhelp\nquit\n")
    assert out[5].endswith("no 3 or 4. Type next for the next step. Ask again for the best guess.")
    assert out[7].startswith("Best guess: ")
    assert "In position is" in out[9]
    assert status == 0


def test_next_goes_through_the_thread_and_leaves_the_best_guess_to_a_second_hint(run):
    out = run(CLASSIC_1215, "3344\nhint\nnext\nnext\nhint\nquit\n").out
    assert out[7] == out[9] == "Try new numbers: fill up with 1, 2, 5 and 6. Try 1256."
    assert out[11].startswith("Best guess: ")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("check 1215", "1215 could be the code: it would give every guess its counts."),
        ("Check: 1 2 1 3", "If 1213 were the code, guess 1 would have one correct, not none."),
        ("check1213", "If 1213 were the code, guess 1 would have one correct, not none."),
        ("check 1.2.1.5", "1215 could be the code: it would give every guess its counts."),
        ("check 1.5", "Numbers and gaps must come to 4, not 3."),
        ("check 1..7", "7 in position 4 is out of range: use 1 to 6."),
        ("check 121", "Too short: 3 numbers given, 4 needed."),
        ("check", "Which row? Type check and then its numbers."),
    ],
)
def test_a_check_costs_no_guess(run, line, answer):
    assert run(CLASSIC_1215, f"3344\n{line}\nq").out[5:] == [answer, "Guess #2:"]


@pytest.mark.parametrize(
    ("word", "full"), [("q", "quit"), ("Exit", "quit"), ("h", "hint"), ("n", "next")]
)
def test_short_words(run, word, full):
    assert run(CLASSIC_1215, f"3344\n{word}\n1215") == run(CLASSIC_1215, f"3344\n{full}\n1215")


@pytest.mark.parametrize("word", ["board", "History"])
def test_the_game_is_read_back(run, word):
    assert run(CLASSIC_1215, f"{word}\n1122\n3344\n{word}\nq").out[3:] == [
        "No guesses yet.",
        "Guess #1:",
        "3 numbers correct, 1 number in correct position",
        "Guess #2:",
        "0 numbers correct, 0 numbers in correct position",
        "Guess #3:",
        "Guess #1 was 1122: 3 numbers correct, 1 number in correct position",
        "Guess #2 was 3344: 0 numbers correct, 0 numbers in correct position",
        "Guess #3:",
    ]


@pytest.fixture
def puzzle():
    """The one that `--puzzle` makes next."""
    dice.seed(1)
    game = new_puzzle(classic_level("easy"))
    dice.seed(1)
    return game


def test_a_puzzle_tells_its_rows_and_takes_one_guess(run, puzzle):
    status, out, _ = run("--puzzle", wording.digits(puzzle.code))
    rows = [
        f"Guess #{number} was {wording.digits(guess)}: {wording.feedback(feedback)}"
        for number, (guess, feedback) in enumerate(puzzle.turns, 1)
    ]
    assert out[0].startswith("Puzzle, easy. Exactly one code fits")
    assert out[2:-2] == [*rows, f"Guess #{len(rows) + 1}:"]
    assert (status, out[-1]) == (0, "You solved the puzzle!")


def test_a_wrong_answer_to_a_puzzle_is_shown_the_row_that_it_contradicts(run, puzzle):
    first = wording.digits(puzzle.turns[0].guess)
    assert (
        run("--puzzle", first).out[-1].startswith(f"If {first} were the code, guess 1 would have")
    )


def test_each_hint_of_a_puzzle_is_a_further_step(run, puzzle):
    out = run("--puzzle", "hint\nhint\nhint\nquit").out
    assert len(set(out[-6::2])) == 3
    assert not any("Best guess" in line for line in out)


def test_on_a_terminal_a_puzzle_comes_back(store):
    with Terminal("--plain --puzzle medium") as terminal:
        terminal.sees("Guess #1 was")
        terminal.process.kill()
    [puzzle] = store.unfinished()
    with Terminal("--plain --puzzle medium") as terminal:
        terminal.send(f"{wording.digits(puzzle.code)}\rquit\r")
        assert terminal.status() == 0
        assert "You solved the puzzle!" in terminal.text


def test_a_challenge_plays_its_code(run):
    assert run(f"--challenge {PINNED_ID.lower()}", "1215").out[-1].startswith("You broke")


def test_input_that_ends_early(run):
    status, _, err = run(CLASSIC_1215, "1122\n")
    assert (status, err) == (1, ["mastermind-tui: the input ended before the game did."])


def piped_game():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*GAME, *CLASSIC_1215.split()], bufsize=0, **pipes)


def test_a_long_line_is_refused_before_it_ends():
    with piped_game() as game:
        game.stdin.write(b"7" * 1001)
        lines = [game.stdout.readline() for _ in range(4)]
        game.kill()
    assert lines[-1] == b"Too long: the line has over 1,000 characters.\n"


def test_a_closed_pipe_ends_it_quietly():
    with piped_game() as game:
        for _ in range(3):
            game.stdout.readline()
        game.stdout.close()
        game.stdin.write(b"1122\n")
        assert (game.stderr.read(), game.wait()) == (b"", 1)


def test_on_a_dumb_terminal_it_is_plain_and_saves(run):
    with Terminal("--preset classic", TERM="dumb") as terminal:
        terminal.sees("Guess #1:")
        terminal.send("hint\r")
        terminal.until(lambda: terminal.text.count("Guess #1:") == 2)
        terminal.send("\x03")
        assert terminal.status() == 0
        assert b"\x1b" not in terminal.output
        assert b"Traceback" not in terminal.output
    with Terminal("--plain --length 1 --guesses 1") as terminal:
        terminal.send("1\r\x04")
        assert terminal.status() == 0
    assert '    "played": 1,' in run("stats --json").out


def test_on_a_terminal_it_offers_to_continue_and_then_the_review(run):
    with Terminal(f"--plain {CLASSIC_1215}") as terminal:
        terminal.send("1122\rquit\r")
        assert terminal.status() == 0
    with Terminal("--plain") as terminal:
        terminal.sees(
            "Continue Classic, guess 2 of 10? It has a friend's code, and will not count."
        )
        terminal.send("\r")
        terminal.sees("Guess #1 was 1122: 3 numbers correct")
        terminal.send("1215\r")
        terminal.sees("You broke the code in 2 guesses!")
        terminal.sees("Type review, share, again or quit:")
    assert "You broke the code in 2 guesses!" in run("review").out


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_ends_it_in_good_order(store, how):
    with Terminal(f"--plain {CLASSIC_1215}") as terminal:
        terminal.send("1122\r")
        terminal.sees("Guess #2:")
        terminal.process.send_signal(how)
        assert terminal.status() == 0
        assert terminal.text.endswith("Guess #2:")
    assert guesses(*store.unfinished()) == "1122"


# Another thread takes the signal, so Python has it noted while the read goes on. That is how
# one stands that came between the prompt and the read, an instant too short to aim at.
_READ_NOT_INTERRUPTED = """
import signal, sys, threading
from mastermind_tui.cli.main import main
threading.Thread(target=threading.Event().wait, daemon=True).start()
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM, signal.SIGINT])
sys.exit(main())
"""


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_that_just_misses_the_read_needs_no_further_key(how):
    with Terminal(
        f"--plain {CLASSIC_1215}", command=[sys.executable, "-c", _READ_NOT_INTERRUPTED]
    ) as terminal:
        terminal.sees("Guess #1:")
        terminal.process.send_signal(how)
        assert terminal.status() == 0


def test_it_plays_on_a_thread_that_may_not_handle_signals(run):
    with ThreadPoolExecutor() as thread:
        assert thread.submit(run, CLASSIC_1215, "1215\n").result().out[-1].startswith("You broke")


def test_it_leaves_no_timer_running(run):
    run(CLASSIC_1215, "1215\n")
    assert signal.getitimer(signal.ITIMER_REAL) == (0, 0)
    assert signal.getsignal(signal.SIGALRM) == signal.SIG_DFL


def test_a_time_limit_that_its_parent_set_still_holds():
    limit = "import os, signal, sys; signal.alarm(2); os.execv(sys.argv[1], sys.argv[1:])"
    with Terminal("--plain", command=[sys.executable, "-c", limit, *GAME]) as terminal:
        assert terminal.status() == -signal.SIGALRM


def test_a_signal_ends_a_piped_game_too():
    with piped_game() as game:
        for _ in range(3):
            game.stdout.readline()
        game.terminate()
        assert (game.stderr.read(), game.wait()) == (b"", 0)


@pytest.mark.parametrize("parent", [[], ["sh", "-c", 'trap "" HUP; "$@"; exit', "sh"]])
def test_closing_the_window_ends_it_in_good_order(parent):
    with Terminal(f"--plain {CLASSIC_1215}", command=[*parent, *GAME]) as terminal:
        terminal.sees("Guess #1:")
        terminal.hang_up()
        assert terminal.process.wait(30) == 0


def test_a_latin_1_locale_gets_plain_mode_in_its_own_encoding_even_in_utf_8_mode():
    latin_1 = "import locale; locale.getencoding = lambda: 'ISO-8859-1'"
    command = [sys.executable, "-X", "utf8", "-c", f"{latin_1}; import mastermind_tui.__main__"]
    with Terminal(CLASSIC_1215, command=command) as terminal:
        terminal.sees("Guess #1:")
        terminal.send("«1215»\r".encode("latin-1"))
        terminal.sees("You broke the code in 1 guess!")
        assert b"\x1b" not in terminal.output


def test_quitting_with_a_game_unsaved_says_so(store):
    impatient = "from mastermind_tui.storage import database; database._TIMEOUT = 0"
    command = [sys.executable, "-c", f"{impatient}; import mastermind_tui.__main__"]
    store.save(game_of("1215", "1122"))
    with Terminal("--plain", command=command) as terminal:
        terminal.send("yes\r")
        terminal.sees("Guess #2:")
        with locked(store):
            terminal.send("1215\rquit\r")
            assert terminal.status() == 0
        terminal.sees("You broke the code in 2 guesses!")
        assert b"Changes to 1 game could not be saved" in terminal.output


def test_a_puzzles_hints_pass_over_the_marks_made_on_the_screen(store):
    noted = map(cross, (1, 4, 6))
    store.save(puzzle_of("5255", "2323 2524 4611"), marks=dict.fromkeys(marks_of(*noted), True))
    with Terminal("--plain --puzzle") as terminal:
        terminal.send("hint\r" * 2 + "quit\r")
        assert terminal.status() == 0
        assert terminal.text.count("Type next for the next step") == 2
        assert "Guess 3 has none correct" not in terminal.text
