"""Positions for exercises. They are made at random, written out, or a real one in disguise."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice

from mastermind_tui.coach.exercises.assessing import exercise_in
from mastermind_tui.coach.exercises.drill import Exercise
from mastermind_tui.coach.method import FEW, Habit, Method
from mastermind_tui.game.dice import dice
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.puzzles import Disguise
from mastermind_tui.game.rules import LIMITS, PRESETS, Code, Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.reading import read_guess
from mastermind_tui.reasoning.codes import codes_of

STAGES = range(3)  # A later stage has more rows, or more codes to tell apart.
_CLASSIC = PRESETS["classic"]
_MOST_GAMES_TRIED = 60  # A board that gives no position in so many may have none.
_MOST_GAMES_FOR_ONE_STAGE = _MOST_GAMES_TRIED // 4


def fresh_exercise(habit: Habit, stage: int) -> Exercise:
    """A new exercise on this rule of the method, on the classic board."""
    games = (Game.deal(_CLASSIC) for _ in count())
    return exercise_in(habit, next(_suitable_positions(games, habit, stage)))


def fresh_exercises(habit: Habit, rules: Rules) -> Iterator[Exercise]:
    """Yields new exercises on this rule of the method, for a board with these rules.

    First comes one for each of the early stages, and then any number at any stage. Only so many
    games are tried, so a tiny board may yield none.
    """
    lenient_rules = replace(rules, guesses=LIMITS["guesses"][-1], hard=False)
    games = (Game.deal(lenient_rules) for _ in range(_MOST_GAMES_TRIED))
    for stage in STAGES[:-1]:
        few_games = islice(games, _MOST_GAMES_FOR_ONE_STAGE)
        position = next(_suitable_positions(few_games, habit, stage), None)
        if position is not None:
            yield exercise_in(habit, position)
    for position in _suitable_positions(games, habit, stage=None):
        yield exercise_in(habit, position)


def written_out(code: str, *guesses: str) -> Game:
    """The classic game with this code and these guesses."""
    game = Game(_CLASSIC, read_guess(code, _CLASSIC))
    for guess in guesses:
        game = game.play(read_guess(guess, _CLASSIC))
    return game


def in_disguise(game: Game) -> Game:
    """The same position with its numbers renamed and its positions reordered."""
    disguise = Disguise.at_random(game.rules)
    turns = tuple(turn._replace(guess=disguise.applied_to(turn.guess)) for turn in game.turns)
    code = disguise.applied_to(game.code)
    return Game(game.rules, code, turns, grade=game.grade, posted=game.posted)


def _suitable_positions(games: Iterator[Game], habit: Habit, stage: int | None) -> Iterator[Game]:
    """Yields each game's last position that suits the rule, skipping games that have none.

    With a `stage` of None, a position may suit the rule at any stage.
    """
    stages = STAGES if stage is None else [stage]
    for game in games:
        suitable = [
            position
            for position in _positions_in(game)
            if any(_suits(position, habit, each) for each in stages)
        ]
        if suitable:
            yield suitable[-1]


def _positions_in(game: Game) -> Iterator[Game]:
    """Plays random guesses that fit, and yields the game after each.

    It stops when the game ends or a guess earns no peg, and does not yield that position.
    """
    while True:
        game = game.play(_any_code_that_fits(game))
        if game.over or not game.turns[-1].feedback.correct:
            return
        yield game


def _any_code_that_fits(game: Game) -> Code:
    """A random code that fits the game's counts.

    Up to a million codes may fit, so they are never listed. A set of codes is an int with one bit
    for each code. The set is narrowed one place at a time, and each number's chance is its share of
    the set, so that every code is equally likely.
    """
    board = codes_of(game.rules)
    codes = board.fitting(game.turns)
    for place in range(game.rules.length):
        by_number = [board.having(codes, Fact(number, place)) for number in game.rules.numbers]
        [codes] = dice.choices(by_number, weights=[each.bit_count() for each in by_number])
    return board.lowest(codes)  # Only one code is left.


def _suits(position: Game, habit: Habit, stage: int) -> bool:
    """Whether the position makes a good exercise on this rule, at this stage."""
    method = Method(position.rules, position.turns)
    rows = len(position.turns)
    match habit:
        case Habit.FIT:  # Many codes must fit, or finding one would be as hard as a puzzle.
            return rows == stage + 1 and method.codes_left > FEW
        case Habit.NEW:
            rows_wanted = 2 if stage == STAGES[-1] else 1
            if rows != rows_wanted or method.habit is not Habit.NEW:
                return False
            new_numbers = set(method.guess) & set(method.untried)
            return len(new_numbers) > 1
        case Habit.APART:
            codes_wanted = FEW - 1 if stage == STAGES[0] else FEW
            if method.codes_left != codes_wanted:
                return False
            # At least one of the codes must be a wrong answer, or any choice would pass.
            return any(method.broken_by(code) for code in method.codes)
