"""Opens whatever a player pastes: a challenge, a daily, a share text, or the rows of a puzzle.

A *challenge* is a game that is passed on by its ID, and a *daily* is the game of a given date. A
*share text* is the summary of a finished game that a player copies to show to others.
"""

import re

from mastermind_tui.coach.posted_puzzle import posted_puzzle
from mastermind_tui.game.challenge import pasted_game
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.reading import plain_forms
from mastermind_tui.notation.command import find_play_command
from mastermind_tui.notation.reader import RowFlags

# A share text normally ends with a command. If that line was cut off, the text is recognised by its
# heading. Both patterns are matched after all white space has been removed.
_SHARED_COMMAND = r"(^|tui)-+(challenge|daily)"  # `mastermind-tui --daily`, or the flag alone
_SHARED_HEADING = r"^mastermind[^=]*?:(X|\d+)/\d"  # `Mastermind …: 4/10`, or `X/10` for a loss
_SIGN_OF_SHARED_GAME = re.compile(f"{_SHARED_COMMAND}|{_SHARED_HEADING}", re.IGNORECASE)
# This tells the rows of a puzzle from a mistyped challenge ID. Rows match at least one of these
# three patterns, and an ID matches none.
_SIGN_OF_ROWS = re.compile(
    r"""
      \w\W*([=:→,;|\t●◐○]|->)             # a sign, a delimiter or a peg
    | \S\s*\n\s*\S                        # a second line
    | ^\W*(\d+|[ROYGBP]+|[a-z]{3,})\s+\S  # a guess, and then more
    """,
    re.VERBOSE,
)


def game_from_paste(text: str) -> Game:
    """A new game from a pasted text, or a `Refusal` that says what is wrong with the text."""
    command = find_play_command(text, RowFlags())
    if command is not None:
        return posted_puzzle(command.rows, command.flags)
    try:
        return pasted_game(text)  # This reads a challenge or a daily.
    except Refusal:
        if not _is_meant_as_rows(text):
            raise
    return posted_puzzle(text, RowFlags())


def game_to_play(text: str, flags: RowFlags, more_rows: str = "") -> Game:
    """A new game from the text that the `play` command is given.

    The text may be a whole `play` command that someone shared, a share text, or else rows. Any
    `more_rows` follow the rows of the text.
    """
    command = find_play_command(f"{text}{more_rows}", flags)
    if command is not None:
        return posted_puzzle(command.rows, command.flags)
    if _shares_a_game(text):
        return pasted_game(text)
    return posted_puzzle(text, flags, more_rows)


def _is_meant_as_rows(text: str) -> bool:
    looks_like_rows = bool(_SIGN_OF_ROWS.search(plain_forms(text)))
    return looks_like_rows and not _shares_a_game(text)  # A share text has rows of pegs too.


def _shares_a_game(text: str) -> bool:
    """Whether the text shares a challenge or a daily.

    White space and `>` are ignored, since a chat program may have wrapped or quoted the text.
    """
    squeezed = re.sub(r"[\s>]", "", plain_forms(text))
    return bool(_SIGN_OF_SHARED_GAME.search(squeezed))
