"""Writes the review as sentences only, since a screen reader would spell out bars and arrows."""

from collections.abc import Callable, Sequence
from functools import partial

from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.hints.thread import as_text, thread
from mastermind_tui.coach.review.account import Ending
from mastermind_tui.coach.review.amounts import perfect_play, waste_by_cause
from mastermind_tui.coach.review.report import Judgement, Report
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.game.text.markup import chips, in_words

_INDENT = "  "


def review_of_game(game: Game, *, spaced: bool = False) -> list[str]:
    """The lines of the review of a finished game, which must have a guess and not be a puzzle.

    With `spaced`, a code is written as `1 1 2 2`, so that a screen reader says each number.
    """
    return review_lines(report_on(game), game.rules, NUMBERS, spaced=spaced)


def review_lines(
    report: Report, rules: Rules, alphabet: Alphabet, *, spaced: bool = False
) -> list[str]:
    """The headline, the summary and a paragraph for each guess, with blank lines between them.

    If the player guessed wrongly when only one code still fitted, the first such guess is followed
    by the steps that prove that code. With `spaced`, the symbols of each code have spaces between
    them.
    """
    write = partial(in_words, alphabet=alphabet, spaced=spaced)
    lines = _paragraph(_headline(report), write)
    lines += ["", *_paragraph(_summary(report), write)]
    guess_number_to_explain = _first_miss_of_the_only_code(report)
    for number, judgement in enumerate(report.judgements, 1):
        lines += ["", *_paragraph(_about_guess(number, judgement), write)]
        if number == guess_number_to_explain:
            earlier_turns = tuple(each.turn for each in report.judgements[: number - 1])
            proof = thread(rules, earlier_turns, prove=True)
            steps = as_text(rules, proof, alphabet, spaced=spaced)
            lines.append(f"{_INDENT}How it follows:")
            lines += [_INDENT * 2 + step for step in steps]
    return lines


def _paragraph(sentences: Sequence[str], write: Callable[[str], str]) -> list[str]:
    """A line for each sentence that is not empty. All but the first are indented.

    `write` turns the markup of a sentence into plain words.
    """
    first, *rest = (write(sentence) for sentence in sentences if sentence)
    return [first, *(_INDENT + line for line in rest)]


def _headline(report: Report) -> list[str]:
    """The review in one sentence, and then the rule of good play that it is about, if any."""
    if report.habit is not None:
        return [report.headline, f"The rule: {report.habit.rule}"]
    return [report.headline]


def _summary(report: Report) -> list[str]:
    """The player's skill and luck, and what the player lost by falling short of perfect play.

    For example, "Skill: 90 of 100. Luck: very good." and then "Perfect play takes 4.3 guesses. You
    wasted 0.2 guesses on Make it fit."
    """
    account = report.account
    label = "Skill so far" if account.ending is Ending.UNDER_WAY else "Skill"
    skill_line = f"{label}: {report.skill} of 100."
    if luck_in_words := account.fortune:  # It is None if the luck was ordinary.
        skill_line += f" Luck: {luck_in_words}."
    sentences = [skill_line, f"{perfect_play(account)} {waste_by_cause(account)}"]
    if not report.proven:
        sentences.append("On a board this large, some verdicts and figures are estimated.")
    return sentences


def _about_guess(number: int, judgement: Judgement) -> list[str]:
    """The sentences about one guess. `number` counts the guesses from 1.

    They give the guess with its verdict, the reason for that verdict with what the guess cost, any
    better guesses, and how many codes it left. A sentence that does not apply is empty.
    """
    guess, feedback = judgement.turn
    verdict = judgement.verdict.capitalize()
    reason = f"{judgement.reason} {judgement.price}".rstrip()
    if judgement.habit is not None:  # The guess broke this rule of good play.
        reason = f"{judgement.habit.value}. {reason}"
    sentences = [
        f"Guess {number} was {chips(*guess)}: {wording.counts(feedback)}. {verdict}.",
        reason,
        judgement.remedy,
    ]
    # The judgement lists the codes only if they were few.
    if len(judgement.codes) > 1:
        codes = wording.listing((chips(*code) for code in judgement.codes), "and")
        sentences.append(f"The codes that fitted before it: {codes}.")
    return [*sentences, judgement.narrowing]


def _first_miss_of_the_only_code(report: Report) -> int | None:
    """The number of the first wrong guess made when only one code fitted, or None."""
    for number, judgement in enumerate(report.judgements, 1):
        if judgement.codes_before == 1 and not judgement.turn.wins:
            return number
    return None
