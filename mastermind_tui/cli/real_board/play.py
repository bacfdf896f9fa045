"""`play`: the rows of a puzzle from elsewhere, to be solved on the board."""

import os
import sys
from collections.abc import Sequence

from mastermind_tui.cli.arguments import Parser, PlayRequest, as_bad_usage
from mastermind_tui.cli.output import BAD_USAGE, PROGRAM, Failure, prepare_streams
from mastermind_tui.cli.real_board.row_arguments import (
    HOW_TO_WRITE_ROWS,
    given_rows,
    parse_row_arguments,
    reads_standard_input,
    row_flags,
)
from mastermind_tui.coach.pasted import game_to_play
from mastermind_tui.coach.posted_puzzle import NotOneCode
from mastermind_tui.game.launch import Launch

_DESCRIPTION = f"""Opens rows that just one code fits as a puzzle, with Check, marks and hints.
It also takes the whole share text of a puzzle.

{HOW_TO_WRITE_ROWS}

  {PROGRAM} play --alphabet 0-9 682=1b 614=1w 206=2w 738=0 380=1w"""
_NO_KEYBOARD = (
    "the rows took standard input, and there is no terminal to play on. "
    "Give the rows as arguments or in a file."
)


def read_puzzle(arguments: Sequence[str]) -> PlayRequest:
    """Reads the arguments of `play`, and returns the request to open their puzzle."""
    parser = Parser("play", _DESCRIPTION)
    parser.add_plain()
    options = parse_row_arguments(parser, arguments)
    given = given_rows(options.rows)
    with as_bad_usage():
        try:
            puzzle = game_to_play(given.text, row_flags(options), given.more_rows)
        except NotOneCode as refusal:  # The rows were written properly, so this is not bad usage.
            raise Failure(str(refusal)) from None
    if reads_standard_input(options.rows) and not sys.stdin.isatty():
        _take_keys_from_terminal()
    return PlayRequest(Launch(ready_made=puzzle), options.plain)


def _take_keys_from_terminal() -> None:
    """Reconnects standard input to the terminal, after the rows have been read from a pipe.

    Without this, the game could not read the keyboard. Raises a `Failure` if there is no terminal.
    """
    if sys.platform == "win32" or not sys.stdout.isatty():
        raise Failure(_NO_KEYBOARD, BAD_USAGE)
    try:
        terminal = os.open(os.ttyname(sys.stdout.fileno()), os.O_RDWR | os.O_NOCTTY)
    except OSError:
        raise Failure(_NO_KEYBOARD, BAD_USAGE) from None
    os.dup2(terminal, sys.stdin.fileno())
    os.close(terminal)
    prepare_streams()
