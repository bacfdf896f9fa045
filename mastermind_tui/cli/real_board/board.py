"""What `solve` and `review` share: a game played elsewhere, given as arguments or piped in."""

import argparse
import sys
from collections.abc import Sequence
from copy import copy
from dataclasses import asdict

from mastermind_tui.cli.arguments import Parser, as_bad_usage, given_settings
from mastermind_tui.cli.output import BAD_USAGE, Failure, warn
from mastermind_tui.cli.real_board import notation
from mastermind_tui.cli.real_board.alphabets import COLOURS, read_alphabet
from mastermind_tui.cli.real_board.guesses import HOW_TO_WRITE
from mastermind_tui.cli.real_board.key_pegs import as_pegs, in_both_forms
from mastermind_tui.cli.real_board.rows import LONGEST_TEXT, Row, find_rows
from mastermind_tui.cli.real_board.spellings import Spellings
from mastermind_tui.coach.solving import Case
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import PRESETS, OutsideRules, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.game.text.reading import tidy

HOW_TO_WRITE_ROWS = """Give each guess with its key pegs, or with its two counts:

  1122=1b2w    one black peg and two white ones; either may be left out
  1122=3,1     the same as CORRECT,IN_POSITION: all pegs, then the black ones

A guess is in numbers, in the initials of the colours (ROYGBP), or in your own
--alphabet. In place of the rows, - reads them from standard input."""
_MOST_BYTES = 4 * LONGEST_TEXT + 1  # enough to hold one character too many


def tell_reading(case: Case) -> None:
    """Say how each row was read, since two bare counts can be meant either way."""
    for guess, feedback in case.turns:
        print(f"{case.alphabet.spell(guess)}: {in_both_forms(feedback)}", file=sys.stderr)


def add_board_arguments(parser: Parser) -> None:
    parser.add_rules("classic")
    parser.add_argument("rows", nargs="*", metavar="GUESS=CORRECT,IN_POSITION")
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


def read_board(options: argparse.Namespace, *, may_be_empty: bool = False) -> Case:
    text = _text_of_rows(options.rows)
    given = None if options.alphabet is None else _given_alphabet(options, text)
    rows = _rows(text, options, given)
    if not rows and options.rows not in ([], ["-"]):
        raise Failure(f"no row is given. {HOW_TO_WRITE}", BAD_USAGE)
    if not rows and not may_be_empty:
        raise Failure("standard input holds no rows.", BAD_USAGE)
    rules = _rules(options, rows, given)
    return _case(rules, rows, given or _usual_alphabet(rows, rules.symbols))


def _text_of_rows(arguments: Sequence[str]) -> str:
    """A line for each argument. A dash is standard input only if it is first and the only one."""
    if arguments[:1] == ["-"] and arguments.count("-") == 1:
        piped = sys.stdin.buffer.read(_MOST_BYTES) if sys.stdin else b""
        arguments = [piped.decode("utf-8", "surrogateescape"), *arguments[1:]]
    return "\n".join(arguments)


def _rows(text: str, options: argparse.Namespace, alphabet: Alphabet | None) -> list[Row]:
    with as_bad_usage("--pegs"):
        spellings = Spellings() if options.pegs is None else Spellings.with_marks(options.pegs)
    try:
        return find_rows(text, spellings, alphabet)
    except Refusal as refusal:
        raise Failure(str(refusal), BAD_USAGE) from None


def _rules(options: argparse.Namespace, rows: Sequence[Row], alphabet: Alphabet | None) -> Rules:
    settings = asdict(PRESETS["classic"])
    settings["length"] = notation.length_of(rows) or settings["length"]
    if alphabet is None:
        settings |= given_settings(options)
    else:
        other_options = copy(options)
        other_options.symbols = None
        settings |= given_settings(other_options) | {"symbols": len(alphabet.names)}
    with as_bad_usage(None if alphabet is None else "--alphabet"):
        return OutsideRules.of(settings)


def _given_alphabet(options: argparse.Namespace, rows: str) -> Alphabet:
    with as_bad_usage("--alphabet"):
        alphabet = read_alphabet(options.alphabet, rows[:LONGEST_TEXT])
        if options.symbols is not None and tidy(options.symbols) != str(len(alphabet.names)):
            raise Refusal(f"it has {len(alphabet.names)} symbols: leave --symbols out.")
    return alphabet


def _usual_alphabet(rows: Sequence[Row], symbols: int) -> Alphabet:
    usual = COLOURS if notation.in_letters(rows) else NUMBERS
    if symbols > len(usual.names):
        raise Failure(f"--alphabet: give the letters for all {symbols} symbols.", BAD_USAGE)
    return Alphabet(usual.names[:symbols])


def _case(rules: Rules, rows: Sequence[Row], alphabet: Alphabet) -> Case:
    try:
        turns = notation.read_turns(rows, alphabet, rules.length)
    except Refusal as refusal:
        raise Failure(f"{refusal}{_pegs_advice(rules, rows, alphabet)}", BAD_USAGE) from None
    doubt = notation.doubt(rows, rules.length)
    try:
        case = Case(rules, turns, alphabet)
    except Refusal as refusal:
        raise Failure(f"{refusal}{_pegs_advice(rules, rows, alphabet)} {doubt}".strip()) from None
    if doubt:
        warn(doubt)
    return case


def _pegs_advice(rules: Rules, rows: Sequence[Row], alphabet: Alphabet) -> str:
    """How to write the rows if they make sense as black,white, which is what most people mean."""
    turns = notation.read_as_pegs(rows, alphabet, rules.length)
    if not turns:
        return ""
    try:
        Case(rules, turns, alphabet)
    except Refusal:
        return ""
    written = " ".join(_with_pegs(turn, alphabet) for turn in turns)
    return f" The rows do fit as black and white pegs. If you meant those, write: {written}"


def _with_pegs(turn: Turn, alphabet: Alphabet) -> str:
    return f"{alphabet.spell(turn.guess)}={as_pegs(turn.feedback)}"
