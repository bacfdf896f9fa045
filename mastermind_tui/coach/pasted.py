"""Opens whatever a player pastes: a challenge, a daily, a share text, or the rows of a puzzle."""

import re

from mastermind_tui.coach.posted_puzzle import posted_puzzle
from mastermind_tui.game.challenge import pasted_game
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.reading import plain_forms
from mastermind_tui.notation.command import find_play_command
from mastermind_tui.notation.reader import RowFlags

# A share text normally ends with a command that has `--challenge` or `--daily`. If that line was
# cut off, the text is recognised by its heading, which has a result such as `: 4/10`. The pattern
# is matched after all white space has been removed.
_SIGN_OF_SHARED_GAME = re.compile(
    r"(^|tui)-+(challenge|daily)|^mastermind[^=]*?:(X|\d+)/\d", re.IGNORECASE
)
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
    if command := find_play_command(text, RowFlags()):
        return posted_puzzle(command.rows, command.flags)
    try:
        return pasted_game(text)
    except Refusal:
        may_be_rows = _SIGN_OF_ROWS.search(plain_forms(text))
        if _shares_a_game(text) or not may_be_rows:
            raise  # The text was meant as a challenge or a daily, so it is not tried as rows.
    return posted_puzzle(text, RowFlags())


def game_to_play(text: str, flags: RowFlags, more_rows: str = "") -> Game:
    """A new game from the text that the `play` command is given: a share text, or else rows."""
    if command := find_play_command(f"{text}{more_rows}", flags):
        return posted_puzzle(command.rows, command.flags)
    if _shares_a_game(text):
        return pasted_game(text)
    return posted_puzzle(text, flags, more_rows)


def _shares_a_game(text: str) -> bool:
    """Whether the text shares a challenge or a daily.

    White space and `>` are ignored, since a chat program may have wrapped or quoted the text.
    """
    squeezed = re.sub(r"[\s>]", "", plain_forms(text))
    return bool(_SIGN_OF_SHARED_GAME.search(squeezed))
