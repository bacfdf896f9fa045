"""Practice: five disguised positions, taken from the player's own slips where possible.

A *position* here is a game as it stood before some guess. A *slip* is a guess that, according to
the review, broke a rule of the method. Each such rule is a `Habit`. A position that the player gets
right at the first try is not set again. One that the player misses comes back in a later round.
A position is *disguised* by renaming its numbers and reordering its columns.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from mastermind_tui.coach import ask
from mastermind_tui.coach.exercises.assessing import by_fit, exercise_in
from mastermind_tui.coach.exercises.drill import Exercise
from mastermind_tui.coach.exercises.positions import (
    STAGES,
    fresh_exercise,
    fresh_exercises,
    in_disguise,
)
from mastermind_tui.coach.exercises.replays import position_before
from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.progress import by_cost
from mastermind_tui.game.dice import dice
from mastermind_tui.game.rules import PRESETS, Rules
from mastermind_tui.game.scoring import score
from mastermind_tui.game.state import Game, Origin

# This is small because every game must be reviewed before Practice can start.
GAMES_TO_PRACTISE = 10
SCORE = "You had {right} of {tried} right at the first try, without help."
_EXERCISE_COUNT = 5
# The places reserved for missed puzzles. Puzzles also fill any places that slips leave empty.
_RESERVED_PUZZLE_COUNT = 2


class PracticeRecord(NamedTuple):
    """How Practice has gone so far."""

    # The games to practise again: missed puzzles, and games with a position missed in Practice.
    owed: Sequence[Game]
    # For each position already practised, whether the first try was right.
    was_right: Mapping[Origin, bool]


class _Slip(NamedTuple):
    game: Game
    guess_number: int  # It is counted from 1.
    habit: Habit  # The rule that it broke.

    @property
    def origin(self) -> Origin:
        return Origin(self.game.id, self.guess_number)

    @property
    def position(self) -> Game:
        return position_before(self.game, self.guess_number)

    def exercise(self) -> Exercise:
        exercise = exercise_in(self.habit, in_disguise(self.position))
        return replace(exercise, origin=self.origin)


def practice(
    latest: Sequence[Game], record: PracticeRecord, habit: Habit | None = None
) -> list[Exercise]:
    """The exercises for one round of Practice: five different positions, in random order.

    They come from the player's slips, then from missed puzzles, and the rest are made up. `latest`
    holds the player's most recent games, newest first. If a `habit` is given, every exercise is
    about that rule of the method, so no puzzles are set.
    """
    counted_games = [game for game in latest if game.counted]  # These count in the statistics.
    if habit:
        rules = latest[0].rules if latest else PRESETS["classic"]
        habits = [habit]
        owed = [game for game in record.owed if game.rules == rules and not game.is_puzzle]
    else:
        rules = PRESETS["classic"]
        reports = [ask.report_on(game) for game in counted_games]
        habits = by_cost(reports)  # The rule that cost the player the most is first.
        owed = list(record.owed)

    puzzles = [_missed_puzzle(game) for game in owed if game.is_puzzle]
    reserved_count = min(len(puzzles), _RESERVED_PUZZLE_COUNT)
    missed_slips = (slip for slip in _missed_before(owed, record) if slip.habit in habits)
    new_slips = _not_yet_practised(counted_games, record, habits)
    slips = _one_per_game(chain(missed_slips, new_slips))
    from_slips = (slip.exercise() for slip in islice(slips, _EXERCISE_COUNT - reserved_count))

    candidates = chain(from_slips, puzzles, _made_up(habits[0], rules))
    dealt = list(islice(_different(candidates), _EXERCISE_COUNT))
    dice.shuffle(dealt)
    return dealt


def _slips_in(game: Game) -> Iterator[_Slip]:
    """Yields the game's slips, in the order of play.

    A first guess can break "Make it fit" by repeating a number when the code has no repeats. That
    slip is skipped, since a position with no counts to fit would make no exercise.
    """
    for guess_number, judgement in enumerate(ask.report_on(game).judgements, 1):
        has_nothing_to_fit = guess_number == 1 and judgement.habit is Habit.FIT
        if judgement.habit and not has_nothing_to_fit:
            yield _Slip(game, guess_number, judgement.habit)


def _missed_before(owed: Sequence[Game], record: PracticeRecord) -> Iterator[_Slip]:
    """Yields the slips in the `owed` games that were practised before and answered wrongly."""
    for game in owed:
        if not game.is_puzzle:
            for slip in _slips_in(game):
                was_practised = slip.origin in record.was_right
                if was_practised and not record.was_right[slip.origin]:
                    yield slip


def _not_yet_practised(
    games: Sequence[Game], record: PracticeRecord, habits: Sequence[Habit]
) -> list[_Slip]:
    """The slips in these games that have never been practised.

    They are sorted by their rule's place in `habits`, and then by how early in the game they came.
    """
    slips = [slip for game in games for slip in _slips_in(game)]
    # The same position can arise in several games. Once it has been answered rightly for one game,
    # it is left out for all of them.
    solved_shapes = {_shape(slip.position) for slip in slips if record.was_right.get(slip.origin)}
    new = [
        slip
        for slip in slips
        if slip.habit in habits
        and slip.origin not in record.was_right
        and _shape(slip.position) not in solved_shapes
    ]
    return sorted(new, key=lambda slip: (habits.index(slip.habit), slip.guess_number))


def _one_per_game(slips: Iterable[_Slip]) -> Iterator[_Slip]:
    """Yields at most one slip from each game, and never the same position twice.

    Otherwise a single careless game could fill all of Practice.
    """
    games_used: set[str] = set()
    shapes_used: set[Hashable] = set()
    for slip in slips:
        shape = _shape(slip.position)
        if slip.game.id not in games_used and shape not in shapes_used:
            games_used.add(slip.game.id)
            shapes_used.add(shape)
            yield slip


def _missed_puzzle(puzzle: Game) -> Exercise:
    """An exercise that sets this puzzle again, in disguise."""
    last_guess_number = puzzle.rules.guesses  # The guesses before it are the puzzle's given rows.
    position = in_disguise(position_before(puzzle, last_guess_number))
    task = "A missed puzzle, in disguise: only one code fits."
    return Exercise(position, task, by_fit, origin=Origin(puzzle.id, last_guess_number))


def _made_up(habit: Habit, rules: Rules) -> Iterator[Exercise]:
    """Yields new exercises on this `habit`, on the board that `rules` describes if possible.

    `fresh_exercises` soon runs out. An endless supply on the classic board follows, unless that
    would mix two boards in one round.
    """
    has_yielded = False
    for exercise in fresh_exercises(habit, rules):
        has_yielded = True
        yield exercise
    would_mix_boards = has_yielded and rules != PRESETS["classic"]
    if would_mix_boards:
        return
    while True:
        yield fresh_exercise(habit, dice.choice(STAGES))


def _different(exercises: Iterable[Exercise]) -> Iterator[Exercise]:
    """Yields the exercises, skipping any whose position is an earlier one in disguise."""
    seen: set[Hashable] = set()
    for exercise in exercises:
        shape = _shape(exercise.game)
        if shape not in seen:
            seen.add(shape)
            yield exercise


def _shape(position: Game) -> Hashable:
    """A key that is the same for a position and for every disguise of that position.

    For each row, the key holds the row's counts, how many different numbers its guess has, and how
    that guess scores against each guess of the position. A disguise swaps numbers and reorders the
    columns, which changes none of those three things.
    """
    guesses = {turn.guess for turn in position.turns}
    rows = set()
    for guess, feedback in position.turns:
        distinct_number_count = len(set(guess))
        scores = sorted(score(guess, other) for other in guesses)
        rows.add((feedback, distinct_number_count, tuple(scores)))
    return frozenset(rows)
