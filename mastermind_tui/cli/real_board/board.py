"""Turns a command's arguments into a game that was played elsewhere, and says how it was read."""

import argparse
import sys

from mastermind_tui.cli.arguments import as_bad_usage
from mastermind_tui.cli.output import BAD_USAGE, Failure, warn
from mastermind_tui.cli.real_board.row_arguments import given_rows, row_flags
from mastermind_tui.coach.solving import ScoredRows, solver_finds_a_code
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text import wording
from mastermind_tui.notation.faults import HOW_TO_WRITE
from mastermind_tui.notation.reader import read_rows


def read_board(options: argparse.Namespace, *, may_be_empty: bool = False) -> ScoredRows:
    """Reads the game that the parsed arguments give, and prints any warning about its meaning.

    Raises a `Failure` if the rows cannot be read, or if no code fits them. With `may_be_empty`,
    there need be no rows, but text that was typed as arguments must still hold one.
    """
    given = given_rows(options.rows)
    with as_bad_usage():
        transcript = read_rows(given.text, row_flags(options), solver_finds_a_code, given.more_rows)
    text_was_typed = bool(options.rows) and not given.is_from_file
    if not transcript.turns and text_was_typed:
        shown = wording.quoted(given.text)
        raise Failure(f"{shown} is no row and no file. {HOW_TO_WRITE}", BAD_USAGE)
    if not transcript.turns and not may_be_empty:
        raise Failure("the input holds no rows.", BAD_USAGE)
    try:
        board = ScoredRows(transcript.rules, transcript.turns, transcript.alphabet)
    except Refusal as conflict:
        raise Failure(f"{conflict} {transcript.caveat}".rstrip()) from None
    if transcript.caveat:
        warn(transcript.caveat)
    return board


def tell_reading(board: ScoredRows, options: argparse.Namespace) -> None:
    """Prints on standard error how each row was understood, or that there were no rows.

    People mean different things by counts such as `3,1`, so this lets the player spot a misreading.
    """
    if not board.turns and options.rows:
        warn("the input held no rows, so this is the opening.")
    elif not board.turns:
        warn(f"no rows were given, so this is the opening. To pipe rows in: {options.command} -")
    for guess, feedback in board.turns:
        black_count = feedback.in_position
        white_count = feedback.correct - black_count
        row_text = f"{board.alphabet.spell(guess)}: {wording.counts(feedback)}"
        print(f"{row_text} ({black_count} black, {white_count} white)", file=sys.stderr)
