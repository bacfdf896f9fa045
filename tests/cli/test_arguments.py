from datetime import date

import pytest

from mastermind_tui import __version__
from mastermind_tui.cli.arguments import read_launch
from mastermind_tui.game.rules import Rules
from tests.game.test_puzzles import PINNED_ID
from tests.support.games import HARD, SUPER


@pytest.mark.parametrize(
    ("flags", "rules", "missing"),
    [
        ("", Rules(3, 3, 6, False), ["length", "guesses"]),
        ("--preset super", SUPER, []),
        ("--hard --preset classic", HARD, []),
        ("--guesses 5 --preset classic --no-repeats", Rules(4, 5, 6, False), []),
        ("--preset Super", SUPER, []),
        ("--code [1,2,1,5] --guesses 8", Rules(4, 8, 6, True), []),
        ("--code 12,15 --guesses 8", Rules(4, 8, 6, True), []),
        ("--code 01,02 --guesses 8", Rules(2, 8, 6, False), []),
        ("--length 4", Rules(4, 3, 6, False), ["guesses"]),
        ("--length 2 --guesses 9 --symbols 9 --repeats", Rules(2, 9, 9, True), []),
        ("--code 1234", Rules(4, 3, 6, False), ["guesses"]),
        ("--code 1215 --guesses 8", Rules(4, 8, 6, True), []),
        ("--code 12 --preset classic", Rules(2, 10, 6, True), []),
    ],
)
def test_flags_override_the_preset(flags, rules, missing):
    launch, _ = read_launch(flags.split())
    assert (launch.settings.rules(), launch.missing) == (rules, missing)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--length 7", "--length: Pattern length cannot be 7: use 1 to 6."),
        ("--guesses x", "--guesses: Number of guesses cannot be 'x': use 1 to 99."),
        ("--guesses -1", "--guesses: Number of guesses cannot be -1"),
        ("--length 6 --symbols 4", "--symbols: 6 numbers without repeats need"),
        ("--length", "--length"),
        ("--preset easy", "--preset"),
        ("--repeats --no-repeats", "--no-repeats"),
        ("--len 3", "--len"),
        ("'--\x1b[2J\n'", r"--\x1b[2J\n"),
        ("--code 1274", "--code: 7 in position 3 is out of range"),
        ("--code ''", "--code: 0 numbers given"),
        ("--code 1231231", "--code: 7 numbers given"),
        ("--code 1215 --no-repeats", "--code: it repeats a number"),
        ("--code 123 --length 4", "--code: its length is 3, but --length is 4."),
        ("--code 123 --daily", "--daily"),
        ("--daily 2999-01-01", "--daily: 2999-01-01 is in the future"),
        ("--daily soon", "--daily: 'soon' is not a date"),
        ("--daily --guesses 99", "--guesses: --daily has its own rules"),
        ("--daily --no-repeats", "--no-repeats: --daily has its own rules"),
        ("--challenge ABCD-EFGH-JKMN", "--challenge: 'ABCD-EFGH-JKMN' is mistyped"),
        (f"--challenge {PINNED_ID} --preset quick", "--preset: --challenge has its own rules"),
        ("--daily 1/3/2026", "--daily: '1/3/2026' has its day and month in doubt"),
        ("--puzzle fiendish", "--puzzle"),
        ("--puzzle --daily", "--daily"),
        ("--puzzle --hard", "--hard: --puzzle has its own rules"),
        ("--preset classic solve", "solve: put it first"),
        ("--preset classic review", "review: put it first"),
        ("stats --csv", "--csv"),
    ],
)
def test_a_bad_flag_gets_one_line_that_names_it(run, flags, words):
    status, out, [line] = run(flags)
    assert (status, out) == (2, [])
    assert words in line


@pytest.mark.parametrize(
    "arguments",
    [
        ["--challenge", PINNED_ID.replace("-", "–")],
        ["—challenge", PINNED_ID],
        ["--challenge", f"Mastermind Classic: 1/10 ● ● ● ● mastermind-tui —challenge {PINNED_ID}"],
    ],
)
def test_a_challenge_as_a_chat_program_left_it(arguments):
    assert read_launch(arguments)[0].ready_made.code == (1, 2, 1, 5)


@pytest.mark.parametrize("flags", ["--daily yesterday --hard", "—daily 2026–3–1 —hard"])
def test_a_daily_as_people_write_it(set_clock, flags):
    set_clock("2026-03-02T12:00")
    game = read_launch(flags.split())[0].ready_made
    assert (game.day, game.rules) == (date(2026, 3, 1), HARD)


@pytest.mark.parametrize(
    ("flags", "grade"), [("--puzzle", "easy"), ("--puzzle Medium --preset classic", "medium")]
)
def test_a_puzzle_of_the_grade_asked_for(flags, grade):
    assert read_launch(flags.split())[0].ready_made.grade == grade


def test_version_and_help(run):
    assert run("--version") == (0, [f"mastermind-tui {__version__}"], [])
    status, out, _ = run("--help")
    assert status == 0
    assert all(
        word in "".join(out)
        for word in ("--preset", "--daily", "--puzzle", "--plain", "solve", "review", "stats")
    )


@pytest.mark.parametrize(("flag", "opens"), [("--learn", "course"), ("--ladder", "ladder")])
def test_the_course_and_the_ladder_take_plain_and_no_rules(run, flag, opens):
    launch, plain = read_launch([flag, "--plain"])
    assert (launch.opens, plain) == (opens, True)
    status, _, [line] = run(f"{flag} --length 4")
    assert (status, f"{flag}: it has its own rules" in line) == (2, True)
