"""Turns a command's arguments into a game that was played elsewhere. Start at `read_board`."""

import argparse
import os
import re
import shlex
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from mastermind_tui.cli.arguments import Parser, as_bad_usage, given_settings
from mastermind_tui.cli.output import BAD_USAGE, UNFINISHED, Failure, warn
from mastermind_tui.cli.real_board.feedback import KeyPegs, Spellings
from mastermind_tui.cli.real_board.guesses import COLOURS, read_alphabet
from mastermind_tui.cli.real_board.rows import HOW_TO_WRITE, LONGEST_TEXT, Row, RowFinder
from mastermind_tui.coach.solving import ScoredRows
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import LIMITS, PRESETS, OutsideRules, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.game.text.reading import tidy

HOW_TO_WRITE_ROWS = """Give each guess with its key pegs, or with its two counts:

  1122=1b2w    one black peg and two white ones; either may be left out
  1122=3,1     the same as CORRECT,IN_POSITION: all pegs, then the black ones

A guess is in numbers, in the initials of the colours (ROYGBP), or in your own
--alphabet. In place of the rows, - reads them from standard input."""
_MOST_BYTES = 4 * LONGEST_TEXT + 1  # enough to hold one character too many


def add_board_arguments(parser: Parser) -> None:
    parser.add_rules("classic")
    parser.set_defaults(command=parser.prog)
    parser.add_argument("rows", nargs="*", metavar="GUESS=CORRECT,IN_POSITION")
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
    try:
        rows = RowFinder(spellings, given).find(text)
    except Refusal as refusal:
        raise Failure(str(refusal), BAD_USAGE) from None
    if not rows and options.rows not in ([], ["-"]):
        raise Failure(f"{wording.quoted(text)} holds no row. {HOW_TO_WRITE}.", BAD_USAGE)
    if not rows and not may_be_empty:
        raise Failure("standard input holds no rows.", BAD_USAGE)
    rules = _rules(options, rows, given)
    return _board(rules, rows, given or _usual_alphabet(rows, rules.symbols))


def tell_reading(board: ScoredRows, options: argparse.Namespace) -> None:
    """Says how each row was read, since people mean different things by two bare counts."""
    if not board.turns and options.rows:
        warn("standard input held no rows, so this is the opening.")
    elif not board.turns:
        warn(f"no rows were given, so this is the opening. To pipe rows in: {options.command} -")
    for guess, feedback in board.turns:
        pegs = f"{feedback.in_position} black, {feedback.correct - feedback.in_position} white"
        print(
            f"{board.alphabet.spell(guess)}: {wording.counts(feedback)} ({pegs})", file=sys.stderr
        )


def _text_of(arguments: list[str]) -> str:
    """The text of the rows. A dash is standard input, unless it is a sign, as in `1122 - 1b`."""
    if arguments[:1] == ["-"] and arguments.count("-") == 1:
        piped = sys.stdin.buffer.read(_MOST_BYTES) if sys.stdin else b""
        return f"{piped.decode('utf-8', 'surrogateescape')}\n{_text_of(arguments[1:])}"
    # `Path.exists` would raise an error if the argument were too long for a file's name.
    if len(arguments) == 1 and os.path.exists(name := arguments[0]):  # noqa: PTH110
        offer = f"To read its rows, write: - < {shlex.quote(name)}"
        raise Failure(f"{wording.quoted(name)} is a file, not a row. {offer}", BAD_USAGE)
    # The shell splits a row that has no quotes around it, as in `1122 = 1b 2w`.
    all_quoted = all(re.search(r"\s", argument) for argument in arguments)
    return ("\n" if all_quoted else " ").join(arguments)


def _rules(options: argparse.Namespace, rows: Sequence[Row], alphabet: Alphabet | None) -> Rules:
    """Classic rules with the length of most of the guesses, unless the flags say otherwise."""
    settings = asdict(PRESETS["classic"])
    sizes = Counter(row.guess.size for row in rows if row.guess.shows_length)
    possible = (size for size, _ in sizes.most_common() if size in LIMITS["length"])
    settings["length"] = next(possible, settings["length"])
    if alphabet:  # It may have ten symbols, which is more than --symbols allows.
        settings |= given_settings(argparse.Namespace(**vars(options) | {"symbols": None}))
        settings["symbols"] = len(alphabet.names)
    else:
        settings |= given_settings(options)
    with as_bad_usage("--alphabet" if alphabet else None):
        return OutsideRules.of(settings)


def _usual_alphabet(rows: Sequence[Row], symbols: int) -> Alphabet:
    usual = COLOURS if rows and rows[0].guess.in_letters else NUMBERS
    if symbols > len(usual.names):
        raise Failure(f"--alphabet: give the letters for all {symbols} symbols.", BAD_USAGE)
    return Alphabet(usual.names[:symbols])


def _board(rules: Rules, rows: Sequence[Row], alphabet: Alphabet) -> ScoredRows:
    doubt, status = "", BAD_USAGE
    try:
        turns, doubt = _turns(rules, rows, alphabet)
        status = UNFINISHED  # The rows could be read, so what can still fail is that no code fits.
        board = ScoredRows(rules, turns, alphabet)
    except Refusal as refusal:
        pegs = _as_black_and_white(rules, rows, alphabet)
        advice = f"The rows do fit as black and white pegs. If you meant those, write: {pegs}"
        raise Failure(f"{refusal} {advice if pegs else doubt}".strip(), status) from None
    # Elsewhere `1 0` means one black peg and no white one. Both readings agree on `0 0`.
    unclear = [row for row in rows if row.bare and re.search(r"(?!0 0)\d \d", row.feedback)]
    if unclear and (pegs := _as_black_and_white(rules, rows, alphabet)):
        counts = " ".join(f"{alphabet.spell(guess)}={a},{b}" for guess, (a, b) in turns)
        raise Failure(
            f"{unclear[0].place}{wording.quoted(unclear[0].feedback)} can be read in two ways. "
            f"For black, then white, write: {pegs}. For correct, then in position, write: {counts}",
            BAD_USAGE,
        )
    if doubt:
        warn(doubt)
    return board


def _turns(rules: Rules, rows: Sequence[Row], alphabet: Alphabet) -> tuple[tuple[Turn, ...], str]:
    """The turns, and a warning if their white pegs could have another meaning."""
    key_pegs, turns = KeyPegs((row.counts for row in rows), rules.length), []
    for row in rows:
        try:
            turns.append(Turn(row.guess.read(alphabet, rules.length), key_pegs.read(row.counts)))
        except Refusal as refusal:
            raise Refusal(f"{row.place}{wording.quoted(row.text)}: {refusal}") from None
    return tuple(turns), key_pegs.doubt


def _as_black_and_white(rules: Rules, rows: Sequence[Row], alphabet: Alphabet) -> str:
    """The rows rewritten with bare counts as black and white pegs, or "" if no code fits those."""
    if not any(row.bare for row in rows):
        return ""
    try:
        rows = [row.counting(("black", "cow")) for row in rows]  # A cow is never no match.
        turns = ScoredRows(rules, _turns(rules, rows, alphabet)[0], alphabet).turns
    except Refusal:
        return ""
    return " ".join(f"{alphabet.spell(guess)}={b}b{pegs - b}w" for guess, (pegs, b) in turns)
