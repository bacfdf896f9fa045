"""`review`: the review as text, of the last finished game or of one played elsewhere."""

import argparse
from collections.abc import Sequence

from mastermind_tui.cli.arguments import Parser, given_settings
from mastermind_tui.cli.output import BAD_USAGE, PROGRAM, Failure, tell_news, warn
from mastermind_tui.cli.real_board.board import read_board, tell_reading
from mastermind_tui.cli.real_board.review_text import review_lines, review_of_game
from mastermind_tui.cli.real_board.row_arguments import HOW_TO_WRITE_ROWS, parse_row_arguments
from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.review.reviewer import report
from mastermind_tui.coach.solving import ScoredRows
from mastermind_tui.game.share import share_text
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.storage.database import Database, default_path
from mastermind_tui.storage.store import Store

_DESCRIPTION = f"""Judges each guess of your last finished game, or of the rows given.

{HOW_TO_WRITE_ROWS}

  {PROGRAM} review 1122=0,0 3445=3,1 3446=3,0 4365=4,4"""


def review(arguments: Sequence[str]) -> None:
    parser = Parser("review", _DESCRIPTION)
    options = parse_row_arguments(parser, arguments)
    has_flag_for_notation = options.alphabet is not None or options.pegs is not None
    if options.rows:
        _review_rows(options)
    elif given_settings(options) or has_flag_for_notation:
        raise Failure("rules go with rows: give the rows too, or leave the flags out.", BAD_USAGE)
    else:
        _review_game(_last_game())


def _last_game() -> Game:
    store = Store(Database(default_path(), announce=warn))
    game = store.last_finished()
    tell_news(store.database.take_news(), fatal=store.database.unusable)
    if game is None:
        raise Failure("no finished game to review: play one, or give rows, as in 1122=3,1.")
    return game


def _review_game(game: Game) -> None:
    heading = f"Review: {game.title}\n{game.result}"
    text = "\n".join(review_of_game(game))
    text_to_share = share_text(game, report_on(game).skill)
    print(heading, text, text_to_share, sep="\n\n")


def _review_rows(options: argparse.Namespace) -> None:
    rows = read_board(options)
    _check_is_one_game(rows)
    rows_report = report(rows.rules, rows.turns, under_way=not rows.over)
    text = "\n".join(review_lines(rows_report, rows.rules, rows.alphabet))
    print(_outcome(rows), text, sep="\n\n")
    tell_reading(rows, options)


def _check_is_one_game(rows: ScoredRows) -> None:
    """Refuses rows that go on after a win, or after the last guess that the rules allow."""
    for number, turn in enumerate(rows.turns[:-1], 1):
        if turn.wins:
            raise Failure(f"guess {number} broke the code: leave out the rows after it.", BAD_USAGE)
    row_count = len(rows.turns)
    if row_count > rows.rules.guesses:
        limit_text = wording.count(rows.rules.guesses, "guess")
        reason = f"--guesses: {row_count} rows given, but the rules allow {limit_text}."
        raise Failure(reason, BAD_USAGE)


def _outcome(rows: ScoredRows) -> str:
    """How the game ended or, if it is under way, how it stands: `After 2 guesses: 5 codes fit.`"""
    if rows.turns[-1].wins:
        return wording.won(len(rows.turns))
    guesses_text = wording.count(len(rows.turns), "guess")
    codes_text = wording.codes_fit(rows.code_count)
    if rows.over:
        return f"Not broken in {guesses_text}: {codes_text}."
    return f"After {guesses_text}: {codes_text}."
