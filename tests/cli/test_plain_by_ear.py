"""The course, the ladder and the puzzles in plain mode on a terminal, from an empty data folder."""

import json
import re

import pytest

from mastermind_tui.coach.exercises.course import LESSONS
from mastermind_tui.coach.method import Method
from mastermind_tui.game.daily_puzzle import daily_puzzle
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Feedback, Turn
from mastermind_tui.game.text import wording
from tests.support.games import CLASSIC, code, game_of
from tests.support.terminal import Terminal

ROW = re.compile(r"Guess (\d+) was ([\d ]+), with (\w+) correct and (\w+) in position\.")
AMOUNTS = [wording.spelled(amount) for amount in range(7)]
LOCK = "play --plain --alphabet 0-9 682=1b 614=1w 206=2w 738=0 380=1w"


class Listener:
    """Plays by the lines alone, and objects to any that a screen reader would garble."""

    def __init__(self, terminal):
        self.terminal, self.turns = terminal, []
        self.heard = self._listen(since=0)

    def say(self, line, *, is_to_be_copied=False):
        since = len(self.terminal.output)
        self.terminal.send(f"{line}\r")
        self.terminal.until(lambda: b"\n" in self.terminal.output[since:])
        self.heard = self._listen(self.terminal.output.index(b"\n", since) + 1, is_to_be_copied)
        return self.heard

    def fitting_guess(self, rules=CLASSIC):
        return wording.digits(Method(rules, tuple(self.turns)).guess)

    def quit(self):
        self.terminal.send("quit\r")
        assert self.terminal.status() == 0

    def _listen(self, since, is_to_be_copied=False):
        output = self.terminal.output
        self.terminal.until(lambda: output[since:].endswith(b": "))
        lines = output[since:].decode().splitlines()
        for line in lines:
            if not is_to_be_copied:
                assert re.fullmatch(r"[\w ,.:;!?'()%-]*", line, re.ASCII), line
                assert not re.search(r"\d{3}", line), line
                assert len(line) <= 80 or not re.search(r"[.!?] \w", line), line
            if row := ROW.fullmatch(line):
                counts = Feedback(AMOUNTS.index(row[3]), AMOUNTS.index(row[4]))
                self.turns[int(row[1]) - 1 :] = [Turn(code(row[2].replace(" ", "")), counts)]
        return " ".join(lines).strip()


def records(run):
    return json.loads("".join(run("stats --json").out))


def test_the_whole_course_leads_into_a_classic_game(run, store):
    with Terminal("--learn --plain") as terminal:
        listener = Listener(terminal)
        assert listener.heard.startswith("The course: 0 of 5 lessons done.")
        for line in "", "1 2 3", "1, 2 and 3", "456":
            listener.say(line)
        assert "Which number of guess 3 is in position?" in listener.say("152")
        assert listener.say("1").startswith("Not the 1: guess 1 showed")
        listener.say("5")
        assert "That ends the lesson." in listener.say("654")
        while "default 7" not in listener.heard:
            asks_for_guess = listener.heard.endswith("Your guess:")
            listener.say(listener.fitting_guess() if asks_for_guess else "")
            assert "Not yet" not in listener.heard
        assert "That ends the course" in listener.heard
        assert listener.say("list").startswith("The course: 5 of 5 lessons done.")
        terminal.send("\r")
        terminal.sees("Pattern length is 4. Maximum number of guesses is 10.")
        listener.quit()
    assert (store.lessons_done(), records(run)) == ({lesson.key for lesson in LESSONS}, [])


def test_a_lesson_that_was_done_on_the_screen_is_done_here(store):
    store.remember_lesson("pegs")
    with Terminal("--learn --plain") as terminal:
        heard = Listener(terminal).heard
    assert ("1. The pegs. Done." in heard, "default 2" in heard) == (True, True)


def test_practice_retires_a_slip(store):
    store.save(game := game_of("4365", "1123 1124 4365"))
    with Terminal("--learn --plain") as terminal:
        listener = Listener(terminal)
        listener.say("6")
        for _ in range(5):
            listener.say(listener.fitting_guess())
        assert "You had 5 of 5 right at the first try" in listener.heard
        listener.quit()
    assert store.practised() == {(game.id, 2): True}


