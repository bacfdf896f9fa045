import textwrap
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_tui.game.challenge import challenge_game, challenge_id, pasted_game
from mastermind_tui.game.daily import daily_game, read_day
from mastermind_tui.game.daily_puzzle import daily_puzzle
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.share import puzzle_share_text, share_text
from mastermind_tui.game.state import Game
from tests.support.games import CLASSIC, HARD, SUPER, code, game_of, played

PINNED_ID = "15NM-71YY-18FZ"


@st.composite
def games(draw):
    length, symbols = draw(st.integers(1, 6)), draw(st.integers(2, 10))
    repeats = length > symbols or draw(st.booleans())
    rules = Rules(length, draw(st.integers(1, 99)), symbols, repeats, draw(st.booleans()))
    numbers = st.lists(
        st.integers(1, symbols), min_size=length, max_size=length, unique=not repeats
    )
    return Game(rules, tuple(draw(numbers)), salt=draw(st.integers(0, 2**25 - 1)))


@pytest.mark.parametrize(
    ("day", "secret"), [("2024-02-29", "1144"), ("2026-01-01", "2142"), ("2026-03-01", "2114")]
)
def test_daily_codes_never_change(day, secret):
    game = daily_game(read_day(day))
    assert (game.rules, game.code) == (CLASSIC, code(secret))


def test_the_daily_is_that_of_the_local_date(set_clock):
    set_clock("2026-03-02T00:01")  # still 1 March in Greenwich
    assert daily_game().day == date(2026, 3, 2)
    with pytest.raises(Refusal, match="2026-03-03 is in the future"):
        daily_game(date(2026, 3, 3))


@pytest.mark.parametrize(
    "text", ["2026-02-30", "2026-13-01", "26-3-1", "2026111", "2026-W09-7", ""]
)
def test_malformed_dates_are_refused(text):
    with pytest.raises(Refusal, match="is not a date: use YYYY-MM-DD"):
        read_day(text)


@pytest.mark.parametrize(
    "text",
    [
        *("2026-3-1", "2026/03/01", "2026.3.1", "20260301", " 2026–03–01 ", "２０２６－３－１"),
        *("1 March 2026", "mar 1, 2026", "Yesterday"),
    ],
)
def test_everyday_ways_to_write_a_day(set_clock, text):
    set_clock("2026-03-02T00:01")
    assert read_day(text) == date(2026, 3, 1)


def test_a_day_and_month_are_taken_only_when_they_cannot_be_confused():
    assert read_day("25/12/2026") == read_day("12/25/2026") == date(2026, 12, 25)
    with pytest.raises(Refusal, match="day and month in doubt: use 2026-01-03 or 2026-03-01"):
        read_day("1/3/2026")


@given(games())
def test_an_id_holds_the_rules_and_the_code_in_any_case(game):
    identifier = challenge_id(game)
    again = challenge_game(identifier.lower().replace("-", "").replace("0", "o"))
    assert (again.rules, again.code, challenge_id(again)) == (game.rules, game.code, identifier)


def test_the_id_format_never_changes():
    assert challenge_id(game_of("1215", salt=1234567)) == PINNED_ID


def test_the_id_of_a_game_with_ten_numbers_never_changes():
    game = Game(Rules(4, 10, symbols=10, repeats=False), (10, 4, 1, 9), salt=1234567)
    assert challenge_id(game) == "15NM7-HYWZZ-6K0"


def test_games_with_one_code_share_no_part_of_their_ids():
    ids = [challenge_id(game_of("1215", salt=salt)) for salt in range(0, 2**25, 33_331)]
    assert len(set(ids)) == len(ids)
    assert len({identifier.replace("-", "")[5:10] for identifier in ids}) == len(ids)


def test_every_slip_of_one_character_is_caught():
    text = PINNED_ID.replace("-", "")
    slips = {text[:i] + other + text[i + 1 :] for i in range(12) for other in "23456789ABCDEFUZ!"}
    slips |= {text[:i] + text[i + 1] + text[i] + text[i + 2 :] for i in range(11)}
    slips |= {text[:i] + text[i + 1 :] for i in range(12)}
    for slip in slips - {text}:
        with pytest.raises(Refusal, match=r"is mistyped|has 11 characters"):
            challenge_game(slip)


