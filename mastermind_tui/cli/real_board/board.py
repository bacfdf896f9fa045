"""What `solve` and `review` share: a game played elsewhere, given as arguments."""

import argparse
import sys
from collections.abc import Sequence
from copy import copy
from dataclasses import asdict

from mastermind_tui.cli.arguments import Parser, as_bad_usage, given_settings
from mastermind_tui.cli.output import BAD_USAGE, Failure
from mastermind_tui.cli.real_board import notation
from mastermind_tui.cli.real_board.alphabets import COLOURS, read_alphabet
from mastermind_tui.cli.real_board.key_pegs import as_pegs, in_both_forms
from mastermind_tui.cli.real_board.notation import Row
from mastermind_tui.coach.analysis.solving import Case
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import PRESETS, OutsideRules, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.game.text.reading import tidy

HOW_TO_WRITE_ROWS = """Give each guess with its key pegs, or with its two counts:

  1122=1b2w    one black peg and two white ones; either may be left out
  1122=3,1     the same as CORRECT,IN_POSITION: all pegs, then the black ones

A guess is in numbers, in the initials of the colours (ROYGBP), or in your own
--alphabet."""


def tell_reading(case: Case) -> None:
    """Say how each row was read, since two bare counts can be meant either way."""
    for guess, feedback in case.turns:
        print(f"{case.alphabet.spell(guess)}: {in_both_forms(feedback)}", file=sys.stderr)


def add_board_arguments(parser: Parser) -> None:
    parser.add_rules("classic")
    parser.add_argument("rows", nargs="*", metavar="GUESS=CORRECT,IN_POSITION")
    parser.add_argument(
        "--alphabet", metavar="SYMBOLS", help="2 to 10 letters or digits, as in RGBYKW or 0-9"
    )


def read_board(options: argparse.Namespace) -> Case:
    try:
        rows = notation.find_rows(options.rows)
    except Refusal as refusal:
        raise Failure(str(refusal), BAD_USAGE) from None
    rules, alphabet = _rules_and_alphabet(options, rows)
    try:
        turns = notation.read_turns(rows, alphabet, rules.length)
    except Refusal as refusal:
        raise Failure(f"{refusal}{_pegs_advice(rules, rows, alphabet)}", BAD_USAGE) from None
    try:
        return Case(rules, turns, alphabet)
    except Refusal as refusal:
        raise Failure(f"{refusal}{_pegs_advice(rules, rows, alphabet)}") from None


def _rules_and_alphabet(options: argparse.Namespace, rows: Sequence[Row]) -> tuple[Rules, Alphabet]:
    settings = asdict(PRESETS["classic"])
    settings["length"] = notation.length_of(rows) or settings["length"]
    if options.alphabet is None:
        settings |= given_settings(options)
        alphabet = _usual_alphabet(rows, settings["symbols"])
    else:
        alphabet, other_options = _given_alphabet(options), copy(options)
        other_options.symbols = None
        settings |= given_settings(other_options) | {"symbols": len(alphabet.symbols)}
    with as_bad_usage(None if options.alphabet is None else "--alphabet"):
        return OutsideRules.of(settings), alphabet


def _given_alphabet(options: argparse.Namespace) -> Alphabet:
    with as_bad_usage("--alphabet"):
        alphabet = read_alphabet(options.alphabet)
        if options.symbols is not None and tidy(options.symbols) != str(len(alphabet.symbols)):
            raise Refusal(f"it has {len(alphabet.symbols)} symbols: leave --symbols out.")
    return alphabet


def _usual_alphabet(rows: Sequence[Row], symbols: int) -> Alphabet:
    usual = COLOURS if notation.in_letters(rows) else NUMBERS
    if symbols > len(usual.symbols):
        raise Failure(f"--alphabet: give the letters for all {symbols} symbols.", BAD_USAGE)
    return Alphabet(usual.symbols[:symbols])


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
