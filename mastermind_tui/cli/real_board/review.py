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
from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.report import Judgement, Report
from mastermind_tui.coach.review.reviewer import report
from mastermind_tui.coach.solving import ScoredRows
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.share import share_text
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.game.text.markup import chips, in_words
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
    found = report(game.rules, game.turns, helped=game.helped)
    heading, shared = f"Review: {game.title}\n{game.result}", share_text(game, found.skill)
    print(heading, *_paragraphs(found, game.rules, NUMBERS), shared, sep="\n\n")


def _review_rows(options: argparse.Namespace) -> None:
    end = read_board(options)
    _check_is_one_game(end)
    found = report(end.rules, end.turns, under_way=not end.over)
    print(_outcome(end), *_paragraphs(found, end.rules, end.alphabet), sep="\n\n")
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


def _paragraphs(found: Report, rules: Rules, alphabet: Alphabet) -> Iterator[str]:
    """Sentences only, with the takeaway first: no bar or arrow for a screen reader to spell out."""
    rule = f"\n  The rule: {found.habit.rule}" if found.habit else ""
    yield _written(found.lesson + rule, alphabet)
    yield "\n  ".join(_summary(found))
    turns = tuple(judgement.turn for judgement in found.judgements)
    numbered = list(enumerate(found.judgements, 1))
    missed_the_only_code = [n for n, each in numbered if each.before == 1 and not each.turn.wins]
    for number, judgement in numbered:
        lines = [_written(line, alphabet) for line in _lines(number, judgement) if line]
        if number in missed_the_only_code[:1]:
            steps = as_text(rules, thread(rules, turns[: number - 1], prove=True), alphabet)
            lines += ["How it follows:", *(f"  {step}" for step in steps)]
        yield "\n  ".join(lines)


def _written(text: str, alphabet: Alphabet) -> str:
    """The text in the player's own symbols. A rule keeps its name, whatever they are called."""
    return Habit.NEW.value.join(in_words(part, alphabet) for part in text.split(Habit.NEW.value))


def _summary(found: Report) -> Iterator[str]:
    account = found.account
    luck = f" Luck: {account.fortune}." if account.fortune else ""
    yield f"Skill{' so far' * account.under_way}: {found.skill} of 100.{luck}"
    terms = (f"{'plus' if n > 0 else 'minus'} {account.told(c)}" for c, n in account.parts.items())
    unit = "chance to win" if account.gamble else "guesses"
    yield f"In {unit}: {', '.join(terms).removeprefix('plus ')}, makes {account.outcome}."
    if not found.proven:
        yield "On a board this large, some verdicts and figures are estimated."


def _lines(number: int, judgement: Judgement) -> Iterator[str]:
    guess, feedback = judgement.turn
    verdict = judgement.verdict.capitalize()
    yield f"Guess {number} was {chips(*guess)}: {wording.counts(feedback)}. {verdict}."
    rule = f"{judgement.habit.value}. " if judgement.habit else ""
    yield f"{rule}{judgement.reason} {judgement.price}".rstrip()
    yield judgement.remedy
    if len(judgement.codes) > 1:
        yield f"The codes that fitted before it: {' '.join(chips(*c) for c in judgement.codes)}."
    yield judgement.narrowing
