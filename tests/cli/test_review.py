import pytest

from mastermind_tui.cli.real_board.review_text import review_of_game
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.share import share_text
from mastermind_tui.game.state import Game
from tests.support.games import QUICK, game_of

ROWS = "1122=0,0 3445=3,1 3446=3,0 4365=4,4"


def test_rows_from_a_real_board(run):
    status, out, err = run(f"review {ROWS}")
    assert (status, out[0], len(err)) == (0, "You broke the code in 4 guesses!", 4)
    assert out[2:7] == [
        "Make it fit: guess 3 could not be the code, as guess 2 had shown.",
        "  The rule: Play a code that would give every guess so far its counts.",
        "",
        "Skill: 96 of 100. Luck: good.",
        "  Perfect play takes 4.3 guesses. "
        "You wasted 0.2 guesses on Make it fit and 0.1 on finer points.",
    ]
    third = out.index("Guess 3 was 3446: 3 correct, 0 in position. Weak.")
    assert out[third + 1 : third + 4] == [
        "  Make it fit. If 3446 were the code, guess 2 would have three in position, not one. "
        "On average, that costs about a fifth of a guess.",
        "  Better was 4346: it fits, and has three different numbers, one of them untried. "
        "Best was 5343: it would have sorted the 40 codes into eleven groups by their counts, "
        "where yours made seven.",
        "  Your guess left 2 of 40 codes.",
    ]
    assert "".join(out).isascii()


def test_the_last_finished_game_comes_with_its_share_text(run, store):
    store.save(game_of("123", "456 123", QUICK))
    last = store.save(game_of("4365", "1122 3445 3446 4365"))
    store.save(game_of("1111", "2222"))
    status, out, err = run("review")
    assert (status, out[0], err) == (0, "Review: Classic", [])
    assert out[1:] == [*run(f"review {ROWS}").out, "", *share_text(last, 96).splitlines()]


def test_the_review_is_in_the_players_alphabet(run):
    out = run("review RRRR=0 YGGB=1b2w YGGP=3w GYPB=4b").out
    text = "\n".join(line for line in out if "The rule:" not in line)  # which has an example
    assert "Guess 1 was RRRR" in text
    assert "Best was RROY" in text
    assert not any(code in text for code in ("1111", "1123", "3446", "4365"))


def test_a_rule_keeps_its_name_whatever_the_symbols_are_called(run):
    text = "\n".join(run("review RRRR=0 YGGB=1b2w YGGP=3w GYPB=4b").out)
    assert "Try new numbers. It tries only one colour" in text
    assert text.count("number") == text.count("Try new numbers") == 3


def test_quick_is_told_in_chance_to_win(run):
    out = run("review --preset quick 123=2,2 124=1,1 153=2,2").out
    assert out[4:6] == [
        "Skill: 65 of 100. Luck: bad.",
        "  Perfect play wins 38% of games. You wasted 34% of your chance on finer points.",
    ]


def test_a_game_with_help_says_so(run, store):
    store.save(game_of("1123", "1123", helped=True))
    assert run("review").out[3].startswith("Perfect play, with help: ")


def test_a_game_under_way_is_not_given_up(run):
    out = run("review 1123=0,0").out
    assert out[0] == "After 1 guess: 81 codes still fit."
    assert out[4].startswith("Skill so far: 100 of 100.")


def test_a_lost_game(run):
    out = run("review --guesses 1 1123=0,0").out
    assert out[0] == "Not broken in 1 guess: 81 codes still fit."
    assert out[2].startswith("Perfect play, but bad luck")


def test_a_lost_game_had_no_good_luck(run):
    out = run("review --length 2 --no-repeats --guesses 5 54=2,0 12=0 43=1b 36=0 61=0").out
    assert out[2].endswith("and three others could not be the code.")
    assert out[5] == "Skill: 11 of 100."


def test_one_code_is_not_listed(run):
    out = run("review --preset quick 163=1,1 456=2,2 466=1,1").out
    out = out[: out.index("  How it follows:")]
    assert out[-2].startswith("  Make it fit. 466 cannot be the code, which has no repeats.")
    assert out[-1].startswith("  Best was 453: it is the only code that fits.")
    assert not any("1 codes" in line for line in out)


@pytest.mark.parametrize("mode", ["", "--hard"])
def test_a_row_with_repeats_is_no_code_on_quick(run, mode):
    status, out, _ = run(f"review --preset quick {mode} 111=0,0")
    assert status == 0
    assert any("111 cannot be the code, which has no repeats." in line for line in out)


def test_estimates_are_owned_up_to_once(run):
    assert sum("estimated" in line for line in run("review --preset super 11223=2,0").out) == 1


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("", 1, "no finished game"),
        ("--preset super", 2, "give the rows too"),
        ("1122", 2, "Write GUESS"),
        ("1122=4,4 1122=4,4", 2, "guess 1 broke the code"),
        ("--guesses 1 1122=0,0 3344=0,0", 2, "--guesses: 2 rows given"),
        ("1122=2,1 1122=0,0", 1, "These counts conflict"),
    ],
)
def test_what_cannot_be_reviewed(run, home, arguments, status, words):
    result = run(f"review {arguments}")
    assert (result.status, result.out, len(result.err)) == (status, [], 1)
    assert words in result.err[0]
    assert not home.exists()


def test_an_unreadable_file_is_not_passed_off_as_no_games(run, store):
    store.database.path.mkdir(parents=True)
    status, out, [line] = run("review")
    assert (status, out) == (1, [])
    assert str(store.database.path) in line


def test_the_only_code_that_fitted_is_derived_once(run):
    out = run("review 3462=3,0 6524=2,1 2326=3,0 6132=4,2 6123=4,1 1236=4,2").out
    derivation = [line for line in out if line.startswith("    ")]
    assert out[out.index(derivation[0]) - 1] == "  How it follows:"
    assert (out.count("  How it follows:"), derivation[-1][-13:]) == (1, "code is 6231.")


def test_a_review_in_letters_derives_the_code_in_letters(run):
    out = run("review YGPO=3w PBOG=1b1w OYOP=3w PRYO=2b2w PROY=1b3w").out
    derivation = [line for line in out if line.startswith("    ")]
    assert derivation[-1].endswith("code is POYR.")
    assert any("position 4 is not O" in line for line in derivation)


def test_the_lines_of_a_stored_game_write_its_tenth_number_as_0():
    game = Game(Rules(2, 10, symbols=10), (10, 4)).play((10, 10)).play((10, 4))
    lines = review_of_game(game)
    assert lines[0] == "Try new numbers: guess 1 could have tested more of them."
    assert "Guess 2 was 04: 2 correct, 2 in position. Best." in lines
