"""`explain`: the steps from the rows of a game played elsewhere to a guess, or to its code."""

from collections.abc import Sequence

from mastermind_tui.cli.arguments import Parser
from mastermind_tui.cli.output import PROGRAM
from mastermind_tui.cli.real_board.board import read_board, tell_reading
from mastermind_tui.cli.real_board.row_arguments import HOW_TO_WRITE_ROWS, parse_row_arguments
from mastermind_tui.coach.hints.thread import as_text, thread

_DESCRIPTION = f"""Prints how to get from the rows to a guess that fits, one step to a line.
If only one code fits, it proves that code.

{HOW_TO_WRITE_ROWS}

  {PROGRAM} explain --alphabet 0-9 682=1b 614=1w 206=2w 738=0 380=1w"""


def explain(arguments: Sequence[str]) -> None:
    """Prints the steps of a whole hint, which `thread` works out, and how the rows were read."""
    options = parse_row_arguments(Parser("explain", _DESCRIPTION), arguments)
    board = read_board(options, may_be_empty=True)
    steps = thread(board.rules, board.turns, prove=True)
    for line in as_text(board.rules, steps, board.alphabet):
        print(line)
    tell_reading(board, options)
