"""Opens whatever a player pastes: a challenge, a daily, a share text, or the rows of a puzzle."""

import re

from mastermind_tui.coach.posted_puzzle import posted_puzzle
from mastermind_tui.game.challenge import pasted_game
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.reading import plain_forms
from mastermind_tui.notation.command import find_play_command
from mastermind_tui.notation.reader import RowFlags

_FLAG_OF_SHARED_GAME = re.compile("(^|tui)-+(challenge|daily)", re.IGNORECASE)
# An ID has none of this: a sign, a comma between digits, or a guess and then something else.
_SIGN_OF_ROWS = re.compile(r"[=→]|->|\w[,;|]\w|\b(\d{2,6}|[ROYGBP]{3,6}):?\s+\S")


def game_from_paste(text: str) -> Game:
    """A new game from a pasted text, or a `Refusal` that says what is wrong with the text."""
    if command := find_play_command(text, RowFlags()):
        return posted_puzzle(command.rows, command.flags)
    try:
        return pasted_game(text)
    except Refusal as no_shared_game:
        if _names_shared_game(text):
            raise
        try:
            return posted_puzzle(text, RowFlags())
        except Refusal:
            if _SIGN_OF_ROWS.search(plain_forms(text)):
                raise
            raise no_shared_game from None


def game_to_play(text: str, flags: RowFlags, more_rows: str = "") -> Game:
    """A new game from what `play` is given, which is rows unless it is a share text."""
    if command := find_play_command(f"{text}{more_rows}", flags):
        return posted_puzzle(command.rows, command.flags)
    if _names_shared_game(text):
        return pasted_game(text)
    return posted_puzzle(text, flags, more_rows)


def _names_shared_game(text: str) -> bool:
    """Whether the text has `--challenge` or `--daily`, however a chat program has broken it."""
    squeezed = re.sub(r"[\s>]", "", plain_forms(text))
    return bool(_FLAG_OF_SHARED_GAME.search(squeezed))
