"""The arguments shared by the commands that read rows: rules, notation, and rows or a file."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mastermind_tui.cli.arguments import Parser, settings_from_flags, with_plain_dashes
from mastermind_tui.cli.output import BAD_USAGE, Failure
from mastermind_tui.notation.reader import LONGEST_TEXT, RowFlags

HOW_TO_WRITE_ROWS = """Give each guess with its key pegs, or with its two counts:

  1122=1b2w    one black peg and two white ones; either may be left out
  1122=3,1     the same as CORRECT,IN_POSITION: all pegs, then the black ones

A guess is in numbers, in the initials of the colours (ROYGBP), or in your own
--alphabet. In place of the rows, name a file, or give - for standard input."""

_STANDARD_INPUT = "-"
_END_OF_FLAGS = "--"
_BYTES_IN_A_CHARACTER = 4  # This is the most that UTF-8 takes.
# One byte more than the longest allowed text is read, so that a longer text can be refused.
_MOST_BYTES = _BYTES_IN_A_CHARACTER * LONGEST_TEXT + 1
_LIKE_A_PATH = re.compile(r"^[.~]*[/\\]|\.(txt|csv|tsv|md)$", re.IGNORECASE)


class GivenRows(NamedTuple):
    # This is the content of the file or of standard input. With neither, it is the arguments,
    # joined.
    text: str
    more_rows: str = ""  # These are the arguments after a file.
    is_from_file: bool = False  # Standard input counts as a file.


def parse_row_arguments(parser: Parser, arguments: Sequence[str]) -> argparse.Namespace:
    """Adds the shared arguments to a command's own, and parses them all."""
    _add_row_arguments(parser)
    # The argument `--` normally ends the flags, but with `--pegs +-` it may be two pegs. argparse
    # would drop it without warning, so the arguments are split at the first `--` here.
    has_end_of_flags = _END_OF_FLAGS in arguments
    end = arguments.index(_END_OF_FLAGS) if has_end_of_flags else len(arguments)
    before, after = arguments[:end], arguments[end + 1 :]
    options = parser.parse_intermixed_args([with_plain_dashes(each) for each in before])
    dash_is_a_peg = "-" in (options.pegs or "")
    follows_a_row = bool(options.rows)
    if has_end_of_flags and follows_a_row and dash_is_a_peg:
        raise Failure("-- may be two pegs, or the end of the flags: quote each row.", BAD_USAGE)
    options.rows += after
    return options


def _add_row_arguments(parser: Parser) -> None:
    parser.add_rules("classic")
    parser.set_defaults(command=parser.prog)
    parser.add_argument("rows", nargs="*", metavar="FILE | GUESS=CORRECT,IN_POSITION")
    parser.add_argument(
        "--alphabet",
        metavar="SYMBOLS",
        help="2 to 10 letters, digits or names, as in RGBYKW, 0-9 or red,green,black",
    )
    parser.add_argument(
        "--pegs",
        metavar="MARKS",
        help="your marks for right position, wrong position and perhaps no match, as in XO or +-",
    )


def row_flags(options: argparse.Namespace) -> RowFlags:
    return RowFlags(
        alphabet=options.alphabet,
        pegs=options.pegs,
        preset=options.preset,
        settings=settings_from_flags(options),
    )


def reads_standard_input(arguments: Sequence[str]) -> bool:
    """Whether the arguments ask for standard input, by starting with `-`.

    If another `-` follows, the first is taken for the bullet of a typed row, as in `- 1122 - 1b`.
    """
    if not arguments or arguments[0] != _STANDARD_INPUT:
        return False
    return _STANDARD_INPUT not in arguments[1:]


def given_rows(arguments: Sequence[str]) -> GivenRows:
    """The text that the arguments give. Only the first may name a file or standard input."""
    if reads_standard_input(arguments):
        data = sys.stdin.buffer.read(_MOST_BYTES)
    elif arguments and _is_path(arguments[0]):
        data = _read_file(arguments[0])
    else:
        return GivenRows(_joined(arguments))
    text = data.decode("utf-8", "surrogateescape")
    return GivenRows(text, more_rows=_joined(arguments[1:]), is_from_file=True)


def _is_path(argument: str) -> bool:
    """Whether an argument looks like the name of a file, or names a file that exists.

    An argument with `=` in it is taken for a row, unless it looks like a path.
    """
    if _LIKE_A_PATH.search(argument):
        return True
    # `Path.exists` would raise an error if the argument were too long for a file's name.
    return "=" not in argument and os.path.exists(argument)  # noqa: PTH110


def _read_file(name: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            return file.read(_MOST_BYTES)
    except OSError as error:
        raise Failure(f"cannot read {name!r}: {error.strerror}.", BAD_USAGE) from None


def _joined(arguments: Sequence[str]) -> str:
    """Joins the arguments into one text of rows.

    If every argument has a space in it, each was quoted and gets a line of its own. Otherwise the
    shell may have split a row into several arguments, so they all go on one line.
    """
    all_were_quoted = all(re.search(r"\s", argument) for argument in arguments)
    return ("\n" if all_were_quoted else " ").join(arguments)
