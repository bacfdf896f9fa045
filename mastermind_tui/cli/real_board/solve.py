"""`solve`: the best next guess for a game played elsewhere, or the solver against every code."""

import sys
from collections import Counter
from collections.abc import Sequence

from mastermind_tui.cli.arguments import Parser
from mastermind_tui.cli.output import BAD_USAGE, PROGRAM, Failure, progress_line
from mastermind_tui.cli.real_board.board import read_board, tell_reading
from mastermind_tui.cli.real_board.row_arguments import HOW_TO_WRITE_ROWS, parse_row_arguments
from mastermind_tui.coach.solving import STRATEGY_NAMES, Advice, ScoredRows
from mastermind_tui.game.rules import LIMITS, Code
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import Alphabet

_DESCRIPTION = f"""Prints the best next guess, then how many codes fit, then whether the guess is
proven best or estimated.

{HOW_TO_WRITE_ROWS}

  {PROGRAM} solve 1122=1b2w 3344=0b0w
  {PROGRAM} solve --alphabet 0123456789 682=1,1 614=1,0"""
_MOST_LISTED = 20  # codes
_PROGRESS_EVERY = 64  # codes
_BAR_WIDTH = 40  # characters


def solve(arguments: Sequence[str]) -> None:
    parser = Parser("solve", _DESCRIPTION)
    parser.add_argument(
        "--strategy", choices=STRATEGY_NAMES, default="best", help="knuth is his minimax rule"
    )
    parser.add_argument("--all", action="store_true", help="play every code, one line for each")
    options = parse_row_arguments(parser, arguments)
    if options.all and options.rows:
        raise Failure("--all: it plays from the start, so give no guesses with it.", BAD_USAGE)
    board = read_board(options, may_be_empty=True)
    if options.all:
        _play_every_code(board, options.strategy)
    else:
        _print_advice(board, options.strategy)
        tell_reading(board, options)


def _print_advice(board: ScoredRows, strategy: str) -> None:
    """Prints three lines: the guess, the codes that fit, and whether the guess is proven best."""
    advice = _advice(board, strategy)
    codes_line = wording.codes_fit(board.code_count)
    if codes := board.listed(_MOST_LISTED):  # The list is empty if there are too many.
        codes_line += f": {_spaced(codes, board.alphabet)}"
    print(board.alphabet.spell(advice.guess))
    print(codes_line)
    print(advice.label)  # This says whether the guess is proven best or only estimated.


def _advice(board: ScoredRows, strategy: str) -> Advice:
    """The best guess to play next, or the winning guess if the code is already broken.

    Raises a `Failure` if the rules allow no more guesses.
    """
    for turn in board.turns:
        if turn.wins:
            return Advice(turn.guess, "proven: the code is already broken")
    if board.over:
        reason = f"no guesses are left after {wording.count(len(board.turns), 'guess')}"
        if len(board.turns) < max(LIMITS["guesses"]):
            raise Failure(f"{reason}: raise --guesses to go on.")
        raise Failure(f"{reason}, the most that a game can have.")
    with progress_line("Tried {} of {} guesses") as show_progress:
        return board.advice(strategy, show_progress)


def _play_every_code(board: ScoredRows, strategy: str) -> None:
    """Prints the solver's guesses against each code, and then a summary on standard error."""
    guesses_by_code = {}
    with progress_line("Played {} of {}") as show_progress:
        for played_count, (code, guesses) in enumerate(board.games(strategy)):
            guesses_by_code[code] = guesses
            if played_count % _PROGRESS_EVERY == 0:
                show_progress(played_count + 1, board.code_count)
    lines = [
        f"{board.alphabet.spell(code)}: {_spaced(guesses, board.alphabet)}"
        for code, guesses in sorted(guesses_by_code.items())
    ]
    print("\n".join(lines))
    print(_summary(guesses_by_code), file=sys.stderr)


def _summary(guesses_by_code: dict[Code, list[Code]]) -> str:
    """A sentence of totals, and a chart of how many codes took each number of guesses."""
    game_count = len(guesses_by_code)
    guess_count = sum(map(len, guesses_by_code.values()))
    wins_by_guess_count = Counter(
        len(guesses) for code, guesses in guesses_by_code.items() if guesses[-1] == code
    )
    win_count = wins_by_guess_count.total()
    most_guesses = max(wins_by_guess_count)
    totals = (
        f"{win_count} of {game_count} codes broken; {guess_count} guesses in total, "
        f"{guess_count / game_count:.4f} on average, {most_guesses} at most."
    )
    game_counts_by_label = {
        str(needed): wins_by_guess_count[needed] for needed in range(1, most_guesses + 1)
    }
    if win_count < game_count:
        game_counts_by_label["lost"] = game_count - win_count
    return "\n".join([totals, *_bars(game_counts_by_label)])


def _bars(amounts: dict[str, int]) -> list[str]:
    """A line for each label, with its amount and a bar in proportion to that amount."""
    largest = max(amounts.values())
    lines = []
    for label, amount in amounts.items():
        bar = "#" * round(_BAR_WIDTH * amount / largest)
        lines.append(f"{label:>4} {amount:6} {bar}".rstrip())
    return lines


def _spaced(codes: list[Code], alphabet: Alphabet) -> str:
    return " ".join(map(alphabet.spell, codes))
