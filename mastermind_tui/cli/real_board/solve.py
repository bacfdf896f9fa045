"""`solve`: the best next guess for a game played elsewhere, or the solver against every code."""

import sys
from collections import Counter
from collections.abc import Sequence

from mastermind_tui.cli.arguments import Parser
from mastermind_tui.cli.output import BAD_USAGE, PROGRAM, Failure, progress_line
from mastermind_tui.cli.real_board.board import (
    HOW_TO_WRITE_ROWS,
    add_board_arguments,
    read_board,
    tell_reading,
)
from mastermind_tui.coach.solving import STRATEGY_NAMES, ScoredRows
from mastermind_tui.game.rules import LIMITS, Code
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import Alphabet

_DESCRIPTION = f"""Prints the best next guess, then how many codes fit, then whether the guess is
proven best or estimated.

{HOW_TO_WRITE_ROWS}

  {PROGRAM} solve 1122=1b2w 3344=0b0w
  {PROGRAM} solve --alphabet 0123456789 682=1,1 614=1,0"""
_MOST_LISTED = 20
_BAR_WIDTH = 40
_PROGRESS_EVERY = 64  # codes


def solve(arguments: Sequence[str]) -> None:
    parser = Parser("solve", _DESCRIPTION)
    add_board_arguments(parser)
    parser.add_argument(
        "--strategy", choices=STRATEGY_NAMES, default="best", help="knuth is his minimax rule"
    )
    parser.add_argument("--all", action="store_true", help="play every code, one line for each")
    options = parser.parse_intermixed_args(arguments)
    if options.all and options.rows:
        raise Failure("--all: it plays from the start, so give no guesses with it.", BAD_USAGE)
    board = read_board(options, may_be_empty=True)
    if options.all:
        _play_every_code(board, options.strategy)
    else:
        _advise(board, options.strategy)
        tell_reading(board, options)


def _advise(board: ScoredRows, strategy: str) -> None:
    codes, alphabet = board.listed(_MOST_LISTED), board.alphabet
    if any(turn.wins for turn in board.turns):
        guess, label = codes[0], "proven: the code is already broken"
    elif board.over:
        used = wording.count(len(board.turns), "guess")
        if len(board.turns) in LIMITS["guesses"][:-1]:
            raise Failure(f"no guesses are left after {used}: raise --guesses to go on.")
        raise Failure(f"no guesses are left after {used}, the most that a game can have.")
    else:
        with progress_line("Tried {} of {} guesses") as show:
            guess, label = board.advice(strategy, show)
    listed = f": {_spaced(codes, alphabet)}" if codes else ""
    print(f"{alphabet.spell(guess)}\n{wording.codes_fit(board.codes)}{listed}\n{label}")


def _play_every_code(board: ScoredRows, strategy: str) -> None:
    alphabet = board.alphabet
    games = {}
    with progress_line("Played {} of {}") as show:
        for code, guesses in board.games(strategy):
            games[code] = guesses
            if len(games) % _PROGRESS_EVERY == 1:
                show(len(games), board.codes)
    lines = (f"{alphabet.spell(code)}: {_spaced(games[code], alphabet)}" for code in sorted(games))
    print("\n".join(lines))
    print(_summary(games), file=sys.stderr)


def _summary(games: dict[Code, list[Code]]) -> str:
    wins = Counter(len(guesses) for code, guesses in games.items() if guesses[-1] == code)
    total = sum(map(len, games.values()))
    rows = {str(guesses): wins[guesses] for guesses in range(1, max(wins) + 1)}
    if lost := len(games) - wins.total():
        rows["lost"] = lost
    lines = [
        f"{wins.total()} of {len(games)} codes broken; {total} guesses in total, "
        f"{total / len(games):.4f} on average, {max(wins)} at most."
    ]
    for label, codes in rows.items():
        bar = "#" * round(_BAR_WIDTH * codes / max(rows.values()))
        lines.append(f"{label:>4} {codes:6} {bar}".rstrip())
    return "\n".join(lines)


def _spaced(codes: list[Code], alphabet: Alphabet) -> str:
    return " ".join(map(alphabet.spell, codes))