@pytest.mark.parametrize("slip", ["0ZQM5-JWAV-NS5P", "O ZQM5 JWAV NS5P"])
def test_a_zero_in_front_does_not_open_another_game(slip):
    assert challenge_id(challenge_game("ZQM5-JWAV-NS5P")) == "ZQM5-JWAV-NS5P"
    with pytest.raises(Refusal, match="is mistyped"):
        challenge_game(slip)


@pytest.mark.parametrize("rules", [CLASSIC, SUPER])
def test_a_zero_gained_or_lost_in_front_is_caught(rules):
    for salt in range(1_000, 2**21, 9_973):
        identifier = challenge_id(Game(rules, rules.code_at(salt), salt=salt))
        for slip in {f"0{identifier}", identifier.removeprefix("0")} - {identifier}:
            with pytest.raises(Refusal):
                challenge_game(slip)
        assert challenge_game(identifier.replace("-", "")).salt == salt


def test_the_share_text_has_marks_and_no_spoilers():
    game = game_of("1215", "1122 1215", HARD, helped=True, salt=7)
    assert share_text(game, 98).splitlines() == [
        "Mastermind Classic, hard: 2/10, skill 98, with help",
        "● ◐ ◐ ○",
        "● ● ● ●",
        f"mastermind-tui --challenge {challenge_id(game)}",
    ]


def test_a_daily_is_shared_by_its_date():
    lines = share_text(played(daily_game(date(2026, 3, 1)), "1111").resign(), 0).splitlines()
    assert lines[0] == "Mastermind Daily 2026-03-01: X/10, skill 0"
    assert lines[-1] == "mastermind-tui --daily 2026-03-01"


def test_a_challenge_that_is_played_again_says_so():
    game = game_of("1215", "1215", counted=False, replayed=True)
    assert share_text(game, 100).startswith("Mastermind Classic: 1/10, skill 100, replayed\n")
    assert game.caption() == "Challenge, replayed"


def test_a_puzzle_is_shared_by_its_rows():
    puzzle = Game.puzzle(Rules(3, 1), code("215"), [code("444"), code("245"), code("152")], "easy")
    assert puzzle_share_text(replace(played(puzzle, "215"), helped=True)).splitlines() == [
        "Mastermind Puzzle, level 1, counting: solved, with help",
        "444 ○ ○ ○",
        "245 ● ● ○",
        "152 ◐ ◐ ◐",
        "Find the one code that fits: 3 numbers from 1 to 6, repeats allowed.",
        "Each number earns a peg, in no order: ● in position, ◐ wrong position, ○ no match.",
        "mastermind-tui play 444=0b0w 245=2b0w 152=0b3w",
    ]


def lock():
    """The puzzle that is posted most: a lock whose code is 042."""
    rows = [(6, 8, 2), (6, 1, 4), (2, 10, 6), (7, 3, 8), (3, 8, 10)]
    return Game.puzzle(Rules(3, 1, symbols=10, repeats=False), (10, 4, 2), rows)


def test_a_posted_puzzle_is_shared_with_its_rules_and_without_the_code_or_the_answer():
    text = puzzle_share_text(played(lock(), "159"))
    assert text.startswith("Mastermind Posted puzzle: missed\n682 ● ○ ○\n")
    assert text.endswith(
        "play --symbols 10 --no-repeats 682=1b0w 614=0b1w 206=0b2w 738=0b0w 380=0b1w"
    )
    assert "3 numbers from 0 to 9, no repeats." in text
    assert "042" not in text
    assert "159" not in text
    assert puzzle_share_text(lock().resign()) == text


def test_an_answer_that_fits_but_breaks_the_rules_is_told_so():
    puzzle = Game.puzzle(Rules(2, 1, symbols=3, repeats=False), code("12"), [code("13")])
    assert played(puzzle, "11").result == (
        "11 fits every guess, but the code has no repeats. Code pattern is: 12."
    )


def test_what_was_given_up_is_not_lost_or_missed():
    games = [game_of("1215", "1111").resign(), game_of("1215", "1111 " * 10)]
    puzzles = [lock().resign(), played(lock(), "159")]
    assert [game.progress for game in games] == ["given up", "lost"]
    assert [puzzle.progress for puzzle in puzzles] == ["given up", "missed"]


CHAT_PROGRAMS = {
    "untouched": str,
    "long dashes": lambda text: text.replace("--", "—").replace("-", "–"),
    "spaced dashes": lambda text: text.replace("-", " ‑ "),
    "lines joined": lambda text: text.replace("\n", ""),
    "wrapped": lambda text: "\r\n".join(textwrap.wrap(text, 7)),
    "quoted": lambda text: textwrap.indent(textwrap.fill(text, 30), "> "),
    "as code": lambda text: f"```{text}```",
    "unseen marks": lambda text: text.replace("-", "-\u200b"),
    "lower case": str.lower,
}


