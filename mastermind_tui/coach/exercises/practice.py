"""Practice: five positions in disguise, from the player's own slips as far as there are any.

A slip is a guess for which the review blames a rule of the method. A position that is answered
right at the first try retires, and one that is missed comes back.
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

GAMES_TO_PRACTISE = 10  # Each is reviewed before the first position can show.
SCORE = "You had {right} of {tried} right at the first try, without help."
_POSITIONS = 5
_PLACES_FOR_PUZZLES = 2  # Puzzles get more if there are too few slips.


class PracticeRecord(NamedTuple):
    """How Practice has gone so far."""

    owed: Sequence[Game]  # The missed puzzles, and the games with a position that was missed.
    was_right: Mapping[Origin, bool]  # By the origin of each position that was practised.


class _Slip(NamedTuple):
    game: Game
    guess: int  # It is counted from 1.
    habit: Habit  # The rule that it broke.

    @property
    def origin(self) -> Origin:
        return Origin(self.game.id, self.guess)

    @property
    def position(self) -> Game:
        return position_before(self.game, self.guess)

    def exercise(self) -> Exercise:
        exercise = exercise_in(self.habit, in_disguise(self.position))
        return replace(exercise, origin=self.origin)


def practice(
    latest: Sequence[Game], record: PracticeRecord, habit: Habit | None = None
) -> list[Exercise]:
    """The exercises for one round of Practice: five different positions, shuffled.

    With a `habit`, all are on that rule, and on the board of the `latest` games. Without one,
    missed puzzles are included, and slips are taken first from the rule that cost the most in those
    games. Made-up positions fill any places that are left.
    """
    counted = [game for game in latest if game.counted]
    if habit:
        rules = latest[0].rules if latest else PRESETS["classic"]
        habits = [habit]
        owed = [game for game in record.owed if game.rules == rules and not game.is_puzzle]
    else:
        rules = PRESETS["classic"]
        habits = by_cost([ask.report_on(game) for game in counted])
        owed = list(record.owed)

    puzzles = [_missed_puzzle(game) for game in owed if game.is_puzzle]
    places_for_slips = _POSITIONS - min(len(puzzles), _PLACES_FOR_PUZZLES)
    slips = chain(_missed_before(owed, record), _not_yet_practised(counted, record, habits))
    wanted = (slip for slip in slips if slip.habit in habits)
    chosen = islice(_one_per_game(wanted), places_for_slips)
    from_slips = (slip.exercise() for slip in chosen)

    candidates = chain(from_slips, puzzles, _made_up(habits[0], rules))
    dealt = list(islice(_different(candidates), _POSITIONS))
    dice.shuffle(dealt)
    return dealt


def _slips_in(game: Game) -> Iterator[_Slip]:
    """Yields the game's slips. A first guess cannot fail to fit, as there are no counts yet."""
    for guess, judgement in enumerate(ask.report_on(game).judgements, 1):
        has_nothing_to_fit = guess == 1 and judgement.habit is Habit.FIT
        if judgement.habit and not has_nothing_to_fit:
            yield _Slip(game, guess, judgement.habit)


def _missed_before(owed: Sequence[Game], record: PracticeRecord) -> Iterator[_Slip]:
    """The slips that have been practised, and were missed."""
    for game in owed:
        if not game.is_puzzle:
            for slip in _slips_in(game):
                if record.was_right.get(slip.origin) is False:
                    yield slip


def _not_yet_practised(
    games: Sequence[Game], record: PracticeRecord, habits: Sequence[Habit]
) -> list[_Slip]:
    """The slips in these games that have never been practised.

    They are sorted by their rule's place in `habits`, and then by how early in the game they came.
    """
    slips = [slip for game in games for slip in _slips_in(game)]
    # A position that was answered right is left out, in whichever game it comes up again.
    retired = {_shape(slip.position) for slip in slips if record.was_right.get(slip.origin)}
    new = [
        slip
        for slip in slips
        if slip.habit in habits
        and slip.origin not in record.was_right
        and _shape(slip.position) not in retired
    ]
    return sorted(new, key=lambda slip: (habits.index(slip.habit), slip.guess))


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
    """Yields new exercises on this rule, for a board with these rules.

    Classic exercises then follow without end, if the board is classic or gave no exercise at all.
    """
    has_any = False
    for exercise in fresh_exercises(habit, rules):
        has_any = True
        yield exercise
    if has_any and rules != PRESETS["classic"]:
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
    """A key that is the same for a position and for every disguise of it.

    For each row it holds the counts, how many different numbers the guess has, and how the guess
    scores against the position's guesses. Renaming numbers or reordering positions changes none of
    these.
    """
    guesses = {turn.guess for turn in position.turns}
    rows = set()
    for guess, feedback in position.turns:
        different_numbers = len(set(guess))
        scores = sorted(score(guess, other) for other in guesses)
        rows.add((feedback, different_numbers, tuple(scores)))
    return frozenset(rows)
