"""`review`: the review as text, of the last finished game or of one played elsewhere."""

import argparse
from collections.abc import Iterator, Sequence

from mastermind_tui.cli.arguments import Parser, given_settings
from mastermind_tui.cli.output import BAD_USAGE, PROGRAM, Failure, tell_news, warn
from mastermind_tui.cli.real_board.board import (
    HOW_TO_WRITE_ROWS,
    add_board_arguments,
    read_board,
    tell_reading,
)
from mastermind_tui.coach.hints.thread import as_text, thread
from mastermind_tui.coach.review.report import Judgement, Report, Split
from mastermind_tui.coach.review.reviewer import report
from mastermind_tui.coach.solving import ScoredRows
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.share import share_text
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.storage.database import Database, default_path
from mastermind_tui.storage.store import Store

_DESCRIPTION = f"""Judges each guess of your last finished game, or of the rows given.

{HOW_TO_WRITE_ROWS}

  {PROGRAM} review 1122=0,0 3445=3,1 3446=3,0 4365=4,4"""


def review(arguments: Sequence[str]) -> None:
    parser = Parser("review", _DESCRIPTION)
    add_board_arguments(parser)
    options = parser.parse_intermixed_args(arguments)
    if options.rows:
        _review_rows(options)
    elif given_settings(options) or options.alphabet is not None or options.pegs is not None:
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
    found = report(game.rules, game.turns)
    heading = f"Review: {game.title}\n{game.result}"
    print(heading, *_paragraphs(found, game.rules, NUMBERS), share_text(game), sep="\n\n")


def _review_rows(options: argparse.Namespace) -> None:
    end = read_board(options)
    alphabet = end.alphabet
    _check_is_one_game(end)
    found = report(end.rules, end.turns, under_way=not end.over, alphabet=alphabet)
    print(
        _outcome(end), *_paragraphs(found, end.rules, alphabet, under_way=not end.over), sep="\n\n"
    )
    tell_reading(end, options)


def _check_is_one_game(end: ScoredRows) -> None:
    for number, turn in enumerate(end.turns[:-1], 1):
        if turn.wins:
            raise Failure(f"guess {number} broke the code: leave out the rows after it.", BAD_USAGE)
    if len(end.turns) > end.rules.guesses:
        given, allowed = len(end.turns), wording.count(end.rules.guesses, "guess")
        raise Failure(f"--guesses: {given} rows given, but the rules allow {allowed}.", BAD_USAGE)


def _outcome(end: ScoredRows) -> str:
    if end.turns[-1].wins:
        return wording.won(len(end.turns))
    used, fit = wording.count(len(end.turns), "guess"), wording.codes_fit(end.codes)
    return f"{'Not broken in' if end.over else 'After'} {used}: {fit}."


def _paragraphs(
    found: Report, rules: Rules, alphabet: Alphabet, *, under_way: bool = False
) -> Iterator[str]:
    """Sentences only, with the takeaway first: no bar or arrow for a screen reader to spell out."""
    yield "\n  ".join(_takeaway(found))
    summary = [f"Skill{' so far' if under_way else ''}: {found.skill} of 100."]
    if found.luck:
        summary.append(f"Luck: {found.luck}.")
    estimated = [] if found.proven else ["On a board this large, some verdicts are estimated."]
    yield "\n  ".join([" ".join(summary), found.meaning, *estimated])
    turns = tuple(judgement.turn for judgement in found.judgements)
    for number, judgement in enumerate(found.judgements, 1):
        lines = list(_lines(number, judgement, alphabet))
        if number == found.first_to_miss_the_code:
            steps = as_text(rules, thread(rules, turns[: number - 1]), alphabet)
            lines += ["How it follows:", *(f"  {step}" for step in steps)]
        yield "\n  ".join(lines)


def _takeaway(found: Report) -> Iterator[str]:
    yield found.lesson
    if found.habit:
        yield f"The rule: {found.habit.rule}"


def _lines(number: int, judgement: Judgement, alphabet: Alphabet) -> Iterator[str]:
    guess, feedback = judgement.turn
    verdict = judgement.verdict.capitalize()
    yield f"Guess {number} was {alphabet.spell(guess)}: {wording.counts(feedback)}. {verdict}."
    rule = f"{judgement.habit.value}. " if judgement.habit else ""
    yield f"{rule}{judgement.reason} {judgement.price}".rstrip()
    if judgement.remedy:
        yield judgement.remedy
    if judgement.better and len(judgement.better_split) > 1:
        yours, better = _groups(judgement.split), _groups(judgement.better_split)
        yield f"That splits the codes into {better}, and yours into {yours}."
    if len(judgement.codes) > 1:
        yield f"The codes that fitted before it: {' '.join(map(alphabet.spell, judgement.codes))}."
    if judgement.narrowing:
        yield judgement.narrowing


def _groups(split: Split) -> str:
    sizes = wording.listing((size for _, size in split), "and")
    return f"groups of {sizes}" if len(split) > 1 else "one group"
