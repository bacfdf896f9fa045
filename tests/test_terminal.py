"""The installed command on a real pty, where input comes in bursts and processes get killed."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from textual._xterm_parser import XTermParser

from mastermind_tui.storage.statistics import statistics
from mastermind_tui.ui.workarounds.key_names import name_for_bindings
from tests.support import windows_console
from tests.support.games import game_of
from tests.support.terminal import GAME, Terminal, click, move, press, release

CLASSIC_1215 = "--preset classic --code 1215"
GREEK_C_KEY = "\N{GREEK SMALL LETTER PSI}"
GREEK_V_KEY = "\N{GREEK SMALL LETTER OMEGA}"
HOME = "\x1b[1;1H"  # where Textual leaves the cursor after each frame
KEEPS_SIGHUP = ["sh", "-c", 'trap "" HUP; "$@"; exit', "sh"]
BROKEN_SCORER = """from mastermind_tui.game import state
state.score = lambda *_: 1 / 0
import mastermind_tui.__main__"""

BROKEN_MOUSE = """from textual._xterm_parser import XTermParser
XTermParser.parse_mouse_code = lambda *_: 1 / 0
import mastermind_tui.__main__"""

SIGTERM_AS_A_SCREEN_OPENS = """import os, signal
from mastermind_tui.ui.workarounds.app import PatchedApp
push_screen = PatchedApp.push_screen
def push_while_quitting(app, *arguments):
    if type(arguments[0]).__name__ != "BoardScreen":
        os.kill(os.getpid(), signal.SIGTERM)
    return push_screen(app, *arguments)
