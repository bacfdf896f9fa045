"""Turns a command's arguments into a game that was played elsewhere. Start at `read_board`."""

import argparse
import os
import re
import sys
from dataclasses import asdict
from pathlib import Path
from statistics import mode

from mastermind_tui.cli.arguments import Parser, as_bad_usage, given_settings
from mastermind_tui.cli.output import BAD_USAGE, UNFINISHED, Failure, warn
from mastermind_tui.cli.real_board.feedback import BOTH_COUNTS, RIGHT, WRONG, KeyPegs, Spellings
from mastermind_tui.cli.real_board.guesses import COLOURS, read_alphabet
from mastermind_tui.cli.real_board.rows import HOW_TO_WRITE, LONGEST_TEXT, Row, RowFinder
from mastermind_tui.coach.solving import ScoredRows
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import LIMITS, PRESETS, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.game.text.reading import tidy

HOW_TO_WRITE_ROWS = """Give each guess with its key pegs, or with its two counts:

  1122=1b2w    one black peg and two white ones; either may be left out
  1122=3,1     the same as CORRECT,IN_POSITION: all pegs, then the black ones

A guess is in numbers, in the initials of the colours (ROYGBP), or in your own
--alphabet. In place of the rows, name a file, or give - for standard input."""
_CLASSIC = PRESETS["classic"]
_MOST_BYTES = 4 * LONGEST_TEXT + 1  # enough to hold one character too many
_LIKE_A_PATH = re.compile(r"^[.~]*[/\\]|\.(txt|csv|tsv|md)$", re.IGNORECASE)


def add_board_arguments(parser: Parser) -> None:
    parser.add_rules("classic")
    parser.set_defaults(command=parser.prog)
    parser.add_argument("rows", nargs="*", metavar="FILE | GUESS=CORRECT,IN_POSITION")
    symbols = "2 to 10 letters, digits or names, as in RGBYKW, 0-9 or red,green,black"
    parser.add_argument("--alphabet", metavar="SYMBOLS", help=symbols)
    marks = "your marks for right position, wrong position and perhaps no match, as in XO or +-"
    parser.add_argument("--pegs", metavar="MARKS", help=marks)


def read_board(options: argparse.Namespace, *, may_be_empty: bool = False) -> ScoredRows:
    """The rules, the turns and the player's alphabet, from the options of `add_board_arguments`."""
    text = _text_of(options.rows)
    with as_bad_usage("--pegs"):
        spellings = Spellings(options.pegs)
    with as_bad_usage("--alphabet"):
        given = None if options.alphabet is None else read_alphabet(options.alphabet, text)
        if given and options.symbols is not None and tidy(options.symbols) != str(len(given.names)):
            raise Refusal(f"it has {len(given.names)} symbols: leave --symbols out.")
    with as_bad_usage():
        rows = RowFinder(spellings, given).find(text)
    if not rows and options.rows and "\n" not in text:
        raise Failure(f"{wording.quoted(text)} is no row and no file. {HOW_TO_WRITE}.", BAD_USAGE)
    if not rows and not may_be_empty:
        raise Failure("the input holds no rows.", BAD_USAGE)
    rules = _rules(options, rows, given)
    usual = COLOURS if rows and rows[0].guess.in_letters else NUMBERS
    if len((alphabet := given or Alphabet(usual.names[: rules.symbols])).names) < rules.symbols:
        raise Failure(f"--alphabet: give the letters for all {rules.symbols} symbols.", BAD_USAGE)
    return _board(rules, rows, alphabet)


def tell_reading(board: ScoredRows, options: argparse.Namespace) -> None:
    """Says how each row was read, since people mean different things by two bare counts."""
    if not board.turns and options.rows:
        warn("the input held no rows, so this is the opening.")
    elif not board.turns:
        warn(f"no rows were given, so this is the opening. To pipe rows in: {options.command} -")
    for guess, feedback in board.turns:
        pegs = f"{feedback.in_position} black, {feedback.correct - feedback.in_position} white"
        counted = f"{board.alphabet.spell(guess)}: {wording.counts(feedback)}"
        print(f"{counted} ({pegs})", file=sys.stderr)


