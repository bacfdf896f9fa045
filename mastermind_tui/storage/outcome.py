"""Works out from the stored games what to tell the player before and after a puzzle.

The "ladder" is the series of levels that the player climbs by solving puzzles. A level is a size of
board and a "grade", which is a difficulty. Levels of the same grade share one worked example.
"""

from typing import NamedTuple

from mastermind_tui.game.ladder import Level, latest_move
from mastermind_tui.game.state import Game, GameKind
from mastermind_tui.game.text import wording
from mastermind_tui.storage.statistics import record_of
from mastermind_tui.storage.store import Store


class PuzzleOutcome(NamedTuple):
    sentences: list[str]
    # These are numbers that a screen may show, each under its label, such as "streak".
    figures: dict[str, int | str]
    reached_top: bool = False


def claim_worked_example(store: Store, level: Level) -> bool:
    """Record that the worked example for this level's grade is being shown.

    Returns True if the example had not been shown before, in which case the caller should show it.
    """
    setting_name = f"example {level.grade}"
    was_shown_before = bool(store.setting(setting_name))
    if was_shown_before:
        return False
    store.remember({setting_name: 1})
    return True


def puzzle_outcome(store: Store, puzzle: Game) -> PuzzleOutcome:
    """What to tell the player after a puzzle: their new level on the ladder, or their streak."""
    match puzzle.kind:
        case GameKind.LADDER_PUZZLE:
            outcome = _ladder_outcome(store)
        case GameKind.DAILY_PUZZLE:
            outcome = _daily_outcome(store, puzzle)
        case _:
            outcome = PuzzleOutcome(sentences=[], figures={})
    if not puzzle.won:
        outcome.sentences.insert(0, "It will come back in Practice.")
    return outcome


def _ladder_outcome(store: Store) -> PuzzleOutcome:
    """The outcome of the latest ladder puzzle: how it moved the player, and where they stand."""
    move = latest_move(store.puzzle_results())
    standing = move.after
    figures: dict[str, int | str]
    was_already_at_top = standing.at_top and not move.reached_top
    if was_already_at_top:  # There is no level left to climb, so runs of wins are shown instead.
        figures = {"in a row": standing.top_run, "best run": standing.best_top_run}
    else:
        figures = {"level": standing.number, "best solved": standing.best or "-"}
    return PuzzleOutcome([move.sentence], figures, move.reached_top)


def _daily_outcome(store: Store, puzzle: Game) -> PuzzleOutcome:
    """The outcome of a daily puzzle: a sentence and two figures about the player's streak."""
    record = record_of(store.database, puzzle)
    streak = record.streak if record else 0
    best_streak = record.best_streak if record else 0
    is_from_past_day = puzzle.day != puzzle.started.date()
    if is_from_past_day:
        sentence = "A past day's puzzle leaves your streak as it is."
    elif streak > 1:
        sentence = f"That is {wording.count(streak, 'day')} in a row."
    else:
        sentence = "There is a new one every day."
    return PuzzleOutcome([sentence], {"streak": streak, "best": best_streak})
