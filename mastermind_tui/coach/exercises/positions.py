"""Positions for exercises: made at random, written out by hand, or disguised from real games.

A *position* is a game as it stands before a guess. The *method* is the three rules for choosing a
guess that the coach teaches, and a `Habit` is one of them:

- FIT: play a code that fits all the counts so far.
- NEW: while many codes fit, play one that has untried numbers.
- APART: once only a `FEW` fit, which is four, play one that tells the others apart.
"""

from collections.abc import Iterator, Sequence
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
_MOST_GAMES_FOR_ONE_STAGE = 15  # A stage with no suitable position must not use up all the games.


def fresh_exercise(habit: Habit, stage: int) -> Exercise:
    """A new exercise on this rule of the method, on the classic board."""
    games = (Game.deal(_CLASSIC) for _ in count())
    return exercise_in(habit, next(_suitable_positions(games, habit, [stage])))


def fresh_exercises(habit: Habit, rules: Rules) -> Iterator[Exercise]:
    """Yields new exercises on this rule of the method, on the board that `rules` describes.

    It begins with one exercise for each of the easier stages, and goes on with exercises of any
    stage. All of them draw on one limited supply of random games, so a tiny board may yield none.
    """
    easier_stages = STAGES[:-1]
    # With the most guesses and no hard mode, neither setting can get in an exercise's way.
    lenient_rules = replace(rules, guesses=LIMITS["guesses"][-1], hard=False)
    games = (Game.deal(lenient_rules) for _ in range(_MOST_GAMES_TRIED))
    for stage in easier_stages:
        few_games = islice(games, _MOST_GAMES_FOR_ONE_STAGE)
        position = next(_suitable_positions(few_games, habit, [stage]), None)
        if position is not None:
            yield exercise_in(habit, position)
    for position in _suitable_positions(games, habit, STAGES):
        yield exercise_in(habit, position)


def classic_game(*, code: str, guesses: list[str]) -> Game:
    """The classic game with this code and these guesses."""
    game = Game(_CLASSIC, read_guess(code, _CLASSIC))
    for guess in guesses:
        game = game.play(read_guess(guess, _CLASSIC))
    return game


def in_disguise(game: Game) -> Game:
    """The same position with its numbers renamed and its columns reordered."""
    disguise = Disguise.at_random(game.rules)
    turns = tuple(turn._replace(guess=disguise.applied_to(turn.guess)) for turn in game.turns)
    code = disguise.applied_to(game.code)
    return Game(game.rules, code, turns, grade=game.grade, posted=game.posted)


def _suitable_positions(
    games: Iterator[Game], habit: Habit, stages: Sequence[int]
) -> Iterator[Game]:
    """Plays out each game, and yields its last position that suits an exercise on `habit`.

    The position may suit any one of the `stages`. A game with no such position is skipped.
    """
    for game in games:
        suitable = [
            position
            for position in _positions_in(game)
            if any(_suits(position, habit, stage) for stage in stages)
        ]
        if suitable:
            yield suitable[-1]


def _positions_in(game: Game) -> Iterator[Game]:
    """Plays random guesses that fit the counts so far, and yields the game after each guess.

    An exercise needs an unfinished game in which every row has earned a peg. So the play stops as
    soon as a guess ends the game or earns none.
    """
    while True:
        game = game.play(_any_code_that_fits(game))
        if game.over or game.turns[-1].feedback.correct == 0:
            return
        yield game


def _any_code_that_fits(game: Game) -> Code:
    """A random code that fits the game's counts. Every such code is equally likely.

    Up to a million codes may fit, so they are not listed. Instead, a set of codes is held as an int
    with one bit for each code. For each place in turn, the set is split into subsets by the number
    in that place. One subset is kept, chosen with a chance in proportion to its size.
    """
    code_sets = codes_of(game.rules)
    codes = code_sets.fitting(game.turns)
    for place in range(game.rules.length):
        subsets = [code_sets.having(codes, Fact(number, place)) for number in game.rules.numbers]
        sizes = [subset.bit_count() for subset in subsets]
        [codes] = dice.choices(subsets, weights=sizes)
    return code_sets.lowest(codes)  # Only one code is left.


def _suits(position: Game, habit: Habit, stage: int) -> bool:
    """Whether the position makes a good exercise on this rule, at this stage."""
    method = Method(position.rules, position.turns)
    row_count = len(position.turns)
    match habit:
        case Habit.FIT:
            wanted_row_count = stage + 1  # Stages count from 0, and each adds a row.
            # Many codes must fit, or finding one would be as hard as a puzzle.
            return row_count == wanted_row_count and method.codes_left > FEW
        case Habit.NEW:
            wanted_row_count = 2 if stage == STAGES[-1] else 1  # More rows leave little untried.
            the_rule_applies = method.habit is Habit.NEW
            if row_count != wanted_row_count or not the_rule_applies:
                return False
            # The guess that the method recommends must bring in at least two untried numbers.
            new_numbers = set(method.guess) & set(method.untried)
            return len(new_numbers) >= 2
        case Habit.APART:
            # The rule applies to three or four codes, and three are the easier to tell apart.
            wanted_code_count = FEW - 1 if stage == STAGES[0] else FEW
            if method.codes_left != wanted_code_count:
                return False
            # At least one of the codes must be a wrong answer, or any choice would pass.
            return any(method.habit_broken_by(code) for code in method.codes)