def _text_of(arguments: list[str]) -> str:
    """The rows in the arguments, after those of a file or of standard input if that comes first."""
    first = arguments[0] if arguments else ""
    if first == "-" and arguments.count("-") == 1:  # Several dashes are signs, as in `1122 - 1b`.
        data = sys.stdin.buffer.read(_MOST_BYTES) if sys.stdin else b""
    # `Path.exists` would raise an error if the argument were too long for a file's name.
    elif _LIKE_A_PATH.search(first) or ("=" not in first and os.path.exists(first)):  # noqa: PTH110
        try:
            with Path(first).open("rb") as file:
                data = file.read(_MOST_BYTES)
        except OSError as error:
            raise Failure(f"cannot read {first!r}: {error.strerror}.", BAD_USAGE) from None
    else:  # The shell splits a row that has no quotes around it, as in `1122 = 1b 2w`.
        return ("\n" if all(re.search(r"\s", each) for each in arguments) else " ").join(arguments)
    return f"{data.decode('utf-8', 'surrogateescape')}\n{_text_of(arguments[1:])}"


def _rules(options: argparse.Namespace, rows: list[Row], alphabet: Alphabet | None) -> Rules:
    """Classic rules with the length of most of the guesses, unless the flags say otherwise."""
    sizes = (len(row.guess.symbols) for row in rows if row.guess.shows_length)
    length = mode([size for size in sizes if size in LIMITS["length"]] or [_CLASSIC.length])
    # An alphabet may have ten symbols, which is more than --symbols allows.
    flags = argparse.Namespace(**vars(options) | {"symbols": None}) if alphabet else options
    settings = asdict(_CLASSIC) | {"length": length} | given_settings(flags)
    with as_bad_usage("--alphabet" if alphabet else None):
        return Rules.of(settings | ({"symbols": len(alphabet.names)} if alphabet else {}))


def _board(rules: Rules, rows: list[Row], alphabet: Alphabet) -> ScoredRows:
    key_pegs = KeyPegs([row.counts for row in rows], rules.length, BOTH_COUNTS)
    try:
        board = _scored(rules, rows, alphabet, key_pegs)
    except (Failure, Refusal) as error:  # A row cannot be read, or no code fits the rows.
        pegs = _as_black_and_white(rules, rows, alphabet)
        advice = f"The rows do fit as black and white pegs. If you meant those, write: {pegs}"
        status = BAD_USAGE if isinstance(error, Failure) else UNFINISHED
        raise Failure(f"{error} {advice if pegs else key_pegs.doubt}".strip(), status) from None
    unclear = next((row for row in rows if row.unclear), None)
    if unclear and (pegs := _as_black_and_white(rules, rows, alphabet)):
        counts = " ".join(f"{alphabet.spell(guess)}={a},{b}" for guess, (a, b) in board.turns)
        ways = f"black, then white, write: {pegs}. For correct, then in position, write: {counts}"
        raise Failure(f"{unclear.name} can be read in two ways. For {ways}", BAD_USAGE)
    if key_pegs.doubt:
        warn(key_pegs.doubt)
    return board


def _scored(rules: Rules, rows: list[Row], alphabet: Alphabet, key_pegs: KeyPegs) -> ScoredRows:
    turns = []
    for row in rows:
        with as_bad_usage(row.name):
            turns.append(Turn(row.guess.read(alphabet, rules.length), key_pegs.read(row.counts)))
    return ScoredRows(rules, tuple(turns), alphabet)


def _as_black_and_white(rules: Rules, rows: list[Row], alphabet: Alphabet) -> str:
    """The rows rewritten with bare counts as black and white pegs, or "" if no code fits those."""
    key_pegs = KeyPegs([row.counts for row in rows], rules.length, (RIGHT, WRONG))
    try:
        turns = _scored(rules, rows, alphabet, key_pegs).turns
    except (Failure, Refusal):
        return ""
    return " ".join(f"{alphabet.spell(guess)}={b}b{pegs - b}w" for guess, (pegs, b) in turns)
