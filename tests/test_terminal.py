"""The installed command on a real pty, where input comes in bursts and processes get killed."""

import signal
import sys

import pytest

from mastermind_tui.storage.statistics import statistics
from tests.support.terminal import GAME, Terminal, click, move, press, release

CLASSIC_1215 = "--preset classic --code 1215"
KEEPS_SIGHUP = ["sh", "-c", 'trap "" HUP; "$@"; exit', "sh"]
BROKEN_SCORER = """from mastermind_tui.game import state
state.score = lambda *_: 1 / 0
import mastermind_tui.__main__"""


def guesses(game):
    return ["".join(map(str, turn.guess)) for turn in game.turns]


@pytest.mark.parametrize("before_first_frame", [False, True])
def test_a_whole_game_in_one_burst(store, before_first_frame):
    with Terminal("--code 1215") as terminal:
        if not before_first_frame:
            terminal.sees("Pattern length is 4")
        terminal.send("\r1122\r\x1b[200~3 3 4 4\x1b[201~\r1215\r\r")
        terminal.sees("Play again")
        assert guesses(*store.finished()) == ["1122", "3344", "1215"]


def test_keys_clicks_and_drags_in_one_burst_keep_their_order(store):
    with Terminal("--length 2 --guesses 30 --code 66", size=(80, 35)) as terminal:
        submit, (cell, line) = terminal.find("Guess #1"), terminal.find("[·]")
        palette = terminal.find("1", "Del")[0]
        burst, expected = "", []
        for turn in range(20):  # the palette and the row climb a line with each guess
            number, y = turn % 5 + 1, line - turn
            chip = palette + 4 * (number - 1), y - 1
            burst += press(chip) + move((cell, y)) + release((cell, y))
            burst += "6\r" if turn % 2 else click(chip) + click((submit[0], y))
            expected.append(f"{number}{6 if turn % 2 else number}")
        terminal.send(burst)
        terminal.sees("Guess #21")
        assert guesses(*store.unfinished()) == expected


def test_number_pads_stray_bytes_and_a_key_right_after_escape(store):
    with Terminal(CLASSIC_1215) as terminal:
        terminal.sees("Guess #1")
        terminal.send(b"\xff")
        terminal.sees("is not a number")
        terminal.send("\x1bOq\x1bOr\x1b[57402u\x1b[57403;129u\x1bOM?")
        terminal.sees("How to play")
        terminal.send("\x1b5566\r")
        terminal.sees("Guess #3")
        assert guesses(*store.unfinished()) == ["1234", "5566"]


@pytest.mark.parametrize("how", ["q", "\x03", signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_every_way_out_restores_the_terminal_and_keeps_the_row(store, how):
    with Terminal(CLASSIC_1215) as terminal:
        terminal.sees("Guess #1")
        terminal.send("1122\r34")
        terminal.sees("3 4 [·]")
        assert not terminal.restored
        terminal.send(how) if isinstance(how, str) else terminal.process.send_signal(how)
        assert terminal.status() == 0
        assert terminal.restored
    assert store.current(*store.unfinished()).draft.cells == (3, 4, None, None)


@pytest.mark.parametrize("parent", [[], KEEPS_SIGHUP], ids=["alone", "as under make"])
def test_closing_the_window_ends_the_process_and_keeps_the_row(store, parent):
    with Terminal(CLASSIC_1215, command=[*parent, *GAME]) as terminal:
        terminal.sees("Guess #1")
        terminal.send("1122\r34")
        terminal.sees("3 4 [·]")
        terminal.send("??" * 200)  # so that it goes on painting for a window that has gone
        terminal.sees("How to play")
        terminal.hang_up()
        terminal.process.wait(30)
    assert store.current(*store.unfinished()).draft.cells == (3, 4, None, None)


def test_an_unexpected_error_is_one_line():
    with Terminal(CLASSIC_1215, command=[sys.executable, "-c", BROKEN_SCORER]) as terminal:
        terminal.sees("Guess #1")
        terminal.send("1122\r")
        assert terminal.status() == 1
        assert terminal.restored
        [line] = terminal.output.rpartition(b"\x1b[?1004l")[2].strip().splitlines()
        assert line.endswith(b"unexpected error: ZeroDivisionError: division by zero")


def test_after_kill_9_enter_continues_with_every_scored_guess():
    with Terminal(CLASSIC_1215) as terminal:
        terminal.sees("Guess #1")
        terminal.send("1122\r3344\r")
        terminal.sees("0 numbers correct")
        terminal.process.kill()
    with Terminal() as terminal:
        terminal.sees("Continue Classic: guess 3 of 10")
        terminal.send("\r1215\r")
        terminal.sees("You broke the code in 3 guesses!")


def test_a_kill_in_the_middle_of_writing_damages_nothing(store):
    with Terminal("--length 2 --guesses 99 --code 66") as terminal:
        terminal.sees("Guess #1")
        terminal.send("12\r" * 98)
        terminal.until(lambda: store.unfinished())
        terminal.process.kill()
    assert set(guesses(*store.unfinished())) == {"12"}
    assert store.database.take_news() == []


def test_two_processes_write_at_once(store):
    flags = "--length 1 --guesses 1"
    with Terminal(flags) as first, Terminal(flags) as second:
        for terminal in (first, second):
            terminal.sees("Guess #1")
        for terminal in (first, second):
            terminal.send("1\rr" * 10 + "q")
        first.until(lambda: second.read(0) or first.process.poll() is not None)
        assert (first.status(), second.status()) == (0, 0)
    assert [record.played for record in statistics(store.database)] == [20]


def test_nothing_behind_the_shared_text_shows_the_code():
    with Terminal("--code 654 --guesses 1") as terminal:
        terminal.sees("Guess #1")
        terminal.send("111\r")
        terminal.sees("Code pattern is: 654.")
        terminal.send("c")
        terminal.sees("Copied")
        terminal.until(lambda: "654." not in terminal.text and "6 5 4" not in terminal.text)


def test_the_shared_text_is_copied_and_printed_on_exit():
    with Terminal(CLASSIC_1215) as terminal:
        terminal.sees("Guess #1")
        terminal.send("1215\rcq")
        assert terminal.status() == 0
        during, _, after = terminal.output.decode().rpartition("\x1b[?1049l")
    assert "\x1b]52;c;" in during
    assert "Mastermind Classic: 1/10\r\n● ● ● ●\r\nmastermind-tui --challenge " in after
