"""Positions for exercises: made at random, written out by hand, or disguised from real games."""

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

# The stages of difficulty. A later stage has more rows, or more codes to tell apart.
STAGES = range(3)
_CLASSIC = PRESETS["classic"]
# The search stops after this many games, because a small board may have no suitable position.
_MOST_GAMES_TRIED = 60
_MOST_GAMES_FOR_ONE_STAGE = _MOST_GAMES_TRIED // 4


def fresh_exercise(habit: Habit, stage: int) -> Exercise:
    """A new exercise on this rule of the method, on the classic board."""
    games = (Game.deal(_CLASSIC) for _ in count())
    return exercise_in(habit, next(_suitable_positions(games, habit, stage)))


def fresh_exercises(habit: Habit, rules: Rules) -> Iterator[Exercise]:
    """Yields new exercises on this rule of the method, on the board that `rules` describes.

    It first tries to yield one exercise for each stage except the last, and then yields exercises
    of any stage. The positions come from a limited number of random games, so a tiny board may
    yield no exercise at all.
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
    """Plays out each game, and yields its last position that suits an exercise on `habit`.

    A game with no suitable position is skipped. If `stage` is None, a position that suits any stage
    is accepted.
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
    """Plays random guesses that fit the counts so far, and yields the game after each guess.

    The first guess that ends the game or earns no peg stops the play, and the position after that
    guess is not yielded.
    """
    while True:
        game = game.play(_any_code_that_fits(game))
        if game.over or not game.turns[-1].feedback.correct:
            return
        yield game


def _any_code_that_fits(game: Game) -> Code:
    """A random code that fits the game's counts. Every such code is equally likely.

    Up to a million codes may fit, so they are not listed. Instead, a set of codes is held as an int
    with one bit for each code. For each place in turn, the set is split into subsets by the number
    in that place. One subset is kept, chosen with a chance in proportion to its size.
    """
    board = codes_of(game.rules)
    codes = board.fitting(game.turns)
    for place in range(game.rules.length):
        subsets = [board.having(codes, Fact(number, place)) for number in game.rules.numbers]
        sizes = [subset.bit_count() for subset in subsets]
        [codes] = dice.choices(subsets, weights=sizes)
    return board.lowest(codes)  # Only one code is left.


def _suits(position: Game, habit: Habit, stage: int) -> bool:
    """Whether the position makes a good exercise on this rule, at this stage."""
    method = Method(position.rules, position.turns)
    row_count = len(position.turns)
    match habit:
        case Habit.FIT:  # Many codes must fit, or finding one would be as hard as a puzzle.
            return row_count == stage + 1 and method.codes_left > FEW
        case Habit.NEW:
            wanted_row_count = 2 if stage == STAGES[-1] else 1
            if row_count != wanted_row_count or method.habit is not Habit.NEW:
                return False
            # The guess that the method recommends must bring in at least two untried numbers.
            new_numbers = set(method.guess) & set(method.untried)
            return len(new_numbers) > 1
        case Habit.APART:
            wanted_code_count = FEW - 1 if stage == STAGES[0] else FEW
            if method.codes_left != wanted_code_count:
                return False
            # At least one of the codes must be a wrong answer, or any choice would pass.
            return any(method.broken_by(code) for code in method.codes)