def test_the_ladder_names_its_level_and_says_where_each_result_leaves_the_player(run):
    with Terminal("--ladder --plain") as terminal:
        listener = Listener(terminal)
        assert listener.heard.startswith("You are on level 1 of 9.")
        assert "That was the example. Now yours. Level 1, counting." in listener.say("yes")
        answer = listener.fitting_guess(Rules(3, 9))
        assert listener.say(answer).startswith("You solved the puzzle! Up to level 2.")
        assert f"The code is {' '.join(answer)}." in listener.say("solution")
        assert "mastermind-tui play " in listener.say("share", is_to_be_copied=True)
        assert listener.say("nonsense").startswith("'nonsense' means nothing here: type solution")
        assert listener.say("next").startswith("Level 2, counting.")
        heard = listener.say(wording.digits(listener.turns[0].guess))
        assert heard.startswith("Missed.")
        assert "It will come back in Practice. Down to level 1." in heard
        listener.say("9")
        assert listener.say("no").startswith("Level 9, ")
        listener.quit()
    results = [(each["length"], each["played"], each["won"]) for each in records(run)]
    assert sorted(results) == [(3, 1, 1), (4, 1, 0)]


def test_a_stray_next_in_a_puzzle_costs_nothing(store):
    with Terminal("--ladder --plain") as terminal:
        listener = Listener(terminal)
        listener.say("no")
        assert listener.say("next").startswith("No hint is open.")
        assert not store.unfinished()[0].helped
        assert "This counts as help." in listener.say("hint")
        assert "No hint is open." not in listener.say("next")
        listener.quit()


@pytest.mark.parametrize("asked", ["hint", "check 1 2 3 4"])
def test_the_first_help_in_a_game_says_that_it_counts(run, asked):
    flags = "--plain --preset classic --code 1215"
    with Terminal(flags) as terminal:
        terminal.send(f"{asked}\r{asked}\rquit\r")
        assert terminal.status() == 0
        assert terminal.output.count(b"This counts as help.") == 1
    assert "counts as help" not in " ".join(run(flags, f"{asked}\n1215\n").out)


def test_help_in_an_exercise_is_not_said_to_count():
    with Terminal("--learn --plain") as terminal:
        listener = Listener(terminal)
        listener.say("3")
        assert "counts as help" not in listener.say("hint")
        listener.quit()


def test_the_daily_puzzle_counts_once(run):
    with Terminal("--daily-puzzle --plain") as terminal:
        listener = Listener(terminal)
        assert listener.heard.startswith("Daily puzzle of ")
        assert listener.say(wording.digits(daily_puzzle().code)).startswith("You solved")
        listener.quit()
    with Terminal("--daily-puzzle --plain") as terminal:
        assert "You solved the puzzle!" in Listener(terminal).heard
    [record] = records(run)
    assert (record["daily_puzzle"], record["played"], record["current_streak"]) == (True, 1, 1)


def test_a_posted_lock_is_checked_by_ear_and_moves_no_record(run):
    with Terminal(LOCK) as terminal:
        listener = Listener(terminal)
        assert listener.say("check 0.2").startswith(
            "No count is broken so far. Guess 1: both counts are met. "
            "Guess 2: none of one correct; in position is met."
        )
        assert "Guess 4: too many correct, one instead of none" in listener.say("check 7..")
        assert listener.say("hint").startswith("Guess ")
        helped = listener.say("help")
        assert all(way in helped for way in ("--learn", "--ladder", "--daily-puzzle", "play"))
        assert listener.say("042").startswith("You solved the puzzle!")
        listener.quit()
    assert records(run) == []


def test_the_end_of_a_game_gives_the_reviews_sentence_and_offers_more(run):
    with Terminal("--plain --challenge 15NM-71YY-18FZ") as terminal:
        terminal.send("1122\rrows\r1215\r")
        terminal.sees("Guess 1 was 1 1 2 2, with three correct and one in position.")
        terminal.sees("Type review, share, again or quit:")
        sentence = terminal.text.partition("in 2 guesses! ")[2].partition(" Type review")[0]
        assert sentence in " ".join(run("review").out)
        terminal.send("review\rshare\ragain\rsolution\r")
        terminal.sees("'solution' means nothing here: type a guess")
        assert b"Guess 2 was 1 2 1 5: 4 correct" in terminal.output
        assert b"mastermind-tui --challenge 15NM-71YY-18FZ" in terminal.output
        terminal.send("quit\r")
        assert terminal.status() == 0
    assert [(each["played"], each["won"]) for each in records(run)] == [(1, 1)]


@pytest.mark.parametrize(
    ("flags", "piped", "error"),
    [
        ("--learn", "1\n123\n", "the input ended before The pegs did."),
        ("--ladder", "", "the input ended before the game did."),
        ("--learn", "1\n123\n123\n456\n152\n5\n654\n", None),
    ],
)
def test_through_a_pipe_nothing_is_stored_and_an_early_end_gets_one_line(
    run, home, flags, piped, error
):
    status, _, err = run(flags, piped)
    assert (status, err) == ((1, [f"mastermind-tui: {error}"]) if error else (0, []))
    assert not home.exists()
