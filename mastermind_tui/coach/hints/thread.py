"""A hint as a thread: the steps from the rows to a guess. It never sees the code."""

from collections.abc import Collection, Iterator, Sequence

from mastermind_tui.coach.hints.proposal import proposal
from mastermind_tui.game.notes import NO_NOTES, Notes, everywhere
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text.wording import digits
from mastermind_tui.reasoning import phrases
from mastermind_tui.reasoning.chain import chain_of
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.facts import Fact, claim, noted, places_in
from mastermind_tui.reasoning.links import needed
from mastermind_tui.reasoning.telling import Argument, steps_of

_MOST_DOUBTS = 3  # named in one step


def thread(rules: Rules, turns: tuple[Turn, ...], notes: Notes = NO_NOTES) -> list[Argument]:
    """Every step, as they come to a player who keeps asking."""
    told: list[Argument] = []
    while not (told and told[-1].guess):
        told.append(next_step(rules, turns, notes, told))
    return told


def next_step(
    rules: Rules,
    turns: tuple[Turn, ...],
    notes: Notes,
    told: Sequence[Argument],
    earlier: Collection[Fact] = (),
) -> Argument:
    """The first step that is not told, rightly in the notes, or proved at an `earlier` guess."""
    codes = codes_of(rules)
    fitting = codes.fitting(turns)
    wrong = frozenset(mark for mark in notes if not codes.prove(fitting, claim(mark)))
    if wrong.difference(*(step.doubts for step in told)):
        return _warning(rules, wrong)
    if guess := next((step.guess for step in told if step.guess), None):
        ending = ": the code is" if fitting.bit_count() == 1 else ". Try"
        return Argument(f"That was the last step{ending} {digits(guess)}.", guess=guess)
    known = noted(rules, notes - wrong).union(earlier, *(step.facts for step in told))
    return next(step for step in _steps(rules, turns, known) if step not in told)


def _steps(rules: Rules, turns: tuple[Turn, ...], known: Collection[Fact]) -> Iterator[Argument]:
    links, goals, code, _ = chain_of(rules, turns)
    if turns:  # what the rules alone settle is no news
        yield from steps_of(rules, needed(rules, links, goals, known), goals, known, code)
    yield from proposal(rules, turns, {*goals, *known})


def _warning(rules: Rules, wrong: Notes) -> Argument:
    doubts = []
    for number in rules.numbers:
        claims = [claim(mark) for mark in wrong if mark.number == number]
        if everywhere(number, rules.length) <= wrong:
            doubts.append(f"the code can still have {phrases.a(number)}")
        elif places := places_in(claims):
            doubts.append(f"{phrases.a(number)} can still be in {phrases.positions(places, 'or')}")
        if Fact(number) in claims:
            doubts.append(f"nothing shows that the code has {phrases.a(number)}")
    more = " Other marks go too far as well." if len(doubts) > _MOST_DOUBTS else ""
    text = f"Your notes go too far: {phrases.joined(doubts[:_MOST_DOUBTS])}."
    return Argument(text + more, doubts=wrong)
