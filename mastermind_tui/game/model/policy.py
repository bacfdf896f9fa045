"""Decisions that all front ends share: what Restart does, and when to warn about help.

Help is a hint, or Check, the aid that tests the row as it is typed. The ladder is the series of
puzzle levels that a player climbs, and a posted puzzle is one that the player brought from outside.
"""

from enum import Enum, auto

from mastermind_tui.game.model.notice import News
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.state import Game, GameKind
from mastermind_tui.game.text import wording

# The player can start another game of these kinds at any time, so using help spoils nothing.
_CASUAL = (GameKind.RANDOM, GameKind.FRIEND, GameKind.REPLAYED_CHALLENGE)


def check_stays_on(game: Game, *, wanted: bool) -> bool:
    """Whether a game opens with Check on. `wanted` says whether the player had Check on.

    Check counts as help, and help should not be used by accident. So Check stays on only if the
    game has had help already, or is a casual game in which no guess has been made.
    """
    is_fresh_and_casual = game.kind in _CASUAL and not game.turns
    return wanted and (game.helped or is_fresh_and_casual)


def warning_before_help(game: Game) -> str | None:
    """The warning to agree to before the first hint or Check, or None if none is needed."""
    if game.helped or game.kind in _CASUAL:
        return None
    match game.kind:
        case GameKind.LADDER_PUZZLE:
            return "A puzzle that is solved with help does not take you up the ladder."
        case GameKind.POSTED_PUZZLE:
            return "This puzzle will be marked “with help”, also when you share it."
        case GameKind.CHALLENGE:
            return "This challenge will be marked “with help”, also when you share it."
    # The remaining kinds are the daily game and the daily puzzle.
    return "A daily has no second try. It will be marked “with help”, also when you share it."


def warning_before_restart(game: Game) -> str | None:
    """The warning to agree to before Restart, or None if restarting loses nothing."""
    is_unplayed_random_game = game.interchangeable
    if game.over or is_unplayed_random_game:
        return None
    if game.is_puzzle:
        return "Giving up shows the code, and the puzzle counts as missed."
    if not game.turns:
        return "Restarting swaps this code for a random one."
    guesses_made = wording.count(len(game.turns), "guess")
    if not game.counted:  # The game is left out of the player's record.
        return f"You have made {guesses_made}. Giving up shows the code."
    warning = f"You have made {guesses_made}. Giving up shows the code and counts as a loss."
    return f"{warning} The daily has no second try." if game.kind is GameKind.DAILY else warning


class AfterRestart(Enum):
    """What a front end must show after Restart."""

    NEW_GAME = auto()  # The model already holds the new game.
    RESULT = auto()  # The result of the puzzle just given up, which offers its Solution.
    NEXT_PUZZLE = auto()  # A new puzzle, of the level that the player is now on.
    LADDER = auto()  # The ladder, to choose a level from. It follows a daily or a posted puzzle.


def restart(model: GameModel, *, wants_check: bool) -> AfterRestart:
    """Gives the game up if it is under way, and returns what the front end must show next.

    After an ordinary game, this also starts a new game in the model. After a puzzle it does not,
    because the front end deals the next puzzle itself.
    """
    old = model.game
    was_under_way = not old.over
    if was_under_way:
        model.give_up()
    if old.is_puzzle:
        if was_under_way:
            return AfterRestart.RESULT
        is_ladder_puzzle = old.ladder_level is not None
        return AfterRestart.NEXT_PUZZLE if is_ladder_puzzle else AfterRestart.LADDER
    new = Game.deal(old.rules)
    model.start(new, notice=_news_of_restart(old), checking=check_stays_on(new, wanted=wants_check))
    return AfterRestart.NEW_GAME


def _news_of_restart(old: Game) -> News | None:
    """What to tell the player as the new game starts: `The code was 1215. A new code is hidden.`

    `old` is the game from before Restart.
    """
    was_random = old.kind is GameKind.RANDOM
    if was_random and old.over:
        return None  # The player expects a new code, and has seen the old one.
    if was_random:
        sentence = "A new code is hidden."
    else:
        sentence = "A random code is hidden, under the same rules."
    was_left_midway = bool(old.turns) and not old.over
    if was_left_midway:
        return News(f"The code was {wording.digits(old.code)}. {sentence}")
    return News(sentence)