PatchedApp.push_screen = push_while_quitting
import mastermind_tui.__main__"""

BROKEN_LAST_SAVE = """from mastermind_tui.ui.app import MastermindApp
MastermindApp.on_unmount = lambda _: 1 / 0
import mastermind_tui.__main__"""


def guesses(game):
    return ["".join(map(str, turn.guess)) for turn in game.turns]


@pytest.mark.parametrize(
    ("flags", "parts"),
    [("", ["Start", "Hard mode", "Daily", "Quit"]), (CLASSIC_1215, ["#1", "Check", "Quit"])],
)
def test_the_first_frame_is_whole(flags, parts):
    with Terminal(flags) as terminal:
        terminal.sees("Quit")
        frames = terminal.output.decode(errors="replace").split(HOME)
        first = next(frame for frame in frames if parts[0] in frame)
        assert [part for part in parts if part not in first] == []


@pytest.mark.parametrize("before_first_frame", [False, True])
def test_a_whole_game_in_one_burst(store, before_first_frame):
    with Terminal("--code 1215") as terminal:
        if not before_first_frame:
            terminal.sees("Start")
        terminal.send("\r1122\r\x1b[200~3 3 4 4\x1b[201~\r1215\r\r")
        terminal.sees("Random code")
        assert guesses(*store.latest_finished()) == ["1122", "3344", "1215"]


def test_keys_clicks_drags_and_dialogs_in_one_burst_keep_their_order(store):
    with Terminal("--length 2 --guesses 40 --code 66") as terminal:
        terminal.sees("Guess #1")
        terminal.send("11\r" * 18)  # from here on the board is full, so the row climbs no more
        submit, cell = terminal.find("Guess #19"), terminal.find("[·]")
        burst, expected = "", ["11"] * 18
        for turn in range(20):
            number = turn % 5 + 1
            chip = terminal.find(f"▐{number}▌")
            burst += press(chip) + move(cell) + release(cell)
            burst += "r\r6\r" if turn % 2 else click(chip) + click(submit)
            expected.append(f"{number}{6 if turn % 2 else number}")
        terminal.send(burst)
        terminal.sees("Guess #39")
        assert guesses(*store.unfinished()) == expected


@pytest.mark.parametrize("keys", [["\x1b1122\r"], ["\x1b", "1122\r"], ["\x1b\x7f1122\r"]])
def test_escape_swallows_no_key_on_the_board(store, keys):
    with Terminal(CLASSIC_1215) as terminal:
        terminal.sees("Guess #1")
        for part in keys:
            terminal.send(part)
            terminal.until(terminal.has_read_all)
        terminal.sees("Guess #2")
        assert guesses(*store.unfinished()) == ["1122"]


def test_escape_swallows_no_key_on_the_windows_driver(store):
    with Terminal(CLASSIC_1215, command=[sys.executable, windows_console.__file__]) as terminal:
        terminal.sees("Guess #1")
        terminal.send("?\x1b1122\r?\x1b")
        terminal.until(terminal.has_read_all)
        terminal.send("3344\r")
        terminal.sees("Guess #3")
        assert guesses(*store.unfinished()) == ["1122", "3344"]


def test_in_a_browser_escape_swallows_no_key_and_the_whole_width_is_used(store):
    as_textual_serve = {"TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver", "COLUMNS": "150"}
    packets = (b"D" + len(keys).to_bytes(4) + keys for keys in (b"?\x1b", b"1122\r", b"\x11"))
    painted = subprocess.check_output(
        [*GAME, *CLASSIC_1215.split()],
        input=b"".join(packets),
        env=os.environ | as_textual_serve,
        timeout=30,
    )
    assert guesses(*store.unfinished()) == ["1122"]
    assert b" " * 100 in painted


def test_in_a_text_field_an_alt_key_edits_or_does_nothing():
    backspace, left, right, rxvt_left = "\x1b\x7f", "\x1bb", "\x1bf", "\x1b\x1b[D"
    idle = "\x1bq\x1b1\x1bP\x1b\r\x1bé"
    with Terminal() as terminal:
        terminal.sees("Start")
        terminal.send(f"f12{backspace}654{idle}\t{left}\t\tone two three{backspace}{left}a{right}")
        terminal.send(f"b{idle}{rxvt_left}c")
        terminal.sees("one atwo cb")
        assert "•••" in terminal.text.split()
        terminal.send("\x1b")
        terminal.sees("Start")


def test_a_double_click_on_back_does_not_open_the_coach(store):
    with Terminal(CLASSIC_1215) as terminal:
        terminal.sees("Guess #1")
        terminal.send("?")
        x, y = terminal.find("Back")
        terminal.send(click((x + 2, y)) * 2 + "1215\r")
        terminal.sees("You broke the code")
    assert not store.last_finished().helped


def test_no_button_but_the_left_plays_the_row(store):
    middle, right, back, forward, back_with_shift = 1, 2, 128, 129, 132
    with Terminal(CLASSIC_1215) as terminal:
        button = terminal.find("Guess #1")
        terminal.send("3344")
        for other in (middle, right, back, forward, back_with_shift):
            terminal.send(click(button, other))
        terminal.send("\x7f5" + click(button))
        terminal.sees("Guess #2")
        assert guesses(*store.unfinished()) == ["3345"]


def test_a_resize_report_without_pixels_does_not_end_the_game():
    with Terminal(CLASSIC_1215) as terminal:
        chip = terminal.find("▐3▌")
        terminal.send("\x1b[?2048;2$y\x1b[48;24;80;0;0t" + move((5, 5)) + click(chip))
        terminal.sees("3 [·]")
        terminal.send("q")
        assert (terminal.status(), terminal.restored) == (0, True)


def test_when_input_dies_the_game_says_so_and_keeps_the_row(store):
    with Terminal(CLASSIC_1215, command=[sys.executable, "-c", BROKEN_MOUSE]) as terminal:
        terminal.sees("Guess #1")
        terminal.send("34")
        terminal.sees("3 4 [·]")
        terminal.send(move((5, 5)))
        assert (terminal.status(), terminal.restored) == (1, True)
        [line] = terminal.output.rpartition(b"\x1b[?1004l")[2].strip().splitlines()
        assert line.endswith(b"the terminal could not be read.")
    assert store.current(*store.unfinished()).draft.cells == (3, 4, None, None)


def test_when_input_dies_on_windows_the_game_ends():
    with Terminal(CLASSIC_1215, command=[sys.executable, windows_console.__file__]) as terminal:
        terminal.sees("Guess #1")
        terminal.send(b"\xff")  # The stand-in for the console cannot decode this.
        assert terminal.status() == 1
        assert b"the terminal could not be read." in terminal.output


def test_on_windows_ctrl_c_quits_on_any_layout():
    with Terminal(CLASSIC_1215, command=[sys.executable, windows_console.__file__]) as terminal:
        terminal.sees("Guess #1")
        # With no flag of the kitty protocol set, a terminal sends Ctrl+C alike on every layout.
        assert re.findall(rb"\x1b\[>(\d+)u", terminal.output) == [b"0"]
        terminal.send(f"\x1b[{ord(GREEK_V_KEY)};5u12")
        terminal.sees("1 2 [·]")
        terminal.send(f"\x1b[{ord(GREEK_C_KEY)};5u")
        assert terminal.status() == 0


@pytest.mark.parametrize("code_point", [0x441, 0x3C8, 0x5D1, 0x624, 0xE41, 0x10EA, 0x314A])
def test_ctrl_with_the_letter_on_the_c_key_is_ctrl_c(code_point):
    [key] = XTermParser().feed(f"\x1b[{code_point};5u")
    assert name_for_bindings(key) == "ctrl+c"


@pytest.mark.parametrize("key", ["s", "n"])
def test_sigterm_while_a_screen_opens_is_no_error(store, key):
    store.save(game_of("1215", "1122 1215"))
    command = [sys.executable, "-c", SIGTERM_AS_A_SCREEN_OPENS]
    with Terminal("--preset classic", command=command) as terminal:
        terminal.sees("Guess #1")
        terminal.send(key)
        assert (terminal.status(), terminal.restored) == (0, True)
        assert b"error" not in terminal.output


def test_an_error_in_the_last_save_is_still_reported():
    with Terminal(CLASSIC_1215, command=[sys.executable, "-c", BROKEN_LAST_SAVE]) as terminal:
        terminal.sees("Guess #1")
        terminal.send("q")
        assert terminal.status() == 1
        assert b"unexpected error: ZeroDivisionError" in terminal.output


def test_ctrl_z_does_nothing_where_textual_cannot_suspend():
    program = "from textual.drivers.linux_driver import LinuxDriver as D; D.can_suspend = False"
    command = [sys.executable, "-c", f"{program}; import mastermind_tui.__main__"]
    with Terminal(CLASSIC_1215, command=command) as terminal:
        terminal.sees("Guess #1")
        terminal.send("\x1a12")
        terminal.sees("1 2 [·]")


def test_the_c_locale_gets_the_full_screen():
    with Terminal(CLASSIC_1215, LC_ALL="C") as terminal:
        terminal.sees("Restart")


@pytest.mark.parametrize(
    "parent", ["", 'sh -c \'"$0" "$@"; exit\' '], ids=["alone", "as under make"]
)
def test_ctrl_z_suspends_and_fg_restores_the_screen(parent):
    with Terminal(command=["bash", "--norc", "-i"], PS1="ready> ", HISTFILE="") as terminal:
        terminal.sees("ready>")
        terminal.send(f"{parent}{GAME[0]} {CLASSIC_1215}\r")
        terminal.sees("Guess #1")
        terminal.send("12\x1a")
        terminal.until(lambda: b"Stopped" in terminal.output)
        assert b"\x1b[?1049l" in terminal.output
        terminal.screen.reset()
        terminal.send("fg\r")
        terminal.sees("1 2 [·]")
        terminal.send("15\r")
        terminal.sees("You broke the code")
        terminal.send("q")


def test_quitting_with_a_game_unsaved_says_so(store):
    store.remember({"theme": "dark"})
    with Terminal(CLASSIC_1215) as terminal:
        terminal.sees("Guess #1")
        with closing(sqlite3.connect(store.database.path)) as other:
            other.execute("PRAGMA user_version = 99")
        terminal.send("1215\rq")
        assert terminal.status() == 0
        assert b"could not be saved" in terminal.output.rpartition(b"\x1b[?1049l")[2]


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


@pytest.mark.parametrize(
    "how", ["q", "\x03", "\x1b[1089;5u", signal.SIGTERM, signal.SIGHUP, signal.SIGINT]
)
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


def test_after_kill_9_enter_continues_with_every_scored_guess_and_mark():
    with Terminal(CLASSIC_1215) as terminal:
        terminal.sees("Guess #1")
        terminal.send("1122\r3344\rm4")
        terminal.sees("4○ · · · ·")
        terminal.process.kill()
    with Terminal() as terminal:
        terminal.sees("Continue Friend's code: guess 3 of 10")
        terminal.send("\r")
        terminal.sees("3 3 4○ 4○")
        terminal.send("1215\r")
        terminal.sees("You broke the code in 3")


def test_a_kill_in_the_middle_of_writing_damages_nothing(store):
    with Terminal("--length 2 --guesses 99 --code 66") as terminal:
        terminal.sees("Guess #1")
        terminal.send("12\r" * 98)
        terminal.until(lambda: any(game.turns for game in store.unfinished()))
        terminal.process.kill()
    assert set(guesses(*store.unfinished())) == {"12"}
    assert store.database.take_news() == []


def test_two_processes_write_at_once(store):
    flags = "--length 1 --guesses 1"
    with Terminal(flags) as first, Terminal(flags) as second:
        for terminal in (first, second):
            terminal.sees("Guess #1")
        for terminal in (first, second):
            terminal.send("1\rr" * 5 + "q")
        first.until(lambda: second.read(0) or first.process.poll() is not None)
        assert (first.status(), second.status()) == (0, 0)
    assert [record.played for record in statistics(store.database)] == [10]


def test_nothing_behind_the_shared_text_shows_the_code():
    with Terminal("--code 654 --guesses 1") as terminal:
        terminal.sees("Guess #1")
        terminal.send("111\r")
        terminal.sees("is: 654.")
        terminal.send("f")
        terminal.sees("On your clipboard")
        terminal.until(lambda: "654." not in terminal.text and "6 5 4" not in terminal.text)


def test_the_shared_text_is_copied_and_printed_on_exit():
    with Terminal(CLASSIC_1215) as terminal:
        terminal.sees("Guess #1")
        terminal.send("1215\rfq")
        assert terminal.status() == 0
        during, _, after = terminal.output.decode().rpartition("\x1b[?1049l")
    assert "\x1b]52;c;" in during
    assert "Mastermind Classic: 1/10, skill 100\r\n● ● ● ●\r\nmastermind-tui --challenge " in after