@given(games(), st.sampled_from(list(CHAT_PROGRAMS)))
def test_a_challenge_survives_a_chat_program(game, change):
    shared = share_text(game.resign(), 100)
    command = shared.splitlines()[-1]
    for text in (challenge_id(game), command, shared, f"Beat my challenge! {shared} took me ages"):
        assert challenge_id(pasted_game(CHAT_PROGRAMS[change](text))) == challenge_id(game)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("change", CHAT_PROGRAMS)
def test_a_daily_survives_a_chat_program(change, hard):
    game = played(daily_game(date(2026, 3, 1), hard=hard), "2114")
    shared = share_text(game, 7)
    for text in (shared, shared.splitlines()[-1], f"{shared} 4 you"):
        pasted = pasted_game(CHAT_PROGRAMS[change](text))
        assert (pasted.day, pasted.rules) == (game.day, game.rules)


@pytest.mark.parametrize("change", CHAT_PROGRAMS)
def test_a_daily_puzzle_survives_a_chat_program(change):
    shared = puzzle_share_text(daily_puzzle(date(2026, 3, 1)).resign())
    assert shared.endswith("\nmastermind-tui --daily-puzzle 2026-03-01")
    for text in (shared, shared.splitlines()[0], shared.splitlines()[-1], f"{shared} 4 you"):
        assert pasted_game(CHAT_PROGRAMS[change](text)).id == "daily puzzle 2026-03-01"


def test_a_share_text_without_a_skill_still_opens():
    challenge = "Mastermind Classic, hard: 1/10\n● ● ● ●\nmastermind-tui --challenge 15NM-71YY-18FZ"
    daily = "Mastermind Daily 2026-03-01: X/10\n● ○ ○ ○\nmastermind-tui --daily 2026-03-01"
    assert (pasted_game(challenge).code, pasted_game(daily).day) == (code("1215"), date(2026, 3, 1))


def test_commands_that_a_friend_typed(set_clock):
    set_clock("2026-03-02T12:00")
    assert pasted_game("mastermind-tui --daily").day == date(2026, 3, 2)
    assert pasted_game("mastermind-tui --daily yesterday --hard").rules == HARD
    assert pasted_game("mastermind-tui --daily-puzzle").id == "daily puzzle 2026-03-02"
    assert pasted_game("--daily-puzzle yesterday").id == "daily puzzle 2026-03-01"
    assert pasted_game("mastermind-tui --challenge=15nm71yy18fz").code == code("1215")


def test_the_longest_share_text_can_be_pasted():
    game = game_of("123456", "111111 " * 99, Rules(6, 99))
    assert pasted_game(share_text(game, 0)).code == game.code


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "has 0 characters"),
        pytest.param("--daily" + "-" * 30_000 + "x", "over 10,000 characters", id="too long"),
        pytest.param("--daily" + "-" * 9_000 + "x", "'-x' is not a date", id="many dashes"),
        (f"{PINNED_ID}Z", "is mistyped"),
        ("mastermind-tui --challenge 15NM-71YY-18FX good luck", "'15NM-71YY-18FX' is mistyped"),
        ("mastermind-tui --challenge 15NM-71YY", "has 8 characters"),
        ("Mastermind Classic: 1/10\n● ● ● ●", "holds no challenge"),
        ("mastermind-tui --daily 2999-01-01", "is in the future"),
        ("mastermind-tui --daily-puzzle 2999-01-01", "is in the future"),
        ("--daily-puzzle 2026-03-01 or --daily 2026-03-01", "holds 2 different games"),
        (f"--challenge {PINNED_ID} or --daily 2026-03-01", "holds 2 different games"),
    ],
)
def test_a_paste_that_is_not_one_game_is_told_why(text, reason):
    with pytest.raises(Refusal, match=reason):
        pasted_game(text)


def test_an_id_that_holds_a_shorter_one_is_one_game():
    assert pasted_game("mastermind-tui --challenge 0YGKN-CC5CC-YK90").code == code("123456")


def test_a_word_that_starts_with_o_is_not_the_last_zero_of_a_longer_id():
    pasted = pasted_game("mastermind-tui --challenge 0YGKN-CC5CC-YK9 ok?")
    assert challenge_id(pasted) == "0YGKN-CC5CC-YK9"
